//! Axis-aligned boxes.

use std::array::from_fn;

use super::Vec3;

/// A box in single precision, padded to four lanes so that each operation is one vector instruction.
/// Rounding keeps order, so boxes round two things that touch always overlap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: [f32; 4],
    pub high: [f32; 4],
}

impl Bounds {
    /// Overlaps nothing, and leaves any box as it is in a union.
    pub const EMPTY: Self = Self { low: [f32::INFINITY; 4], high: [f32::NEG_INFINITY; 4] };

    pub fn point(at: &Vec3) -> Self {
        let lanes = [at.x as f32, at.y as f32, at.z as f32, 0.0];
        Self { low: lanes, high: lanes }
    }

    pub fn between(a: &Vec3, b: &Vec3) -> Self {
        Self::point(a).union(&Self::point(b))
    }

    pub fn union(&self, other: &Self) -> Self {
        // Not `f32::min`, whose care for NaN costs several instructions.
        Self {
            low: from_fn(|i| if self.low[i] < other.low[i] { self.low[i] } else { other.low[i] }),
            high: from_fn(|i| if self.high[i] > other.high[i] { self.high[i] } else { other.high[i] }),
        }
    }

    pub fn grown(&self, margin: f64) -> Self {
        let margin = margin as f32;
        Self { low: self.low.map(|x| x - margin), high: self.high.map(|x| x + margin) }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        (0..4).fold(true, |all, i| all & (self.low[i] <= other.high[i]) & (other.low[i] <= self.high[i]))
    }

    pub fn contains(&self, other: &Self) -> bool {
        (0..4).fold(true, |all, i| all & (self.low[i] <= other.low[i]) & (other.high[i] <= self.high[i]))
    }

    pub fn min(&self) -> Vec3 {
        Vec3::from_fn(|i, _| self.low[i].into())
    }

    pub fn max(&self) -> Vec3 {
        Vec3::from_fn(|i, _| self.high[i].into())
    }

    pub fn extent(&self) -> Vec3 {
        self.max() - self.min()
    }

    /// How far a ray from inside the box runs before it leaves.
    pub fn exit(&self, origin: &Vec3, dir: &Vec3) -> f64 {
        let along = |i: usize| {
            let wall = if dir[i] > 0.0 { self.high[i] } else { self.low[i] };
            (f64::from(wall) - origin[i]) / dir[i]
        };
        (0..3).filter(|&i| dir[i].abs() > 1e-9).map(along).fold(f64::INFINITY, f64::min)
    }
}

impl Default for Bounds {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl FromIterator<Bounds> for Bounds {
    fn from_iter<I: IntoIterator<Item = Bounds>>(boxes: I) -> Self {
        boxes.into_iter().fold(Self::EMPTY, |all, one| all.union(&one))
    }
}
