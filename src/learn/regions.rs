//! The parts of a shape that are worth trying as rules: compact ones, with few stubs.

use std::collections::{BTreeSet, HashSet};

use super::derivation::Derivation;
use super::graphs::{Patch, Port};
use super::rules::Piece;
use super::types::Alphabet;

/// What growing a region by one vertex counts for in `Derivation::work`.
const WORK_PER_VERTEX: u64 = 40;

/// Which neighbour a region takes in next.
#[derive(Clone, Copy)]
enum Greed {
    /// The one that leaves the fewest stubs and, of those, the first that it met or the last.
    Oldest,
    Newest,
    /// The one along the shortest edge. This follows a cut through many layers, as of a wall, eaves and roof.
    Nearest,
}

struct Neighbour {
    vertex: usize,
    /// How many stubs it would add, and its shortest edge to the region.
    gain: isize,
    distance: f64,
}

/// The distinct regions of up to `size` vertices, smallest first by the length of their edges. So a pier is taken
/// off its quay, and not the quay off the pier.
pub fn regions(
    shapes: &[Patch],
    size: usize,
    derivation: &mut Derivation,
    alphabet: &Alphabet,
) -> Vec<Piece> {
    let length = |shape: &Patch, port: Port| {
        let (min, max) = derivation.ranges.of(shape.label(port, alphabet).edge());
        min + max
    };
    let mut found = BTreeSet::new();
    for shape in shapes {
        let mut seen = HashSet::new();
        let greeds = [Greed::Oldest, Greed::Newest, Greed::Nearest];
        for (root, greed) in (0..shape.len()).flat_map(|root| greeds.map(|greed| (root, greed))) {
            let mut members = Vec::new();
            for (vertex, stubs) in grow(shape, root, greed, |port| length(shape, port)).take(size) {
                derivation.work += WORK_PER_VERTEX;
                members.insert(members.partition_point(|&other| other < vertex), vertex);
                if Piece::may_have(stubs) && !seen.contains(&members) {
                    found.insert(shape.select(&members).canonical());
                    seen.insert(members.clone());
                }
            }
        }
    }
    let mut regions: Vec<_> = found.into_iter().filter_map(|body| Piece::new(body, alphabet)).collect();
    regions.sort_by_cached_key(|Piece { body, stubs, .. }| {
        let inner = body.ports().filter(|&port| body.link(port).is_some());
        // Numbers that are not negative sort as their bits do.
        (inner.fold(0.0, |sum, port| sum + length(body, port)).to_bits(), stubs.len())
    });
    regions
}

/// Each vertex in turn that a region takes in, with the stubs that it then has.
fn grow(
    shape: &Patch,
    root: usize,
    greed: Greed,
    length: impl Fn(Port) -> f64,
) -> impl Iterator<Item = (usize, usize)> {
    let met = |vertex: usize| Neighbour {
        vertex,
        gain: shape.neighbours(vertex).count() as isize,
        distance: f64::MAX,
    };
    let (mut frontier, mut is_member, mut stubs) = (vec![met(root)], vec![false; shape.len()], 0);
    std::iter::from_fn(move || {
        let order = 0..frontier.len();
        let best = match greed {
            Greed::Oldest => order.min_by_key(|&at| frontier[at].gain),
            Greed::Newest => order.rev().min_by_key(|&at| frontier[at].gain),
            Greed::Nearest => order.min_by_key(|&at| (frontier[at].distance.to_bits(), frontier[at].gain)),
        };
        let Neighbour { vertex, gain, .. } = frontier.remove(best?);
        (is_member[vertex], stubs) = (true, stubs + gain);
        for port in shape.ports_at(vertex) {
            let Some(next) = shape.link(port).map(Port::vertex).filter(|&next| !is_member[next]) else {
                continue;
            };
            let known = frontier.iter().position(|other| other.vertex == next).unwrap_or_else(|| {
                frontier.push(met(next));
                frontier.len() - 1
            });
            frontier[known].gain -= 2;
            frontier[known].distance = frontier[known].distance.min(length(port));
        }
        Some((vertex, stubs as usize))
    })
}
