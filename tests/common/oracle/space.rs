//! In 3D, edges and faces against faces, and faces against solids.

use graftwork::Snapshot;
use nalgebra::Vector3;

use super::contacts::distance_to;
use super::faces::Flat;
use super::plane::{View, same_edge};
use super::sides::Side;
use super::{Bounds, TOUCH, position};

pub fn collisions(drawing: &Snapshot, faces: &[Flat]) -> Vec<String> {
    let mut found = Vec::new();
    for (index, edge) in drawing.edges.iter().enumerate() {
        let ends = [edge.from, edge.to];
        let bounds = Bounds::of(ends.map(|end| position(drawing, end)));
        for (number, face) in faces.iter().enumerate().filter(|(_, face)| face.bounds.meets(&bounds)) {
            if let Some(verb) = collision(drawing, ends, face) {
                found.push(format!("edge {index} {verb} face {number}"));
            }
        }
    }
    for (j, second) in faces.iter().enumerate() {
        for (i, first) in faces[..j].iter().enumerate() {
            if first.bounds.meets(&second.bounds) && cut_between_corners(drawing, first, second) {
                found.push(format!("faces {i} and {j} cut through each other"));
            }
        }
    }
    found
}

/// Contact with the face's border is contact between edges, which has been ruled out.
fn collision(drawing: &Snapshot, ends: Side, face: &Flat) -> Option<&'static str> {
    let [from, to] = ends.map(|end| position(drawing, end));
    let (before, after) = (face.height(from), face.height(to));
    if before.min(after) > face.thickness || before.max(after) < -face.thickness {
        return None;
    }
    if before.abs().min(after.abs()) > face.thickness {
        return face.holds(from.lerp(&to, before / (before - after))).then_some("pierces");
    }
    if face.sides.iter().any(|&side| same_edge(side, ends)) {
        return None;
    }
    let end_touches = ends.iter().any(|&end| !face.has_vertex(end) && face.holds(position(drawing, end)));
    let lies_in = before.abs().max(after.abs()) <= face.thickness && face.holds(from.lerp(&to, 0.5));
    (end_touches || lies_in).then_some("touches")
}

/// Two faces can meet along a line from one shared vertex to another, with no edge passing through either.
fn cut_between_corners(drawing: &Snapshot, first: &Flat, second: &Flat) -> bool {
    let shared: Vec<u32> =
        first.sides.iter().map(|side| side[0]).filter(|&at| second.has_vertex(at)).collect();
    // Rounded directions leave edges that are meant to be in line a few millionths off it.
    let inside = |face: &Flat, point| {
        clearance(drawing, point, face.sides.iter()) > 100.0 * TOUCH && face.holds(point)
    };
    shared.iter().enumerate().any(|(index, &to)| {
        let mut middles = shared[..index].iter().map(|&from| first.view.along([from, to], 0.5));
        middles.any(|middle| inside(first, middle) && inside(second, middle))
    })
}

fn clearance<'s>(drawing: &Snapshot, point: Vector3<f64>, sides: impl Iterator<Item = &'s Side>) -> f64 {
    let distances = sides.map(|side| distance_to(point, side.map(|end| position(drawing, end))));
    distances.fold(f64::INFINITY, f64::min)
}

/// There must be air in front of every face: a ray from there enters as many solids as it leaves.
///
/// The ray goes straight up, so that it cannot slip past the rim of the ground, which is open and counts as
/// solid beneath. Walls need no ray, since every shape also has a face that is not upright.
pub fn buried_faces(drawing: &Snapshot, faces: &[Flat]) -> Vec<String> {
    let from_above = View { drawing, normal: Vector3::z() };
    let mut found = Vec::new();
    for (index, face) in faces.iter().enumerate().filter(|(_, face)| face.view.normal.z.abs() > 0.01) {
        let start = inner_point(drawing, face);
        let ray = Bounds::of([start, Vector3::new(start.x, start.y, f64::INFINITY)]);
        // The front of a face that looks down is below it, so the ray begins by entering through that face.
        let mut depth = -i32::from(face.view.normal.z < 0.0);
        for (number, other) in faces.iter().enumerate() {
            if number != index && other.bounds.meets(&ray) && other.height(start) * other.view.normal.z < 0.0
            {
                depth += from_above.winding_at(start, &other.sides);
            }
        }
        match depth {
            0 => {}
            1.. => found.push(format!("face {index} is inside a solid")),
            _ => found.push(format!("face {index} is inside out")),
        }
    }
    found
}

/// The odd fractions keep the point from lying exactly under an edge of a regular drawing.
fn inner_point(drawing: &Snapshot, face: &Flat) -> Vector3<f64> {
    let side = face.sides[0];
    let border = face.view.along(side, 0.437_291);
    let room = clearance(drawing, border, face.sides.iter().filter(|other| !same_edge(**other, side)));
    border + face.view.leftwards(side) * room * 0.618_34
}
