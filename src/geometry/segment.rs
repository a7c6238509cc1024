//! Straight segments: distances, and crossings with rays.

use super::{Basis, Bounds, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub from: Vec3,
    pub to: Vec3,
}

impl Segment {
    pub fn at(&self, fraction: f64) -> Vec3 {
        self.from + (self.to - self.from) * fraction
    }

    pub fn length(&self) -> f64 {
        (self.to - self.from).norm()
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::between(&self.from, &self.to)
    }

    /// Whether any two points of the segments, neither of zero length, are closer than `distance`.
    pub fn within(&self, other: &Self, distance: f64) -> bool {
        let (a, b, apart) = (self.to - self.from, other.to - other.from, self.from - other.from);
        let (aa, ab, bb) = (a.dot(&a), a.dot(&b), b.dot(&b));
        let (a_apart, b_apart) = (a.dot(&apart), b.dot(&apart));
        let skew = aa * bb - ab * ab;
        // Start from the closest point of the two lines, then clamp to each segment in turn.
        let s = if skew > 1e-14 * aa * bb { (ab * b_apart - bb * a_apart) / skew } else { 0.0 };
        let t = ((ab * s.clamp(0.0, 1.0) + b_apart) / bb).clamp(0.0, 1.0);
        let s = ((ab * t - a_apart) / aa).clamp(0.0, 1.0);
        (apart + a * s - b * t).norm_squared() < distance * distance
    }

    /// Where the line through `origin` along `dir` crosses the segment, all in one plane, if it does: the
    /// distance along it, and whether the segment passes from right to left. `dir` is a unit
    /// vector, and `left` is `normal × dir`.
    /// A vertex on the line counts as to its right, so that edges which meet there are counted once.
    pub fn crossing(&self, origin: &Vec3, dir: &Vec3, left: &Vec3) -> Option<(f64, bool)> {
        let (from, to) = (left.dot(&(self.from - origin)), left.dot(&(self.to - origin)));
        ((from > 0.0) != (to > 0.0)).then(|| (dir.dot(&(self.at(from / (from - to)) - origin)), to > 0.0))
    }

    /// The segment's share in the winding number of a loop round `point`: -1, 0 or 1.
    pub fn winding(&self, point: &Vec3, plane: &Basis) -> i64 {
        match self.crossing(point, &plane.u, &plane.v) {
            Some((ahead, leftwards)) if ahead > 0.0 => 2 * i64::from(leftwards) - 1,
            _ => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn distance_agrees_with_dense_sampling() {
        let mut random = Random::new(1);
        // Whole coordinates make many pairs parallel, collinear or touching.
        let mut point = || Vec3::from_fn(|_, _| random.index(4) as f64);
        for _ in 0..500 {
            let (a, b) = (Segment { from: point(), to: point() }, Segment { from: point(), to: point() });
            if a.from == a.to || b.from == b.to {
                continue;
            }
            let pairs = (0..=60).flat_map(|i| (0..=60).map(move |j| (i as f64 / 60.0, j as f64 / 60.0)));
            let sampled = pairs.map(|(s, t)| (a.at(s) - b.at(t)).norm()).fold(f64::MAX, f64::min);
            assert!(a.within(&b, sampled + 1e-9), "{a:?} {b:?}");
            assert!(sampled < 0.1 || !a.within(&b, sampled - 0.1), "{a:?} {b:?}");
        }
    }
}
