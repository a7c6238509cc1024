//! Welded points, and the edges between them.

use std::collections::HashMap;
use std::ops::Index;

use smallvec::SmallVec;

use super::fault::Fault;
use super::limits::Work;
use super::tolerance::Tolerance;
use super::tree::Tree;
use crate::geometry::{Bounds, GENERIC, Segment, Vec3};

/// From one point of the pool to another.
pub type Edge = [usize; 2];

/// The same for both directions of an edge.
pub fn undirected([a, b]: Edge) -> Edge {
    [a.min(b), a.max(b)]
}

/// The steps round a closed loop.
pub fn steps<T: Copy>(ring: &[T]) -> impl Iterator<Item = [T; 2]> {
    (0..ring.len()).map(|i| [ring[i], ring[(i + 1) % ring.len()]])
}

/// What is left, in order, when each edge cancels one that runs the other way.
pub fn uncancelled(edges: impl IntoIterator<Item = Edge>) -> Vec<Edge> {
    let mut edges: Vec<_> = edges.into_iter().filter(|[a, b]| a != b).collect();
    edges.sort_unstable_by_key(|&edge| undirected(edge));
    let mut left: Vec<Edge> = Vec::new();
    for [a, b] in edges {
        if left.pop_if(|last| *last == [b, a]).is_none() {
            left.push([a, b]);
        }
    }
    left
}

/// How far points reach along an axis.
pub fn spread(points: impl Iterator<Item = Vec3>, axis: &Vec3) -> f64 {
    let along = points.map(|at| axis.dot(&at));
    let (low, high) = along.fold((f64::MAX, f64::MIN), |(low, high), x| (low.min(x), high.max(x)));
    high - low
}

/// Points of which no two are within welding distance.
#[derive(Clone)]
pub struct Pool {
    pub points: Vec<Vec3>,
    pub tolerance: Tolerance,
    cells: HashMap<[i64; 3], SmallVec<[usize; 2]>>,
}

impl Pool {
    pub fn new(tolerance: Tolerance) -> Self {
        Self { points: Vec::new(), tolerance, cells: HashMap::new() }
    }

    /// The nearest point within welding distance, or else a new one.
    pub fn add(&mut self, at: Vec3) -> usize {
        let weld = self.tolerance.weld();
        // Wide cells, off the round numbers, so that most searches read only one.
        let cell =
            |shift: f64| [0, 1, 2].map(|i| libm::floor((at[i] + shift) / (16.0 * weld) + GENERIC) as i64);
        let (low, high) = (cell(-weld), cell(weld));
        let mut nearest = (weld, self.points.len());
        for x in low[0]..=high[0] {
            for y in low[1]..=high[1] {
                for z in low[2]..=high[2] {
                    for &point in self.cells.get(&[x, y, z]).into_iter().flatten() {
                        let distance = (self.points[point] - at).norm();
                        if distance < nearest.0 {
                            nearest = (distance, point);
                        }
                    }
                }
            }
        }
        if nearest.1 == self.points.len() {
            self.cells.entry(cell(0.0)).or_default().push(nearest.1);
            self.points.push(at);
        }
        nearest.1
    }

    pub fn segment(&self, [a, b]: Edge) -> Segment {
        Segment { from: self[a], to: self[b] }
    }

    pub fn bounds<'a>(&self, edges: impl IntoIterator<Item = &'a Edge>) -> Bounds {
        edges.into_iter().map(|&edge| self.segment(edge).bounds()).collect()
    }

    /// How far closed loops reach in x and y.
    pub fn extent(&self, edges: &[Edge]) -> [f64; 2] {
        [Vec3::x(), Vec3::y()].map(|axis| spread(edges.iter().map(|edge| self[edge[0]]), &axis))
    }

    /// The area vector of closed loops.
    pub fn area(&self, edges: &[Edge]) -> Vec3 {
        let arm = |point: usize| self[point] - self[edges[0][0]];
        edges.iter().map(|&[a, b]| arm(a).cross(&arm(b))).sum::<Vec3>() / 2.0
    }

    /// How far along an edge a point is, from 0 to 1, and how far from it.
    pub fn project(&self, edge: Edge, at: &Vec3) -> (f64, f64) {
        let segment = self.segment(edge);
        let run = segment.to - segment.from;
        let share = (run.dot(&(at - segment.from)) / run.norm_squared()).clamp(0.0, 1.0);
        (share, (segment.at(share) - at).norm())
    }

    /// Splits edges at each other's ends and at `more` points. Equal edges split alike, so loops stay shut.
    pub fn split<T: Copy>(
        &self,
        edges: &[(Edge, T)],
        more: &[usize],
        work: &Work,
    ) -> Result<Vec<(Edge, T)>, Fault> {
        let mut ends: Vec<_> = edges.iter().flat_map(|edge| edge.0).chain(more.iter().copied()).collect();
        ends.sort_unstable();
        ends.dedup();
        let tree = Tree::new(ends.iter().map(|&end| Bounds::point(&self[end])));
        let touch = self.tolerance.touch();
        let mut sorted: Vec<_> = edges.iter().filter(|([a, b], _)| a != b).collect();
        sorted.sort_by_key(|edge| undirected(edge.0));
        let mut pieces = Vec::with_capacity(edges.len());
        for equal in sorted.chunk_by(|a, b| undirected(a.0) == undirected(b.0)) {
            let [a, b] = undirected(equal[0].0);
            let mut stops: SmallVec<[_; 4]> = SmallVec::from_slice(&[(0.0, a), (1.0, b)]);
            for point in tree.along(work, &self[a], &self[b], touch).into_iter().map(|end| ends[end]) {
                let (share, distance) = self.project([a, b], &self[point]);
                if distance < touch && point != a && point != b {
                    stops.push((share, point));
                }
            }
            stops.sort_by(|a, b| a.0.total_cmp(&b.0));
            work.add(4 * equal.len() * (stops.len() - 2));
            work.check()?;
            for &&(edge, tag) in equal {
                let turned = |from, to| if edge[0] == a { [from, to] } else { [to, from] };
                pieces.extend(stops.windows(2).map(|pair| (turned(pair[0].1, pair[1].1), tag)));
            }
        }
        Ok(pieces)
    }
}

impl Index<usize> for Pool {
    type Output = Vec3;

    fn index(&self, point: usize) -> &Vec3 {
        &self.points[point]
    }
}
