//! The faces that were found, and the checks that they close up edge to edge.

use std::collections::BTreeMap;

use super::fault::Fault;
use super::pool::{Edge, Pool, steps};
use crate::geometry::Vec3;
use crate::grammar::limits::PORTS;

/// A face, over the points of the pool.
pub struct Region {
    pub normal: Vec3,
    pub material: Option<usize>,
    /// The outline, then the holes.
    pub loops: Vec<Vec<usize>>,
}

impl Region {
    /// Negative for the ground, which has only holes.
    pub fn area(&self, pool: &Pool) -> f64 {
        pool.area(&self.loops.iter().flat_map(|ring| steps(ring)).collect::<Vec<_>>()).dot(&self.normal)
    }
}

#[derive(Default)]
pub struct Surface {
    pub regions: Vec<Region>,
    pub ground: Option<usize>,
    /// Points inside faces. If one is also on an edge, something touches the face there.
    pub mid_face: Vec<usize>,
}

/// A step of a loop.
pub struct Step {
    pub region: usize,
    /// The point that the next step goes to.
    pub onward: usize,
}

impl Surface {
    /// Makes the ground of the face whose outline has this point, by dropping that outline.
    pub fn open_ground(&mut self, rim: usize) {
        self.ground = self.regions.iter().position(|region| region.loops[0].contains(&rim));
        if let Some(ground) = self.ground {
            self.regions[ground].loops.remove(0);
        }
    }

    /// Every step, once the surface is seen to be a manifold.
    pub fn steps(&self, pool: &Pool) -> Result<BTreeMap<Edge, Step>, Fault> {
        let middle = |edge: Edge| pool.segment(edge).at(0.5);
        let mut all = BTreeMap::new();
        for (region, Region { loops, .. }) in self.regions.iter().enumerate() {
            for ring in loops {
                for (index, edge) in steps(ring).enumerate() {
                    if all.insert(edge, Step { region, onward: ring[(index + 2) % ring.len()] }).is_some() {
                        return Err(Fault::SharedEdge(middle(edge)));
                    }
                }
            }
        }
        if let Some(&edge) = all.keys().find(|&&[a, b]| a == b || !all.contains_key(&[b, a])) {
            return Err(Fault::TooFine(middle(edge)));
        }
        let mut mid_face = vec![false; pool.points.len()];
        self.mid_face.iter().for_each(|&point| mid_face[point] = true);
        let edges: Vec<_> = all.keys().copied().collect();
        if let Some(&edge) = edges.iter().find(|edge| edge.iter().all(|&end| mid_face[end])) {
            return Err(Fault::SharedEdge(middle(edge)));
        }
        for spokes in edges.chunk_by(|a, b| a[0] == b[0]) {
            let [hub, first] = spokes[0];
            let turn = |&spoke: &usize| Some(all[&[spoke, hub]].onward).filter(|&next| next != first);
            if mid_face[hub] || std::iter::successors(Some(first), turn).count() != spokes.len() {
                return Err(Fault::SharedCorner(pool[hub]));
            }
        }
        Ok(all)
    }

    /// A point with more edges than a grammar's vertex may have.
    pub fn crowded_corner(&self, pool: &Pool) -> Option<Vec3> {
        let mut edges = vec![0; pool.points.len()];
        self.regions.iter().flat_map(|region| &region.loops).flatten().for_each(|&point| edges[point] += 1);
        edges.iter().position(|&count| count > PORTS).map(|point| pool[point])
    }

    /// A point of a face that has been pressed flat, or turned over, in whole or at a corner.
    pub fn fold(&self, pool: &Pool) -> Option<Vec3> {
        let speck = pool.tolerance.noise * pool.tolerance.noise;
        self.regions.iter().enumerate().find_map(|(index, region)| {
            if self.ground != Some(index) && region.area(pool) < speck {
                return Some(pool[region.loops[0][0]]);
            }
            let corners = |ring| steps(&steps(ring).collect::<Vec<_>>()).collect::<Vec<_>>();
            region.loops.iter().flat_map(|ring| corners(ring)).find_map(|[[a, b], [_, c]]| {
                let [back, forth] = [a, c].map(|end| (pool[end] - pool[b]).normalize());
                (a != c && (back - forth).norm() < 1e-6).then_some(pool[b])
            })
        })
    }

    /// Drops the vertices in the middle of straight edges.
    pub fn dissolve(&mut self, pool: &Pool) -> Result<(), Fault> {
        let steps = self.steps(pool)?;
        let mut neighbours = vec![Vec::new(); pool.points.len()];
        let mut on_crease = vec![false; pool.points.len()];
        for (&[a, b], step) in &steps {
            neighbours[a].push(b);
            on_crease[a] = self.regions[step.region].normal != self.regions[steps[&[b, a]].region].normal;
        }
        for point in 0..neighbours.len() {
            let [a, b] = neighbours[point][..] else { continue };
            // Two planes meet in a straight line, however noise has bent it.
            if a != b && (on_crease[point] || pool.project([a, b], &pool[point]).1 < pool.tolerance.touch()) {
                neighbours[point].clear();
                for (end, other) in [(a, b), (b, a)] {
                    neighbours[end].iter_mut().filter(|next| **next == point).for_each(|next| *next = other);
                }
            }
        }
        for ring in self.regions.iter_mut().flat_map(|region| &mut region.loops) {
            ring.retain(|&point| !neighbours[point].is_empty());
        }
        Ok(())
    }
}
