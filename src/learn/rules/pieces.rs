//! The patches that no rule shrinks, indexed by boundary, and the ways to make another boundary out of them.

use std::collections::{HashMap, HashSet};

use smallvec::SmallVec;

use crate::learn::graphs::{Patch, Port, Side, Stub};
use crate::learn::types::Alphabet;
use crate::rules::Label;

const MAX_STUBS: usize = 8;
const MAX_PIECES: usize = 4;

/// A patch that can be a side of a rule, or a bare edge.
#[derive(Clone, Debug)]
pub struct Piece {
    /// Canonical. Empty for a bare edge, whose stubs' ports mean nothing.
    pub body: Patch,
    pub stubs: Vec<Stub>,
    pub holes: Vec<usize>,
}

impl Piece {
    /// `body` must be connected. None if it is no disc, or has too many stubs to be worth a rule.
    pub fn new(body: Patch, alphabet: &Alphabet) -> Option<Self> {
        Self::of_any_size(body, alphabet).filter(|piece| piece.stubs.len() <= MAX_STUBS)
    }

    pub fn of_any_size(body: Patch, alphabet: &Alphabet) -> Option<Self> {
        let boundary = body.boundary(alphabet)?;
        let stubs = boundary.of_disc(&body, alphabet)?.to_vec();
        Some(Self { body, stubs, holes: boundary.holes })
    }

    pub fn to_side(&self, alphabet: &Alphabet) -> Side {
        Side::whole(self.body.clone(), self.stubs.iter().map(|stub| stub.port), alphabet)
    }

    pub fn may_have(stubs: usize) -> bool {
        (1..=MAX_STUBS).contains(&stubs)
    }
}

/// A stub of the boundary that is being made up.
#[derive(Clone, Copy, Debug)]
struct Opening {
    number: usize,
    label: Label,
    wraps: i32,
}

/// A piece that takes a run of stubs. The paths into and out of the run are left as one.
#[derive(Clone, Debug)]
pub struct Cut {
    pub piece: usize,
    /// The piece's stub for the first of the run.
    pub first: usize,
    pub run: SmallVec<[usize; MAX_STUBS]>,
    /// The stub before the run, and the wraps of the path from there. None if the run is all that was left.
    pub before: Option<(usize, i32)>,
}

/// Labels, and the wraps between them.
type Key = SmallVec<[(Label, i32); MAX_STUBS]>;

#[derive(Debug, Default)]
pub struct Pieces {
    pub list: Vec<Piece>,
    retired: Vec<bool>,
    known: HashSet<Patch>,
    /// Each piece, once from each of its stubs.
    by_boundary: HashMap<Key, Vec<(usize, usize)>>,
}

impl Pieces {
    /// Has every bare edge.
    pub fn new(alphabet: &Alphabet) -> Self {
        let mut pieces = Self::default();
        for edge in 0..alphabet.catalog.edges.len() {
            let stub = |side| Stub { port: Port::new(0, 0), label: Label::new(edge, side), wraps: 0 };
            pieces.add(Piece { body: Patch::default(), stubs: vec![stub(0), stub(1)], holes: Vec::new() });
        }
        pieces
    }

    pub fn add(&mut self, piece: Piece) {
        if piece.body.len() > 0 && !self.known.insert(piece.body.clone()) {
            return;
        }
        let openings = openings(&piece);
        for first in 0..openings.len() {
            let key = key(&rotated(&openings, first));
            self.by_boundary.entry(key).or_default().push((self.list.len(), first));
        }
        self.list.push(piece);
        self.retired.push(false);
    }

    pub fn is_retired(&self, piece: usize) -> bool {
        self.retired[piece]
    }

    pub fn retire(&mut self, piece: usize) {
        self.retired[piece] = true;
    }

    /// Ways to make up the boundary of `whole`: fewest pieces first, then fewest vertices.
    pub fn ways(&self, whole: &Piece, alphabet: &Alphabet) -> Vec<Vec<Cut>> {
        let mut ways = Vec::new();
        self.divide(&openings(whole), &whole.holes, &mut Vec::new(), &mut ways, alphabet);
        ways.sort_by_cached_key(|cuts| (cuts.len(), self.size(cuts)));
        ways
    }

    /// How many vertices the pieces have.
    pub fn size(&self, cuts: &[Cut]) -> usize {
        cuts.iter().map(|cut| self.list[cut.piece].body.len()).sum()
    }

    fn divide(
        &self,
        rest: &[Opening],
        holes: &[usize],
        cuts: &mut Vec<Cut>,
        ways: &mut Vec<Vec<Cut>>,
        alphabet: &Alphabet,
    ) {
        for (cut, closing) in self.fitting(rest) {
            if closing == rest[rest.len() - 1].wraps && self.list[cut.piece].holes == holes {
                ways.push([&cuts[..], &[cut]].concat());
            }
        }
        if cuts.len() + 1 == MAX_PIECES {
            return;
        }
        for order in (0..rest.len()).map(|first| rotated(rest, first)) {
            for (run, others) in (1..order.len()).map(|length| order.split_at(length)) {
                let (last, before) = (run[run.len() - 1], others[others.len() - 1]);
                if alphabet.face(run[0].label) != alphabet.face(last.label.twin()) {
                    continue;
                }
                for (cut, closing) in self.fitting(run) {
                    let Some(holes) = without(holes, &self.list[cut.piece].holes) else { continue };
                    let mut others = others.to_vec();
                    others[order.len() - run.len() - 1].wraps = before.wraps + last.wraps - closing - 1;
                    cuts.push(Cut { before: Some((before.number, before.wraps)), ..cut });
                    self.divide(&others, &holes, cuts, ways, alphabet);
                    cuts.pop();
                }
            }
        }
    }

    /// The pieces whose stubs are this run, each with the wraps of its path from the last back to the first.
    fn fitting(&self, run: &[Opening]) -> impl Iterator<Item = (Cut, i32)> {
        let found = self.by_boundary.get(&key(run)).into_iter().flatten();
        found.filter(|entry| !self.retired[entry.0]).map(move |&(piece, first)| {
            let closing = self.list[piece].stubs[(first + run.len() - 1) % run.len()].wraps;
            (Cut { piece, first, run: run.iter().map(|stub| stub.number).collect(), before: None }, closing)
        })
    }
}

fn openings(piece: &Piece) -> Vec<Opening> {
    let numbered = piece.stubs.iter().enumerate();
    numbered.map(|(number, stub)| Opening { number, label: stub.label, wraps: stub.wraps }).collect()
}

fn rotated(stubs: &[Opening], first: usize) -> Vec<Opening> {
    [&stubs[first..], &stubs[..first]].concat()
}

fn key(run: &[Opening]) -> Key {
    let mut key: Key = run.iter().map(|stub| (stub.label, stub.wraps)).collect();
    key[run.len() - 1].1 = 0;
    key
}

fn without(all: &[usize], some: &[usize]) -> Option<Vec<usize>> {
    let mut rest = all.to_vec();
    for face in some {
        rest.remove(rest.iter().position(|other| other == face)?);
    }
    Some(rest)
}
