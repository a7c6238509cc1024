//! A grammar compiled for running: exact directions, corner tables, and patterns with their splices resolved.

mod catalog;
mod corners;
mod directions;
mod frame;
mod pattern;
mod production;
mod used;

pub use catalog::{Catalog, EdgeKind, Label};
pub use directions::{Axes, SAME};
pub use frame::Frame;
pub use pattern::{End, Hole, Host, Pattern, PatternHalf, Splice};
pub use production::{Action, Production, Productions};
