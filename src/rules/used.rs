//! The types that some graph has. Merrell's files list others too, and those need not make sense.

use crate::grammar::{Grammar, Node};

pub struct Used {
    pub vertices: Vec<bool>,
    pub edges: Vec<bool>,
}

impl Used {
    pub fn all(grammar: &Grammar) -> Self {
        Self { vertices: vec![true; grammar.vertices.len()], edges: vec![true; grammar.edges.len()] }
    }

    pub fn new(grammar: &Grammar) -> Self {
        let mut used =
            Self { vertices: vec![false; grammar.vertices.len()], edges: vec![false; grammar.edges.len()] };
        let starters = grammar.starters.iter().map(|starter| &starter.graph);
        for graph in
            grammar.grounds.iter().chain(starters).chain(grammar.rules.iter().flat_map(|rule| &rule.sides))
        {
            graph.edges.iter().for_each(|edge| used.edges[edge.kind] = true);
            for node in &graph.nodes {
                if let Node::Vertex(kind) = *node {
                    used.vertices[kind] = true;
                }
            }
        }
        used
    }
}
