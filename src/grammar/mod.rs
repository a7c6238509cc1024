//! Grammars as data, and the files that hold them.

mod check;
pub mod dressing;
mod graft;
mod guide;
pub(crate) mod json;
pub mod limits;
mod merrell;
mod model;
mod problem;
mod read;
pub(crate) mod wording;

#[cfg(feature = "schema")]
pub use graft::graft_schema;
pub use guide::{Guide, Volume};
pub use model::*;
pub use problem::Problem;
