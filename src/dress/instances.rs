//! Where props stand.

use nalgebra::{Quaternion, UnitQuaternion, Vector3};

use crate::mesh::{Axes, Convention, Mesh};

/// Every copy of one prop.
#[derive(Clone, Debug, PartialEq)]
pub struct Instances {
    /// The prop's name, by which an engine may put an asset of its own in its place.
    pub name: String,
    /// Its mesh, in the same convention and units as the drawing's. None if the name is only a name.
    pub mesh: Option<Mesh>,
    /// One for each copy.
    pub transforms: Vec<Transform>,
}

/// Scales a prop along its own axes, then rotates it, then moves it. It never mirrors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// Where the prop's origin goes.
    pub position: [f32; 3],
    /// A unit quaternion: x, y, z, w. On a canvas it is about z, by the angle 2 atan2(z, w).
    pub rotation: [f32; 4],
    /// Each above 0, and 1 for the prop's own size in any units.
    pub scale: [f32; 3],
}

impl Transform {
    /// Where a point of the prop's mesh goes.
    pub fn point(&self, at: [f32; 3]) -> [f32; 3] {
        let scaled = Vector3::from(at).component_mul(&Vector3::from(self.scale));
        (self.quaternion() * scaled + Vector3::from(self.position)).into()
    }

    /// Which way a normal of the prop's mesh then points.
    pub fn normal(&self, normal: [f32; 3]) -> [f32; 3] {
        (self.quaternion() * Vector3::from(normal).component_div(&Vector3::from(self.scale)).normalize())
            .into()
    }

    /// The same transform for a mesh in an engine's convention. It must be in core coordinates.
    pub fn converted(self, convention: Convention) -> Self {
        // A canvas has Unreal's axes, and drops z from positions only.
        let solid =
            Convention::from(if convention.axes == Axes::Canvas { Axes::Unreal } else { convention.axes });
        let [x, y, z, w] = self.rotation;
        let axis = solid.direction([x, y, z]);
        // In left-handed axes the same turn goes the other way round.
        let is_left_handed = matches!(solid.axes, Axes::Unity | Axes::Unreal);
        let [x, y, z] = if is_left_handed { axis.map(|part| 0.0 - part) } else { axis };
        Self {
            position: convention.point(self.position.map(f64::from)),
            rotation: [x, y, z, w],
            scale: solid.direction(self.scale).map(f32::abs),
        }
    }

    fn quaternion(&self) -> UnitQuaternion<f32> {
        UnitQuaternion::new_unchecked(Quaternion::from(self.rotation))
    }
}

impl Instances {
    /// The same instances in an engine's convention. They must be in core coordinates.
    pub fn converted(mut self, convention: Convention) -> Self {
        self.transforms.iter_mut().for_each(|transform| *transform = transform.converted(convention));
        Self { mesh: self.mesh.map(|mesh| mesh.converted(convention)), ..self }
    }
}
