//! A drawing as plain arrays: what meshing, export and callers read.

use serde::{Deserialize, Serialize};

/// A drawing at one moment. Types are indices into the grammar's tables.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// 2 or 3.
    pub dims: u8,
    /// The far corner of the volume, which starts at the origin. z is 0 in 2D.
    pub size: [f64; 3],
    /// The vertices.
    pub vertices: Vec<Vertex>,
    /// The edges.
    pub edges: Vec<Edge>,
    /// The faces. In 2D these are the bounded regions, whatever their type.
    pub faces: Vec<Face>,
}

/// A corner of the drawing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vertex {
    /// Its position: right-handed, z up.
    pub at: [f64; 3],
    /// Its vertex type.
    #[serde(rename = "type")]
    pub kind: u32,
}

/// A straight edge, running along its type's direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edge {
    /// The vertex where it starts.
    pub from: u32,
    /// The vertex where it ends.
    pub to: u32,
    /// Its edge type.
    #[serde(rename = "type")]
    pub kind: u32,
}

/// A flat polygon with holes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Face {
    /// Its face type.
    #[serde(rename = "type")]
    pub kind: u32,
    /// Vertex indices. The first loop is the outline, counter-clockwise about the normal; the others are
    /// holes, clockwise. A loop passes a vertex more than once where it runs out along a line and back, or
    /// where two corners of the face meet; a hole made only of lines has no area.
    pub loops: Vec<Vec<u32>>,
}
