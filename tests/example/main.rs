//! Examples to learn from: cleaning them into exact shapes.

mod clean_checks;
mod clean_drawings;
mod clean_ground;
mod clean_piles;
mod clean_refusals;
mod clean_solids;
#[path = "../common/models.rs"]
mod models;
