//! The drawing that a run builds.

mod sketch;
pub mod snapshot;

pub use sketch::Sketch;
pub use snapshot::Snapshot;
