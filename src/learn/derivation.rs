//! Shrinks the example by rules. What remains are its starters, from which the same rules grow it back.

use super::graphs::Patch;
use super::rules::{Rule, RuleSet};
use super::types::{Alphabet, Ranges};
use crate::random::Random;
use crate::step::closes;

/// Undoing a rule joins edges up, so that they may be longer than any in the example. These are tried in turn.
const WIDENINGS: [f64; 4] = [1.0, 1.3, 1.7, 2.5];

/// A connected part of the example, as far as it has shrunk.
#[derive(Clone, Debug)]
pub struct Remainder {
    /// Canonical.
    pub shape: Patch,
    /// How many of the example's parts have come to this.
    pub count: usize,
}

/// What a rule may do to shrink the example. Each allows all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Licence {
    Strict,
    /// Widen the lengths of the edges that it joins up.
    Widen,
    /// Leave a part in several.
    Part,
}

/// One use of a rule on the example.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub family: usize,
    /// How many of the example's parts it changed, and how many edges it took from each.
    pub count: usize,
    pub edges: usize,
}

/// A rule applied to one remainder.
pub struct Shrunk {
    family: usize,
    index: usize,
    parts: Vec<Patch>,
    ranges: Ranges,
}

#[derive(Debug)]
pub struct Derivation {
    pub remainders: Vec<Remainder>,
    pub ranges: Ranges,
    pub steps: Vec<Step>,
    /// The squared sizes of the shapes solved so far, which is what solving costs.
    pub work: u64,
    random: Random,
}

impl Derivation {
    pub fn new(example: &Patch, ranges: Ranges) -> Self {
        let mut derivation =
            Self { remainders: Vec::new(), ranges, steps: Vec::new(), work: 0, random: Random::new(0) };
        example.parts().iter().for_each(|part| derivation.insert(example.select(part).canonical(), 1));
        derivation
    }

    pub fn shapes(&self) -> Vec<Patch> {
        self.remainders.iter().map(|remainder| remainder.shape.clone()).collect()
    }

    pub fn vertices(&self) -> usize {
        self.remainders.iter().map(|remainder| remainder.shape.len()).sum()
    }

    /// Whether lengths in range close the patch's loops.
    pub fn can_draw(&mut self, patch: &Patch, alphabet: &Alphabet) -> bool {
        can_draw(patch, &self.ranges, alphabet, &mut self.random)
    }

    /// Applies the first rule that fits anywhere, and returns whether there was one.
    pub fn shrink(&mut self, rules: &RuleSet, licence: Licence) -> bool {
        for index in 0..self.remainders.len() {
            let shape = &self.remainders[index].shape;
            let mut fitting: Vec<_> = rules.applying_in(shape).collect();
            fitting.sort_unstable();
            fitting.dedup();
            for rule in fitting {
                if let Some(shrunk) = self.apply_in(index, &rules.rules[rule], licence, rules.alphabet) {
                    self.accept(shrunk);
                    return true;
                }
            }
        }
        false
    }

    /// What a rule would do at the first place where it leaves shapes that can be drawn.
    pub fn apply(&mut self, rule: &Rule, licence: Licence, alphabet: &Alphabet) -> Option<Shrunk> {
        (0..self.remainders.len()).find_map(|index| self.apply_in(index, rule, licence, alphabet))
    }

    pub fn accept(&mut self, Shrunk { family, index, parts, ranges }: Shrunk) {
        let Remainder { shape, count } = self.remainders.remove(index);
        let edges = shape.edge_count().saturating_sub(parts.iter().map(Patch::edge_count).sum());
        self.steps.push(Step { family, count, edges });
        parts.into_iter().for_each(|part| self.insert(part.canonical(), count));
        self.ranges = ranges;
    }

    fn apply_in(
        &mut self,
        index: usize,
        rule: &Rule,
        licence: Licence,
        alphabet: &Alphabet,
    ) -> Option<Shrunk> {
        // Swapping a tiled roof for a slate one would save a starter, but lose how many there are of each.
        if rule.small.splices.is_empty() && rule.small.body.len() == rule.big.body.len() {
            return None;
        }
        let shape = &self.remainders[index].shape;
        let places = (0..shape.len()).filter_map(|root| rule.big.body.match_at(shape, root));
        places.filter_map(|found| rule.big.replace(&rule.small, shape, &found)).find_map(|result| {
            let parts: Vec<_> = result.parts().iter().map(|part| result.select(part)).collect();
            let is_whole = parts.len() == 1 || licence == Licence::Part;
            if !is_whole || !parts.iter().all(|part| stands_like(part, shape, alphabet)) {
                return None;
            }
            let touched: Vec<_> = rule.small.stubs.iter().map(|stub| stub.0.edge()).collect();
            let widenings =
                WIDENINGS.into_iter().take(if licence == Licence::Strict { 1 } else { usize::MAX });
            let mut wider = widenings.map(|stretch| {
                let mut ranges = self.ranges.clone();
                touched.iter().for_each(|&edge| ranges.widen(edge, stretch));
                ranges
            });
            let ranges = wider.find(|ranges| {
                self.work += (result.len() as u64).pow(2);
                parts.iter().all(|part| can_draw(part, ranges, alphabet, &mut self.random))
            })?;
            Some(Shrunk { family: rule.family, index, parts, ranges })
        })
    }

    fn insert(&mut self, shape: Patch, count: usize) {
        match self.remainders.iter_mut().find(|other| other.shape == shape) {
            Some(same) => same.count += count,
            None => self.remainders.push(Remainder { shape, count }),
        }
    }
}

fn can_draw(patch: &Patch, ranges: &Ranges, alphabet: &Alphabet, random: &mut Random) -> bool {
    closes(&patch.inner_graph(alphabet), &alphabet.catalog, |edge| Some(ranges.of(edge.kind)), random)
}

/// Whether a shape needs no more faces to stand on than the one that it came from, and floats only if that did.
fn stands_like(shape: &Patch, before: &Patch, alphabet: &Alphabet) -> bool {
    let holes = |shape: &Patch| shape.boundary(alphabet).map(|boundary| boundary.holes.len());
    holes(shape).zip(holes(before)).is_some_and(|(now, then)| (then.min(1)..=then.max(1)).contains(&now))
}
