//! What a drawing is made of.

use smallvec::SmallVec;

use super::{HalfId, SheetId, VertexId};
use crate::geometry::{Bounds, Vec3};

#[derive(Clone, Debug, PartialEq)]
pub struct Vertex {
    pub at: Vec3,
    pub kind: u32,
    /// Its place in the list of vertices of its type.
    pub(super) rank: u32,
    /// The half-edge that leaves by each port of its type.
    pub halves: SmallVec<[HalfId; 6]>,
}

/// Its arrays go by side: entry 0 describes the half-edge along it, and entry 1 the one against it.
#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    pub kind: u32,
    pub(super) rank: u32,
    /// Where each half-edge begins, and by which port.
    pub ends: [VertexId; 2],
    pub ports: [u8; 2],
    /// None in 2D, and on the open side of a rim.
    pub sheets: [SheetId; 2],
}

/// In 3D, faces of one type in one plane: a face with its holes, and any faces that have split from it.
///
/// Nothing records which loop lies in which. So a split costs nothing, however long the loops, and holes
/// follow by containment whenever faces are asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub face: u32,
    pub(super) rank: u32,
    /// Along the face type's normal.
    pub offset: f64,
    /// Covers the faces, and may be larger.
    pub bounds: Bounds,
    /// How many half-edges border it.
    pub halves: u32,
    /// How many have left since the bounds were last tight.
    pub(super) wear: u32,
}
