//! Gathers faces into surfaces.

use super::triangulate::Triangulator;
use super::{Mesh, Surface, narrow};
use crate::Grammar;
use crate::geometry::{Basis, Vec3};

pub struct Builder {
    surfaces: Vec<Surface>,
    surface_of_type: Vec<Option<usize>>,
    frames: Vec<Basis>,
    triangulator: Triangulator,
}

impl Builder {
    pub fn new(grammar: &Grammar) -> Self {
        let (surfaces, surface_of_type) = group_face_types(grammar);
        let frames = grammar.faces.iter().map(|kind| uv_axes(kind.unit_normal().into())).collect();
        Self { surfaces, surface_of_type, frames, triangulator: Triangulator::default() }
    }

    /// Adds what lies to the left of some loops, unless it is the 2D background.
    pub fn add(&mut self, kind: usize, source: u32, loops: &[Vec<u32>], position: impl Fn(u32) -> Vec3) {
        let Some(surface) = self.surface_of_type[kind] else { return };
        let (surface, frame) = (&mut self.surfaces[surface], &self.frames[kind]);
        let (corners, triangles) =
            self.triangulator.run(loops, |vertex| frame.coordinates(&position(vertex)));
        let first = surface.positions.len() as u32;
        surface.positions.extend(corners.iter().map(|corner| narrow(position(corner.vertex).into())));
        surface.normals.resize(surface.positions.len(), narrow(frame.normal.into()));
        surface.uvs.extend(corners.iter().map(|corner| narrow(corner.uv)));
        surface.triangles.extend(triangles.iter().map(|triangle| triangle.map(|corner| first + corner)));
        surface.source_faces.resize(surface.triangles.len(), source);
    }

    /// What has been added since the last call.
    pub fn take(&mut self) -> Mesh {
        let used = self.surfaces.iter_mut().filter(|surface| !surface.positions.is_empty()).map(|surface| {
            let (name, face_types) = (surface.name.clone(), surface.face_types.clone());
            let blank = Surface { name, color: surface.color, face_types, ..Surface::default() };
            std::mem::replace(surface, blank)
        });
        Mesh { surfaces: used.filter(|surface| !surface.triangles.is_empty()).collect(), ..Mesh::default() }
    }
}

/// Files round normals to four digits, so a smaller tilt than this says nothing about which way is up.
const LEVEL: f64 = 1e-3;

/// The axes of a face's UVs. They depend on its normal alone, so that coplanar faces share them.
pub fn uv_axes(normal: Vec3) -> Basis {
    let up = if normal.xy().norm() < LEVEL { Vec3::y() } else { Vec3::z() };
    Basis::with_u(normal, up.cross(&normal).normalize())
}

/// An empty surface for each look, and each face type's place among them.
pub fn group_face_types(grammar: &Grammar) -> (Vec<Surface>, Vec<Option<usize>>) {
    let (looks, surface_of_type) = crate::looks::group_face_types(grammar);
    let empty = looks.into_iter().map(|look| Surface {
        name: look.name,
        color: look.color,
        face_types: look.face_types,
        ..Surface::default()
    });
    (empty.collect(), surface_of_type)
}
