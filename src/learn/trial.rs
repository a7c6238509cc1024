//! Runs a draft in the real generator, to drop what never fires and to weight the rest by how it fares.

use super::draft::{Draft, Family};
use super::meter::Meter;
use super::rules::Origin;
use super::volume::Volume;
use crate::grammar::{Grammar, Problem};
use crate::{Action, Ending, Generator, Rulebook, Settings};

const ROUNDS: usize = 3;
const ATTEMPTS_PER_ROUND: usize = 3000;
/// The most that a weight may differ from its share, either way. A rule that rarely fits must not take every turn.
const MAX_CORRECTION: f64 = 4.0;
/// The search's starters are meant to be rare, so the first round tries them this many times as often.
const FAIR_CHANCE: f64 = 30.0;
/// The share of the edges that fitted in comfort which a default run asks for.
const HEADROOM: f64 = 0.95;

/// What the trial saw.
#[derive(Debug, Default)]
pub struct Verdict {
    /// How many of the search's rules and starters were dropped.
    pub dropped: usize,
    /// The share of the edges to ask for, if there was no room for them all.
    pub room: Option<f64>,
}

/// How often each family of starters, and each family of rules, built something.
type Successes = [Vec<u64>; 2];

/// `build` makes the grammar for a draft.
pub fn hold(
    draft: &mut Draft,
    build: impl Fn(&Draft) -> Grammar,
    volume: Volume,
    meter: &mut Meter,
) -> Result<Verdict, Problem> {
    let mut verdict = Verdict::default();
    draft.share_out();
    draft
        .starters
        .iter_mut()
        .filter(|family| family.origin == Origin::Search)
        .for_each(|family| family.bias = FAIR_CHANCE);
    for round in 0..ROUNDS {
        let rulebook = Rulebook::compile(build(draft)).map_err(|mut problems| problems.swap_remove(0))?;
        // The trial may fill only a piece of the default volume, so this is what refuses one that is too large.
        Generator::new(&rulebook, &Settings { edges: Some(1), ..Settings::default() })?;
        let successes;
        (successes, verdict.room) = run(&rulebook, draft, volume, round, meter)?;
        let [added, rewritten] = successes.each_ref().map(|counts| counts.iter().sum::<u64>() as f64 + 1.0);
        draft.starter_bias = corrected(draft.starter_bias, draft.starter_odds() * rewritten / added);
        reweight(&mut draft.starters, &successes[0]);
        reweight(&mut draft.rules, &successes[1]);
    }
    for families in [&mut draft.starters, &mut draft.rules] {
        let before = families.len();
        families.retain(|family| !family.is_idle || family.origin != Origin::Search);
        verdict.dropped += before - families.len();
    }
    draft.share_out();
    Ok(verdict)
}

/// Grows drawings until a round's attempts are spent. Also returns `Verdict::room`.
fn run(
    rulebook: &Rulebook,
    draft: &Draft,
    Volume { size, edges }: Volume,
    round: usize,
    meter: &mut Meter,
) -> Result<(Successes, Option<f64>), Problem> {
    let family_of = |families: &[Family]| -> Vec<usize> {
        families.iter().enumerate().flat_map(|(index, family)| vec![index; family.members.len()]).collect()
    };
    let (starters, rules) = (family_of(&draft.starters), family_of(&draft.rules));
    let mut successes: Successes = [vec![0; draft.starters.len()], vec![0; draft.rules.len()]];
    let (mut attempts, mut reached) = (0, Vec::new());
    // Only a whole run comes to every rule's turn.
    while attempts < ATTEMPTS_PER_ROUND {
        let seed = (round + reached.len() * ROUNDS) as u64;
        let settings = Settings { seed, size: Some(size), edges: Some(edges), ..Settings::default() };
        let mut generator = Generator::new(rulebook, &settings)?;
        while generator.ending().is_none() && !generator.is_cramped() {
            attempts += 1;
            meter.report(
                (round as f64 + (attempts as f64 / ATTEMPTS_PER_ROUND as f64).min(1.0)) / ROUNDS as f64,
            )?;
            match generator.attempt() {
                Some(Action::Add(starter)) => successes[0][starters[starter]] += 1,
                Some(Action::Rewrite { rule, from: 0, .. }) => successes[1][rules[rule]] += 1,
                _ => {}
            }
        }
        if generator.ending() == Some(Ending::NoStart) && reached.is_empty() {
            return Err(generator.shortfall().expect("a run that cannot start says why"));
        }
        reached.push(generator.edge_count());
    }
    reached.sort_unstable();
    let usual = reached[reached.len() / 2] as f64 / f64::from(edges);
    Ok((successes, (usual < 1.0).then_some(usual * HEADROOM)))
}

/// Moves each weight part of the way to where its family would get its share.
fn reweight(families: &mut [Family], counts: &[u64]) {
    let (shares, steps) =
        (families.iter().map(|family| family.share).sum::<f64>(), counts.iter().sum::<u64>());
    for (family, &count) in families.iter_mut().zip(counts) {
        // The one added to each side keeps chance from moving a weight that few steps speak for.
        let shortfall = (steps as f64 * family.share / shares + 1.0) / (count as f64 + 1.0);
        family.is_idle &= count == 0;
        family.bias = corrected(family.bias, shortfall);
    }
}

/// A factor after it has brought about `shortfall` times too little.
fn corrected(factor: f64, shortfall: f64) -> f64 {
    (factor * libm::pow(shortfall, 0.7)).clamp(1.0 / MAX_CORRECTION, MAX_CORRECTION)
}
