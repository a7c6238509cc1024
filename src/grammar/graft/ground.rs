//! What `"ground": "grass"` stands for.

use crate::grammar::{EdgeType, Grammar, Graph, GraphEdge, Length, Node, Port, VertexType};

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

impl Grammar {
    /// Gives it a ground of this face type, with the rims and corners that that needs.
    pub(crate) fn add_ground(&mut self, face: usize) {
        let (first_rim, first_corner) = (self.edges.len(), self.vertices.len());
        self.edges.extend(rims(face));
        self.vertices.extend((0..4).map(|corner| {
            let port = |rim: usize, starts| Port { edge: first_rim + rim % 4, starts };
            let mut ports = vec![port(corner + 3, false), port(corner, true)];
            ports.sort();
            VertexType { name: format!("rim-{corner}"), ports, splice: false, desirability: 0.0 }
        }));
        self.grounds.push(Graph {
            nodes: (0..4).map(|corner| Node::Vertex(first_corner + corner)).collect(),
            edges: (0..4)
                .map(|from| GraphEdge { from, to: (from + 1) % 4, kind: first_rim + from })
                .collect(),
        });
    }
}
