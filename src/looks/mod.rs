//! How a grammar's face types look: their colours, and the named groups of those that look alike.

mod groups;
mod palette;

pub use groups::unique_names;
pub use groups::{group_face_types, surface_names};
pub use palette::{LINE_COLOR, face_colors, rgb};
