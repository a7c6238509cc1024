//! Points at the live drawing, with no mesh.

use super::Convention;
use crate::Generator;
use crate::geometry::Vec3;

/// What a ray meets first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// Where, in the convention asked for.
    pub point: [f32; 3],
    /// The face's unit normal, whichever side the ray came from. On the bare floor, up.
    pub normal: [f32; 3],
    /// None on the bare floor of the volume, or on the 2D background.
    pub face_type: Option<u32>,
}

impl Generator {
    /// The first face along a ray, or else the floor of the volume. The ray may start anywhere, and `direction`
    /// have any length. In 2D, a ray that starts in the plane, as on a canvas, hits where it starts.
    /// Reads only what lies along the ray.
    pub fn cast_ray(&self, convention: Convention, origin: [f32; 3], direction: [f32; 3]) -> Option<Hit> {
        let [origin, direction] = [origin, direction].map(|at| Vec3::from(convention.core_point(at)));
        if !origin.iter().chain(&direction).all(|x| x.is_finite()) {
            return None;
        }
        let (drawing, catalog) = self.live();
        let (point, face) = drawing.point_at(catalog, &origin, &direction)?;
        let normal = face.map_or(Vec3::z(), |face| catalog.faces[face].basis.normal);
        Some(Hit {
            point: convention.point(point.into()),
            normal: convention.direction(normal.cast().into()),
            face_type: face.map(|face| face as u32),
        })
    }
}
