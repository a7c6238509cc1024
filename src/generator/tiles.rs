//! Lets meshing read the live drawing, a tile at a time.

use super::Generator;
use crate::drawing::{Changes, Drawing, Tiling};
use crate::rules::Catalog;

/// A few hundred faces: well under a millisecond to mesh, yet enough to be worth a draw call.
const EDGES_PER_TILE: f64 = 800.0;

impl Generator {
    pub(crate) fn live(&self) -> (&Drawing, &Catalog) {
        (&self.drawing, &self.rulebook.0.catalog)
    }

    /// The record of changed tiles, which starts at the first call.
    pub(crate) fn changes(&mut self) -> &mut Changes {
        if !self.drawing.changes.is_watching() {
            let tiling = Tiling::new(&self.job.size, self.job.expected / EDGES_PER_TILE, self.job.usual);
            self.drawing.changes = Changes::watching(tiling);
        }
        &mut self.drawing.changes
    }

    /// Makes [`Generator::changed_chunks`] start afresh, for a host that has lost its chunks.
    pub fn forget_chunks(&mut self) {
        self.drawing.changes = Changes::default();
    }
}
