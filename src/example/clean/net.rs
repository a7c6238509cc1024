//! The lines of all planes, split until they meet only at their ends. An edge that lies in two planes is
//! split alike in both, which is what makes their faces fit.

use super::fault::Fault;
use super::limits::Work;
use super::planes::Plane;
use super::pool::{Edge, Pool, undirected};
use super::tree::Tree;
use crate::geometry::Vec3;

/// Each split bends a line a little, which can make it cross another. That dies out at once, or never.
const ROUNDS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub plane: usize,
    /// If it was drawn as a stroke, how many polygons were painted before it.
    pub layer: Option<usize>,
}

impl Line {
    pub fn in_plane(plane: usize) -> Self {
        Self { plane, layer: None }
    }
}

#[derive(Default)]
pub struct Net {
    /// Once settled: by plane and then by edge, each once, with its lower end first.
    pub lines: Vec<(Edge, Line)>,
    /// Each plane and point at which something touches it without a line.
    pub spots: Vec<(usize, usize)>,
}

impl Net {
    pub fn settle(&mut self, planes: &[Plane], pool: &mut Pool, work: &Work) -> Result<(), Fault> {
        let spots = self.lines.iter().filter(|([a, b], _)| a == b);
        self.spots = spots.map(|(edge, line)| (line.plane, edge[0])).collect();
        self.spots.sort_unstable();
        self.spots.dedup();
        let mut stops: Vec<_> = self.spots.iter().map(|spot| spot.1).collect();
        self.tidy();
        let mut crossings = Vec::new();
        for _ in 0..ROUNDS {
            self.lines = pool.split(&self.lines, &stops, work)?;
            self.tidy();
            crossings.clear();
            for lines in self.lines.chunk_by(|a, b| a.1.plane == b.1.plane) {
                cross(lines, &planes[lines[0].1.plane].normal, pool, work, &mut crossings)?;
            }
            if crossings.is_empty() {
                return Ok(());
            }
            self.bend(&crossings, pool, &mut stops);
        }
        Err(Fault::TooFine(crossings[0].1))
    }

    fn tidy(&mut self) {
        self.lines.iter_mut().for_each(|line| line.0 = undirected(line.0));
        self.lines.sort_unstable_by_key(|&(edge, line)| (line.plane, edge, std::cmp::Reverse(line.layer)));
        self.lines.dedup_by_key(|(edge, line)| (line.plane, *edge));
    }

    /// Adds the crossings as stops. One that welds to a point off its edges pulls them there.
    fn bend(&mut self, crossings: &[([Edge; 2], Vec3)], pool: &mut Pool, stops: &mut Vec<usize>) {
        let mut detours = std::collections::BTreeMap::new();
        for (edges, at) in crossings {
            let point = pool.add(*at);
            stops.push(point);
            let missed =
                edges.iter().filter(|&&edge| pool.project(edge, &pool[point]).1 >= pool.tolerance.touch());
            detours.extend(missed.map(|&edge| (edge, point)));
        }
        for index in 0..self.lines.len() {
            let (edge, line) = self.lines[index];
            if let Some(&point) = detours.get(&edge) {
                self.lines[index].0[1] = point;
                self.lines.push(([point, edge[1]], line));
            }
        }
    }
}

fn cross(
    lines: &[(Edge, Line)],
    normal: &Vec3,
    pool: &Pool,
    work: &Work,
    crossings: &mut Vec<([Edge; 2], Vec3)>,
) -> Result<(), Fault> {
    let tree = Tree::new(lines.iter().map(|line| pool.segment(line.0).bounds()));
    let sides = |[a, b]: Edge, other: Edge| {
        other.map(|end| normal.dot(&(pool[b] - pool[a]).cross(&(pool[end] - pool[a]))))
    };
    for (index, &(edge, _)) in lines.iter().enumerate() {
        let near = tree.along(work, &pool[edge[0]], &pool[edge[1]], 2.0 * pool.tolerance.weld());
        for other in near.into_iter().filter(|&other| other > index).map(|other| lines[other].0) {
            let ([a, b], [from, to]) = (sides(edge, other), sides(other, edge));
            if a * b < 0.0 && from * to < 0.0 && !other.iter().any(|end| edge.contains(end)) {
                let at = pool.segment(edge).at(from / (from - to));
                // Rounding alone can make two stretches of one straight line seem to cross.
                if pool.project(other, &at).1 < 2.0 * pool.tolerance.weld() {
                    crossings.push(([edge, other], at));
                    work.add(200);
                }
            }
        }
        work.check()?;
    }
    Ok(())
}
