//! The lengths that edges may take: those in the example, stretched a little.
//!
//! Edges that play the same part share a range: those along one axis, between the same materials at the same
//! slopes. So the front of a house may be as long as its back.

use std::collections::{BTreeMap, BTreeSet};

use super::{Symmetry, Typed};
use crate::grammar::{Grammar, Length};
use crate::rules::Label;

/// How many times longer than its like an edge that spans a growing side may be.
const SPAN: f64 = 4.0;

#[derive(Clone, Debug)]
pub struct Ranges {
    /// By edge type.
    class_of: Vec<usize>,
    /// By class.
    ranges: Vec<(f64, f64)>,
}

impl Ranges {
    pub fn new(grammar: &Grammar, shapes: &[&Typed], symmetries: &[Symmetry], stretch: f64) -> Self {
        let part = |edge: usize| {
            let edge = &grammar.edges[edge];
            let mut sides = [edge.left, edge.right].map(|face| {
                let face = &grammar.faces[face.expect("it has two faces")];
                let slope = (face.unit_normal()[2].abs() * 1e3).round() as i32;
                (face.material.clone(), face.color.map(|color| color.map(f64::to_bits)), slope)
            });
            sides.sort();
            (edge.dir.map(|part| part.abs().to_bits()), sides)
        };
        let mut classes = BTreeMap::new();
        let class = |edge: usize| {
            let images = symmetries.iter().map(|symmetry| symmetry.label(Label::new(edge, 0)).edge());
            let next = classes.len();
            *classes.entry(images.map(part).fold(part(edge), Ord::min)).or_insert(next)
        };
        let class_of: Vec<usize> = (0..grammar.edges.len()).map(class).collect();
        let mut ranges = vec![(f64::MAX, 0.0_f64); classes.len()];
        for Typed { graph, at, .. } in shapes {
            for edge in &graph.edges {
                let length = significant((at[edge.to] - at[edge.from]).norm(), 4);
                let (min, max) = &mut ranges[class_of[edge.kind]];
                (*min, *max) = (min.min(length), max.max(length));
            }
        }
        Self { class_of, ranges: ranges.into_iter().map(|range| stretched(range, stretch)).collect() }
    }

    pub fn of(&self, edge: usize) -> (f64, f64) {
        self.ranges[self.class_of[edge]]
    }

    /// With more room for these edge types, and for those that share their ranges.
    pub fn widened(&self, edges: impl Iterator<Item = usize>, stretch: f64) -> Self {
        let mut wider = self.clone();
        edges.for_each(|edge| wider.ranges[self.class_of[edge]] = stretched(self.of(edge), stretch));
        wider
    }

    /// `worked` are the edge types that rules build on. Their like that no rule cuts up, such as the back of a
    /// staircase, must span all that is built, and so get more room.
    pub fn write_to(&self, grammar: &mut Grammar, worked: &BTreeSet<usize>) {
        let growing: BTreeSet<_> = worked.iter().map(|&edge| self.class_of[edge]).collect();
        for (index, (edge, class)) in grammar.edges.iter_mut().zip(&self.class_of).enumerate() {
            let (min, max) = self.ranges[*class];
            let spans = growing.contains(class) && !worked.contains(&index);
            edge.length = Length { min, max: if spans { max * SPAN } else { max }, tile: None };
        }
    }
}

fn stretched((min, max): (f64, f64), stretch: f64) -> (f64, f64) {
    (significant(min / stretch, 3), significant(max * stretch, 3))
}

/// Rounded to this many digits.
pub fn significant(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().expect("a number reads back")
}
