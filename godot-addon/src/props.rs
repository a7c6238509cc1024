//! A dressing's props, as `MultiMesh` takes them.

use godot::prelude::*;
use graftwork::dress::{Instances, Transform};

use crate::space::{Placement, from_above};
use crate::surfaces::{self, Style};

pub fn place(transform: &Transform, placement: Placement) -> Transform3D {
    let [x, y, z, w] = transform.rotation;
    let turn = Quaternion::new(x, y, z, w);
    let turn = if turn.length() > 0.0 { Basis::from_quaternion(turn.normalized()) } else { Basis::IDENTITY };
    let [x, y, z] = transform.scale;
    Transform3D::new(turn * Basis::from_diagonal(x, y, z), placement.place(transform.position))
}

pub fn describe(prop: &Instances, placement: Placement, style: &Style) -> VarDictionary {
    let mut buffer = Vec::new();
    for Transform3D { basis, origin } in prop.transforms.iter().map(|each| place(each, placement)) {
        let [x, y, z] = basis.rows;
        match style.pixels_per_unit {
            Some(scale) => {
                let at = from_above(origin) * scale;
                buffer.extend([x.x, x.z, 0.0, at.x, z.x, z.z, 0.0, at.y]);
            }
            None => {
                buffer.extend([x.x, x.y, x.z, origin.x, y.x, y.y, y.z, origin.y, z.x, z.y, z.z, origin.z])
            }
        }
    }
    let batches =
        prop.mesh.iter().flat_map(|mesh| surfaces::face_batches(mesh, Placement::NONE, |_, _| None));
    vdict! {
        "name" => prop.name.as_str(),
        "count" => prop.transforms.len() as i64,
        "buffer" => &PackedFloat32Array::from(buffer),
        "surfaces" => &style.describe(batches),
    }
}
