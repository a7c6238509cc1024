//! Meshes a changing drawing in pieces, so that a change costs the same however large the drawing is.

use std::time::{Duration, Instant};

use super::builder::Builder;
use super::nesting::for_each_face;
use super::{Convention, Mesh, narrow};
use crate::Generator;
use crate::drawing::Clipping;

/// All that lies over one tile of a fixed grid in x and y. Faces and lines are cut where they leave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Chunk {
    /// The tile's number, from 0. It replaces any earlier chunk with this id.
    pub id: u32,
    /// Empty if the tile is. There is no snapshot, so its `source_faces` are face types.
    pub mesh: Mesh,
}

/// What a host must do to show the drawing as it stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChunkUpdate {
    /// Whether to drop all earlier chunks first. Every chunk then follows, in this update or later ones.
    pub afresh: bool,
    /// The chunks to add or replace.
    pub chunks: Vec<Chunk>,
    /// How many more have changed, but did not fit in the budget.
    pub waiting: usize,
}

impl Generator {
    /// The chunks that have changed since they were last given, oldest change first; at the first call, all.
    /// With a `budget`, it gives at least one, and stops before another is likely to overrun.
    pub fn changed_chunks(&mut self, convention: Convention, budget: Option<Duration>) -> ChunkUpdate {
        let (started, afresh) = (Instant::now(), !self.live().0.changes.is_watching());
        let (mut builder, mut clipping, mut chunks) = (None, Clipping::default(), Vec::new());
        while let Some((id, tile)) = self.changes().take() {
            let builder = builder.get_or_insert_with(|| Builder::new(self.rulebook().grammar()));
            let (drawing, catalog) = self.live();
            clipping.run(drawing, catalog, &tile, |kind, points, loops| {
                for_each_face(&catalog.faces[kind].basis, points, loops, |face| {
                    builder.add(kind, kind as u32, face, |point| points[point as usize])
                });
            });
            let mut mesh = builder.take();
            if catalog.dims == 2 {
                mesh.lines.positions = clipping.edges().flatten().map(|at| narrow(at.into())).collect();
                let starts = (0..mesh.lines.positions.len() as u32).step_by(2);
                mesh.lines.segments = starts.map(|start| [start, start + 1]).collect();
            }
            chunks.push(Chunk { id, mesh: mesh.converted(convention) });
            let spent = started.elapsed();
            if budget.is_some_and(|budget| spent + spent / chunks.len() as u32 >= budget) {
                break;
            }
        }
        ChunkUpdate { afresh, chunks, waiting: self.changes().waiting() }
    }
}
