//! The clock that tells whose turn it is, for starters and rules that are tried in only part of a run.
//!
//! It runs with the edges that the drawing gains, and skips ahead when what is due has stopped fitting. If that
//! leaves the drawing well short, it starts again for the rest.

use serde::{Deserialize, Serialize};

use crate::grammar::Quota;

/// A turn is rounded to this many parts of a run.
pub const STAGES: u32 = 200;
/// After the last turn, a run that is a little short tries all but new seeds, which would stay bare.
const OVERTIME: u32 = STAGES;
/// Then it tries everything.
const OPEN: u32 = STAGES + 1;
/// The clock starts again if this share of the target is lacking, and the last pass built that share.
const WELL_SHORT: f64 = 0.2;
const FRUITFUL: f64 = 0.05;

/// What may be tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Turns,
    Overtime,
    Open,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Stages {
    stage: u32,
    /// The edges that the drawing had when the clock started, and how many more than it has gained the clock counts.
    base: usize,
    lead: f64,
    /// Whether a turn may be passed over, as most must be in a region with room for one house.
    #[serde(skip)]
    is_hurried: bool,
    /// The next stage at which something else is due.
    #[serde(skip)]
    next: u32,
}

impl Stages {
    /// For a drawing that has this many edges already.
    pub fn start(base: usize) -> Self {
        Self { base, ..Self::default() }
    }

    /// For a small region. It starts `lead` edges in, so that each seed has its chance to be the first.
    pub fn hurried(base: usize, lead: f64) -> Self {
        Self { base, lead, is_hurried: true, ..Self::default() }
    }

    /// Counts this many edges more than the drawing gained, or fewer.
    pub fn hasten(&mut self, edges: f64) {
        self.lead += edges;
    }

    /// Looks ahead to the next change. With no turns to keep to, all is open at once.
    pub fn plan(&mut self, quotas: impl Iterator<Item = Quota> + Clone) -> Phase {
        if quotas.clone().all(|quota| turn(quota) == [0, STAGES]) {
            self.stage = OPEN;
        }
        let later = quotas.flat_map(turn).filter(|&stage| stage > self.stage);
        self.next = later.fold(self.stage.saturating_add(1).max(OVERTIME), u32::min);
        self.phase()
    }

    pub fn phase(&self) -> Phase {
        match self.stage {
            ..OVERTIME => Phase::Turns,
            OVERTIME => Phase::Overtime,
            OPEN.. => Phase::Open,
        }
    }

    /// The share of a weight that falls in this stage.
    pub fn share(&self, quota: Quota) -> f64 {
        let [from, to] = turn(quota);
        if (from..to).contains(&self.stage) { 1.0 / f64::from(to - from) } else { 0.0 }
    }

    /// Follows a step or, if the drawing `is_stuck`, skips ahead. Returns whether something else is now due.
    /// What one turn fails to build is not left to the next.
    pub fn advance(&mut self, edges: usize, target: usize, is_stuck: bool) -> bool {
        let [built, wanted] = [edges, target].map(|edges| edges.saturating_sub(self.base) as f64);
        if edges >= target || wanted == 0.0 || (is_stuck && self.stage == OVERTIME) {
            self.stage = OPEN;
            return true;
        }
        let (stages, next) = (f64::from(STAGES), self.next.min(OVERTIME));
        if is_stuck {
            self.lead = self.lead.max(f64::from(next) * wanted / stages - built);
        }
        let reached = if is_stuck { next } else { ((built + self.lead) * stages / wanted) as u32 };
        let (before, last) = (self.stage, if self.is_hurried { OVERTIME } else { next });
        self.stage = self.stage.max(reached.min(last));
        let is_due = self.stage > before && self.stage >= next;
        let goes_again =
            (target - edges) as f64 > WELL_SHORT * target as f64 && built > FRUITFUL * target as f64;
        if is_due && self.stage == OVERTIME && goes_again {
            *self = Self { is_hurried: self.is_hurried, ..Self::start(edges) };
        }
        is_due
    }
}

/// Its first stage, and the one after its last.
fn turn(quota: Quota) -> [u32; 2] {
    let [from, to] = quota.during.map(|share| (share * f64::from(STAGES)).round() as u32);
    [from.min(STAGES - 1), to.max(from + 1).min(STAGES)]
}
