//! A graph of typed vertices, each of whose ports is linked to another or is a stub.

use smallvec::{SmallVec, smallvec};

use crate::grammar::{Graph, Node};
use crate::learn::types::{Alphabet, Symmetry};
use crate::rules::Label;

/// One edge at one vertex of a patch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Port {
    vertex: u16,
    port: u8,
}

impl Port {
    pub fn new(vertex: usize, port: usize) -> Self {
        Self { vertex: vertex as u16, port: port as u8 }
    }

    pub fn vertex(self) -> usize {
        self.vertex.into()
    }

    pub fn port(self) -> usize {
        self.port.into()
    }

    /// The same port of another vertex.
    pub fn at(self, vertex: usize) -> Self {
        Self::new(vertex, self.port())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Vertex {
    kind: u32,
    links: SmallVec<[Option<Port>; 4]>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Patch(Vec<Vertex>);

impl Patch {
    /// `graph` has only vertices, and they keep their numbers.
    pub fn from_graph(graph: &Graph, alphabet: &Alphabet) -> Self {
        let mut patch = Self::default();
        for node in &graph.nodes {
            if let Node::Vertex(kind) = *node {
                patch.add(kind, alphabet);
            }
        }
        for edge in &graph.edges {
            let [from, to] = [(edge.from, 0), (edge.to, 1)].map(|(vertex, side)| {
                let port = alphabet.port(patch.kind(vertex), Label::new(edge.kind, side));
                Port::new(vertex, port.expect("a vertex has its type's edges"))
            });
            patch.join(from, to);
        }
        patch
    }

    /// How many vertices it has.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn kind(&self, vertex: usize) -> usize {
        self.0[vertex].kind as usize
    }

    pub fn kinds(&self) -> impl Iterator<Item = usize> + Clone {
        self.0.iter().map(|vertex| vertex.kind as usize)
    }

    /// None at a stub.
    pub fn link(&self, port: Port) -> Option<Port> {
        self.0[port.vertex()].links[port.port()]
    }

    /// Of the half-edge that leaves by this port.
    pub fn label(&self, port: Port, alphabet: &Alphabet) -> Label {
        alphabet.ports(self.kind(port.vertex()))[port.port()]
    }

    pub fn ports_at(&self, vertex: usize) -> impl Iterator<Item = Port> + use<> {
        (0..self.0[vertex].links.len()).map(move |port| Port::new(vertex, port))
    }

    pub fn ports(&self) -> impl Iterator<Item = Port> {
        (0..self.len()).flat_map(|vertex| self.ports_at(vertex))
    }

    pub fn stubs(&self) -> impl Iterator<Item = Port> {
        self.ports().filter(|&port| self.link(port).is_none())
    }

    /// Once for each edge.
    pub fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.0[vertex].links.iter().flatten().map(|port| port.vertex())
    }

    /// Those between two of its vertices.
    pub fn edge_count(&self) -> usize {
        (0..self.len()).map(|vertex| self.neighbours(vertex).count()).sum::<usize>() / 2
    }

    /// Adds a vertex whose ports are all stubs, and returns its number.
    pub fn add(&mut self, kind: usize, alphabet: &Alphabet) -> usize {
        self.0.push(Vertex { kind: kind as u32, links: smallvec![None; alphabet.ports(kind).len()] });
        self.len() - 1
    }

    pub fn join(&mut self, a: Port, b: Port) {
        self.0[a.vertex()].links[a.port()] = Some(b);
        self.0[b.vertex()].links[b.port()] = Some(a);
    }

    /// Adds a copy of another patch, and returns the number of its first vertex.
    pub fn append(&mut self, other: &Self) -> usize {
        let first = self.len();
        self.0.extend(other.0.iter().map(|vertex| vertex.renumbered(|old| Some(first + old))));
        first
    }

    /// These vertices in this order. Their edges to any others become stubs.
    pub fn select(&self, vertices: &[usize]) -> Self {
        let mut numbers = vec![None; self.len()];
        vertices.iter().enumerate().for_each(|(new, &old)| numbers[old] = Some(new));
        Self(vertices.iter().map(|&old| self.0[old].renumbered(|old| numbers[old])).collect())
    }

    /// The vertices that edges lead to from `root`, breadth first. It marks them, and passes over any marked.
    pub fn walk(&self, root: usize, marked: &mut [bool]) -> Vec<usize> {
        marked[root] = true;
        let (mut order, mut done) = (vec![root], 0);
        while let Some(&vertex) = order.get(done) {
            order.extend(self.neighbours(vertex).filter(|&next| !std::mem::replace(&mut marked[next], true)));
            done += 1;
        }
        order
    }

    /// Its connected parts, as lists of vertices.
    pub fn parts(&self) -> Vec<Vec<usize>> {
        let mut marked = vec![false; self.len()];
        (0..self.len())
            .filter_map(|root| if marked[root] { None } else { Some(self.walk(root, &mut marked)) })
            .collect()
    }

    /// Renumbered so that connected patches are equal exactly if they are the same graph. The ports of a vertex
    /// all differ, so a root fixes the order of a walk.
    pub fn canonical(&self) -> Self {
        let lowest = self.kinds().min();
        let roots = (0..self.len()).filter(|&root| Some(self.kind(root)) == lowest);
        roots
            .map(|root| self.select(&self.walk(root, &mut vec![false; self.len()])))
            .min()
            .unwrap_or_default()
    }

    /// Turned or mirrored, and canonical.
    pub fn image(&self, symmetry: &Symmetry, alphabet: &Alphabet) -> Self {
        let mut image = Self::default();
        self.kinds().for_each(|kind| _ = image.add(symmetry.vertices[kind], alphabet));
        let moved = |port: Port| {
            let label = symmetry.label(self.label(port, alphabet));
            let found = alphabet.port(symmetry.vertices[self.kind(port.vertex())], label);
            Port::new(port.vertex(), found.expect("an image has the images of the edges"))
        };
        for (port, far) in self.ports().filter_map(|port| Some((port, self.link(port)?))) {
            image.join(moved(port), moved(far));
        }
        image.canonical()
    }

    /// Itself and its distinct images. It must be canonical.
    pub fn with_images(&self, alphabet: &Alphabet) -> Vec<Self> {
        let mut all = vec![self.clone()];
        for image in alphabet.symmetries.iter().map(|symmetry| self.image(symmetry, alphabet)) {
            if !all.contains(&image) {
                all.push(image);
            }
        }
        all
    }

    /// The vertices of `host` that this canonical patch covers if its first lies on `root`.
    pub fn match_at(&self, host: &Self, root: usize) -> Option<SmallVec<[usize; 24]>> {
        if self.kind(0) != host.kind(root) || self.len() > host.len() {
            return None;
        }
        let mut found: SmallVec<[usize; 24]> = smallvec![root];
        for (port, far) in self.ports().filter_map(|port| Some((port, self.link(port)?))) {
            let there = host.link(port.at(found[port.vertex()]))?.vertex();
            match found.get(far.vertex()) {
                Some(&known) if known == there => {}
                None if host.kind(there) == self.kind(far.vertex()) && !found.contains(&there) => {
                    found.push(there)
                }
                _ => return None,
            }
        }
        Some(found)
    }
}

impl Vertex {
    fn renumbered(&self, number: impl Fn(usize) -> Option<usize>) -> Self {
        let links = self.links.iter().map(|link| link.and_then(|far| Some(far.at(number(far.vertex())?))));
        Self { kind: self.kind, links: links.collect() }
    }
}
