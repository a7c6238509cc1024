//! Chooses what to try next, and how generous to make it, so as to reach a size and hold it.
//!
//! Rejection favours whatever is small and simple, so left alone a run drifts towards a dust of starters.
//! Against that, a kind of change is kept to until it succeeds, and new edges have a comfortable least
//! length, which gives way only when the target cannot be reached otherwise.

use super::rulebook::Compiled;
use crate::random::Random;
use crate::rules::Action;
use crate::step::{Rejection, Style};

/// `Style::comfort` while there is room.
const COMFORT: f64 = 0.5;
/// How many turns a kind of change gets to succeed in.
const TURNS: u32 = 32;
/// The share of steps that add or remove a starter when a rule would also do.
const STARTER_SHARE: f64 = 0.12;
/// How often a step of growth is followed by a rule that loses edges, as many that join shapes do.
const BACKWARD_SHARE: f64 = 0.15;
/// Turns without growth before comfort gives way, and before a run gives up.
const SQUEEZE_AFTER: u32 = 150;
const STUCK_AFTER: u32 = 1000;
/// When filling a volume, a production rests once less than this share of its attempts find room, so that the
/// smallest shapes do not go on to pack every gap.
const CROWDED: f64 = 0.15;
/// How often a resting production is still tried, in case room has opened.
const RESTING_SHARE: f64 = 1.0 / 32.0;

/// The most times that an attempt frees old vertices, and how often it is allowed that many.
const MAX_ROUNDS: usize = 12;
const PERSISTENT_SHARE: f64 = 0.125;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Add,
    Remove,
    Grow,
    Shrink,
}

/// Productions with running totals of their weights.
#[derive(Clone, Debug, Default)]
struct Menu(Vec<(f64, usize)>);

impl Menu {
    fn push(&mut self, production: usize, weight: f64) {
        let total = self.0.last().map_or(0.0, |last| last.0);
        self.0.push((total + weight, production));
    }

    fn pick(&self, random: &mut Random) -> Option<usize> {
        if let [only] = self.0[..] {
            return Some(only.1);
        }
        let mark = self.0.last()?.0 * random.unit();
        Some(self.0[self.0.partition_point(|entry| entry.0 < mark)].1)
    }
}

/// How often a production has lately found room. "Lately" lengthens with its successes, so that a large run
/// is not misled by a streak.
#[derive(Clone, Copy, Debug)]
struct Luck {
    share: f64,
    memory: f64,
    /// The rounds of freeing that its successes have lately taken. None until it has succeeded in comfort.
    rounds: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct Steering {
    menus: [Menu; 4],
    luck: Vec<Luck>,
    /// The number of edges to hold. None while the volume is being filled.
    pub target: Option<usize>,
    comfort: f64,
    /// Whether anything but the ground has been placed.
    pub started: bool,
    kind: Kind,
    /// Turns left for that kind.
    turns: u32,
    /// The most edges since the run was last at its target or gave up comfort, and the turns since then.
    record: usize,
    drought: u32,
}

impl Steering {
    pub fn new(compiled: &Compiled, target: Option<usize>) -> Self {
        let productions = &compiled.productions.list;
        let mut menus: [Menu; 4] = Default::default();
        for (index, production) in productions.iter().enumerate().filter(|(_, p)| compiled.is_usable(p)) {
            let kinds: &[Kind] = match production.action {
                Action::Ground(_) => &[],
                Action::Add(_) => &[Kind::Add],
                Action::Remove(_) => &[Kind::Remove],
                Action::Rewrite { .. } if production.growth > 0 => &[Kind::Grow],
                Action::Rewrite { .. } if production.growth < 0 => &[Kind::Shrink],
                Action::Rewrite { .. } => &[Kind::Grow, Kind::Shrink],
            };
            kinds.iter().for_each(|&kind| menus[kind as usize].push(index, production.weight));
        }
        let luck = vec![Luck { share: 1.0, memory: 8.0, rounds: None }; productions.len()];
        let (kind, turns) = (Kind::Add, TURNS);
        Self { menus, luck, target, comfort: COMFORT, started: false, kind, turns, record: 0, drought: 0 }
    }

    pub fn style(&self, production: usize, random: &mut Random) -> Style {
        let luck = &self.luck[production];
        // Freeing far more than usual is the costliest way to fail, so it is tried only now and then.
        let rounds = luck
            .rounds
            .filter(|_| !random.chance(PERSISTENT_SHARE))
            .map_or(MAX_ROUNDS, |r| (r + 1.5) as usize);
        // A rule's context can force lengths on it that are too short for comfort.
        let is_hopeless = luck.rounds.is_none() && luck.share < 0.02;
        let comfort = if is_hopeless { self.comfort * random.unit() * random.unit() } else { self.comfort };
        // As comfort gives way, shapes are drawn smaller too.
        Style { comfort, spread: (self.comfort / COMFORT).max(0.02), rounds: rounds.min(MAX_ROUNDS) }
    }

    /// The production to try in this turn, if any.
    pub fn choose(&self, random: &mut Random) -> Option<usize> {
        let production = self.menus[self.kind as usize].pick(random)?;
        let rests = self.target.is_none() && self.started && self.luck[production].share < CROWDED;
        (!rests || random.chance(RESTING_SHARE)).then_some(production)
    }

    /// Takes note of an attempt.
    pub fn learn(&mut self, production: usize, style: &Style, outcome: Result<(), Rejection>, rounds: usize) {
        if matches!(outcome, Err(Rejection::NoMatch | Rejection::NoPartner | Rejection::NoHost)) {
            return;
        }
        let (luck, success) = (&mut self.luck[production], f64::from(u8::from(outcome.is_ok())));
        luck.share += (success - luck.share) / luck.memory;
        luck.memory += success / 4.0;
        if outcome.is_ok() && style.comfort == self.comfort {
            luck.rounds = Some(luck.rounds.map_or(rounds as f64, |mean| mean + (rounds as f64 - mean) / 8.0));
        }
    }

    /// Ends a turn, after which the drawing has `edges`.
    pub fn end_turn(&mut self, step: Option<Action>, edges: usize, random: &mut Random) {
        self.started |= step.is_some_and(|action| !matches!(action, Action::Ground(_)));
        let is_short = self.target.is_none_or(|target| edges < target) || !self.started;
        if edges > self.record || (step.is_some() && !is_short) {
            (self.record, self.drought) = (if is_short { edges } else { 0 }, 0);
        } else {
            self.drought += 1;
        }
        let may_squeeze = is_short && (self.target.is_some() || !self.started) && self.comfort > 0.0;
        if may_squeeze && self.drought > SQUEEZE_AFTER {
            self.comfort = (self.comfort * 0.85 - 0.005).max(0.0);
            (self.record, self.drought) = (edges, 0);
        }
        // If nothing can be taken away at the target, a step past it gives the run something to take.
        let is_cornered = self.drought > SQUEEZE_AFTER && self.target.is_some_and(|t| edges <= t + t / 10);
        self.choose_kind(step.is_some(), is_short || is_cornered, random);
    }

    /// Whether the drawing has stopped getting any nearer to its size.
    pub fn is_stuck(&self) -> bool {
        self.drought > STUCK_AFTER
    }

    /// From now on, holds this size.
    pub fn hold(&mut self, edges: usize) {
        (self.target, self.drought, self.turns) = (Some(edges), 0, 0);
    }

    fn choose_kind(&mut self, stepped: bool, grow: bool, random: &mut Random) {
        let [by_rule, by_starter] = if grow { [Kind::Grow, Kind::Add] } else { [Kind::Shrink, Kind::Remove] };
        let has_rules = !self.menus[by_rule as usize].0.is_empty();
        self.turns = self.turns.saturating_sub(1);
        if stepped && has_rules && grow && self.kind != Kind::Shrink && random.chance(BACKWARD_SHARE) {
            (self.kind, self.turns) = (Kind::Shrink, TURNS / 4);
        } else if stepped || self.turns == 0 {
            let fell_short = !stepped && self.kind == by_rule;
            let starter = !has_rules || fell_short || random.chance(STARTER_SHARE);
            (self.kind, self.turns) = (if starter { by_starter } else { by_rule }, TURNS);
        }
    }
}
