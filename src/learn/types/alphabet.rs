//! The example's types as tables for putting graphs together.
//!
//! Turning is counted in *wraps*: how often a path's direction passes the zero angle of its face, leftwards
//! less rightwards. Its whole turn is that, plus the angle of its last edge, less the angle of its first. So
//! sums are exact, and an outline has one wrap and a hole minus one.

use std::f64::consts::TAU;

use super::Symmetry;
use crate::rules::{Catalog, Label};

/// The most wraps, either way, that `can_close` follows a path through.
const REACH: i32 = 4;

#[derive(Debug)]
pub struct Alphabet {
    pub catalog: Catalog,
    pub symmetries: Vec<Symmetry>,
    /// The face type of the ground or the background.
    pub ground: Option<usize>,
    /// By vertex type, the lowest type among its images.
    pub orbits: Vec<usize>,
    /// By label: its angle in its face in whole circles, and its place among that face's borders.
    angles: Vec<f64>,
    ranks: Vec<usize>,
    /// By vertex type and the port that a path arrives through.
    wraps: Vec<Vec<i32>>,
    /// By a path's first label and the rank of its last: the wraps that it can have, as bits from -`REACH`.
    paths: Vec<Vec<u16>>,
}

impl Alphabet {
    pub fn new(catalog: Catalog, symmetries: Vec<Symmetry>, ground: Option<usize>) -> Self {
        let labels = catalog.edges.len() * 2;
        let (mut angles, mut ranks) = (vec![0.0; labels], vec![0; labels]);
        for face in &catalog.faces {
            for (rank, &label) in face.borders.iter().enumerate() {
                (angles[label.index()], ranks[label.index()]) =
                    (face.basis.angle(&catalog.dir(label)) / TAU, rank);
            }
        }
        let mut onward = vec![Vec::new(); labels];
        let wraps = catalog.vertices.iter().map(|vertex| {
            let corners = vertex.ports.iter().zip(&vertex.corners).map(|(port, corner)| {
                let (arriving, leaving) = (port.twin(), vertex.ports[corner.next]);
                let wraps = (corner.turn + angles[arriving.index()] - angles[leaving.index()]).round() as i32;
                onward[arriving.index()].push((leaving, wraps));
                wraps
            });
            corners.collect()
        });
        let wraps = wraps.collect();
        let orbit = |kind| symmetries.iter().map(|symmetry| symmetry.vertices[kind]).fold(kind, usize::min);
        let orbits = (0..catalog.vertices.len()).map(orbit).collect();
        let mut alphabet =
            Self { catalog, symmetries, ground, orbits, angles, ranks, wraps, paths: Vec::new() };
        alphabet.paths =
            (0..labels).map(|i| alphabet.paths_from(Label::new(i / 2, i % 2), &onward)).collect();
        alphabet
    }

    pub fn is_flat(&self) -> bool {
        self.catalog.dims == 2
    }

    pub fn ports(&self, kind: usize) -> &[Label] {
        &self.catalog.vertices[kind].ports
    }

    /// The port by which a label leaves a vertex of this type, if it does.
    pub fn port(&self, kind: usize, label: Label) -> Option<usize> {
        self.ports(kind).binary_search(&label).ok()
    }

    pub fn face(&self, label: Label) -> usize {
        self.catalog.face(label).expect("an example has no rims")
    }

    pub fn angle(&self, label: Label) -> f64 {
        self.angles[label.index()]
    }

    /// For a path that arrives through `port`: the port that it leaves by, and the wraps of that corner.
    pub fn corner(&self, kind: usize, port: usize) -> (usize, i32) {
        (self.catalog.vertices[kind].corners[port].next, self.wraps[kind][port])
    }

    /// Whether known corners can make a path into an outline or a hole.
    pub fn can_close(&self, first: Label, last: Label, wraps: i32) -> bool {
        let returns = self.paths[last.index()][self.ranks[first.index()]];
        [1 - wraps, -1 - wraps].into_iter().any(|rest| rest.abs() <= REACH && returns & bit(rest) != 0)
    }

    fn paths_from(&self, first: Label, onward: &[Vec<(Label, i32)>]) -> Vec<u16> {
        let mut found = vec![0; self.catalog.faces[self.face(first)].borders.len()];
        let mut pending = vec![(first, 0_i32)];
        while let Some((label, wraps)) = pending.pop() {
            let known = &mut found[self.ranks[label.index()]];
            if wraps.abs() <= REACH && *known & bit(wraps) == 0 {
                *known |= bit(wraps);
                pending.extend(onward[label.index()].iter().map(|&(next, more)| (next, wraps + more)));
            }
        }
        found
    }
}

fn bit(wraps: i32) -> u16 {
    1 << (wraps + REACH)
}
