//! A flat piece of the example, known by its boundary alone, so that its triangulation is forgotten.

use super::limits::Work;
use super::pool::{Edge, Pool, steps, uncancelled};
use super::sets::Sets;
use super::tree::Tree;
use crate::geometry::{Basis, Bounds, Vec3};

/// What a patch does. Where several cover a point, the last role shows, and then the last in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Closes an opening, and must end up hidden.
    Cap,
    /// Stands in for the endless ground or page, and reaches beyond everything.
    Ground,
    /// Bounds a solid.
    Skin,
    /// Colours what it lies on.
    Paint,
}

#[derive(Clone)]
pub struct Patch {
    /// Closed loops, in no order.
    pub edges: Vec<Edge>,
    pub normal: Vec3,
    /// A point of its plane, near its middle.
    pub anchor: Vec3,
    pub area: f64,
    pub bounds: Bounds,
    pub role: Role,
    pub material: Option<usize>,
    /// The index of its last polygon, counted from 1.
    pub order: usize,
    tree: Tree,
}

impl Patch {
    /// `edges` must not be empty.
    pub fn new(pool: &Pool, edges: Vec<Edge>, role: Role) -> Self {
        let area = pool.area(&edges);
        Self {
            normal: area.try_normalize(0.0).unwrap_or_else(Vec3::z),
            anchor: mean(edges.iter().map(|edge| pool[edge[0]])),
            area: area.norm(),
            bounds: pool.bounds(&edges),
            tree: Tree::new(edges.iter().map(|&edge| pool.segment(edge).bounds())),
            edges,
            role,
            material: None,
            order: 0,
        }
    }

    /// A level rectangle that reaches well beyond every point so far.
    pub fn ground(pool: &mut Pool, level: f64, material: Option<usize>) -> Self {
        let all: Bounds = pool.points.iter().map(Bounds::point).collect();
        let wide = all.grown(all.extent().norm() / 2.0 + 8.0 * pool.tolerance.weld());
        let (low, high) = (wide.min(), wide.max());
        let corners = [(low.x, low.y), (high.x, low.y), (high.x, high.y), (low.x, high.y)];
        let corners = corners.map(|(x, y)| pool.add(Vec3::new(x, y, level)));
        Self { material, ..Self::new(pool, steps(&corners).collect(), Role::Ground) }
    }

    pub fn flip(&mut self) {
        self.edges.iter_mut().for_each(|edge| edge.reverse());
        self.normal = -self.normal;
    }

    /// How far a point is in front of its plane.
    pub fn height(&self, at: &Vec3) -> f64 {
        self.normal.dot(&(at - self.anchor))
    }

    /// Whether all of it is within `margin` of the level plane at `z`.
    pub fn lies_at(&self, z: f64, margin: f64) -> bool {
        self.normal.z.abs() > 0.999
            && (self.anchor.z - z).abs() < margin
            && self.bounds.extent().z < 2.0 * margin
    }

    /// How many times it winds round a point of its plane, about its own normal.
    pub fn winding(&self, pool: &Pool, at: &Vec3, work: &Work) -> i64 {
        // Seen along the nearest axis, a ray along another axis is a box.
        let across = self.normal.iamax();
        let along = (across + 1) % 3;
        let view = Basis::with_u(Vec3::ith(across, self.normal[across].signum()), Vec3::ith(along, 1.0));
        let mut ray = Bounds::point(at);
        (ray.low[across], ray.high[across], ray.high[along]) = (f32::MIN, f32::MAX, f32::MAX);
        self.edges_where(work, |bounds| bounds.overlaps(&ray))
            .map(|edge| pool.segment(edge).winding(at, &view))
            .sum()
    }

    /// Whether a point is so near its boundary that noise could decide the winding.
    pub fn grazes(&self, pool: &Pool, at: &Vec3, work: &Work) -> bool {
        let margin = 2.0 * pool.tolerance.weld();
        let around = Bounds::point(at).grown(margin);
        self.edges_where(work, |bounds| bounds.overlaps(&around))
            .any(|edge| pool.project(edge, at).1 < margin)
    }

    pub fn edges_where(&self, work: &Work, test: impl Fn(&Bounds) -> bool) -> impl Iterator<Item = Edge> {
        self.tree.find(work, test).into_iter().map(|edge| self.edges[edge])
    }
}

/// Exact when the points agree in a coordinate. There must be at least one.
pub fn mean(points: impl IntoIterator<Item = Vec3>) -> Vec3 {
    let mut points = points.into_iter();
    let first = points.next().unwrap_or_default();
    let (sum, count) =
        points.fold((Vec3::zeros(), 1.0), |(sum, count), at| (sum + (at - first), count + 1.0));
    first + sum / count
}

/// The edges along which the patches that bound solids do not close up.
pub fn open_edges(patches: &[Patch]) -> Vec<Edge> {
    let skins = patches.iter().filter(|patch| patch.role == Role::Skin);
    uncancelled(skins.flat_map(|patch| patch.edges.iter().copied()))
}

/// Sorts edges into the sets that hang together.
pub fn connected(edges: &[Edge]) -> Vec<Vec<Edge>> {
    let mut sets = Sets::new(edges.len());
    sets.join_by(edges.iter().enumerate().flat_map(|(index, edge)| edge.map(|end| (end, index))));
    sets.groups().iter().map(|group| group.iter().map(|&index| edges[index]).collect()).collect()
}

/// An index of patches, with room for noise.
pub fn index(patches: &[Patch], pool: &Pool) -> Tree {
    Tree::new(patches.iter().map(|patch| patch.bounds.grown(pool.tolerance.weld())))
}

/// A box seen from above: it contains whatever is over or under it.
pub fn plan(bounds: &Bounds) -> Bounds {
    let mut plan = *bounds;
    plan.low[2..].fill(f32::MIN);
    plan.high[2..].fill(f32::MAX);
    plan
}
