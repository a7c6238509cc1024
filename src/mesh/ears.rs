//! The quick way to triangulate a face of modest size: cut off ears, then flip sides to even the triangles out.

use earcut::{Earcut, Refiner};
use nalgebra::Vector2;

/// Beyond this many corners, joining holes to the outline costs more than cutting ears saves.
const MAX_CORNERS: usize = 4000;
/// A triangle flatter than this, height over base, may be three points in line that rounding has bent.
const FLATTEST: f64 = 1e-7;

/// Buffers that are reused from face to face.
#[derive(Default)]
pub struct Ears {
    earcut: Earcut<f64>,
    refiner: Refiner,
    points: Vec<[f64; 2]>,
    hole_starts: Vec<u32>,
    indices: Vec<u32>,
}

impl Ears {
    /// Triangles that index `points`, which are those of an outline and its holes, end to end.
    /// None unless they use every point and cover the face exactly.
    pub fn cut(
        &mut self,
        loops: &[Vec<u32>],
        points: impl ExactSizeIterator<Item = [f64; 2]>,
    ) -> Option<&[[u32; 3]]> {
        if points.len() > MAX_CORNERS || loops.is_empty() || loops.iter().any(|ring| ring.len() < 3) {
            return None;
        }
        self.points.clear();
        self.points.extend(points);
        self.hole_starts.clear();
        self.hole_starts.extend(loops[..loops.len() - 1].iter().scan(0, |end, ring| {
            *end += ring.len() as u32;
            Some(*end)
        }));
        self.earcut.earcut_slice(&self.points, &self.hole_starts, &mut self.indices);
        // With one ear for each corner, the triangles' sides add up to the loops. If all turn left, none overlap.
        if self.indices.len() != 3 * (self.points.len() + 2 * self.hole_starts.len() - 2) {
            return None;
        }
        self.refiner.refine(&mut self.indices, &self.points);
        let (triangles, _) = self.indices.as_chunks();
        let turns_left = |triangle: &[u32; 3]| {
            let [a, b, c] = triangle.map(|corner| Vector2::from(self.points[corner as usize]));
            (b - a).perp(&(c - a)) > FLATTEST * (b - a).norm_squared().max((c - a).norm_squared())
        };
        triangles.iter().all(turns_left).then_some(triangles)
    }
}
