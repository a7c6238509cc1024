//! A mesh as the flat patches that pictures shade.

use super::color::Color;
use super::view::Point;
use crate::mesh::Mesh;

/// Triangles of one face, or of one side of a wall, sweep or prop.
#[derive(Clone, Copy)]
pub struct Patch {
    pub normal: Point,
    pub color: Color,
    /// Whether its surface is one that a dressing added.
    pub is_added: bool,
}

/// Lists the patches, and makes the mesh's `source_faces` index that list.
pub fn relabel(mesh: &mut Mesh) -> Vec<Patch> {
    let mut patches = Vec::new();
    for surface in &mut mesh.surfaces {
        let mut last = None;
        for (triangle, source) in surface.triangles.iter().zip(&mut surface.source_faces) {
            let normal = surface.normals[triangle[0] as usize];
            // Props have no faces to tell them apart, but each of their sides is a fan of its own.
            let fan = (*source == crate::mesh::NO_FACE).then_some(triangle[0]);
            if last.replace((*source, normal, fan)) != Some((*source, normal, fan)) {
                let is_added = surface.face_types.is_empty();
                patches.push(Patch { normal: normal.into(), color: surface.color, is_added });
            }
            *source = patches.len() as u32 - 1;
        }
    }
    patches
}
