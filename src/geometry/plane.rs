//! Coordinates within a plane.

use super::{GENERIC, Vec3};

/// A unit normal and two unit axes across it, with `u × v = normal`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Basis {
    pub normal: Vec3,
    /// Level, unless the plane itself is; then along x.
    pub u: Vec3,
    pub v: Vec3,
}

impl Basis {
    pub fn new(normal: Vec3) -> Self {
        let u = Vec3::z().cross(&normal).try_normalize(1e-9).unwrap_or_else(Vec3::x);
        Self { normal, u, v: normal.cross(&u) }
    }

    /// The angle of a direction in the plane, counter-clockwise from `u`.
    pub fn angle(&self, dir: &Vec3) -> f64 {
        libm::atan2(dir.dot(&self.v), dir.dot(&self.u))
    }

    /// A unit vector in the plane that is parallel to no edge, so that a ray along it misses every vertex.
    pub fn askew(&self) -> Vec3 {
        (self.u + self.v * (GENERIC / 16.0)).normalize()
    }

    /// Another such direction, well away from `askew`.
    pub fn aside(&self) -> Vec3 {
        self.v + self.u * GENERIC
    }
}
