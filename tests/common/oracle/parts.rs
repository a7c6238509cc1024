//! Each vertex and each edge against its own type.

use graftwork::grammar::{Length, Port};
use graftwork::{Grammar, Snapshot};
use nalgebra::Vector3;

use super::{TOUCH, TURN, position};

/// How far a length may be outside its range, or off its tiles.
const STRETCH: f64 = 1e-4;

/// Faults that would make any other check panic or mislead.
pub fn unreadable(grammar: &Grammar, drawing: &Snapshot) -> Vec<String> {
    let mut found = Vec::new();
    let exists = |vertex: &u32| (*vertex as usize) < drawing.vertices.len();
    if drawing.dims != grammar.dims {
        found.push(format!("the drawing is {}D and the grammar {}D", drawing.dims, grammar.dims));
    }
    for (index, vertex) in drawing.vertices.iter().enumerate() {
        if vertex.kind as usize >= grammar.vertices.len() {
            found.push(format!("vertex {index}: no such type"));
        }
        if !vertex.at.iter().all(|part| part.is_finite()) {
            found.push(format!("vertex {index}: its position is not finite"));
        }
    }
    for (index, edge) in drawing.edges.iter().enumerate() {
        if edge.kind as usize >= grammar.edges.len() || !exists(&edge.from) || !exists(&edge.to) {
            found.push(format!("edge {index}: no such type or vertex"));
        } else if (position(drawing, edge.to) - position(drawing, edge.from)).norm() < TOUCH {
            found.push(format!("edge {index}: has no length"));
        }
    }
    for (index, face) in drawing.faces.iter().enumerate() {
        if face.kind as usize >= grammar.faces.len() || !face.loops.iter().flatten().all(exists) {
            found.push(format!("face {index}: no such type or vertex"));
        }
        if face.loops.is_empty() || face.loops.iter().any(Vec::is_empty) {
            found.push(format!("face {index}: lacks a loop"));
        }
    }
    found
}

pub fn faults(grammar: &Grammar, drawing: &Snapshot) -> Vec<String> {
    let mut found = Vec::new();
    let mut ports = vec![Vec::new(); drawing.vertices.len()];
    for (index, edge) in drawing.edges.iter().enumerate() {
        ports[edge.from as usize].push(Port { edge: edge.kind as usize, starts: true });
        ports[edge.to as usize].push(Port { edge: edge.kind as usize, starts: false });

        let kind = &grammar.edges[edge.kind as usize];
        let span = position(drawing, edge.to) - position(drawing, edge.from);
        let (length, Length { min, max, tile }) = (span.norm(), kind.length);
        if kind.splice {
            found.push(format!("edge {index}: a splice was left in the drawing"));
        }
        if (span / length - Vector3::from(kind.dir).normalize()).norm() > TURN {
            found.push(format!("edge {index}: does not run along the direction of {}", kind.name));
        }
        if kind.left.is_none() || kind.right.is_none() {
            continue;
        }
        if length < min - STRETCH || length > max + STRETCH {
            found.push(format!("edge {index}: length {length} is outside {min} to {max}"));
        }
        if let Some(tile) = tile.filter(|tile| (length - (length / tile).round() * tile).abs() > STRETCH) {
            found.push(format!("edge {index}: length {length} is not a multiple of {tile}"));
        }
    }

    let [x, y, z] = drawing.size;
    let size = [x, y, if drawing.dims == 2 { 0.0 } else { z }];
    for (index, (vertex, mut ports)) in drawing.vertices.iter().zip(ports).enumerate() {
        let kind = &grammar.vertices[vertex.kind as usize];
        let mut expected = kind.ports.clone();
        expected.sort();
        ports.sort();
        if kind.splice {
            found.push(format!("vertex {index}: a splice's joint was left in the drawing"));
        } else if ports.is_empty() || ports != expected {
            found.push(format!("vertex {index}: its edges are not those of {}", kind.name));
        }
        if (0..3).any(|axis| vertex.at[axis] < -TOUCH || vertex.at[axis] > size[axis] + TOUCH) {
            found.push(format!("vertex {index}: {:?} is outside the volume", vertex.at));
        }
    }
    found
}
