//! A drawing as triangles and lines, in flat arrays.

mod builder;
mod chunks;
mod convention;
mod ears;
mod finder;
mod nesting;
mod pointing;
mod queries;
mod triangulate;

use crate::{Grammar, Snapshot};
use builder::Builder;

pub(crate) use crate::looks::unique_names;
pub use crate::looks::{LINE_COLOR, face_colors, surface_names};
pub use chunks::{Chunk, ChunkUpdate};
pub use convention::{Axes, Convention};
pub use finder::FaceFinder;
pub use pointing::Hit;
pub(crate) use {
    crate::looks::rgb,
    builder::{group_face_types, uv_axes},
    triangulate::Triangulator,
};

/// In `Surface::source_faces`, a triangle of a prop, or of a wall or sweep on a 2D line that borders no face.
pub const NO_FACE: u32 = u32::MAX;

/// The triangles and lines of a drawing, in core coordinates: right-handed, z up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    /// One per material in use, in the order of the grammar's face types. None is empty.
    pub surfaces: Vec<Surface>,
    /// Every edge of a 2D drawing. Empty in 3D.
    pub lines: Lines,
}

/// The triangles of one material. `positions`, `normals` and `uvs` have one entry per vertex.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Surface {
    /// Unique in the mesh. It depends on the grammar alone, so it is the same for every seed.
    pub name: String,
    /// Red, green, blue (sRGB) and opacity, each from 0 to 1.
    pub color: [f32; 4],
    /// The face types that this surface stands for.
    pub face_types: Vec<u32>,
    /// Each face has its own vertices, at exactly the same positions as its neighbours'.
    pub positions: Vec<[f32; 3]>,
    /// Of unit length, and the same across a face.
    pub normals: Vec<[f32; 3]>,
    /// One unit of length is one of UV. v runs up a wall or slope; on a floor, u is x and v is y.
    pub uvs: Vec<[f32; 2]>,
    /// Vertex indices, counter-clockwise from outside.
    pub triangles: Vec<[u32; 3]>,
    /// For each triangle, the index of its face in the snapshot. In a [`Chunk`], its face type.
    pub source_faces: Vec<u32>,
}

/// Line segments, indexed like the snapshot's vertices and edges.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lines {
    /// The segments' ends.
    pub positions: Vec<[f32; 3]>,
    /// Pairs of indices into `positions`.
    pub segments: Vec<[u32; 2]>,
}

impl Lines {
    /// What files call the lines' material.
    pub const NAME: &str = "lines";
}

impl Mesh {
    /// Triangulates every face, except for 2D regions of the background type, which stay empty.
    ///
    /// # Panics
    /// If the snapshot names a vertex that it lacks, or a face type that the grammar lacks.
    pub fn new(grammar: &Grammar, snapshot: &Snapshot) -> Self {
        let mut builder = Builder::new(grammar);
        for (index, face) in (0..).zip(&snapshot.faces) {
            builder.add(face.kind as usize, index, &face.loops, |vertex| {
                snapshot.vertices[vertex as usize].at.into()
            });
        }
        let mut lines = Lines::default();
        if snapshot.dims == 2 {
            lines.positions = snapshot.vertices.iter().map(|vertex| narrow(vertex.at)).collect();
            lines.segments = snapshot.edges.iter().map(|edge| [edge.from, edge.to]).collect();
        }
        Self { lines, ..builder.take() }
    }
}

fn narrow<const N: usize>(values: [f64; N]) -> [f32; N] {
    values.map(|value| value as f32)
}
