//! What gameplay asks of a finished drawing.

use std::collections::BTreeSet;

use crate::Snapshot;

impl Snapshot {
    /// The edges that have one of these faces on one side only, as pairs of vertices.
    ///
    /// # Panics
    /// If there is no such face.
    pub fn border(&self, faces: &[u32]) -> Vec<[u32; 2]> {
        let mut border = BTreeSet::new();
        for ring in faces.iter().flat_map(|&face| &self.faces[face as usize].loops) {
            for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                if !border.remove(&[to, from]) {
                    border.insert([from, to]);
                }
            }
        }
        border.into_iter().collect()
    }
}
