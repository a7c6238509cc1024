//! The kinds of face, edge and corner that an example has, and the lengths that its edges may take.

mod alphabet;
mod lengths;
mod naming;
mod seams;
mod symmetry;
mod typing;

pub use alphabet::Alphabet;
pub use lengths::{Ranges, significant};
pub use naming::{face_name, heading, tidy_direction};
pub use seams::add_seams;
pub use symmetry::Symmetry;
pub use typing::{Typed, Typing};
