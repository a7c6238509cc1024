//! One side of a rule: pieces tied together by splices, with numbered stubs.

use std::collections::BTreeMap;

use super::{Patch, Port};
use crate::geometry::Vec3;
use crate::grammar::{Graph, GraphEdge, Node};
use crate::learn::types::Alphabet;
use crate::rules::Label;

/// Where an edge that comes in at a stub ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    Port(Port),
    /// The edge is bare, and goes straight out again.
    Stub(usize),
}

/// An edge of a side, named by either of its ends.
pub type Strand = End;

#[derive(Clone, Debug)]
pub struct Splice {
    pub ends: [Strand; 2],
    pub face: usize,
    pub dir: Vec3,
}

#[derive(Clone, Debug, Default)]
pub struct Side {
    /// All its pieces but the bare edges.
    pub body: Patch,
    /// By stub: the half-edge that leads out there, and its other end.
    pub stubs: Vec<(Label, End)>,
    pub splices: Vec<Splice>,
}

impl Side {
    pub fn whole(body: Patch, stubs: impl IntoIterator<Item = Port>, alphabet: &Alphabet) -> Self {
        let stubs = stubs.into_iter().map(|port| (body.label(port, alphabet), End::Port(port))).collect();
        Self { body, stubs, splices: Vec::new() }
    }

    /// `host` with this side, which covers the vertices `found`, replaced by `other`. None if that leaves an edge
    /// with no ends.
    pub fn replace(&self, other: &Self, host: &Patch, found: &[usize]) -> Option<Patch> {
        let kept: Vec<usize> = (0..host.len()).filter(|vertex| !found.contains(vertex)).collect();
        let mut result = host.select(&kept);
        let first = result.append(&other.body);
        let in_host = |stub: usize| match self.stubs[stub].1 {
            End::Port(port) => Some(port.at(found[port.vertex()])),
            End::Stub(_) => None,
        };
        // Beyond a stub lies a vertex that stays, or another stub.
        let beyond = |stub: usize| {
            let far = host.link(in_host(stub)?)?;
            match kept.binary_search(&far.vertex()) {
                Ok(vertex) => Some(End::Port(far.at(vertex))),
                Err(_) => (0..self.stubs.len()).find(|&stub| in_host(stub) == Some(far)).map(End::Stub),
            }
        };
        let within = |stub: usize| match other.stubs[stub].1 {
            End::Port(port) => End::Port(port.at(first + port.vertex())),
            bare => bare,
        };
        let follow = |mut stub: usize, mut outwards: bool| {
            for _ in 0..=self.stubs.len() {
                match if outwards { beyond(stub)? } else { within(stub) } {
                    End::Port(port) => return Some(port),
                    End::Stub(next) => (stub, outwards) = (next, !outwards),
                }
            }
            None
        };
        for stub in 0..self.stubs.len() {
            result.join(follow(stub, true)?, follow(stub, false)?);
        }
        Some(result)
    }

    /// As a grammar has it. `splice_type` gives the edge type for a splice, and whether it runs the same way.
    pub fn to_graph(
        &self,
        alphabet: &Alphabet,
        mut splice_type: impl FnMut(&Splice) -> (usize, bool),
    ) -> Graph {
        let mut graph = Graph { nodes: self.body.kinds().map(Node::Vertex).collect(), edges: Vec::new() };
        graph.nodes.extend((0..self.stubs.len()).map(Node::Stub));
        let node = |end: End| match end {
            End::Port(port) => port.vertex(),
            End::Stub(stub) => self.body.len() + stub,
        };
        let inner = self.body.ports().filter_map(|port| {
            let label = self.body.label(port, alphabet);
            Some((label, End::Port(port), End::Port(self.body.link(port).filter(|_| label.side() == 0)?)))
        });
        let outer =
            self.stubs.iter().enumerate().filter_map(|(stub, &(label, end))| match (label.side(), end) {
                (0, _) => Some((label, end, End::Stub(stub))),
                (_, End::Port(_)) => Some((label, End::Stub(stub), end)),
                _ => None,
            });
        let mut joints = BTreeMap::new();
        for (label, from, to) in inner.chain(outer) {
            let (mut last, kind) = (node(from), label.edge());
            if self.splices.iter().flat_map(|splice| splice.ends).any(|end| end == from || end == to) {
                let joint = graph.nodes.len();
                joints.extend([(from, joint), (to, joint)]);
                graph.nodes.push(Node::Joint);
                graph.edges.push(GraphEdge { from: last, to: joint, kind });
                last = joint;
            }
            graph.edges.push(GraphEdge { from: last, to: node(to), kind });
        }
        for splice in &self.splices {
            let ((kind, forwards), [a, b]) = (splice_type(splice), splice.ends.map(|end| joints[&end]));
            let (from, to) = if forwards { (a, b) } else { (b, a) };
            graph.edges.push(GraphEdge { from, to, kind });
        }
        graph
    }
}

impl Patch {
    /// Its vertices, and the edges between them.
    pub fn inner_graph(&self, alphabet: &Alphabet) -> Graph {
        Side::whole(self.clone(), [], alphabet).to_graph(alphabet, |_| unreachable!("it has no splices"))
    }
}
