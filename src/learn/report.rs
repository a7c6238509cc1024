//! What learning found, and what it could not do.

use std::fmt::{self, Display};

/// How far the search for rules got. This is about graphs: a graph may still have no drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    /// Every shape of the example's corners that stands on at most one face is a starter, or some rule shrinks it.
    Exhausted,
    /// The same, but for shapes that need patches of over 24 vertices, or faces that wind over two circles.
    Capped,
    /// The budget ran out first. More effort may find more rules.
    OutOfBudget,
}

impl Coverage {
    /// A short name for tables and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Exhausted => "exhausted",
            Self::Capped => "capped",
            Self::OutOfBudget => "out_of_budget",
        }
    }
}

/// What learning found. Turned and mirrored copies are counted once. It prints as a few lines for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The example's corners, once it was made exact.
    pub corners: usize,
    /// How many kinds they are of.
    pub corner_types: usize,
    /// The corners of the largest starter.
    pub largest_starter: usize,
    /// The starters that the example shrinks to, and that edits added.
    pub example_starters: usize,
    /// The rules that grow the example back from them, and those that edits added.
    pub example_rules: usize,
    /// The other starters in the grammar, which the search found.
    pub searched_starters: usize,
    /// The other rules.
    pub searched_rules: usize,
    /// The search's starters and rules that never fired in a trial run, and were left out.
    pub dropped: usize,
    /// The example's own starters and rules that never fired. They are kept, but results may lack what they build.
    pub idle: usize,
    /// How far the search got.
    pub coverage: Coverage,
    /// What was guessed or mended, and what the user could change.
    pub notes: Vec<String>,
}

impl Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let (corners, kinds) = (count(self.corners, "corner"), count(self.corner_types, "kind"));
        let (starters, rules) = (count(self.example_starters, "starter"), count(self.example_rules, "rule"));
        writeln!(out, "The example has {corners} of {kinds}, and grows from {starters} by {rules}.")?;
        let (starters, rules) =
            (count(self.searched_starters, "starter"), count(self.searched_rules, "rule"));
        write!(out, "The search added {starters} and {rules}")?;
        if self.dropped > 0 {
            write!(out, ", after dropping {} that never fired", self.dropped)?;
        }
        out.write_str(match self.coverage {
            Coverage::Exhausted => ". It tried every way to put these corners together.",
            Coverage::Capped => ". It tried every way to put up to 24 of these corners together.",
            Coverage::OutOfBudget => ". It was not finished, so more effort may find more.",
        })?;
        self.notes.iter().try_for_each(|note| write!(out, "\n{note}"))
    }
}
