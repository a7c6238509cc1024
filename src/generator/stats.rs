//! Counts of what a run has tried and done.

use serde::{Deserialize, Serialize};

use crate::rules::Action;
use crate::step::Rejection;

/// How one rule has fared in one direction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Which rule, and which way.
    pub action: Action,
    /// Attempts that became steps.
    pub successes: u64,
    rejections: [u64; Rejection::ALL.len()],
}

impl Tally {
    /// Attempts that were rejected for this reason.
    pub fn rejected(&self, reason: Rejection) -> u64 {
        self.rejections[reason as usize]
    }

    /// All its attempts. A rule is not tried while the drawing lacks a type that it needs.
    pub fn tries(&self) -> u64 {
        self.successes + self.rejections.iter().sum::<u64>()
    }
}

/// Counts for a whole run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    /// Accepted changes, the ground included.
    pub steps: u64,
    /// Steps that used an ordinary rule.
    pub rewrites: u64,
    /// Changes tried, accepted or not.
    pub attempts: u64,
    /// One for each ground, each distinct starter added and removed, and each direction of each rule.
    pub tallies: Vec<Tally>,
}

/// `Stats` as they are saved: steps, rewrites and attempts, then successes and rejections by production.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Counts([u64; 3], Vec<(u64, [u64; Rejection::ALL.len()])>);

impl Stats {
    pub(super) fn counts(&self) -> Counts {
        let tallies = self.tallies.iter().map(|tally| (tally.successes, tally.rejections));
        Counts([self.steps, self.rewrites, self.attempts], tallies.collect())
    }

    /// If the grammar has gained or lost rules since, only the totals carry over.
    pub(super) fn restore(&mut self, Counts(totals, tallies): &Counts) {
        // No run gets near this, and sums of such counts cannot overflow.
        let bounded = |count: u64| count.min(1 << 56);
        [self.steps, self.rewrites, self.attempts] = totals.map(bounded);
        if tallies.len() == self.tallies.len() {
            for (tally, saved) in self.tallies.iter_mut().zip(tallies) {
                (tally.successes, tally.rejections) = (bounded(saved.0), saved.1.map(bounded));
            }
        }
    }

    pub(super) fn new(actions: impl Iterator<Item = Action>) -> Self {
        let tallies = actions.map(|action| Tally { action, successes: 0, rejections: Default::default() });
        Self { steps: 0, rewrites: 0, attempts: 0, tallies: tallies.collect() }
    }

    pub(super) fn record(&mut self, production: usize, outcome: Result<(), Rejection>) {
        let tally = &mut self.tallies[production];
        self.attempts += 1;
        match outcome {
            Ok(()) => {
                tally.successes += 1;
                self.steps += 1;
                self.rewrites += u64::from(matches!(tally.action, Action::Rewrite { .. }));
            }
            Err(reason) => tally.rejections[reason as usize] += 1,
        }
    }
}
