//! Reads a drawing out as a snapshot: traces its loops, and gives each hole to the face that contains it.

use super::arena::Id;
use super::snapshot::{Edge, Face, Vertex};
use super::{Drawing, HalfId, SheetId, Snapshot};
use crate::geometry::Vec3;
use crate::rules::Catalog;

struct Hole {
    number: usize,
    vertices: Vec<u32>,
    sheet: SheetId,
    /// A direction in its plane, and its farthest point that way.
    outward: Vec3,
    tip: Vec3,
}

impl Drawing {
    pub fn snapshot(&self, catalog: &Catalog) -> Snapshot {
        let mut numbers = vec![0; self.vertices.span()];
        let mut vertices = Vec::with_capacity(self.vertices.len());
        for (id, vertex) in self.vertices.iter() {
            numbers[id.index()] = vertices.len() as u32;
            // Adding zero turns -0 into 0.
            vertices.push(Vertex { at: vertex.at.add_scalar(0.0).into(), kind: vertex.kind });
        }
        let edges = self.edges.iter().map(|(_, edge)| {
            let [from, to] = edge.ends.map(|end| numbers[end.index()]);
            Edge { from, to, kind: edge.kind }
        });
        let (edges, faces) = (edges.collect(), self.faces(catalog, &numbers));
        Snapshot { dims: catalog.dims as u8, size: self.size.into(), vertices, edges, faces }
    }

    fn faces(&self, catalog: &Catalog, numbers: &[u32]) -> Vec<Face> {
        const UNSEEN: u32 = u32::MAX;
        let mut loop_of = vec![UNSEEN; self.edges.span() * 2];
        let mut face_of_loop: Vec<Option<usize>> = Vec::new();
        let (mut faces, mut holes, mut halves) = (Vec::new(), Vec::new(), Vec::<HalfId>::new());
        for first in self.edges.iter().flat_map(|(id, _)| [id.half(0), id.half(1)]) {
            let Some(kind) = catalog.face(self.label(first)).filter(|_| loop_of[first.index()] == UNSEEN)
            else {
                continue;
            };
            let (number, mut half, mut turning) = (face_of_loop.len(), first, 0.0);
            halves.clear();
            while loop_of[half.index()] == UNSEEN {
                loop_of[half.index()] = number as u32;
                halves.push(half);
                let (next, turn) = self.next(half, catalog);
                (half, turning) = (next, turning + turn);
            }
            let vertices = halves.iter().map(|&half| numbers[self.origin(half).index()]).collect();
            face_of_loop.push((turning > 0.0).then_some(faces.len()));
            if turning > 0.0 {
                faces.push(Face { kind: kind as u32, loops: vec![vertices] });
            } else {
                let outward = catalog.faces[kind].basis.askew();
                let points = halves.iter().map(|&half| self.vertices[self.origin(half)].at);
                let tip =
                    points.max_by(|a, b| a.dot(&outward).total_cmp(&b.dot(&outward))).unwrap_or_default();
                holes.push(Hole { number, vertices, sheet: self.sheet(first), outward, tip });
            }
        }
        // A ray from a hole's tip meets its outline, or another hole of the same face that reaches farther.
        holes.sort_by(|a, b| b.tip.dot(&b.outward).total_cmp(&a.tip.dot(&a.outward)));
        for hole in holes {
            let origin = hole.tip + hole.outward * catalog.nudge();
            let hit = self.cast_in_sheet(catalog, hole.sheet, &origin, &hole.outward, f64::INFINITY);
            let face = hit.and_then(|(_, half)| *face_of_loop.get(loop_of[half.index()] as usize)?);
            face_of_loop[hole.number] = face;
            face.into_iter().zip([hole.vertices]).for_each(|(face, hole)| faces[face].loops.push(hole));
        }
        faces
    }
}
