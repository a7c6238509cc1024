//! What `"ground": "grass"` stands for.

use crate::grammar::{EdgeType, Length};

/// The rectangle, clockwise from the origin.
pub(super) const RING: &str = "a rim-west b rim-north c rim-east d rim-south a";

/// The edge types of [`RING`], each named for the side of the volume that it lies on.
pub(super) fn rims(face: usize) -> [EdgeType; 4] {
    [("rim-west", 0.0, 1.0), ("rim-north", 1.0, 0.0), ("rim-east", 0.0, -1.0), ("rim-south", -1.0, 0.0)].map(
        |(name, x, y)| EdgeType {
            name: name.into(),
            dir: [x, y, 0.0],
            left: None,
            right: Some(face),
            length: Length::default(),
            splice: false,
        },
    )
}
