//! Finds the face at a point of a mesh.

use super::{Mesh, NO_FACE};
use crate::geometry::{Bounds, Grid, Vec3};

/// How far outside a triangle a point may lie, as a share of the triangle, so that none slips between two.
const SLACK: f64 = 1e-5;
const TRIANGLES_PER_CELL: f64 = 48.0;

/// A triangle's corners, and its source face.
type Triangle = ([[f32; 3]; 3], u32);

impl Mesh {
    /// The snapshot's face that lies nearest under or over a point, within `tolerance`. Works in any convention,
    /// and looks at every triangle: to ask often, make a [`FaceFinder`].
    pub fn face_at(&self, point: [f32; 3], tolerance: f32) -> Option<u32> {
        nearest(self.triangles(), point, tolerance)
    }

    fn triangles(&self) -> impl Iterator<Item = Triangle> {
        self.surfaces.iter().flat_map(|surface| {
            let corners =
                surface.triangles.iter().map(|corners| corners.map(|at| surface.positions[at as usize]));
            corners.zip(surface.source_faces.iter().copied())
        })
    }
}

/// A mesh's triangles, indexed by place.
#[derive(Clone, Debug)]
pub struct FaceFinder {
    triangles: Vec<Triangle>,
    /// Where the grid starts.
    origin: Vec3,
    grid: Grid<u32>,
}

impl FaceFinder {
    /// Takes time in proportion to the mesh's size.
    pub fn new(mesh: &Mesh) -> Self {
        let triangles: Vec<_> = mesh.triangles().collect();
        let bounds = |(corners, _): &Triangle, origin: &Vec3| -> Bounds {
            corners.iter().map(|&at| Bounds::point(&(wide(at) - origin))).collect()
        };
        let all: Bounds = triangles.iter().map(|triangle| bounds(triangle, &Vec3::zeros())).collect();
        let (origin, size) = (all.min(), all.extent().map(|side| side.clamp(0.0, f32::MAX.into())));
        let (wanted, mut cell) = (triangles.len() as f64 / TRIANGLES_PER_CELL, size.max());
        while cell > 0.0 && size.map(|side| (side / cell).max(1.0)).product() < wanted {
            cell /= 1.125;
        }
        let mut grid = Grid::new(&size, &Vec3::repeat(cell.max(f32::MIN_POSITIVE.into())));
        for (index, triangle) in (0..).zip(&triangles) {
            let bounds = bounds(triangle, &origin);
            grid.insert(bounds.grown(4.0 * SLACK * bounds.extent().max()), index);
        }
        Self { triangles, origin, grid }
    }

    /// What [`Mesh::face_at`] gives, from the triangles near the point alone.
    pub fn face_at(&self, point: [f32; 3], tolerance: f32) -> Option<u32> {
        let mut near = Vec::new();
        let reach = Bounds::point(&(wide(point) - self.origin)).grown(tolerance.into());
        self.grid.query(&reach, |_, index| near.push(index as usize));
        near.sort_unstable();
        nearest(near.into_iter().map(|index| self.triangles[index]), point, tolerance)
    }
}

fn nearest(triangles: impl Iterator<Item = Triangle>, point: [f32; 3], tolerance: f32) -> Option<u32> {
    let candidates = triangles.filter_map(|(corners, face)| {
        let [a, b, c] = corners.map(|corner| wide(corner) - wide(point));
        let normal = (b - a).cross(&(c - a));
        let distance = normal.try_normalize(0.0)?.dot(&a).abs();
        let is_inside = [(a, b), (b, c), (c, a)]
            .iter()
            .all(|(from, to)| from.cross(to).dot(&normal) >= -SLACK * normal.norm_squared());
        (is_inside && face != NO_FACE && distance <= f64::from(tolerance)).then_some((distance, face))
    });
    candidates.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, face)| face)
}

fn wide(at: [f32; 3]) -> Vec3 {
    at.map(f64::from).into()
}
