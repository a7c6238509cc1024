//! Geometry of loops, seen along a normal.

use std::f64::consts::TAU;

use graftwork::Snapshot;
use nalgebra::Vector3;

use super::position;
use super::sides::Side;

/// Perpendicular to the sides' plane and as long as their area; it points at whoever sees them counter-clockwise.
pub fn area_vector(drawing: &Snapshot, sides: &[Side]) -> Vector3<f64> {
    let arm = |vertex| position(drawing, vertex) - position(drawing, sides[0][0]);
    sides.iter().map(|&[from, to]| arm(from).cross(&arm(to))).sum::<Vector3<f64>>() / 2.0
}

/// A drawing seen from the side that `normal`, of unit length, points to.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub drawing: &'a Snapshot,
    pub normal: Vector3<f64>,
}

impl View<'_> {
    /// How many times `sides` run counter-clockwise round `point`.
    pub fn winding_at(&self, point: Vector3<f64>, sides: &[Side]) -> i32 {
        let ray = self.normal.cross(&Vector3::ith(self.normal.iamin(), 1.0));
        self.crossings(point, ray, sides.iter())
    }

    /// The same for a point just left of the middle of `side`, however little room there is.
    pub fn winding_beside(&self, side: Side, sides: &[Side]) -> i32 {
        let others = sides.iter().filter(|other| !same_edge(**other, side));
        self.crossings(self.along(side, 0.5), self.leftwards(side), others)
    }

    /// A vertex exactly on the ray counts as right of it, so that its two sides never both cross.
    fn crossings<'s>(
        &self,
        start: Vector3<f64>,
        ray: Vector3<f64>,
        sides: impl Iterator<Item = &'s Side>,
    ) -> i32 {
        let left = self.normal.cross(&ray);
        let crossing = |side: &Side| {
            let [from, to] = side.map(|vertex| position(self.drawing, vertex) - start);
            let (before, after) = (from.dot(&left), to.dot(&left));
            let crosses = (before > 0.0) != (after > 0.0);
            let ahead = crosses && from.lerp(&to, before / (before - after)).dot(&ray) > 0.0;
            i32::from(ahead) * if after > 0.0 { 1 } else { -1 }
        };
        sides.map(crossing).sum()
    }

    pub fn along(&self, [from, to]: Side, fraction: f64) -> Vector3<f64> {
        position(self.drawing, from).lerp(&position(self.drawing, to), fraction)
    }

    pub fn leftwards(&self, [from, to]: Side) -> Vector3<f64> {
        self.normal.cross(&(position(self.drawing, to) - position(self.drawing, from))).normalize()
    }

    /// The one of `sides` that comes after `side` round its face: the sharpest turn to the left.
    pub fn next(&self, [from, corner]: Side, sides: &[Side]) -> Option<Side> {
        let arm = |vertex| position(self.drawing, vertex) - position(self.drawing, corner);
        let opening = |&[_, to]: &Side| {
            let angle = arm(to).cross(&arm(from)).dot(&self.normal).atan2(arm(to).dot(&arm(from)));
            if to == from { TAU } else { angle.rem_euclid(TAU) }
        };
        sides
            .iter()
            .copied()
            .filter(|side| side[0] == corner)
            .min_by(|a, b| opening(a).total_cmp(&opening(b)))
    }
}

pub fn same_edge(side: Side, [from, to]: Side) -> bool {
    side == [from, to] || side == [to, from]
}
