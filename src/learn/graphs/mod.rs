//! Graphs without positions: parts of shapes, their boundaries, and what may replace them.

mod boundary;
mod patch;
mod side;

pub use boundary::{Boundary, Stub};
pub use patch::{Patch, Port};
pub use side::{End, Side, Splice, Strand};
