//! Judges a finished shape, to choose between readings of one example.

use std::collections::BTreeMap;

use super::pool::steps;
use super::tolerance::median;
use crate::example::Shape;
use crate::geometry::Vec3;

/// Scores closer than this are a tie.
pub const TIE: f64 = 0.01;

/// An edge under this share of the median one, or a crease under this many radians, was hardly meant.
const HAIRLINE: f64 = 4e-3;

/// Whether the shape has such an edge or crease.
pub fn noisy(shape: &Shape) -> bool {
    let mut normals = BTreeMap::new();
    for face in &shape.faces {
        normals.extend(
            face.loops.iter().flat_map(|ring| steps(ring)).map(|step| (step, Vec3::from(face.normal))),
        );
    }
    let length =
        |&[a, b]: &[usize; 2]| (Vec3::from(shape.vertices[a]) - Vec3::from(shape.vertices[b])).norm();
    let hairline = HAIRLINE * median(normals.keys().map(length).collect());
    let mut creases = normals.iter().map(|(&[a, b], normal)| (normal - normals[&[b, a]]).norm());
    normals.keys().any(|step| length(step) < hairline)
        || creases.any(|crease| crease > 0.0 && crease < HAIRLINE)
}

/// Higher the more of the shape rests on its base, and the more of its top slopes like a roof.
pub fn poise(shape: &Shape) -> f64 {
    let at = |vertex: usize| Vec3::from(shape.vertices[vertex]) - Vec3::from(shape.vertices[0]);
    let height = (0..shape.vertices.len()).map(|vertex| at(vertex).z).fold(0.0, f64::max);
    let (mut top, mut score) = (f64::MIN_POSITIVE, 0.0);
    for face in &shape.faces {
        let edges = || face.loops.iter().flat_map(|ring| steps(ring));
        if edges().all(|[vertex, _]| at(vertex).z < 1e-3 * height) {
            continue;
        }
        // The area seen from above, which is negative for an overhang.
        let plan: f64 = edges().map(|[a, b]| at(a).cross(&at(b)).z / 2.0).sum();
        top += plan.max(0.0);
        score += match face.normal[2] {
            1.0 => 0.0,
            0.0.. => plan / 2.0,
            _ => plan,
        };
    }
    score / top
}
