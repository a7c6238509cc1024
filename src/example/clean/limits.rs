//! How much an example may hold. A blockout stays far below each limit.

use std::cell::Cell;

use super::fault::Fault;

/// Polygons and strokes as they come in.
pub const MAX_POLYGONS: usize = 200_000;
/// The points of those polygons and strokes.
pub const MAX_POINTS: usize = 1_000_000;
/// Directions of faces, or of a drawing's lines. Opposite ones count once.
pub const MAX_DIRECTIONS: usize = 256;
/// Vertices after cleaning.
pub const MAX_CORNERS: usize = 20_000;
/// Beyond this a coordinate is a mistake in any unit.
pub const MAX_COORDINATE: f64 = 1e12;
/// Comparisons of one part with another: a few seconds' worth.
const MAX_WORK: usize = 60_000_000;

/// Stops a model whose parts nearly all cross one another from taking quadratic time.
#[derive(Default)]
pub struct Work(Cell<usize>);

impl Work {
    pub fn add(&self, comparisons: usize) {
        self.0.set(self.0.get().saturating_add(comparisons));
    }

    pub fn check(&self) -> Result<(), Fault> {
        if self.0.get() > MAX_WORK { Err(Fault::Tangled) } else { Ok(()) }
    }
}
