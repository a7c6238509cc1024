//! The `.graft` format, which `docs/format.md` describes.

mod document;
mod edge_list;
mod ground;
mod layout;
mod names;
mod read;
#[cfg(feature = "schema")]
mod schema;
mod write;

pub(super) use read::read;
#[cfg(feature = "schema")]
pub use schema::graft_schema;
pub(super) use {read::color as read_color, write::color as write_color};
