//! Finds the rules and starters that the example's corners allow, though the example does not show them.
//!
//! Graphs are grown from single corners, small ones first, at one stub at a time in every way that it can go
//! on. One that a rule shrinks is grown no further, and one that closes without that is a starter.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::Coverage;
use super::derivation::Derivation;
use super::graphs::{Boundary, Patch, Port};
use super::meter::Meter;
use super::rules::{Piece, RuleSet};
use crate::grammar::Problem;

const MAX_VERTICES: usize = 24;
/// In whole circles, along one path.
const MAX_TURN: f64 = 2.0;
/// A piece of up to this many vertices gets another chance whenever larger graphs are reached.
const RETRIED_SIZE: usize = 8;

pub struct Findings {
    pub starters: Vec<Patch>,
    pub coverage: Coverage,
}

struct Search<'a, 'b> {
    rules: &'a mut RuleSet<'b>,
    derivation: &'a mut Derivation,
    /// By label, the vertex types that it leaves and by which port.
    leaving: Vec<Vec<(usize, usize)>>,
    /// By priority and age. A graph's vertices are in the order in which it gained them.
    queue: BinaryHeap<Reverse<(usize, usize, Patch)>>,
    queued: HashSet<Patch>,
    offered: HashSet<Patch>,
    /// Whether a limit, and not geometry, has ruled out a graph.
    capped: bool,
}

/// Puts together the vertex types in `kinds`, for at most `budget` graphs.
pub fn search(
    kinds: &[usize],
    rules: &mut RuleSet,
    derivation: &mut Derivation,
    budget: usize,
    meter: &mut Meter,
) -> Result<Findings, Problem> {
    let alphabet = rules.alphabet;
    let (queue, queued, offered) = Default::default();
    let leaving = vec![Vec::new(); alphabet.catalog.edges.len() * 2];
    let mut search = Search { rules, derivation, leaving, queue, queued, offered, capped: false };
    for &kind in kinds {
        for (port, label) in alphabet.ports(kind).iter().enumerate() {
            search.leaving[label.index()].push((kind, port));
        }
        if alphabet.orbits[kind] == kind {
            let mut corner = Patch::default();
            corner.add(kind, alphabet);
            search.push(corner);
        }
    }
    let (mut starters, mut level, mut done) = (Vec::new(), 0, 0);
    while let Some(Reverse((priority, _, graph))) = (done < budget).then(|| search.queue.pop()).flatten() {
        done += 1;
        meter.report(done as f64 / budget as f64)?;
        if priority > level {
            level = priority;
            search.retry();
        }
        if search.visit(&graph) {
            starters.push(graph.canonical());
        }
    }
    starters.retain(|starter| !search.rules.shrinks(starter));
    let coverage = match (search.queue.is_empty(), search.capped) {
        (false, _) => Coverage::OutOfBudget,
        (true, true) => Coverage::Capped,
        (true, false) => Coverage::Exhausted,
    };
    Ok(Findings { starters, coverage })
}

impl Search<'_, '_> {
    fn push(&mut self, graph: Patch) {
        if self.queued.insert(graph.canonical()) {
            let priority = graph.edge_count() + 2 * graph.stubs().count();
            self.queue.push(Reverse((priority, self.queued.len(), graph)));
        }
    }

    /// Returns whether the graph is a starter.
    fn visit(&mut self, graph: &Patch) -> bool {
        if self.rules.shrinks(graph) {
            return false;
        }
        let mut parts: Vec<_> =
            [false, true].into_iter().flat_map(|newest| peelings(graph, newest)).collect();
        parts.sort_by_key(Patch::len);
        parts.iter().for_each(|part| self.offer(part.canonical()));
        let boundary = graph.boundary(self.rules.alphabet).filter(|_| !self.rules.shrinks(graph));
        let Some(boundary) = boundary else { return false };
        let mut choices: Vec<_> = graph.stubs().map(|stub| self.children(graph, stub, &boundary)).collect();
        // One stub is enough to reach every shape. All the stubs of a corner also find each rule's mirror case.
        if graph.len() > 1 {
            choices = choices.into_iter().min_by_key(|children| children.0.len()).into_iter().collect();
        }
        for (children, capped) in choices {
            self.capped |= capped;
            children.into_iter().for_each(|child| self.push(child));
        }
        boundary.cycles.is_empty()
    }

    fn offer(&mut self, part: Patch) {
        if self.offered.insert(part.clone())
            && !self.rules.shrinks(&part)
            && let Some(piece) = Piece::new(part, self.rules.alphabet)
            && !self.rules.adopt_any(&piece)
        {
            self.rules.keep(&piece);
        }
    }

    /// A cap that was found late can shrink a piece that was found early.
    fn retry(&mut self) {
        for index in 0..self.rules.pieces.list.len() {
            let piece = &self.rules.pieces.list[index];
            if piece.body.len() == 0 || self.rules.pieces.is_retired(index) {
                continue;
            }
            let retries = piece.body.len() <= RETRIED_SIZE;
            if self.rules.shrinks(&piece.body) || (retries && self.rules.adopt_any(&piece.clone())) {
                self.rules.pieces.retire(index);
            }
        }
    }

    /// The ways in which a stub can go on, and whether a limit ruled any out.
    fn children(&mut self, graph: &Patch, stub: Port, boundary: &Boundary) -> (Vec<Patch>, bool) {
        let alphabet = self.rules.alphabet;
        let wanted = graph.label(stub, alphabet).twin();
        // A shape with a lower type in it is found from that type.
        let lowest = alphabet.orbits[graph.kind(0)];
        let kinds = self.leaving[wanted.index()].iter().filter(|&&(kind, _)| alphabet.orbits[kind] >= lowest);
        let attached = kinds.map(|&(kind, port)| {
            let mut child = graph.clone();
            let vertex = child.add(kind, alphabet);
            child.join(stub, Port::new(vertex, port));
            child
        });
        let cycle = boundary.cycles.iter().filter(|cycle| cycle.iter().any(|each| each.port == stub));
        let joined = cycle.flatten().filter(|other| other.label == wanted).map(|other| {
            let mut child = graph.clone();
            child.join(stub, other.port);
            child
        });
        let (mut children, mut capped): (Vec<_>, _) = (attached.chain(joined).collect(), false);
        children.retain(|child| {
            let Some(turn) = self.greatest_turn(child).filter(|_| !self.rules.shrinks(child)) else {
                return false;
            };
            let is_possible = child.len() > graph.len() || self.derivation.can_draw(child, alphabet);
            let is_too_large = child.len() > MAX_VERTICES || turn > MAX_TURN;
            capped |= is_possible && is_too_large;
            is_possible && !is_too_large
        });
        (children, capped)
    }

    /// The most that any path of the graph turns. None if its loops rule it out.
    fn greatest_turn(&self, graph: &Patch) -> Option<f64> {
        let alphabet = self.rules.alphabet;
        let Boundary { cycles, holes, .. } = graph.boundary(alphabet)?;
        let needs_hole = alphabet.is_flat() && cycles.is_empty();
        let mut greatest = (usize::from(needs_hole)..=1).contains(&holes.len()).then_some(0.0)?;
        for cycle in &cycles {
            for (stub, next) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
                let (first, last) = (stub.label.twin(), next.label);
                let turn = alphabet.angle(last) - alphabet.angle(first) + f64::from(stub.wraps);
                greatest = alphabet.can_close(first, last, stub.wraps).then_some(turn.abs().max(greatest))?;
            }
        }
        Some(greatest)
    }
}

/// The graph, and what remains as the vertex that leaves the fewest stubs is taken away again and again.
fn peelings(graph: &Patch, newest: bool) -> Vec<Patch> {
    let peel = |graph: &Patch| {
        let mut order: Vec<_> = (0..graph.len()).collect();
        if newest {
            order.reverse();
        }
        order.sort_by_key(|&at| {
            2 * graph.neighbours(at).count() as isize - graph.ports_at(at).count() as isize
        });
        let gone = order.into_iter().find(|&gone| {
            let mut marked: Vec<_> = (0..graph.len()).map(|vertex| vertex == gone).collect();
            graph.len() > 1 && graph.walk(usize::from(gone == 0), &mut marked).len() == graph.len() - 1
        })?;
        Some(graph.select(&(0..graph.len()).filter(|&vertex| vertex != gone).collect::<Vec<_>>()))
    };
    let all = std::iter::successors(Some(graph.clone()), peel);
    all.filter(|part| Piece::may_have(part.stubs().count())).collect()
}
