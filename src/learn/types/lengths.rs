//! The lengths that edges may take: those in the example, stretched a little.
//!
//! Edges that play the same part share a range: those along one axis, between the same materials at the same
//! slopes, and folded the same way. So the front of a house may be as long as its back.

use std::collections::{BTreeMap, BTreeSet};

use super::{Symmetry, Typed};
use crate::geometry::Vec3;
use crate::grammar::{Grammar, Length};
use crate::rules::Label;

/// How many times longer than its like an edge that spans a growing side may be.
const SPAN: f64 = 4.0;
/// The longest over the shortest, for an edge that can face two others of a comfortable length.
const DIVISIBLE: f64 = 4.0;

#[derive(Clone, Debug)]
pub struct Ranges {
    /// By edge type.
    class_of: Vec<usize>,
    /// By class.
    ranges: Vec<(f64, f64)>,
    /// The longest that each class was before it was widened.
    longest: Vec<f64>,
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
            let [left, right] =
                [edge.left, edge.right].map(|face| Vec3::from(grammar.faces[face.unwrap_or(0)].normal));
            let is_convex = left.cross(&right).dot(&Vec3::from(edge.dir)) > 0.0;
            (edge.dir.map(|part| part.abs().to_bits()), sides, is_convex)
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
        let stretched =
            |(min, max): (f64, f64)| (significant(min / stretch, 3), significant(max * stretch, 3));
        let ranges: Vec<_> = ranges.into_iter().map(stretched).collect();
        Self { class_of, longest: ranges.iter().map(|range| range.1).collect(), ranges }
    }

    pub fn of(&self, edge: usize) -> (f64, f64) {
        self.ranges[self.class_of[edge]]
    }

    /// Lets this edge type and its like be this many times longer than they first could.
    pub fn widen(&mut self, edge: usize, stretch: f64) {
        let class = self.class_of[edge];
        self.ranges[class].1 = self.ranges[class].1.max(significant(self.longest[class] * stretch, 3));
    }

    /// Lets this edge type and its like be long enough to face two of themselves.
    pub fn make_divisible(&mut self, edge: usize) {
        let class = self.class_of[edge];
        self.widen(edge, DIVISIBLE * self.ranges[class].0 / self.longest[class]);
    }

    /// `worked` are the edge types that rules cut up or add. Their like that no rule has, such as the back of a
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

/// Rounded to this many digits.
pub fn significant(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().expect("a number reads back")
}
