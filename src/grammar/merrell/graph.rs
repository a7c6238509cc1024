//! Turns one of Merrell's half-edge graphs into an edge list. Places in problems are relative to the graph.

use super::file::{self, VertexKind};
use crate::grammar::json::Whole;
use crate::grammar::{Graph, GraphEdge, Node, Problem};

pub(super) fn edge_list(source: &file::Graph, types: &file::Types) -> Result<Graph, Problem> {
    let (typed, edges) = (source.edge_types.len(), source.interior.edges.len());
    if typed != edges {
        return Err(Problem::new(
            "edgeTypes",
            format!("has {typed} entries, but the number of edges is {edges}"),
        ));
    }
    let nodes = nodes(source, types)?;
    let mut graph = Graph::default();
    let mut renumbered = vec![None; nodes.len()];
    for (index, kind) in source.edge_types.iter().enumerate() {
        let kind = (kind.0.index(types.edge_types.len(), "edge types"))
            .map_err(|cause| Problem::new(format!("edgeTypes[{index}]"), cause))?;
        let [from, to] = ends(source, index)?.map(|vertex| {
            *renumbered[vertex].get_or_insert_with(|| {
                graph.nodes.push(nodes[vertex]);
                graph.nodes.len() - 1
            })
        });
        graph.edges.push(GraphEdge { from, to, kind });
    }
    match renumbered.iter().position(Option::is_none) {
        Some(vertex) => Err(Problem::new(format!("vertexTypes[{vertex}]"), "no edge meets this vertex")),
        None => Ok(graph),
    }
}

/// What each vertex is, in the file's order.
fn nodes(source: &file::Graph, types: &file::Types) -> Result<Vec<Node>, Problem> {
    let mut stub_numbers = vec![None; source.vertex_types.len()];
    for (number, vertex) in source.morphism.iter().flat_map(|morphism| morphism.vertices.iter()).enumerate() {
        let fault = |cause| Problem::new(format!("morphism.vertices[{number}]"), cause);
        let vertex = vertex.index(stub_numbers.len(), "vertices").map_err(fault)?;
        if source.vertex_types[vertex].kind != VertexKind::Stub {
            return Err(fault(format!("vertex {vertex} is not a stub")));
        }
        if stub_numbers[vertex].replace(number).is_some() {
            return Err(fault(format!("vertex {vertex} is listed twice")));
        }
    }
    let convert = |(index, vertex): (usize, &file::Vertex)| {
        let fault = |cause: String| Problem::new(format!("vertexTypes[{index}]"), cause);
        if vertex.kind == VertexKind::Stub {
            let number =
                stub_numbers[index].ok_or_else(|| fault("a stub that morphism.vertices omits".into()))?;
            return Ok(Node::Stub(number));
        }
        let kind = vertex.index.ok_or_else(|| fault(r#"the key "type" is missing"#.into()))?;
        let kind = kind.index(types.vertex_types.len(), "vertex types").map_err(fault)?;
        Ok(if types.vertex_types[kind].spliced == Some(true) { Node::Joint } else { Node::Vertex(kind) })
    };
    source.vertex_types.iter().enumerate().map(convert).collect()
}

/// The vertices where an edge starts and ends, on which all its half-edges must agree.
fn ends(source: &file::Graph, edge: usize) -> Result<[usize; 2], Problem> {
    let fault = |cause: String| Problem::new(format!("interior.edges[{edge}].halfEdges"), cause);
    let halves = &source.interior.half_edges;
    let mut agreed = None;
    for half in source.interior.edges[edge].half_edges.iter().flat_map(|side| side.iter()) {
        let half = half.index(halves.len(), "half-edges").map_err(fault)?;
        let ends = half_edge_ends(source, half, edge)?;
        if *agreed.get_or_insert(ends) != ends {
            return Err(fault("the half-edges disagree about where the edge starts and ends".into()));
        }
    }
    agreed.ok_or_else(|| fault("the edge has no half-edge".into()))
}

fn half_edge_ends(source: &file::Graph, half: usize, edge: usize) -> Result<[usize; 2], Problem> {
    let halves = &source.interior.half_edges;
    let fault = |half, key, cause| Problem::new(format!("interior.halfEdges[{half}].{key}"), cause);
    let index = |half, key, value: Whole, count, plural| {
        value.index(count, plural).map_err(|cause| fault(half, key, cause))
    };
    let origin =
        |half: usize| index(half, "vertex", halves[half].vertex, source.vertex_types.len(), "vertices");

    let owner = index(half, "edge", halves[half].edge, source.interior.edges.len(), "edges")?;
    if owner != edge {
        return Err(fault(half, "edge", format!("is {owner}, but edge {edge} lists this half-edge")));
    }
    let next = index(half, "next", halves[half].next, halves.len(), "half-edges")?;
    match halves[half].forward {
        Some(true) => Ok([origin(half)?, origin(next)?]),
        Some(false) => Ok([origin(next)?, origin(half)?]),
        None => Err(fault(half, "forward", "expected true or false".into())),
    }
}
