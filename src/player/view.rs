//! A drawing as a host reads it.

use crate::dress::{Dressed, Instances};
use crate::grammar::Problem;
use crate::mesh::{Convention, Mesh};
use crate::{Generator, Snapshot};

/// A drawing and its mesh at one moment. `Surface::source_faces` index the snapshot's faces.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// In core coordinates. `Convention::point` converts a position.
    pub snapshot: Snapshot,
    /// In the player's convention, with the dressing's sweeps, floors and walls.
    pub mesh: Mesh,
    /// The dressing's props, in the player's convention.
    pub instances: Vec<Instances>,
    /// Whether the dressing made a 2D drawing solid. Its mesh then has no lines.
    pub extruded: bool,
    /// Why the drawing is bare, if its dressing asked for too much.
    pub refusal: Option<Problem>,
}

impl View {
    pub(super) fn new(generator: &Generator, convention: Convention) -> Self {
        let (grammar, snapshot) = (generator.rulebook().grammar(), generator.snapshot());
        let guide = grammar.guide.clone().under(generator.guide());
        let dressed = Dressed::in_convention(grammar, &snapshot, &guide, convention);
        let refusal = dressed.as_ref().err().cloned();
        let Dressed { mesh, instances, extruded } = dressed.unwrap_or_else(|_| Dressed {
            mesh: Mesh::new(grammar, &snapshot).converted(convention),
            ..Dressed::default()
        });
        Self { snapshot, mesh, instances, extruded, refusal }
    }
}
