//! Makes one rule of a model before and after an edit. What stayed in place is the rule's context.

use std::collections::BTreeMap;

use super::graphs::Patch;
use super::rules::Rule;
use super::types::{Alphabet, Typed};
use crate::geometry::Vec3;

/// Vertices this share of the shortest edge apart are in the same place.
const SAME_PLACE: f64 = 0.02;
/// How many vertices, at most, have a say in how far apart the two models stand.
const VOTERS: usize = 256;

pub enum Change {
    Rule(Rule),
    /// The edit added or removed a whole shape.
    Starter(Patch),
}

/// An error is the cause, without the place.
pub fn compare(models: &[Typed; 2], alphabet: &Alphabet) -> Result<Change, &'static str> {
    let [before, after] = changed_parts(models, alphabet);
    let (big, small) = match (&before[..], &after[..]) {
        ([], []) => {
            return Err("the two models have the same corners; an edit must add, remove or change some");
        }
        ([only], []) | ([], [only]) if only.stubs().next().is_none() => {
            return Ok(Change::Starter(only.clone()));
        }
        ([old], [new]) if old == new => return Err("it only changes lengths, which vary by themselves"),
        (others, [only]) if others.len() != 1 || others[0].len() <= only.len() => (only, others),
        ([only], others) => (only, others),
        _ => return Err("it changes several places that no changed edge joins; make a pair for each"),
    };
    Rule::between(big.clone(), small.to_vec(), alphabet).map(Change::Rule)
}

/// For each model, the connected parts made of vertices that the other lacks. The two may stand anywhere.
fn changed_parts(models: &[Typed; 2], alphabet: &Alphabet) -> [Vec<Patch>; 2] {
    let patches = models.each_ref().map(|model| Patch::from_graph(&model.graph, alphabet));
    let unit = SAME_PLACE * alphabet.catalog.shortest;
    let mut by_kind = vec![Vec::new(); alphabet.catalog.vertices.len()];
    patches[1].kinds().enumerate().for_each(|(vertex, kind)| by_kind[kind].push(vertex));
    let pairs = |every: usize| {
        let vertices = patches[0].kinds().enumerate().step_by(every);
        vertices.flat_map(|(a, kind)| by_kind[kind].iter().map(move |&b| [a, b]))
    };
    let shift = |[a, b]: [usize; 2]| models[1].at[b] - models[0].at[a];

    let mut votes: BTreeMap<[i64; 3], (usize, Vec3)> = BTreeMap::new();
    for shift in pairs(patches[0].len().div_ceil(VOTERS)).map(shift) {
        votes.entry((shift / unit).map(|part| part.round() as i64).into()).or_insert((0, shift)).0 += 1;
    }
    let best = votes.into_values().max_by(|a, b| a.0.cmp(&b.0).then(b.1.norm().total_cmp(&a.1.norm())));
    let mut stays = patches.each_ref().map(|patch| vec![false; patch.len()]);
    for [a, b] in pairs(1).filter(|&pair| best.is_some_and(|best| (shift(pair) - best.1).norm() < unit)) {
        (stays[0][a], stays[1][b]) = (true, true);
    }
    [0, 1].map(|model| {
        let changed: Vec<_> = (0..patches[model].len()).filter(|&vertex| !stays[model][vertex]).collect();
        let changed = patches[model].select(&changed);
        changed.parts().iter().map(|part| changed.select(part).canonical()).collect()
    })
}
