//! The example as a drawing, to show what was understood of it.

use super::types::Typed;
use crate::example::Shape;
use crate::geometry::Vec3;
use crate::grammar::{Grammar, Node};
use crate::snapshot::{Edge, Face, Snapshot, Vertex};

/// The room round the example, as a share of its width.
const MARGIN: f64 = 0.08;

/// `types` has its ground, if there is one. The example is moved into a volume of its own.
pub fn portrait(shape: &Shape, typed: &Typed, types: &Grammar) -> Snapshot {
    let (low, high) = typed.corners();
    let margin = Vec3::new(1.0, 1.0, 0.0) * MARGIN * (high - low).xy().max();
    let size = high - low + 2.0 * margin;
    let mut drawing =
        Snapshot { dims: types.dims, size: size.into(), vertices: vec![], edges: vec![], faces: vec![] };
    let mut add = |graph: &crate::grammar::Graph, at: &mut dyn Iterator<Item = Vec3>| {
        let first = drawing.vertices.len() as u32;
        for (node, at) in graph.nodes.iter().zip(at) {
            if let Node::Vertex(kind) = *node {
                drawing.vertices.push(Vertex { at: at.into(), kind: kind as u32 });
            }
        }
        drawing.edges.extend(graph.edges.iter().map(|edge| Edge {
            from: first + edge.from as u32,
            to: first + edge.to as u32,
            kind: edge.kind as u32,
        }));
        first
    };
    add(&typed.graph, &mut typed.at.iter().map(|at| at - low + margin));
    for (index, (face, &kind)) in shape.faces.iter().zip(&typed.faces).enumerate() {
        let mut loops: Vec<Vec<u32>> =
            face.loops.iter().map(|ring| ring.iter().map(|&vertex| vertex as u32).collect()).collect();
        if Some(index) == shape.ground {
            let Some(rim) = types.grounds.first() else { continue };
            let level = face.loops.first().map_or(0.0, |ring| typed.at[ring[0]].z - low.z);
            let corners = [(0.0, 0.0), (0.0, size.y), (size.x, size.y), (size.x, 0.0)];
            let first = add(rim, &mut corners.into_iter().map(|(x, y)| Vec3::new(x, y, level)));
            loops.insert(0, (first..first + 4).rev().collect());
        }
        drawing.faces.push(Face { kind: kind as u32, loops });
    }
    drawing
}
