//! Coordinates within a plane.

use super::{GENERIC, Vec3};

/// A unit normal and two unit axes across it, with `u × v = normal`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Basis {
    pub normal: Vec3,
    pub u: Vec3,
    pub v: Vec3,
}

impl Basis {
    /// With `u` level or, if the plane itself is, along x.
    pub fn new(normal: Vec3) -> Self {
        Self::with_u(normal, Vec3::z().cross(&normal).try_normalize(1e-9).unwrap_or_else(Vec3::x))
    }

    pub fn with_u(normal: Vec3, u: Vec3) -> Self {
        Self { normal, u, v: normal.cross(&u) }
    }

    pub fn coordinates(&self, at: &Vec3) -> [f64; 2] {
        [self.u.dot(at), self.v.dot(at)]
    }

    /// The angle of a direction in the plane, counter-clockwise from `u`.
    pub fn angle(&self, dir: &Vec3) -> f64 {
        let [u, v] = self.coordinates(dir);
        libm::atan2(v, u)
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
