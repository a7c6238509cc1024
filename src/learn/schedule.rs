//! Gives each starter and rule its part of a run, so that a result grows as the example does, many times at once.
//!
//! If all were tried throughout, the first house would get every wing, and trees would stand in the way of walls.
//! So the shapes that begin a structure come first, then the rules in the order that grows the example, and what
//! merely stands on the ground comes last.

use std::collections::BTreeSet;

use super::derivation::Step;
use super::draft::{Draft, Family};
use super::rules::Origin;
use super::types::Alphabet;
use crate::generator::STAGES;

/// An example with one structure gives results with this many times fewer for their rules, so that each grows
/// larger. The more it has, the more it is taken at its word.
const GROWTH: f64 = 4.0;
/// How much sooner and later than in the derivation a rule may be used, as shares of a run.
const OVERLAP: [f64; 2] = [0.08, 0.12];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    /// Stands on the ground or floats, and rules or other starters build on it.
    Seed,
    /// Stands on another shape.
    Stacked,
    Ornament,
}

pub fn schedule(draft: &mut Draft, steps: &[Step], alphabet: &Alphabet) {
    let parts = parts(draft, alphabet);
    let total = |draft: &Draft, wanted: Part, each: fn(&Family) -> f64| -> f64 {
        draft
            .starters
            .iter()
            .zip(&parts)
            .filter(|(_, part)| **part == wanted)
            .map(|(family, _)| each(family))
            .sum()
    };
    let growth = 1.0 + (GROWTH - 1.0) / total(draft, Part::Seed, |family| family.share).max(1.0);
    let [seeds, stacked, ornaments] = [Part::Seed, Part::Stacked, Part::Ornament]
        .map(|part| total(draft, part, |family| family.share * family.shape().edge_count() as f64));
    // The edges that the rules have added before each step, in the order of growth. A swap counts as one.
    let mut built = vec![0.0; steps.len() + 1];
    for (index, step) in steps.iter().enumerate().rev() {
        built[index] = built[index + 1] + (step.count * step.edges.max(1)) as f64;
    }
    // Without steps, what grows is the search's or an edit's, and it gets as much as the seeds.
    let grown = if steps.is_empty() && !draft.rules.is_empty() { seeds } else { built[0] };
    let whole = seeds / growth + stacked + grown + ornaments;
    // Each seed has a turn of its own, so that chance leaves none out.
    let mut begun = 0.0;
    for (family, _) in draft.starters.iter_mut().zip(&parts).filter(|(_, part)| **part == Part::Seed) {
        family.share /= growth;
        family.during = turn(begun, begun + family.share * family.shape().edge_count() as f64 / whole);
        begun = family.during[1];
    }
    let finished = (1.0 - ornaments / whole).max(begun);
    for (family, part) in draft.starters.iter_mut().zip(parts).filter(|(_, part)| *part != Part::Seed) {
        family.during = turn(if part == Part::Stacked { begun } else { finished }, 1.0);
    }
    let time = |step: usize| begun + (finished - begun) * built[step] / built[0];
    for family in &mut draft.rules {
        family.during = match (family.steps.first(), family.steps.last()) {
            (Some(&first), Some(&last)) => {
                turn((time(last + 1) - OVERLAP[0]).max(begun), time(first) + OVERLAP[1])
            }
            _ => turn(begun, finished + OVERLAP[1]),
        };
    }
}

/// In whole stages of a run, and early enough that a large step does not pass it.
fn turn(from: f64, to: f64) -> [f64; 2] {
    let stages = f64::from(STAGES);
    let from = (from.clamp(0.0, 0.95) * stages).round();
    [from, (to * stages).round().clamp(from + 1.0, stages)].map(|stage| stage / stages)
}

fn parts(draft: &Draft, alphabet: &Alphabet) -> Vec<Part> {
    let hosts = |family: &Family| {
        let holes = family.shape().boundary(alphabet).unwrap_or_default().holes;
        holes.into_iter().filter(|&face| Some(face) != alphabet.ground)
    };
    let (all_hosts, worked): (BTreeSet<_>, _) =
        (draft.starters.iter().flat_map(hosts).collect(), draft.worked_edges());
    let part = |family: &Family| {
        let mut labels = family.shape().ports().map(|port| family.shape().label(port, alphabet));
        if family.origin == Origin::Search {
            Part::Ornament
        } else if hosts(family).next().is_some() {
            Part::Stacked
        } else if labels
            .any(|label| worked.contains(&label.edge()) || all_hosts.contains(&alphabet.face(label)))
        {
            Part::Seed
        } else {
            Part::Ornament
        }
    };
    draft.starters.iter().map(part).collect()
}
