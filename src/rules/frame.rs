//! How the planes through a vertex give its position.

use crate::geometry::Vec3;

/// Stands for a plane across an edge that no other vertex shares, and that is never pinned.
const ACROSS: usize = usize::MAX;
/// Normals that span less than this are not independent.
const FLAT: f64 = 1e-7;

#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// The normals of its planes, as indices into `Catalog::axes`. The first two in 2D, or three in 3D, fix it.
    pub axes: Vec<usize>,
    /// How far it moves when each of those moves by one.
    pub duals: [Vec3; 3],
}

impl Frame {
    /// `along` is one of its edges, across which a plane is added if the others leave it free to slide.
    pub fn new(axes: &[usize], along: Vec3, normals: &[Vec3], dims: usize) -> Self {
        let mut planes: Vec<_> = axes.iter().map(|&axis| (axis, normals[axis])).collect();
        let mut basis = [Vec3::z(); 3];
        for rank in 0..dims {
            let span = |normal: &Vec3| match (rank, dims) {
                (0, _) => normal.amax(),
                (1, 3) => basis[0].cross(normal).norm(),
                _ => basis[0].cross(&basis[3 - rank]).dot(normal).abs(),
            };
            let widest =
                (rank..planes.len()).max_by(|&a, &b| span(&planes[a].1).total_cmp(&span(&planes[b].1)));
            match widest.filter(|&widest| span(&planes[widest].1) > FLAT) {
                Some(widest) => planes.swap(rank, widest),
                None => planes.insert(rank, (ACROSS, along)),
            }
            basis[rank] = planes[rank].1;
        }
        let dual = |own: usize| {
            let line = basis[(own + 1) % 3].cross(&basis[(own + 2) % 3]);
            line / line.dot(&basis[own])
        };
        Self { axes: planes.into_iter().map(|plane| plane.0).collect(), duals: [0, 1, 2].map(dual) }
    }
}
