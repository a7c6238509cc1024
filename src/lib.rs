//! Grows large 2D and 3D shapes from graph grammars.

mod drawing;
mod geometry;
pub mod grammar;

pub use drawing::{Sketch, Snapshot, snapshot};
pub use grammar::Grammar;
