//! Learns a grammar from one example, so that every corner of a result occurs in the example (Merrell,
//! "Example-Based Procedural Modeling Using Graph Grammars", 2023). `docs/learning.md` describes it.
//!
//! The example is typed (`study`), then shrunk by rules found in it (`mining`). A `search` adds what its corners
//! also allow, and a `trial` in the generator keeps and weights what fires.

mod derivation;
mod draft;
mod edit;
mod graphs;
mod lesson;
mod meter;
mod mining;
mod pipeline;
mod portrait;
mod regions;
mod report;
mod rules;
mod schedule;
mod search;
mod study;
mod trial;
mod types;
mod volume;
mod worker;

pub use lesson::Lesson;
pub use pipeline::Learned;
pub use report::{Coverage, Report};
pub use worker::Learning;
