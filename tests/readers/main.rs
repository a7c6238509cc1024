//! Examples from files as tools write them, and from engines' arrays.

mod engine;
#[cfg(feature = "import")]
mod files;
#[allow(dead_code)]
#[path = "../scenes/mod.rs"]
mod scenes;
