//! Finds rules in the example itself: regions that can be replaced by something simpler, right where they are.

use std::collections::BTreeSet;

use super::derivation::{Derivation, Parting};
use super::graphs::Patch;
use super::meter::Meter;
use super::rules::{Origin, Piece, RuleSet};
use crate::grammar::Problem;

/// The most vertices of a region, in each round. Small rules are the most general, so they get the first turn.
const REGION_SIZES: [usize; 4] = [6, 16, 48, 160];
/// How many replacements are tried for one region.
const PROPOSALS: usize = 4;
/// What growing a region by one vertex counts for in `Derivation::work`.
const WORK_PER_VERTEX: u64 = 40;

/// Shrinks the example as far as it goes, or until `Derivation::work` passes `budget`.
pub fn mine(
    derivation: &mut Derivation,
    rules: &mut RuleSet,
    (parting, budget): (Parting, u64),
    meter: &mut Meter,
) -> Result<(), Problem> {
    let at_first = derivation.vertices() as f64;
    let mut goes_on = |derivation: &Derivation| {
        meter.report(1.0 - derivation.vertices() as f64 / at_first).map(|()| derivation.work < budget)
    };
    while goes_on(derivation)? && derivation.shrink(rules, parting) {}
    let mut round = 0;
    while round < REGION_SIZES.len() && goes_on(derivation)? {
        let known = rules.rules.len();
        for region in regions(derivation, REGION_SIZES[round], rules) {
            if goes_on(derivation)? && offer(&region, derivation, rules, parting) {
                while goes_on(derivation)? && derivation.shrink(rules, parting) {}
            }
        }
        round = if rules.rules.len() > known { 0 } else { round + 1 };
    }
    Ok(())
}

/// Makes a rule of a region if that shrinks the example, and returns whether it did.
fn offer(region: &Piece, derivation: &mut Derivation, rules: &mut RuleSet, parting: Parting) -> bool {
    if !derivation.remainders.iter().any(|remainder| region.body.occurs_in(&remainder.shape)) {
        return false;
    }
    let proposals: Vec<_> = rules.proposals(region, Origin::Example).take(PROPOSALS).collect();
    if proposals.is_empty() {
        rules.keep(region);
    }
    for rule in proposals {
        let shrunk = derivation.apply(&rule, parting, rules.alphabet);
        if let Some(shrunk) = shrunk.filter(|_| rules.adopt(rule)) {
            derivation.accept(shrunk);
            return true;
        }
    }
    false
}

/// The distinct regions of what remains, smallest first.
fn regions(derivation: &mut Derivation, size: usize, rules: &RuleSet) -> Vec<Piece> {
    let mut found = BTreeSet::new();
    for shape in derivation.remainders.iter().map(|remainder| &remainder.shape) {
        let mut seen = BTreeSet::new();
        for (root, newest) in (0..shape.len()).flat_map(|root| [(root, false), (root, true)]) {
            grow(shape, root, size, newest, |members, stubs| {
                derivation.work += WORK_PER_VERTEX;
                let mut members = if Piece::may_have(stubs) { members.to_vec() } else { return };
                members.sort_unstable();
                if !seen.contains(&members) {
                    found.insert((members.len(), stubs, shape.select(&members).canonical()));
                    seen.insert(members);
                }
            });
        }
    }
    found.into_iter().filter_map(|(.., body)| Piece::new(body, rules.alphabet)).collect()
}

/// Grows a region from `root`, always by the neighbour that leaves the fewest stubs, and shows each stage.
fn grow(shape: &Patch, root: usize, size: usize, newest: bool, mut show: impl FnMut(&[usize], usize)) {
    // Each neighbour, with how many stubs it would add.
    let degree = |vertex: usize| shape.neighbours(vertex).count() as isize;
    let mut frontier = vec![(root, degree(root))];
    let (mut members, mut stubs) = (Vec::new(), 0);
    while members.len() < size {
        let gain = |&index: &usize| frontier[index].1;
        let order = 0..frontier.len();
        let best = if newest { order.rev().min_by_key(gain) } else { order.min_by_key(gain) };
        let Some((vertex, gain)) = best.map(|index| frontier.remove(index)) else { return };
        members.push(vertex);
        stubs += gain;
        for next in shape.neighbours(vertex).filter(|next| !members.contains(next)) {
            match frontier.iter_mut().find(|entry| entry.0 == next) {
                Some(entry) => entry.1 -= 2,
                None => frontier.push((next, degree(next) - 2)),
            }
        }
        show(&members, stubs as usize);
    }
}
