//! What every cleaned shape must satisfy, and ways to compare shapes.

use std::collections::BTreeSet;

use graftwork::example::{Face, Footing, Shape};
use nalgebra::Vector3;

use crate::models::Model;

pub type Vec3 = Vector3<f64>;

pub fn steps(face: &Face) -> impl Iterator<Item = [usize; 2]> {
    face.loops.iter().flat_map(|ring| (0..ring.len()).map(|i| [ring[i], ring[(i + 1) % ring.len()]]))
}

pub fn name(face: &Face) -> &str {
    face.material.as_ref().map_or("none", |material| &material.name)
}

/// Negative for the ground, which has only holes.
pub fn area(shape: &Shape, face: &Face) -> f64 {
    let at = |vertex: usize| Vec3::from(shape.vertices[vertex]) - Vec3::from(shape.vertices[0]);
    steps(face).map(|[a, b]| at(a).cross(&at(b)).dot(&Vec3::from(face.normal)) / 2.0).sum()
}

pub fn area_of(shape: &Shape, material: &str) -> f64 {
    shape.faces.iter().filter(|face| name(face) == material).map(|face| area(shape, face)).sum()
}

pub fn volume(shape: &Shape) -> f64 {
    let depth = |face: &Face| Vec3::from(face.normal).dot(&Vec3::from(shape.vertices[face.loops[0][0]]));
    shape.faces.iter().map(|face| area(shape, face) * depth(face) / 3.0).sum()
}

/// The numbers of vertices and of faces.
pub fn counts(shape: &Shape) -> (usize, usize) {
    (shape.vertices.len(), shape.faces.len())
}

/// The model's shape, checked against all that `Shape` promises.
#[track_caller]
pub fn clean(model: &Model) -> Shape {
    let shape = model.shape();
    assert_exact(&shape);
    shape
}

/// The message for a model that cannot work.
#[track_caller]
pub fn refusal(model: &Model) -> String {
    Shape::from_example(&model.0, Footing::Found).map(|shape| counts(&shape)).unwrap_err().to_string()
}

#[track_caller]
pub fn assert_exact(shape: &Shape) {
    let run =
        |[a, b]: [usize; 2]| (Vec3::from(shape.vertices[b]) - Vec3::from(shape.vertices[a])).normalize();
    let all: BTreeSet<_> = shape.faces.iter().flat_map(steps).collect();
    assert_eq!(all.len(), shape.faces.iter().flat_map(steps).count(), "a step occurs twice");
    assert!(all.iter().all(|&[a, b]| all.contains(&[b, a])), "a step has no twin");
    let mut directions: Vec<Vec3> = Vec::new();
    let mut normals: Vec<Vec3> = Vec::new();
    for (index, face) in shape.faces.iter().enumerate() {
        let normal = Vec3::from(face.normal);
        assert!((normal.norm() - 1.0).abs() < 1e-14);
        assert!(shape.ground == Some(index) || area(shape, face) > 0.0, "face {index} is inside out");
        assert!(steps(face).all(|step| run(step).dot(&normal).abs() < 1e-7), "face {index} is not flat");
        match normals.iter().find(|other| other.cross(&normal).norm() < 2e-4) {
            Some(other) => assert!(*other == normal || *other == -normal, "{other:?} is nearly {normal:?}"),
            None => normals.push(normal),
        }
    }
    for direction in all.iter().map(|&step| run(step)) {
        match directions.iter().map(|other| other.cross(&direction).norm()).find(|&angle| angle < 2e-4) {
            Some(angle) => assert!(angle < 1e-6, "edges along {direction:?} differ by {angle}"),
            None => directions.push(direction),
        }
    }
    for vertex in 0..shape.vertices.len() {
        let spokes: Vec<_> = all.range([vertex, 0]..[vertex + 1, 0]).map(|&step| run(step)).collect();
        assert!(!spokes.is_empty(), "vertex {vertex} is unused");
        assert!(spokes.len() != 2 || (spokes[0] + spokes[1]).norm() > 1e-4, "vertex {vertex} is no corner");
    }
}

/// The same numbering and materials, and positions within `slack` once `map` has moved the first shape's.
#[track_caller]
pub fn assert_alike(first: &Shape, second: &Shape, map: impl Fn(Vec3) -> Vec3, slack: f64) {
    assert_eq!((counts(first), first.ground), (counts(second), second.ground));
    for (a, b) in first.vertices.iter().zip(&second.vertices) {
        assert!((map(Vec3::from(*a)) - Vec3::from(*b)).norm() <= slack, "{a:?} became {b:?}");
    }
    for (a, b) in first.faces.iter().zip(&second.faces) {
        assert_eq!((&a.loops, name(a)), (&b.loops, name(b)));
        assert!((Vec3::from(a.normal) - Vec3::from(b.normal)).norm() < 2e-3);
    }
}
