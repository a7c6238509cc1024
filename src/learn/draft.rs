//! Rules and starters as candidates for a grammar, each with the share of steps that it should take.

use std::collections::{BTreeMap, BTreeSet};

use super::derivation::{Remainder, Step};
use super::graphs::{Patch, Side, Splice};
use super::rules::{Origin, Rule, RuleSet, tie_footprints};
use super::types::{Alphabet, Ranges, heading, significant, tidy_direction};
use crate::grammar::{self, EdgeType, Grammar, Length, Quota, Starter};

/// What the search's rules and starters get, all together, for each share of the example's own.
const SEARCHED_RULES: f64 = 0.2;
const SEARCHED_STARTERS: f64 = 0.02;
/// The most rules that are taken from the search, images included. It finds the smallest first.
const MAX_SEARCHED: usize = 320;

/// A starter or a rule, with its images.
#[derive(Clone, Debug)]
pub struct Family {
    /// For each image: a whole shape, or the small side and the big side.
    pub members: Vec<Vec<Side>>,
    pub origin: Origin,
    /// Its places in the example's derivation.
    pub steps: Vec<usize>,
    /// How often it should be used, and in which part of a run.
    pub share: f64,
    pub during: [f64; 2],
    /// What its weight is multiplied by, to make up for how often it fails.
    pub bias: f64,
    /// Whether it has yet to fire in the trial.
    pub is_idle: bool,
}

impl Family {
    fn new(members: Vec<Vec<Side>>, origin: Origin, share: f64) -> Self {
        Self {
            members,
            origin,
            steps: Vec::new(),
            share,
            during: Quota::default().during,
            bias: 1.0,
            is_idle: true,
        }
    }

    fn of_shape(shape: &Patch, origin: Origin, share: f64, alphabet: &Alphabet) -> Self {
        let images = shape.with_images(alphabet);
        Self::new(images.iter().map(|image| vec![tie_footprints(image, alphabet)]).collect(), origin, share)
    }

    fn has(&self, shape: &Patch) -> bool {
        self.members.iter().any(|member| member[0].body == *shape)
    }

    /// Its shape, or its big side.
    pub fn shape(&self) -> &Patch {
        &self.members[0][self.members[0].len() - 1].body
    }

    pub fn vertices(&self) -> usize {
        self.shape().len()
    }
}

#[derive(Clone, Debug)]
pub struct Draft {
    pub starters: Vec<Family>,
    pub rules: Vec<Family>,
    /// Corrects the scatter, since a run also adds a starter whenever its rules keep failing.
    pub starter_bias: f64,
}

impl Draft {
    pub const EMPTY: Self = Self { starters: Vec::new(), rules: Vec::new(), starter_bias: 1.0 };

    /// Takes the rules that shrank the example, and those of the others that no other rule makes needless.
    pub fn add_rules(&mut self, found: &RuleSet, steps: &[Step]) {
        let mut families: BTreeMap<usize, Vec<&Rule>> = BTreeMap::new();
        found.rules.iter().for_each(|rule| families.entry(rule.family).or_default().push(rule));
        let mut searched = 0;
        for (first, rules) in families {
            let own: Vec<_> = (0..steps.len()).filter(|&step| steps[step].family == first).collect();
            let uses: usize = own.iter().map(|&step| steps[step].count).sum();
            let mut within = found.applying_in(&rules[0].big.body);
            if uses == 0 && (searched >= MAX_SEARCHED || within.any(|rule| found.rules[rule].family != first))
            {
                continue;
            }
            searched += if uses == 0 { rules.len() } else { 0 };
            let members = rules.iter().map(|rule| vec![rule.small.clone(), rule.big.clone()]).collect();
            let origin = if uses == 0 { Origin::Search } else { Origin::Example };
            self.rules.push(Family { steps: own, ..Family::new(members, origin, uses as f64) });
        }
    }

    /// An edit counts for as much as the example's most used rule.
    pub fn add_edit(&mut self, images: Vec<Rule>) {
        let share = self.rules.iter().map(|family| family.share).fold(1.0, f64::max);
        let members = images.into_iter().map(|rule| vec![rule.small, rule.big]).collect();
        self.rules.push(Family::new(members, Origin::Edit, share));
    }

    /// The edge types that rules build on.
    pub fn worked_edges(&self) -> BTreeSet<usize> {
        let stubs = self.rules.iter().flat_map(|family| &family.members).flat_map(|sides| &sides[0].stubs);
        stubs.map(|stub| stub.0.edge()).collect()
    }

    pub fn add_starter(
        &mut self,
        Remainder { shape, count }: &Remainder,
        origin: Origin,
        alphabet: &Alphabet,
    ) {
        let share = *count as f64;
        match self.starters.iter_mut().find(|family| family.has(shape)) {
            Some(family) => family.share += share,
            None => self.starters.push(Family::of_shape(shape, origin, share, alphabet)),
        }
    }

    /// The steps that should add starters for each one that uses a rule.
    pub fn starter_odds(&self) -> f64 {
        let total = |families: &[Family]| families.iter().map(|family| family.share).sum::<f64>();
        total(&self.starters) / total(&self.rules)
    }

    /// Leaves out what would float above a ground or lay a second one, and what is larger than the example's own.
    pub fn add_searched_starter(&mut self, shape: Patch, alphabet: &Alphabet) {
        let largest = self.starters.iter().map(Family::vertices).max().unwrap_or(0);
        let suits = |ground| {
            shape
                .boundary(alphabet)
                .is_some_and(|loops| loops.holes.len() == 1 && !loops.outlines.contains(&ground))
        };
        if shape.len() <= largest && (alphabet.is_flat() || alphabet.ground.is_none_or(suits)) {
            self.add_starter(&Remainder { shape, count: 0 }, Origin::Search, alphabet);
        }
    }

    /// Divides a fixed share among what the search found.
    pub fn share_out(&mut self) {
        let total = |families: &[Family]| {
            families
                .iter()
                .filter(|family| family.origin != Origin::Search)
                .map(|family| family.share)
                .sum::<f64>()
        };
        let for_rules = (total(&self.rules) * SEARCHED_RULES).max(1.0);
        let for_starters = total(&self.starters) * SEARCHED_STARTERS;
        for (families, all) in [(&mut self.rules, for_rules), (&mut self.starters, for_starters)] {
            let searched: Vec<_> =
                families.iter_mut().filter(|family| family.origin == Origin::Search).collect();
            let share = all / searched.len() as f64;
            searched.into_iter().for_each(|family| family.share = share);
        }
    }

    /// Adds its members, in order, to a grammar that has none yet.
    pub fn to_grammar(&self, types: &Grammar, ranges: &Ranges, alphabet: &Alphabet) -> Grammar {
        let (mut grammar, mut ranges, worked) = (types.clone(), ranges.clone(), self.worked_edges());
        if self.rules.iter().all(|family| family.origin == Origin::Search) {
            // The example has never shown how long a side is that a rule cuts up.
            worked.iter().for_each(|&edge| ranges.make_divisible(edge));
        }
        let added = self.rules.iter().flat_map(|family| &family.members).map(|sides| &sides[1].body);
        let added = added.flat_map(|body| body.ports().map(|port| body.label(port, alphabet).edge()));
        ranges.write_to(&mut grammar, &added.collect());
        for (families, noun) in [(&self.starters, "shape"), (&self.rules, "rule")] {
            for (number, family) in (1..).zip(families) {
                let title = format!("{} {number}", subject(family, types, alphabet).unwrap_or(noun.into()));
                let quota = Quota { during: family.during, limit: None };
                let weight = significant(family.share * family.bias / family.members.len() as f64, 2);
                for (member, letter) in family.members.iter().zip('a'..) {
                    let name =
                        if family.members.len() > 1 { format!("{title}{letter}") } else { title.clone() };
                    let graph =
                        |side: &Side| side.to_graph(alphabet, |splice| ray(splice, &mut grammar.edges));
                    let mut sides: Vec<_> = member.iter().map(graph).collect();
                    match sides.len() {
                        1 => grammar.starters.push(Starter { name, weight, quota, graph: sides.remove(0) }),
                        _ => grammar.rules.push(grammar::Rule { name, weight, quota, sides }),
                    }
                }
            }
        }
        grammar.defaults.scatter =
            significant(1.0 - 1.0 / (1.0 + self.starter_odds() * self.starter_bias), 2);
        grammar
    }
}

/// The edge type for a splice, which is added if new, and whether the splice runs along it.
fn ray(splice: &Splice, edges: &mut Vec<EdgeType>) -> (usize, bool) {
    let face = Some(splice.face);
    let find = |dir| {
        edges.iter().position(|edge| edge.splice && edge.left == face && edge.dir == tidy_direction(dir))
    };
    if let Some(found) =
        find(splice.dir).map(|edge| (edge, true)).or(find(-splice.dir).map(|edge| (edge, false)))
    {
        return found;
    }
    let (name, dir) = (format!("ray-{}-{}", heading(splice.dir), edges.len()), tidy_direction(splice.dir));
    edges.push(EdgeType { name, dir, left: face, right: face, length: Length::default(), splice: true });
    (edges.len() - 1, true)
}

/// The material that a family has most of, aside from what it stands on.
pub fn subject(family: &Family, types: &Grammar, alphabet: &Alphabet) -> Option<String> {
    let body = family.shape();
    let faces = body.ports().map(|port| alphabet.face(body.label(port, alphabet)));
    let (hosts, mut counts) = (body.boundary(alphabet)?.holes, BTreeMap::new());
    for face in faces.filter(|face| Some(*face) != alphabet.ground && !hosts.contains(face)) {
        types.faces[face].material.iter().for_each(|name| *counts.entry(name).or_insert(0) += 1);
    }
    counts.into_iter().max_by_key(|entry| entry.1).map(|entry| entry.0.chars().take(40).collect())
}
