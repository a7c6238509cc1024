//! Turns a lesson's models into types and graphs, ready for finding rules.

use super::Lesson;
use super::graphs::Patch;
use super::portrait::portrait;
use super::types::{Alphabet, Ranges, Symmetry, Typed, Typing, add_seams};
use super::volume::{self, Volume};
use crate::Snapshot;
use crate::example::{Example, Shape};
use crate::grammar::{Defaults, FaceType, Grammar, Problem};
use crate::rules::Catalog;

/// The most corners that edges may join into one part. Each step of shrinking a part costs the square of its size.
const PART_CORNERS: usize = 2000;

pub struct Study {
    /// A grammar with types, settings and ground, and no starters or rules.
    pub types: Grammar,
    pub alphabet: Alphabet,
    pub ranges: Ranges,
    pub example: Patch,
    pub edits: Vec<[Typed; 2]>,
    /// What the trial fills.
    pub sample: Volume,
    pub portrait: Snapshot,
    pub notes: Vec<String>,
}

impl Study {
    pub fn new(lesson: &Lesson) -> Result<Self, Problem> {
        let shape = exact(&lesson.example, lesson)?;
        let mut typing = Typing::new(shape.flat);
        let typed = typing.add(&shape);
        let (mut edits, mut edit_shapes) = (Vec::new(), Vec::new());
        for (index, pair) in lesson.edits.iter().enumerate() {
            let [before, after] = [(0, "before"), (1, "after")].map(|(model, word)| {
                let place = format!("edit {}, {word}", index + 1);
                if pair[model].flat != shape.flat {
                    return Err(Problem::new(place, "it and the example must both be 2D, or both be 3D"));
                }
                let shape = exact(&pair[model], lesson);
                let shape =
                    shape.map_err(|fault| Problem::new(format!("{place}, {}", fault.place), fault.cause))?;
                let typed = typing.add(&shape);
                edit_shapes.push(shape);
                Ok(typed)
            });
            edits.push([before?, after?]);
        }
        let symmetries = Symmetry::all(lesson.rotate, lesson.mirror, &mut typing);
        let Typing { grammar: mut types, ground: outermost, .. } = typing;

        let models: Vec<_> = std::iter::once(&typed).chain(edits.iter().flatten()).collect();
        let ranges = Ranges::new(&types, &models, &symmetries, lesson.stretch);
        ranges.write_to(&mut types, &Default::default());
        // An unpainted 2D background is the empty plane. A painted one is laid over that, as a ground.
        let is_bare = shape.flat && shape.ground.is_some_and(|face| shape.faces[face].material.is_none());
        if shape.flat {
            types.background = outermost.filter(|_| is_bare).unwrap_or(types.faces.len());
            types.faces.extend((!is_bare).then(|| empty_plane(&types)));
        }
        let catalog = Catalog::of_all_types(&types).map_err(|mut problems| problems.swap_remove(0))?;
        let alphabet = Alphabet::new(catalog, symmetries, outermost);
        let example = Patch::from_graph(&typed.graph, &alphabet);
        if let Some(corners) = example.parts().iter().map(Vec::len).find(|&corners| corners > PART_CORNERS) {
            let cause = format!(
                "it is too detailed: one part has {corners} corners, and the limit is {PART_CORNERS}; use a small piece of it"
            );
            return Err(Problem::new("the example", cause));
        }

        outermost.into_iter().filter(|_| !is_bare).for_each(|face| types.add_ground(face));
        let portrait = portrait(&shape, &typed, &types);
        (types.name, types.description) = (lesson.name.clone(), lesson.description.clone());
        let models: Vec<_> = std::iter::once(&shape).chain(&edit_shapes).zip(models).collect();
        let (suggested, ground_level) = volume::suggest(&models, &example, lesson.stretch);
        let least = typed.graph.edges.len() as u32;
        let asked = suggested.as_asked(lesson, least);
        types.defaults =
            Defaults { size: asked.size, edges: Some(asked.edges), ground_level, ..Defaults::default() };
        let sample = asked.sample(suggested, least);
        Ok(Self { types, portrait, alphabet, ranges, example, edits, sample, notes: shape.notes })
    }

    /// The example's vertex types and their images. Those that only edits have are left out.
    pub fn kinds(&self) -> Vec<usize> {
        let mut is_shown = vec![false; self.alphabet.orbits.len()];
        self.example.kinds().for_each(|kind| is_shown[self.alphabet.orbits[kind]] = true);
        (0..is_shown.len()).filter(|&kind| is_shown[self.alphabet.orbits[kind]]).collect()
    }
}

fn exact(example: &Example, lesson: &Lesson) -> Result<Shape, Problem> {
    let mut shape = Shape::from_example(example, lesson.footing)?;
    if shape.vertices.is_empty() {
        return Err(Problem::new("the example", "it has a ground, but nothing on it to learn from"));
    }
    add_seams(&mut shape);
    Ok(shape)
}

fn empty_plane(types: &Grammar) -> FaceType {
    let name = super::types::face_name(Some("outside"), None, false, &types.faces);
    FaceType { name, normal: [0.0, 0.0, 1.0], color: None, material: None }
}
