//! The structural checks: all that can be said of a grammar without doing geometry.

mod graph;
mod report;
mod rules;
mod types;

use std::collections::BTreeSet;

use super::wording::too_many;
use super::{Grammar, Problem, limits};
use report::Report;

impl Grammar {
    /// Every structural fault: those of the settings and types first, then of the grounds, starters and rules.
    ///
    /// With none, every index is in range, every number is finite, and every graph is connected and agrees
    /// with the types. Whether directions and lengths can be met is found when the grammar is compiled.
    pub fn problems(&self) -> Vec<Problem> {
        let mut report = Report::default();
        counts(self, &mut report);
        if report.0.is_empty() {
            types::check(self, &mut report);
            rules::check(self, &mut report);
        }
        report.0
    }
}

fn counts(grammar: &Grammar, report: &mut Report) {
    let starters = grammar.starters.iter().map(|starter| &starter.graph);
    let graphs =
        grammar.grounds.iter().chain(starters).chain(grammar.rules.iter().flat_map(|rule| &rule.sides));
    let rewrites = grammar
        .rules
        .iter()
        .map(|rule| rule.sides.len().min(limits::SIDES))
        .map(|sides| sides * sides - sides);
    let vectors =
        grammar.edges.iter().map(|edge| edge.dir).chain(grammar.faces.iter().map(|face| face.normal));
    let directions: BTreeSet<_> = vectors.map(|vector| vector.map(f64::to_bits)).collect();
    for (count, plural, limit) in [
        (grammar.faces.len(), "face types", limits::ENTRIES),
        (grammar.edges.len(), "edge types", limits::ENTRIES),
        (grammar.vertices.len(), "vertex types", limits::ENTRIES),
        (grammar.grounds.len(), "grounds", limits::ENTRIES),
        (grammar.starters.len(), "starters", limits::ENTRIES),
        (grammar.rules.len(), "rules", limits::ENTRIES),
        (graphs.map(|graph| graph.edges.len()).sum(), "edges in all graphs", limits::TOTAL_EDGES),
        (rewrites.sum(), "ordered pairs of sides", limits::REWRITES),
        (directions.len(), "different directions", limits::DIRECTIONS),
    ] {
        if count > limit {
            report.add("top level", too_many(count, plural, limit));
        }
    }
}
