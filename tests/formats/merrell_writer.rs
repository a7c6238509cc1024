//! Writes a grammar in Merrell's format, as far as the reader looks at it.

use graftwork::grammar::{Grammar, Graph, Node};
use serde_json::{Value, json};

/// Version 1. One spliced vertex type is added after the others, for the joints.
pub fn version_1(grammar: &Grammar) -> Value {
    let vector = |[x, y, z]: [f64; 3]| json!({ "x": x, "y": y, "z": z });
    let faces = (grammar.faces.iter())
        .map(|face| json!({ "normal": vector(face.normal), "color": face.color, "material": face.material }));
    let edges = grammar.edges.iter().map(|edge| {
        let sides = [(edge.right, true), (edge.left, false)].into_iter();
        let sides = sides.filter_map(|(face, right)| Some(json!({ "type": face?, "onRight": right })));
        let settings = json!({
            "Min Length": edge.length.min,
            "Max Length": edge.length.max,
            "Rigid Tiled": edge.length.tile.is_some(),
            "Tile Length": edge.length.tile.unwrap_or(1.0),
        });
        json!({ "dir": vector(edge.dir), "faceData": list(sides), "spliced": edge.splice, "edgeSettings": settings })
    });
    let vertices = grammar.vertices.iter().map(|vertex| {
        let ports =
            vertex.ports.iter().rev().map(|port| json!({ "edge": port.edge, "isAtStart": port.starts }));
        json!({ "halfEdgeTypes": list(ports), "spliced": false })
    });
    let joint = json!({ "halfEdgeTypes": [{ "edge": 0, "isAtStart": true }], "spliced": true });

    let empty =
        json!({ "interior": {}, "vertexTypes": [], "edgeTypes": [], "faceTypes": [grammar.background] });
    let from_nothing = |shape| json!({ "n": [empty, graph(grammar, shape)] });
    let rules = grammar
        .rules
        .iter()
        .map(|rule| json!({ "n": list(rule.sides.iter().map(|side| graph(grammar, side))) }));
    json!({
        "version": 1,
        "name": grammar.name,
        "types": {
            "dims": grammar.dims,
            "faceTypes": list(faces),
            "edgeTypes": list(edges),
            "vertexTypes": list(vertices.chain([joint])),
        },
        "rules": list(rules),
        "starterRules": list(grammar.starters.iter().map(|starter| from_nothing(&starter.graph))),
        "groundRules": list(grammar.grounds.iter().map(from_nothing)),
        "grounded": !grammar.grounds.is_empty(),
        "emptyGraph": empty,
    })
}

fn list(entries: impl Iterator<Item = Value>) -> Value {
    entries.collect()
}

/// Vertices go in reverse, so that the reader has to renumber them. Each half-edge leads to a terminator of its
/// own, since only the vertex of its `next` is read.
fn graph(grammar: &Grammar, graph: &Graph) -> Value {
    let vertex = |node: usize| graph.nodes.len() - 1 - node;
    let (mut edges, mut halves) = (Vec::new(), Vec::new());
    for (index, edge) in graph.edges.iter().enumerate() {
        let kind = &grammar.edges[edge.kind];
        let mut slots = Vec::new();
        for (face, from, to, forward) in
            [(kind.right, edge.to, edge.from, false), (kind.left, edge.from, edge.to, true)]
        {
            if face.is_some() {
                let half = halves.len();
                slots.push([half]);
                halves.push(
                    json!({ "vertex": vertex(from), "edge": index, "next": half + 1, "forward": forward }),
                );
                halves.push(json!({ "vertex": vertex(to), "edge": -1, "next": -1 }));
            }
        }
        edges.push(json!({ "halfEdges": slots }));
    }
    let types = graph.nodes.iter().rev().map(|node| match *node {
        Node::Vertex(kind) => json!({ "kind": "v", "type": kind }),
        Node::Joint => json!({ "kind": "v", "type": grammar.vertices.len() }),
        Node::Stub(_) => json!({ "kind": "e", "type": -1 }),
    });
    let stubs = (0..).map_while(|number| graph.nodes.iter().position(|&node| node == Node::Stub(number)));
    json!({
        "interior": { "edges": edges, "halfEdges": halves },
        "vertexTypes": list(types),
        "edgeTypes": list(graph.edges.iter().map(|edge| edge.kind.into())),
        "morphism": { "vertices": list(stubs.map(|node| vertex(node).into())) },
    })
}

pub fn version_0(grammar: &Grammar) -> Value {
    let mut solution = version_1(grammar);
    solution.as_object_mut().unwrap().retain(|key, _| key != "version" && key != "name");
    rename_for_version_0(&mut solution);
    json!({ "name": grammar.name, "settings": {}, "data": [1, "two"], "solution": solution })
}

fn rename_for_version_0(value: &mut Value) {
    match value {
        Value::Array(entries) => entries.iter_mut().for_each(rename_for_version_0),
        Value::Object(object) => {
            let is_graph = object.contains_key("interior");
            for (key, mut value) in std::mem::take(object) {
                rename_for_version_0(&mut value);
                let wrapped = || list(value.as_array().unwrap().iter().map(|kind| json!({ "type": kind })));
                let (key, value) = match key.as_str() {
                    "edgeTypes" if is_graph => ("edges", wrapped()),
                    "faceTypes" if is_graph => ("faces", wrapped()),
                    "vertexTypes" if is_graph => ("vertices", value),
                    "rules" => ("transitions", value),
                    "starterRules" => ("starterTransitions", value),
                    "groundRules" => ("groundTransitions", value),
                    "emptyGraph" => ("emptyNet", value),
                    "halfEdgeTypes" => ("connections", value),
                    "edgeSettings" => ("brush", value),
                    other => (other, value),
                };
                object.insert(key.into(), value);
            }
        }
        _ => {}
    }
}
