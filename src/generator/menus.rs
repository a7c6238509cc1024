//! Sorts productions by what they do to the size of a drawing.

use serde::{Deserialize, Serialize};

use crate::random::Random;
use crate::rules::{Action, Host, Pattern, Production, Productions};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Add,
    Remove,
    Grow,
    Shrink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Adds a starter that rules can build on.
    Seed,
    /// Adds a starter that no rule touches.
    Ornament,
    /// Gains edges, or joins shapes, which is growth even where it loses edges.
    Builds,
    /// Does the opposite.
    Undoes,
    Neither,
}

/// By production: its role, and the kinds of change that it is. None if it is not usable.
#[derive(Clone, Debug, Default)]
pub struct Roles {
    pub of: Vec<Role>,
    kinds: Vec<&'static [Kind]>,
}

/// By kind: the productions on offer, with running totals of their weights.
#[derive(Clone, Debug, Default)]
pub struct Menu {
    lists: [Vec<(f64, usize)>; 4],
}

impl Roles {
    pub fn new(productions: &Productions, edge_types: usize, usable: impl Fn(&Production) -> bool) -> Self {
        let mut all = Self::default();
        let mut workable = vec![false; edge_types];
        for production in &productions.list {
            let [from, to] = [production.from, production.to].map(|side| productions.pattern(side));
            let (joined, growth) = ((pieces(from) - pieces(to)).signum(), production.growth.signum());
            let (role, kinds): (Role, &[Kind]) = match (production.action, joined, growth) {
                (Action::Ground(_), ..) => (Role::Neither, &[]),
                (Action::Add(_), ..) if to.footprints().count() > 1 => (Role::Builds, &[Kind::Add]),
                (Action::Add(_), ..) => (Role::Ornament, &[Kind::Add]),
                (Action::Remove(_), ..) => (Role::Neither, &[Kind::Remove]),
                (_, -1, 1) => (Role::Undoes, &[Kind::Grow]),
                (_, _, 1) => (Role::Builds, &[Kind::Grow]),
                (_, 1, _) => (Role::Builds, &[Kind::Grow, Kind::Shrink]),
                (_, 0, 0) => (Role::Neither, &[Kind::Grow, Kind::Shrink]),
                _ => (Role::Undoes, &[Kind::Shrink]),
            };
            all.of.push(role);
            all.kinds.push(if usable(production) { kinds } else { &[] });
            if role == Role::Builds && usable(production) {
                from.edges.iter().filter(|edge| !edge.is_inner()).for_each(|edge| workable[edge.kind] = true);
            }
        }
        for (role, production) in all.of.iter_mut().zip(&productions.list) {
            let edges = &productions.pattern(production.to).edges;
            if *role == Role::Ornament && edges.iter().any(|edge| workable[edge.kind]) {
                *role = Role::Seed;
            }
        }
        all
    }

    /// Offers each usable production that has a weight above 0.
    pub fn menu(&self, weight: impl Fn(usize) -> f64) -> Menu {
        let mut menu = Menu::default();
        for (production, kinds) in self.kinds.iter().enumerate() {
            for &kind in kinds.iter().filter(|_| weight(production) > 0.0) {
                let list = &mut menu.lists[kind as usize];
                list.push((list.last().map_or(0.0, |last| last.0) + weight(production), production));
            }
        }
        menu
    }
}

impl Menu {
    pub fn offers(&self, kind: Kind) -> bool {
        !self.lists[kind as usize].is_empty()
    }

    pub fn total(&self, kind: Kind) -> f64 {
        self.lists[kind as usize].last().map_or(0.0, |last| last.0)
    }

    /// A production of this kind, by weight.
    pub fn pick(&self, kind: Kind, random: &mut Random) -> Option<usize> {
        let list = &self.lists[kind as usize];
        if let [only] = list[..] {
            return Some(only.1);
        }
        let mark = list.last()?.0 * random.unit();
        Some(list[list.partition_point(|entry| entry.0 < mark)].1)
    }
}

/// How many pieces a pattern has beyond its first, not counting holes, which belong to the face round them.
fn pieces(pattern: &Pattern) -> i32 {
    (pattern.splices.len() / 2) as i32
        - pattern.holes.iter().filter(|hole| hole.host != Host::Outside).count() as i32
}
