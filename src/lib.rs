//! Grows large 2D and 3D shapes from graph grammars.

mod drawing;
#[cfg(feature = "export")]
pub mod export;
mod geometry;
pub mod grammar;
pub mod mesh;

pub use drawing::{Sketch, Snapshot, snapshot};
pub use grammar::Grammar;
