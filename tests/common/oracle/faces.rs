//! Each face as a flat polygon with holes, and faces that share a plane.

use graftwork::snapshot::Face;
use graftwork::{Grammar, Snapshot};
use nalgebra::Vector3;

use super::plane::{View, area_vector};
use super::sides::{self, Side};
use super::{Bounds, TOUCH, TURN, position};

/// How far a vertex may be from its face's plane.
const WARP: f64 = 1e-4;
/// A loop made only of lines has no more area than this, after rounding.
pub const NO_AREA: f64 = 1e-10;

/// A face that has passed its own checks.
pub struct Flat<'a> {
    /// Along the outline's measured normal, which is more exact than its type's.
    pub view: View<'a>,
    pub sides: Vec<Side>,
    pub bounds: Bounds,
    /// A point no further than this from the plane lies in it.
    pub thickness: f64,
    origin: Vector3<f64>,
}

impl Flat<'_> {
    pub fn height(&self, point: Vector3<f64>) -> f64 {
        (point - self.origin).dot(&self.view.normal)
    }

    /// Whether `point` is in the face, given that it is not on its border.
    pub fn holds(&self, point: Vector3<f64>) -> bool {
        self.height(point).abs() <= self.thickness && self.view.winding_at(point, &self.sides) != 0
    }

    pub fn has_vertex(&self, vertex: u32) -> bool {
        self.sides.iter().any(|side| side[0] == vertex)
    }

    /// Whether the face covers what lies just left of `side`, as `view` sees it.
    pub fn covers_left_of(&self, side: Side, view: View) -> bool {
        self.bounds.meets(&Bounds::of([view.along(side, 0.5)])) && view.winding_beside(side, &self.sides) != 0
    }
}

pub fn flatten<'a>(grammar: &Grammar, drawing: &'a Snapshot) -> Result<Vec<Flat<'a>>, Vec<String>> {
    let (mut flats, mut found) = (Vec::new(), Vec::new());
    for (index, face) in drawing.faces.iter().enumerate() {
        match flat(grammar, drawing, face) {
            Ok(flat) => flats.push(flat),
            Err(fault) => found.push(format!("face {index}: {fault}")),
        }
    }
    if found.is_empty() { Ok(flats) } else { Err(found) }
}

fn flat<'a>(grammar: &Grammar, drawing: &'a Snapshot, face: &Face) -> Result<Flat<'a>, String> {
    let loops: Vec<Vec<Side>> = face.loops.iter().map(|ring| sides::of_loop(ring).collect()).collect();
    let sides = loops.concat();
    let expected = Vector3::from(grammar.faces[face.kind as usize].normal).normalize();
    let area = area_vector(drawing, &loops[0]);
    if area.dot(&expected) <= 0.0 {
        return Err("its outline is not counter-clockwise".into());
    }

    let view = View { drawing, normal: area.normalize() };
    let origin = position(drawing, sides[0][0]);
    let corners = || sides.iter().map(|side| position(drawing, side[0]));
    let warp = corners().map(|corner| (corner - origin).dot(&view.normal).abs()).fold(0.0, f64::max);
    if warp > WARP {
        return Err(format!("is not flat, by {warp}"));
    }
    if (view.normal - expected).norm() > TURN {
        return Err("does not face along its type's normal".into());
    }

    for (index, ring) in loops.iter().enumerate() {
        if index > 0 && area_vector(drawing, ring).dot(&view.normal) > NO_AREA {
            return Err(format!("hole {index} is not clockwise"));
        }
        for (&side, &next) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            if view.next(side, &sides) != Some(next) {
                return Err(format!("loop {index} takes the wrong turn at vertex {}", side[1]));
            }
        }
    }
    // Nothing crosses, so one side speaks for its whole loop.
    if let Some(index) = loops.iter().position(|ring| view.winding_beside(ring[0], &sides) != 1) {
        return Err(format!("loop {index} is not directly inside the face"));
    }
    Ok(Flat { view, bounds: Bounds::of(corners()), thickness: warp + TOUCH, origin, sides })
}

/// No edges cross, so where two faces in one plane overlap, one covers the inner side of a side of the other.
pub fn overlaps(drawing: &Snapshot, faces: &[Flat]) -> Vec<String> {
    let reaches_into = |face: &Flat, other: &Flat| {
        let in_plane = |side: &Side| other.height(position(drawing, side[0])).abs() <= other.thickness;
        face.sides.iter().all(in_plane)
            && face.sides.iter().any(|&side| other.covers_left_of(side, face.view))
    };
    let mut found = Vec::new();
    for (j, second) in faces.iter().enumerate() {
        for (i, first) in faces[..j].iter().enumerate() {
            if first.bounds.meets(&second.bounds)
                && (reaches_into(first, second) || reaches_into(second, first))
            {
                found.push(format!("faces {i} and {j} overlap in one plane"));
            }
        }
    }
    found
}
