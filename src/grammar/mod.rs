//! Grammars as data, and the files that hold them.

mod check;
mod graft;
pub(crate) mod json;
pub mod limits;
mod merrell;
mod model;
mod problem;
mod read;
mod wording;

#[cfg(feature = "schema")]
pub use graft::graft_schema;
pub use model::*;
pub use problem::Problem;
