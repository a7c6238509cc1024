//! What learning is asked for.

use crate::MAX_EDGES;
use crate::example::{Example, Footing};
use crate::grammar::Problem;

/// What to learn from, and how.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// What results should resemble.
    pub example: Example,
    /// Models before and after an edit. Each pair adds one rule.
    pub edits: Vec<[Example; 2]>,
    /// The grammar's title.
    pub name: String,
    /// What it builds, in a sentence.
    pub description: String,
    /// Also use the example turned by quarter turns about the vertical, or in its plane in 2D.
    pub rotate: bool,
    /// Also use it mirrored left to right, along x.
    pub mirror: bool,
    /// Whether it stands on a ground.
    pub footing: Footing,
    /// How many times shorter or longer than in the example an edge may be: from 1.02 to 100.
    pub stretch: f64,
    /// Scales the budget of the search, from 0 to 1,000. With 0 there are only the example's own rules.
    pub effort: f64,
    /// The grammar's default volume, in place of one that suits the example.
    pub size: Option<[f64; 3]>,
    /// Its default number of edges, likewise.
    pub edges: Option<u32>,
}

impl Default for Lesson {
    fn default() -> Self {
        Self::new(Example::default())
    }
}

impl Lesson {
    /// With no symmetry, a stretch of 1.25 and an effort of 1.
    pub fn new(example: Example) -> Self {
        Self {
            example,
            edits: Vec::new(),
            name: String::new(),
            description: String::new(),
            rotate: false,
            mirror: false,
            footing: Footing::Found,
            stretch: 1.25,
            effort: 1.0,
            size: None,
            edges: None,
        }
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        let edges = ("edges", self.edges.unwrap_or(1).into(), 1.0, MAX_EDGES.into());
        for (name, value, least, most) in
            [("stretch", self.stretch, 1.02, 100.0), ("effort", self.effort, 0.0, 1000.0), edges]
        {
            if !(least..=most).contains(&value) {
                return Err(Problem::new(
                    format!("{name} {value}"),
                    format!("it must be from {least} to {most}"),
                ));
            }
        }
        Ok(())
    }
}
