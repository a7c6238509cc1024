//! Grammars as data, and the files that hold them.

mod model;
mod problem;

pub use model::*;
pub use problem::Problem;
