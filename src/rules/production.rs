//! Every way in which a grammar can change a drawing: its rules, each in each direction.

use std::collections::BTreeMap;

use super::{Catalog, Pattern};
use crate::grammar::{Grammar, Graph, Quota};

/// What a step does, in terms of the grammar. Numbers are indices into its lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Lays this ground.
    Ground(usize),
    /// Adds this starter. Starters of the same shape count as the first of them.
    Add(usize),
    /// Removes this starter.
    Remove(usize),
    /// Replaces one side of a rule with another.
    Rewrite {
        /// The rule.
        rule: usize,
        /// The side that is matched.
        from: usize,
        /// The side that is inserted.
        to: usize,
    },
}

impl Action {
    /// Whether it counts towards a limit: it adds a starter, or puts a later side in place of an earlier one.
    pub(crate) fn is_forwards(self) -> bool {
        matches!(self, Self::Add(_)) || matches!(self, Self::Rewrite { from, to, .. } if from < to)
    }
}

#[derive(Clone, Debug)]
pub struct Production {
    pub action: Action,
    pub weight: f64,
    /// A limit holds only in the direction that it counts.
    pub quota: Quota,
    /// The patterns matched and inserted.
    pub from: usize,
    pub to: usize,
    /// How many edges the drawing gains.
    pub growth: i32,
    /// The production that undoes it.
    pub inverse: usize,
}

/// A pattern with the graph that it came from.
#[derive(Clone, Debug, Default)]
pub struct Source {
    pub pattern: Pattern,
    pub graph: Graph,
    /// Names it in a message.
    pub place: String,
}

#[derive(Clone, Debug)]
pub struct Productions {
    /// The first is empty: what a starter replaces.
    pub sources: Vec<Source>,
    pub list: Vec<Production>,
}

const NOTHING: usize = 0;

impl Productions {
    pub fn new(grammar: &Grammar, catalog: &Catalog) -> Self {
        let mut all = Self { sources: vec![Source::default()], list: Vec::new() };
        let compile = |graph: &Graph, place: String| Source {
            pattern: Pattern::new(graph, catalog),
            graph: graph.clone(),
            place,
        };
        for (index, graph) in grammar.grounds.iter().enumerate() {
            all.sources.push(compile(graph, format!("ground {}", index + 1)));
            all.push(Action::Ground(index), 1.0, Quota::default(), NOTHING, all.sources.len() - 1);
        }
        let mut shapes = BTreeMap::new();
        for (index, starter) in grammar.starters.iter().enumerate() {
            let mut source = compile(&starter.graph, format!("starter {:?}", starter.name));
            if source.pattern.edges.iter().any(|edge| catalog.edges[edge.kind].is_rim()) {
                source.pattern.flaw = Some("it has an edge with one face, as only the ground may".into());
            }
            let fresh = all.list.len();
            let first =
                source.pattern.shape_code().map_or(fresh, |code| *shapes.entry(code).or_insert(fresh));
            if first == fresh {
                all.sources.push(source);
                all.push(Action::Add(index), 0.0, starter.quota, NOTHING, all.sources.len() - 1);
                all.push(Action::Remove(index), 0.0, starter.quota, all.sources.len() - 1, NOTHING);
            } else {
                all.list[first].quota = together(all.list[first].quota, starter.quota);
            }
            all.list[first + 1].quota = Quota { limit: None, ..all.list[first].quota };
            all.list[first..first + 2].iter_mut().for_each(|production| production.weight += starter.weight);
        }
        for (index, rule) in grammar.rules.iter().enumerate() {
            let (first, count) = (all.sources.len(), rule.sides.len());
            for (side, graph) in rule.sides.iter().enumerate() {
                all.sources.push(compile(graph, format!("rule {:?}, side {}", rule.name, side + 1)));
            }
            let weight = rule.weight / (count * (count - 1)) as f64;
            for from in 0..count {
                for to in (0..count).filter(|&to| to != from) {
                    let quota = Quota { limit: rule.quota.limit.filter(|_| from < to), ..rule.quota };
                    all.push(
                        Action::Rewrite { rule: index, from, to },
                        weight,
                        quota,
                        first + from,
                        first + to,
                    );
                }
            }
        }
        let by_sides: BTreeMap<_, _> = all.list.iter().map(|p| ((p.from, p.to), p.inverse)).collect();
        for production in &mut all.list {
            production.inverse =
                *by_sides.get(&(production.to, production.from)).unwrap_or(&production.inverse);
        }
        all
    }

    pub fn pattern(&self, index: usize) -> &Pattern {
        &self.sources[index].pattern
    }

    fn push(&mut self, action: Action, weight: f64, quota: Quota, from: usize, to: usize) {
        let growth = self.pattern(to).edges.len() as i32 - self.pattern(from).edges.len() as i32;
        self.list.push(Production { action, weight, quota, from, to, growth, inverse: self.list.len() });
    }
}

/// For two starters of the same shape.
fn together(a: Quota, b: Quota) -> Quota {
    let during = [a.during[0].min(b.during[0]), a.during[1].max(b.during[1])];
    Quota { during, limit: a.limit.zip(b.limit).map(|(a, b)| a.saturating_add(b)) }
}
