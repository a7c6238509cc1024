//! What a shaded picture shows: the drawing, and a slab under its ground.

use super::depth::{self, Triangle};
use crate::export::color::{Color, to_linear};
use crate::export::patches;
use crate::export::view::{Point, THREE_QUARTER, bounds, point};
use crate::mesh::{Mesh, rgb};
use crate::{Grammar, Snapshot};

const SLAB_COLOR: Color = rgb(0xb3a692);

/// The slab's thickness below the deepest pit, as a share of the drawing's diagonal.
const SLAB_THICKNESS: f32 = 0.012;

/// How a face takes light.
#[derive(Clone, Copy)]
pub struct Look {
    /// Of unit length, on the side that the camera sees.
    pub normal: Point,
    /// Red, green and blue, in linear light.
    pub albedo: Point,
}

impl Look {
    fn new(normal: Point, [red, green, blue, _]: Color) -> Self {
        let normal = normal.try_normalize(0.0).unwrap_or_else(Point::z);
        let normal = if normal.dot(&THREE_QUARTER) < 0.0 { -normal } else { normal };
        Self { normal, albedo: [red, green, blue].map(to_linear).into() }
    }
}

pub struct Scene {
    mesh: Mesh,
    slab: Vec<Triangle>,
    /// For each patch of the mesh, and then for the slab's sides.
    pub looks: Vec<Look>,
    /// The snapshot's vertices, and whatever else the picture must frame.
    pub points: Vec<Point>,
    /// Pairs of indices into `points`.
    pub edges: Vec<[u32; 2]>,
}

impl Scene {
    pub fn new(grammar: &Grammar, snapshot: &Snapshot, mut mesh: Mesh) -> Self {
        let is_extruded = snapshot.dims == 2;
        if is_extruded {
            // Ceilings would hide the rooms.
            mesh.surfaces.iter_mut().for_each(|surface| surface.retain_facing(|[_, _, z]| z > -0.99));
        }
        let patches = patches::relabel(&mut mesh);
        let mut scene = Self {
            slab: Vec::new(),
            looks: patches.iter().map(|patch| Look::new(patch.normal, patch.color)).collect(),
            points: snapshot.vertices.iter().map(|vertex| point(vertex.at)).collect(),
            edges: snapshot.edges.iter().filter(|_| !is_extruded).map(|edge| [edge.from, edge.to]).collect(),
            mesh,
        };
        if !grammar.dressing.is_empty() {
            let corners = scene.mesh.surfaces.iter().flat_map(|surface| &surface.positions);
            scene.points.extend(corners.map(|&at| Point::from(at)));
        }

        // The slab gives the ground weight, and hides the backs of pits.
        let (centre, extent) = bounds(scene.points.iter().copied());
        let floor = centre.z - extent.z / 2.0 - SLAB_THICKNESS * extent.norm();
        let rims: Vec<_> =
            grammar.grounds.iter().flat_map(|ground| &ground.edges).map(|rim| rim.kind).collect();
        for rim in snapshot.edges.iter().filter(|edge| rims.contains(&(edge.kind as usize))) {
            let kind = &grammar.edges[rim.kind as usize];
            if kind.left.is_none() || kind.right.is_none() {
                scene.add_slab_side(rim.from, rim.to, floor);
            }
        }
        scene
    }

    fn add_slab_side(&mut self, from: u32, to: u32, floor: f32) {
        let [a, b] = [from, to].map(|vertex| self.points[vertex as usize]);
        let [below_a, below_b] = [a, b].map(|top| Point::new(top.x, top.y, floor));
        let (face, below) = (self.looks.len() as u32, self.points.len() as u32);
        self.looks.push(Look::new((b - a).cross(&Point::z()), SLAB_COLOR));
        self.slab.extend([([a, b, below_b], face), ([a, below_b, below_a], face)]);
        self.points.extend([below_a, below_b]);
        self.edges.extend([[from, below], [below, below + 1]]);
    }

    pub fn triangles(&self) -> impl Iterator<Item = Triangle> {
        depth::triangles(&self.mesh).chain(self.slab.iter().copied())
    }
}
