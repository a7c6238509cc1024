//! Edges against edges. Every vertex ends an edge, so this covers vertices too.

use graftwork::Snapshot;
use graftwork::snapshot::Edge;
use nalgebra::Vector3;

use super::{Bounds, TOUCH, position};

type Segment = [Vector3<f64>; 2];

pub fn faults(drawing: &Snapshot) -> Vec<String> {
    let segment = |edge: &Edge| [position(drawing, edge.from), position(drawing, edge.to)];
    let bounds: Vec<Bounds> = drawing.edges.iter().map(|edge| Bounds::of(segment(edge))).collect();
    let mut found = Vec::new();
    for (j, second) in drawing.edges.iter().enumerate() {
        for (i, first) in drawing.edges[..j].iter().enumerate().filter(|&(i, _)| bounds[i].meets(&bounds[j]))
        {
            let free_ends = |edge: &Edge, other: &Edge| {
                let shared = [other.from, other.to];
                [edge.from, edge.to].into_iter().filter(move |end| !shared.contains(end))
            };
            let end_touches = |edge: &Edge, other: &Edge| {
                free_ends(edge, other).any(|end| distance_to(position(drawing, end), segment(other)) < TOUCH)
            };
            let meet = match free_ends(first, second).count() {
                0 => true,
                _ if end_touches(first, second) || end_touches(second, first) => true,
                1 => false,
                _ => middles_meet(segment(first), segment(second)),
            };
            if meet {
                found.push(format!("edges {i} and {j} cross or touch"));
            }
        }
    }
    found
}

pub fn distance_to(point: Vector3<f64>, [from, to]: Segment) -> f64 {
    let span = to - from;
    let along = ((point - from).dot(&span) / span.norm_squared()).clamp(0.0, 1.0);
    (from + span * along - point).norm()
}

/// Whether the point of one segment that is nearest to the other's line touches that other segment.
fn middles_meet([from, to]: Segment, other: Segment) -> bool {
    let (span, other_span) = (to - from, other[1] - other[0]);
    let across = span.cross(&other_span);
    let along = (other[0] - from).cross(&other_span).dot(&across) / across.norm_squared();
    // Parallel segments give no number in this range, or a harmless one; they can only meet at an end.
    (0.0..=1.0).contains(&along) && distance_to(from + span * along, other) < TOUCH
}
