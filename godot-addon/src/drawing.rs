//! What a result holds: enough to draw and to query it without its grammar.

use godot::prelude::*;
use graftwork::dress::Instances;
use graftwork::mesh::{Mesh, NO_FACE, Surface};
use graftwork::player::View;
use graftwork::{Generator, Snapshot};

use crate::space::{Placement, convention};

#[derive(Debug, PartialEq)]
pub struct Drawing {
    /// In core coordinates.
    pub snapshot: Snapshot,
    /// In Godot's axes.
    pub mesh: Mesh,
    /// In Godot's axes.
    pub props: Vec<Instances>,
    /// Whether the dressing made a 2D drawing solid.
    pub extruded: bool,
    /// Why the dressing was left off, or empty.
    pub refusal: String,
    pub face_types: Vec<FaceType>,
    /// The ending's name. Empty if the run is not over.
    pub ending: String,
    /// Why the run did less than it was asked to, or empty.
    pub shortfall: String,
    pub steps: u64,
}

#[derive(Debug, PartialEq)]
pub struct FaceType {
    pub name: String,
    /// In Godot's axes.
    pub normal: [f32; 3],
}

impl Default for Drawing {
    fn default() -> Self {
        Self {
            snapshot: Snapshot { dims: 3, size: [0.0; 3], vertices: vec![], edges: vec![], faces: vec![] },
            mesh: Mesh::default(),
            props: vec![],
            extruded: false,
            refusal: String::new(),
            face_types: vec![],
            ending: String::new(),
            shortfall: String::new(),
            steps: 0,
        }
    }
}

impl Drawing {
    pub fn new(view: View, generator: &Generator) -> Self {
        let face_types = generator.rulebook().grammar().faces.iter().map(|kind| FaceType {
            name: kind.name.clone(),
            normal: convention().direction(kind.unit_normal().map(|part| part as f32)),
        });
        Self {
            snapshot: view.snapshot,
            mesh: view.mesh,
            props: view.instances,
            extruded: view.extruded,
            refusal: view.refusal.map(|problem| problem.to_string()).unwrap_or_default(),
            face_types: face_types.collect(),
            ending: generator.ending().map_or("", |ending| ending.name()).into(),
            shortfall: generator.shortfall().map(|problem| problem.to_string()).unwrap_or_default(),
            steps: generator.stats().steps,
        }
    }

    pub fn placement(&self) -> Placement {
        Placement::of_volume(self.snapshot.size)
    }

    pub fn position(&self, vertex: u32) -> Vector3 {
        self.placement().place_core(self.snapshot.vertices[vertex as usize].at)
    }

    pub fn type_of(&self, face: u32) -> &FaceType {
        &self.face_types[self.snapshot.faces[face as usize].kind as usize]
    }

    /// The type of a triangle's source face, unless the triangle is of a wall or sweep with a look of its own.
    pub fn type_shown(&self, surface: &Surface, face: u32) -> Option<u32> {
        Some(self.snapshot.faces.get(face as usize)?.kind).filter(|kind| surface.face_types.contains(kind))
    }

    /// The faces whose type, or whose type's surface, has one of these names. All faces if there are no names.
    pub fn faces_named(&self, names: &[String]) -> Vec<u32> {
        let mut wanted: Vec<_> =
            self.face_types.iter().map(|kind| names.is_empty() || names.contains(&kind.name)).collect();
        for surface in self.mesh.surfaces.iter().filter(|surface| names.contains(&surface.name)) {
            surface.face_types.iter().for_each(|&kind| wanted[kind as usize] = true);
        }
        let faces = self.snapshot.faces.iter().zip(0..);
        faces.filter(|(face, _)| wanted[face.kind as usize]).map(|(_, index)| index).collect()
    }

    /// Whether every index points at something. Stored bytes may be damaged.
    pub fn is_consistent(&self) -> bool {
        let Snapshot { vertices, edges, faces, .. } = &self.snapshot;
        let below = |indices: &[u32], count: usize| indices.iter().all(|&index| (index as usize) < count);
        let is_whole = |surface: &Surface| {
            let corners = surface.positions.len();
            [surface.normals.len(), surface.uvs.len()] == [corners; 2]
                && surface.source_faces.len() == surface.triangles.len()
                && below(surface.triangles.as_flattened(), corners)
        };
        edges.iter().all(|edge| below(&[edge.from, edge.to], vertices.len()))
            && faces.iter().all(|face| {
                below(&[face.kind], self.face_types.len())
                    && face.loops.iter().all(|ring| below(ring, vertices.len()))
            })
            && self.props.iter().flat_map(|prop| &prop.mesh).flat_map(|mesh| &mesh.surfaces).all(is_whole)
            && self.mesh.surfaces.iter().all(|surface| {
                is_whole(surface)
                    && surface
                        .source_faces
                        .iter()
                        .all(|&face| face == NO_FACE || (face as usize) < faces.len())
                    && below(&surface.face_types, self.face_types.len())
            })
    }
}
