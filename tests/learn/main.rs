//! Learning a grammar from an example, through its public interface.

mod acceptance;
#[path = "../common/mod.rs"]
mod common;
mod derivable;
mod edits;
#[cfg(feature = "import")]
mod gallery;
#[path = "../common/models.rs"]
mod models;
mod options;
mod results;

use std::collections::BTreeMap;

use graftwork::learn::{Learned, Lesson};
use graftwork::{Generator, Grammar, Rulebook, Settings, Snapshot};
use models::Model;

const L: [[f64; 2]; 6] = [[0., 0.], [4., 0.], [4., 2.], [2., 2.], [2., 4.], [0., 4.]];

fn lesson(model: Model) -> Lesson {
    Lesson::new(model.0)
}

fn l_prism() -> Model {
    Model::blockout().prism(&L, [0.0, 2.0], "wall")
}

fn grow(grammar: &Grammar, seed: u64) -> Snapshot {
    let rulebook = Rulebook::compile(grammar.clone()).unwrap();
    let mut generator = Generator::new(&rulebook, &Settings { seed, ..Settings::default() }).unwrap();
    generator.run();
    generator.snapshot()
}

/// Learns, and checks what must always hold. With symmetry or edits, results have corners that the example lacks.
#[track_caller]
fn learn(lesson: &Lesson) -> Learned {
    let learned = lesson.learn().unwrap();
    let (grammar, example) = (&learned.grammar, &learned.example);
    assert!(derivable::is_derivable(grammar, example), "the example is not derivable");
    for drawing in (1..=2).map(|seed| grow(grammar, seed)) {
        assert_eq!(common::oracle::faults(grammar, &drawing), Vec::<String>::new());
        let is_plain = !lesson.rotate && !lesson.mirror && lesson.edits.is_empty();
        assert!(
            !is_plain
                || derivable::corners(grammar, &drawing).is_subset(&derivable::corners(grammar, example))
        );
    }
    learned
}

/// The vertices of the largest part that edges connect.
fn largest_shape(drawing: &Snapshot) -> usize {
    let mut parts: Vec<_> = (0..drawing.vertices.len()).collect();
    for edge in &drawing.edges {
        let (from, to) = (parts[edge.from as usize], parts[edge.to as usize]);
        parts.iter_mut().filter(|part| **part == from).for_each(|part| *part = to);
    }
    let mut sizes = BTreeMap::new();
    parts.iter().for_each(|part| *sizes.entry(part).or_insert(0) += 1);
    sizes.into_values().max().unwrap_or(0)
}

fn count_faces(grammar: &Grammar, drawing: &Snapshot, material: &str) -> usize {
    drawing
        .faces
        .iter()
        .filter(|face| grammar.faces[face.kind as usize].material.as_deref() == Some(material))
        .count()
}
