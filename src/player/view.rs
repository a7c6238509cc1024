//! A drawing as a host reads it.

use crate::mesh::{Convention, Mesh};
use crate::{Generator, Snapshot};

/// A drawing and its mesh at one moment. `Surface::source_faces` index the snapshot's faces.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// In core coordinates. `Convention::point` converts a position.
    pub snapshot: Snapshot,
    /// In the player's convention.
    pub mesh: Mesh,
}

impl View {
    pub(super) fn new(generator: &Generator, convention: Convention) -> Self {
        let snapshot = generator.snapshot();
        Self { mesh: Mesh::new(generator.rulebook().grammar(), &snapshot).converted(convention), snapshot }
    }
}
