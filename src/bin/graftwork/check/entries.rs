//! Starters and rules in one form, for listing and for drawing.

use graftwork::grammar::Graph;
use graftwork::{Action, Grammar, Rulebook};

/// A starter, which has one graph, or a rule, which has several.
pub struct Entry<'a> {
    pub name: &'a str,
    pub weight: f64,
    pub graphs: &'a [Graph],
}

impl Entry<'_> {
    /// Names one of its graphs in a message.
    pub fn place(&self, side: usize) -> String {
        match self.graphs {
            [_] => format!("starter {:?}", self.name),
            _ => format!("rule {:?}, side {}", self.name, side + 1),
        }
    }
}

/// The first starter of each shape.
pub fn starters(rulebook: &Rulebook) -> Vec<Entry<'_>> {
    let entry = |action| {
        let Action::Add(index) = action else { return None };
        let starter = &rulebook.grammar().starters[index];
        let graphs = std::slice::from_ref(&starter.graph);
        Some(Entry { name: &starter.name, weight: starter.weight, graphs })
    };
    rulebook.actions().filter_map(entry).collect()
}

pub fn rules(grammar: &Grammar) -> Vec<Entry<'_>> {
    let rules = grammar.rules.iter();
    rules.map(|rule| Entry { name: &rule.name, weight: rule.weight, graphs: &rule.sides }).collect()
}
