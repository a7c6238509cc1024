//! Finds rules in the example itself: regions that can be replaced by something simpler, right where they are.

use super::derivation::{Derivation, Licence};
use super::graphs::Patch;
use super::meter::Meter;
use super::regions::regions;
use super::rules::{Origin, Piece, RuleSet};
use crate::grammar::Problem;

/// The most vertices of a region, in each round. Small rules are the most general, so they get the first turn.
const REGION_SIZES: [usize; 4] = [6, 16, 48, 160];
/// How many replacements are tried for one region.
const PROPOSALS: usize = 4;

/// Shrinks the example as far as it goes, or until `Derivation::work` passes `budget`.
pub fn mine(
    derivation: &mut Derivation,
    rules: &mut RuleSet,
    (licence, budget): (Licence, u64),
    meter: &mut Meter,
) -> Result<(), Problem> {
    let at_first = derivation.vertices() as f64;
    let mut goes_on = |derivation: &Derivation| {
        meter.report(1.0 - derivation.vertices() as f64 / at_first).map(|()| derivation.work < budget)
    };
    while goes_on(derivation)? && derivation.shrink(rules, licence) {}
    let mut round = 0;
    while round < REGION_SIZES.len() && goes_on(derivation)? {
        let mut regions =
            regions(&derivation.shapes(), REGION_SIZES[round], derivation, rules.alphabet).into_iter();
        round += 1;
        // A new rule lays smaller regions bare, and they come before the larger ones that are left.
        while let Some(region) = regions.next().filter(|_| round > 0) {
            if goes_on(derivation)? && offer(&region, derivation, rules, licence) {
                while goes_on(derivation)? && derivation.shrink(rules, licence) {}
                round = 0;
            }
        }
    }
    Ok(())
}

/// Makes rules of the example's other small regions. Its derivation took a step off one way, and these are the others.
pub fn glean(
    parts: &[Patch],
    derivation: &mut Derivation,
    rules: &mut RuleSet,
    meter: &mut Meter,
) -> Result<(), Problem> {
    let regions = regions(parts, REGION_SIZES[1], derivation, rules.alphabet);
    for (done, region) in regions.iter().enumerate() {
        meter.report(done as f64 / regions.len() as f64)?;
        if !rules.shrinks(&region.body) {
            rules.adopt_any(region);
        }
    }
    Ok(())
}

/// Makes a rule of a region if that shrinks the example, and returns whether it did.
fn offer(region: &Piece, derivation: &mut Derivation, rules: &mut RuleSet, licence: Licence) -> bool {
    let proposals: Vec<_> = rules.proposals(region, Origin::Example).take(PROPOSALS).collect();
    if proposals.is_empty() {
        rules.keep(region);
    }
    for rule in proposals {
        let shrunk = derivation.apply(&rule, licence, rules.alphabet);
        if let Some(shrunk) = shrunk.filter(|_| rules.adopt(rule)) {
            derivation.accept(shrunk);
            return true;
        }
    }
    false
}
