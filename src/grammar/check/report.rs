//! The list of problems found so far, and the phrases that the checks share.

use crate::grammar::wording::{quoted, too_many};
use crate::grammar::{Grammar, Port, Problem, limits};

#[derive(Default)]
pub(super) struct Report(pub Vec<Problem>);

impl Report {
    pub fn add(&mut self, place: &str, cause: impl Into<String>) {
        self.0.push(Problem::new(place, cause));
    }

    /// Whether `low <= value <= high`, which is reported if not. NaN is within no range.
    pub fn within(&mut self, place: &str, what: &str, value: f64, [low, high]: [f64; 2]) -> bool {
        let within = (low..=high).contains(&value);
        if !within {
            self.add(place, format!("{what} must be from {low} to {high}, not {}", brief(value)));
        }
        within
    }

    pub fn name_fits(&mut self, place: &str, name: &str) {
        let length = name.chars().count();
        if length > limits::NAME_CHARS {
            self.add(place, too_many(length, "characters in the name", limits::NAME_CHARS));
        }
    }
}

/// A number that does not run to hundreds of digits.
pub(super) fn brief(value: f64) -> String {
    let debug = format!("{value:?}");
    debug.strip_suffix(".0").unwrap_or(&debug).to_owned()
}

/// An edge type's name in quotes, or its index if there is no such type.
pub(super) fn edge_name(grammar: &Grammar, kind: usize) -> String {
    grammar.edges.get(kind).map_or_else(|| kind.to_string(), |edge| quoted(&edge.name))
}

/// Such as `"north" out`, as a vertex type lists it.
pub(super) fn port_name(grammar: &Grammar, port: Port) -> String {
    format!("{} {}", edge_name(grammar, port.edge), if port.starts { "out" } else { "in" })
}
