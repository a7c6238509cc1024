//! Cuts a face into triangles that use every vertex of its loops.
//!
//! A constrained Delaunay triangulation takes loops as loose segments, so spurs, pinches and holes need no
//! special cases, and it never joins three nearly collinear vertices into a sliver.

use spade::handles::{FixedFaceHandle, InnerTag};
use spade::{ConstrainedDelaunayTriangulation, HasPosition, Point2, Triangulation};

/// A vertex of one face.
#[derive(Clone, Copy)]
pub struct Corner {
    /// Its index in the snapshot.
    pub vertex: u32,
    /// Its position in the face's plane.
    pub uv: [f64; 2],
}

impl HasPosition for Corner {
    type Scalar = f64;

    fn position(&self) -> Point2<f64> {
        spade::mitigate_underflow(self.uv.into())
    }
}

/// Buffers that are reused from face to face.
#[derive(Default)]
pub struct Triangulator {
    corners: Vec<Corner>,
    triangles: Vec<[u32; 3]>,
}

impl Triangulator {
    /// Gives the face's distinct vertices, and counter-clockwise triangles that index them.
    pub fn run(&mut self, loops: &[Vec<u32>], uv: impl Fn(u32) -> [f64; 2]) -> (&[Corner], &[[u32; 3]]) {
        self.corners.clear();
        self.triangles.clear();
        self.corners.extend(loops.iter().flatten().map(|&vertex| Corner { vertex, uv: uv(vertex) }));
        if loops.len() == 1 && is_strictly_convex(&self.corners) {
            self.triangles.extend((2..self.corners.len() as u32).map(|last| [0, last - 1, last]));
        } else {
            self.corners.sort_unstable_by_key(|corner| corner.vertex);
            self.corners.dedup_by_key(|corner| corner.vertex);
            self.delaunay(loops);
        }
        (&self.corners, &self.triangles)
    }

    /// Needs `corners` sorted by vertex.
    fn delaunay(&mut self, loops: &[Vec<u32>]) {
        // `bulk_load_cdt` would take the segments too, but it iterates over randomly seeded hash sets.
        let Ok(mut cdt) = ConstrainedDelaunayTriangulation::<Corner>::bulk_load(self.corners.clone()) else {
            return;
        };
        let slot = |vertex: u32| self.corners.partition_point(|corner| corner.vertex < vertex);
        let slots: Vec<_> = cdt.vertices().map(|handle| slot(handle.data().vertex)).collect();
        let mut handles = vec![None; self.corners.len()];
        for handle in cdt.fixed_vertices() {
            handles[slots[handle.index()]] = Some(handle);
        }

        let mut boundary = Vec::with_capacity(self.corners.len());
        for ring in loops {
            for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                if let (Some(from), Some(to)) = (handles[slot(from)], handles[slot(to)]) {
                    boundary.extend(cdt.try_add_constraint(from, to));
                }
            }
        }

        // The face lies to the left of each segment, and reaches as far as the next one.
        let mut pending: Vec<FixedFaceHandle<InnerTag>> =
            boundary.iter().filter_map(|&edge| cdt.directed_edge(edge).face().fix().as_inner()).collect();
        let mut inside = vec![false; cdt.num_all_faces()];
        while let Some(triangle) = pending.pop() {
            if std::mem::replace(&mut inside[triangle.index()], true) {
                continue;
            }
            let triangle = cdt.face(triangle);
            self.triangles.push(triangle.vertices().map(|handle| slots[handle.index()] as u32));
            let open_sides = triangle.adjacent_edges().into_iter().filter(|edge| !edge.is_constraint_edge());
            pending.extend(open_sides.filter_map(|edge| edge.rev().face().fix().as_inner()));
        }
    }
}

/// Whether a loop turns clearly left at every corner, so that a fan has no slivers.
fn is_strictly_convex(ring: &[Corner]) -> bool {
    /// Far above the rounding of a straight angle; gentler turns only take the slower path.
    const LEAST_SINE: f64 = 0.01;
    (0..ring.len()).all(|index| {
        let [a, b, c] = [0, 1, 2].map(|step| nalgebra::Vector2::from(ring[(index + step) % ring.len()].uv));
        (b - a).perp(&(c - b)) > LEAST_SINE * (b - a).norm() * (c - b).norm()
    })
}
