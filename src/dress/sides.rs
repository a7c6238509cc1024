//! Which face lies on each side of an edge.

use std::cell::OnceCell;

use super::region::pairs;
use crate::Snapshot;
use crate::mesh::NO_FACE;

/// Indexes the snapshot when first asked, since most dressings never do.
pub struct Sides<'a> {
    snapshot: &'a Snapshot,
    index: OnceCell<Index>,
}

/// For each vertex, a linked list of the half-edges that leave it.
struct Index {
    first: Vec<u32>,
    /// Where each goes, its face, and the next in the list.
    links: Vec<[u32; 3]>,
}

impl<'a> Sides<'a> {
    pub fn new(snapshot: &'a Snapshot) -> Self {
        Self { snapshot, index: OnceCell::new() }
    }

    /// The face to the left of the way from one vertex to the next, or else the one to its right.
    pub fn face(&self, from: u32, to: u32) -> u32 {
        self.left(from, to).or_else(|| self.left(to, from)).unwrap_or(NO_FACE)
    }

    fn left(&self, from: u32, to: u32) -> Option<u32> {
        let Index { first, links } = self.index.get_or_init(|| {
            let (mut first, mut links) = (vec![u32::MAX; self.snapshot.vertices.len()], Vec::new());
            for (face, index) in self.snapshot.faces.iter().zip(0..) {
                for [from, to] in face.loops.iter().flat_map(|ring| pairs(ring)) {
                    let next = std::mem::replace(&mut first[from as usize], links.len() as u32);
                    links.push([to, index, next]);
                }
            }
            Index { first, links }
        });
        let mut list = std::iter::successors(links.get(first[from as usize] as usize), |link| {
            links.get(link[2] as usize)
        });
        list.find(|link| link[0] == to).map(|link| link[1])
    }
}
