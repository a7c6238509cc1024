//! The drawing that a run builds: half-edges in arenas, an undo journal, and indices by type and by place.

mod arena;
mod clip;
mod elements;
mod faces;
mod focus;
mod graph;
mod index;
mod pointing;
mod rays;
mod restore;
mod sketch;
pub mod snapshot;
mod tiles;

pub use arena::{EdgeId, HalfId, Marks, SheetId, VertexId};
pub use clip::Clipping;
pub use graph::Drawing;
pub use restore::Bookkeeping;
pub use sketch::Sketch;
pub use snapshot::Snapshot;
pub use tiles::{Changes, Tile, Tiling};
