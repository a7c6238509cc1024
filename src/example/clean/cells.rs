//! Cuts a plane into cells along its lines, and merges the cells that look alike into faces.

use std::collections::BTreeMap;

use spade::handles::{DirectedEdgeHandle, FixedDirectedEdgeHandle};
use spade::{
    CdtEdge, ConstrainedDelaunayTriangulation, HasPosition, HierarchyHintGenerator, Point2, Triangulation,
};

use super::fault::Fault;
use super::net::{Line, Net};
use super::planes::Plane;
use super::pool::{Edge, Pool, steps, undirected};
use super::sets::Sets;
use super::surface::{Region, Surface};
use crate::geometry::{Basis, Vec3};

/// What shows in a cell.
#[derive(Clone, Copy)]
pub struct Look {
    /// Whether it faces against its plane's normal.
    pub back: bool,
    pub material: Option<usize>,
    /// The order of the fill on top, which hides strokes of earlier layers.
    pub order: usize,
}

struct Corner {
    point: usize,
    at: Point2<f64>,
}

impl HasPosition for Corner {
    type Scalar = f64;

    fn position(&self) -> Point2<f64> {
        self.at
    }
}

type Mesh = ConstrainedDelaunayTriangulation<Corner, (), (), (), HierarchyHintGenerator<f64>>;
type Side<'a> = DirectedEdgeHandle<'a, Corner, (), CdtEdge<()>, ()>;

/// The faces of all planes. `look` says what shows at a point of a plane, if anything does.
pub fn surface(
    net: &Net,
    planes: &[Plane],
    pool: &Pool,
    mut look: impl FnMut(usize, &Vec3) -> Result<Option<Look>, Fault>,
) -> Result<Surface, Fault> {
    let mut surface = Surface::default();
    for lines in net.lines.chunk_by(|a, b| a.1.plane == b.1.plane) {
        let index = lines[0].1.plane;
        let spots = &net.spots[net.spots.partition_point(|spot| spot.0 < index)..];
        let spots = spots.iter().take_while(|spot| spot.0 == index).map(|spot| spot.1);
        let plane = &planes[index];
        let mesh = triangulate(lines, spots, plane, pool)?;
        let looks = looks(&mesh, plane, pool, |at| look(index, at))?;
        Cells { mesh: &mesh, lines, looks }.add_faces(plane, pool, &mut surface);
    }
    Ok(surface)
}

fn triangulate(
    lines: &[(Edge, Line)],
    spots: impl Iterator<Item = usize>,
    plane: &Plane,
    pool: &Pool,
) -> Result<Mesh, Fault> {
    let basis = Basis::new(plane.normal);
    let mut points: Vec<_> = lines.iter().flat_map(|line| line.0).chain(spots).collect();
    // Scattered, because inserting along rows is quadratic.
    points.sort_unstable_by_key(|&point| (point as u32).reverse_bits());
    points.dedup();
    let mut mesh = Mesh::default();
    let mut handles = BTreeMap::new();
    for point in points {
        let at = spade::mitigate_underflow(basis.coordinates(&pool[point]).into());
        let handle = mesh.insert(Corner { point, at }).ok().filter(|handle| handle.index() == handles.len());
        handles.insert(point, handle.ok_or(Fault::TooFine(pool[point]))?);
    }
    for &(edge, _) in lines {
        let [a, b] = edge.map(|end| handles[&end]);
        if mesh.try_add_constraint(a, b).is_empty() {
            return Err(Fault::TooFine(pool.segment(edge).at(0.5)));
        }
    }
    Ok(mesh)
}

/// The triangles, the outside included, grouped so that only edges which `parts` divide them.
fn flood(mesh: &Mesh, parts: impl Fn(Side) -> bool) -> Sets {
    let mut sets = Sets::new(mesh.num_all_faces());
    for side in mesh.undirected_edges().map(|edge| edge.as_directed()).filter(|&side| !parts(side)) {
        sets.join(side.face().index(), side.rev().face().index());
    }
    sets
}

/// What shows in each triangle. Each cell is judged once, at the roomiest spot of its triangles.
fn looks(
    mesh: &Mesh,
    plane: &Plane,
    pool: &Pool,
    mut look: impl FnMut(&Vec3) -> Result<Option<Look>, Fault>,
) -> Result<Vec<Option<Look>>, Fault> {
    let mut incircles = vec![(0.0, Vec3::zeros()); mesh.num_all_faces()];
    for triangle in mesh.inner_faces() {
        let [a, b, c] = triangle.vertices().map(|corner| pool[corner.data().point]);
        let [u, v, w] = [b - c, c - a, a - b].map(|side| side.norm());
        incircles[triangle.index()] = (triangle.area() / (u + v + w), (a * u + b * v + c * w) / (u + v + w));
    }
    let mut looks = vec![None; incircles.len()];
    // The first cell is the outside.
    for cell in flood(mesh, |side| side.is_constraint_edge()).groups().into_iter().skip(1) {
        let roomiest = cell.iter().map(|&triangle| incircles[triangle]).max_by(|a, b| a.0.total_cmp(&b.0));
        let (_, at) = roomiest.unwrap_or_default();
        let seen = look(&(at - plane.normal * plane.normal.dot(&(at - plane.anchor))))?;
        cell.into_iter().for_each(|triangle| looks[triangle] = seen);
    }
    Ok(looks)
}

struct Cells<'a> {
    mesh: &'a Mesh,
    lines: &'a [(Edge, Line)],
    looks: Vec<Option<Look>>,
}

impl Cells<'_> {
    /// Whether an edge of the triangulation is an edge of a face.
    fn parts(&self, side: Side) -> bool {
        match [side, side.rev()].map(|side| self.looks[side.face().index()]) {
            [Some(a), Some(b)] if (a.back, a.material) == (b.back, b.material) => {
                let edge = undirected(side.vertices().map(|end| end.data().point));
                let line = self.lines.binary_search_by_key(&edge, |line| line.0).ok();
                line.and_then(|line| self.lines[line].1.layer)
                    .is_some_and(|layer| layer >= a.order.min(b.order))
            }
            [a, b] => a.is_some() || b.is_some(),
        }
    }

    fn add_faces(&self, plane: &Plane, pool: &Pool, surface: &mut Surface) {
        let parting: Vec<_> =
            self.mesh.undirected_edges().map(|edge| self.parts(edge.as_directed())).collect();
        let parts = |side: Side| parting[side.as_undirected().index()];
        let mut faces = flood(self.mesh, parts);
        let mut regions = BTreeMap::new();
        let mut walked = vec![false; self.mesh.num_directed_edges()];
        let mut first_visit =
            |side: FixedDirectedEdgeHandle| !std::mem::replace(&mut walked[side.index()], true);
        for mut side in self.mesh.directed_edges().filter(|&side| parts(side)) {
            let Some(look) = self.looks[side.face().index()] else { continue };
            let face = faces.first(side.face().index());
            let mut ring = Vec::new();
            while first_visit(side.fix()) {
                ring.push(side.from().data().point);
                side = side.next();
                while !parts(side) {
                    side = side.rev().next();
                }
            }
            if look.back {
                ring.reverse();
            }
            let normal = if look.back { -plane.normal } else { plane.normal };
            let region =
                regions.entry(face).or_insert(Region { normal, material: look.material, loops: Vec::new() });
            region.loops.extend((!ring.is_empty()).then_some(ring));
        }
        for mut region in regions.into_values() {
            let area = |ring: &Vec<usize>| pool.area(&steps(ring).collect::<Vec<_>>()).dot(&region.normal);
            let areas = region.loops.iter().map(area).enumerate();
            let outline = areas.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |largest| largest.0);
            region.loops.swap(0, outline);
            surface.regions.push(region);
        }
        for corner in self.mesh.vertices() {
            if corner.out_edges().all(|side| !parts(side) && self.looks[side.face().index()].is_some()) {
                surface.mid_face.push(corner.data().point);
            }
        }
    }
}
