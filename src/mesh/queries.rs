//! What gameplay asks of a finished drawing.

use std::collections::BTreeSet;

use nalgebra::Vector3;

use super::{Mesh, NO_FACE};
use crate::Snapshot;

/// How far outside a triangle a point may lie, as a share of the triangle, so that none slips between two.
const SLACK: f64 = 1e-5;

impl Mesh {
    /// The snapshot's face that lies nearest under or over a point, within `tolerance`. Works in any convention,
    /// and looks at every triangle.
    pub fn face_at(&self, point: [f32; 3], tolerance: f32) -> Option<u32> {
        let wide = |at: [f32; 3]| Vector3::from(at).cast::<f64>();
        let candidates = self.surfaces.iter().flat_map(|surface| {
            surface.triangles.iter().zip(&surface.source_faces).filter_map(|(triangle, &face)| {
                let [a, b, c] = triangle.map(|corner| wide(surface.positions[corner as usize]) - wide(point));
                let normal = (b - a).cross(&(c - a));
                let distance = normal.try_normalize(0.0)?.dot(&a).abs();
                let is_inside = [(a, b), (b, c), (c, a)]
                    .iter()
                    .all(|(from, to)| from.cross(to).dot(&normal) >= -SLACK * normal.norm_squared());
                (is_inside && face != NO_FACE && distance <= f64::from(tolerance)).then_some((distance, face))
            })
        });
        candidates.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, face)| face)
    }
}

impl Snapshot {
    /// The edges that have one of these faces on one side only, as pairs of vertices.
    ///
    /// # Panics
    /// If there is no such face.
    pub fn border(&self, faces: &[u32]) -> Vec<[u32; 2]> {
        let mut border = BTreeSet::new();
        for ring in faces.iter().flat_map(|&face| &self.faces[face as usize].loops) {
            for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                if !border.remove(&[to, from]) {
                    border.insert([from, to]);
                }
            }
        }
        border.into_iter().collect()
    }
}
