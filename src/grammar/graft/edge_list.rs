//! Reads graphs written as lists of edges, inferring the type of each vertex from the edges that meet there.

use std::collections::BTreeMap;

use super::names::Names;
use crate::grammar::limits::{ENTRIES, NODES, PORTS};
use crate::grammar::wording::{quoted, too_many};
use crate::grammar::{EdgeType, Graph, GraphEdge, Node, Port, Problem, VertexType};

pub(super) struct GraphReader<'a> {
    edges: &'a [EdgeType],
    edge_names: &'a Names,
    /// The listed types, then the inferred ones.
    vertices: Vec<VertexType>,
    listed_names: Names,
    by_ports: BTreeMap<Vec<Port>, Vec<usize>>,
}

/// What the edge list has said about one node.
struct Mentioned<'a> {
    name: &'a str,
    stated_type: Option<usize>,
    ports: Vec<Port>,
}

/// A graph whose nodes have no types yet.
#[derive(Default)]
struct Draft<'a> {
    nodes: Vec<Mentioned<'a>>,
    indices: BTreeMap<&'a str, usize>,
    edges: Vec<GraphEdge>,
}

impl<'a> GraphReader<'a> {
    /// The ports of each `listed` type are sorted.
    pub fn new(edges: &'a [EdgeType], edge_names: &'a Names, listed: Vec<VertexType>) -> Self {
        let mut by_ports = BTreeMap::<_, Vec<_>>::new();
        for (index, vertex) in listed.iter().enumerate().filter(|(_, vertex)| !vertex.splice) {
            by_ports.entry(vertex.ports.clone()).or_default().push(index);
        }
        let listed_names = Names::new("vertex type", listed.iter().map(|vertex| &vertex.name));
        Self { edges, edge_names, vertices: listed, listed_names, by_ports }
    }

    pub fn into_vertex_types(self) -> Vec<VertexType> {
        self.vertices
    }

    pub fn read(&mut self, paths: &[String], place: &str) -> Result<Graph, Problem> {
        let mut draft = Draft::default();
        for path in paths {
            self.add_path(&mut draft, path)
                .map_err(|cause| Problem::new(format!("{place}, {}", quoted(path)), cause))?;
        }
        let nodes = draft.nodes.into_iter().map(|node| {
            let name = node.name;
            self.classify(node)
                .map_err(|cause| Problem::new(format!("{place}, node {}", quoted(name)), cause))
        });
        Ok(Graph { nodes: nodes.collect::<Result<_, _>>()?, edges: draft.edges })
    }

    fn add_path<'t>(&self, draft: &mut Draft<'t>, path: &'t str) -> Result<(), String> {
        let count = path.split_whitespace().count();
        if count < 3 || count.is_multiple_of(2) {
            return Err(r#"expected nodes with an edge type between each two, such as "a north b""#.into());
        }
        let mut words = path.split_whitespace();
        let mut from = self.mention(draft, words.next().unwrap_or_default())?;
        while let (Some(kind), Some(node)) = (words.next(), words.next()) {
            let kind = self.edge_names.index(kind)?;
            let to = self.mention(draft, node)?;
            for (node, starts) in [(from, true), (to, false)] {
                let Mentioned { name, ports, .. } = &mut draft.nodes[node];
                ports.push(Port { edge: kind, starts });
                if ports.len() > PORTS {
                    return Err(too_many(ports.len(), &format!("edges at node {}", quoted(name)), PORTS));
                }
            }
            draft.edges.push(GraphEdge { from, to, kind });
            from = to;
        }
        Ok(())
    }

    /// The index of the node that `word` names, as `a` or as `a:corner`.
    fn mention<'t>(&self, draft: &mut Draft<'t>, word: &'t str) -> Result<usize, String> {
        let (name, stated_type) = match word.split_once(':') {
            Some((name, kind)) => (name, Some(self.listed_names.index(kind)?)),
            None => (word, None),
        };
        let index = *draft.indices.entry(name).or_insert(draft.nodes.len());
        if index == NODES {
            return Err(too_many(index + 1, "nodes in a graph", NODES));
        }
        if index == draft.nodes.len() {
            draft.nodes.push(Mentioned { name, stated_type, ports: Vec::new() });
        }
        match stated_type {
            Some(kind) if *draft.nodes[index].stated_type.get_or_insert(kind) != kind => {
                Err(format!("node {} is given two different types", quoted(name)))
            }
            _ => Ok(index),
        }
    }

    fn classify(&mut self, node: Mentioned) -> Result<Node, String> {
        match (node.name.strip_prefix('$'), node.stated_type) {
            (Some(_), Some(_)) => Err("a stub has no vertex type".into()),
            (Some(number), None) => match number.parse() {
                Ok(number @ 1..=NODES) => Ok(Node::Stub(number - 1)),
                _ => Err(format!("a stub is $ and a number from 1 to {NODES}")),
            },
            (None, Some(kind)) => Ok(Node::Vertex(kind)),
            (None, None) if node.ports.iter().any(|port| self.edges[port.edge].splice) => Ok(Node::Joint),
            (None, None) => self.infer(node).map(Node::Vertex),
        }
    }

    fn infer(&mut self, Mentioned { name, mut ports, .. }: Mentioned) -> Result<usize, String> {
        ports.sort();
        // A repeated port is then reported at its node, and not at a type that the file never mentions.
        ports.dedup();
        match self.by_ports.get(&ports).map(Vec::as_slice) {
            Some(&[only]) => return Ok(only),
            Some(&[first, second, ..]) => {
                let (first, second) = (&self.vertices[first].name, &self.vertices[second].name);
                let example = quoted(&format!("{name}:{first}"));
                let (first, second) = (quoted(first), quoted(second));
                return Err(format!("vertex types {first} and {second} both fit; name one, as in {example}"));
            }
            _ => {}
        }
        let index = self.vertices.len();
        if index == ENTRIES {
            return Err(too_many(index + 1, "vertex types", ENTRIES));
        }
        let mut name = format!("v{index}");
        while self.listed_names.contains(&name) {
            name.push('_');
        }
        self.by_ports.insert(ports.clone(), vec![index]);
        self.vertices.push(VertexType { name, ports, splice: false, desirability: 0.0 });
        Ok(index)
    }
}
