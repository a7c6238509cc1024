//! Sorts the loose loops of one plane into faces.

use crate::geometry::{Basis, Bounds, Segment, Vec3};

/// A share of a loop's size that is well above rounding, and well below any gap between parts.
const TINY: f64 = 1e-9;

/// Visits each outline, followed by its holes. The loops have the faces on their left, and are left empty.
pub fn for_each_face(
    plane: &Basis,
    points: &[Vec3],
    loops: &mut [Vec<u32>],
    mut visit: impl FnMut(&[Vec<u32>]),
) {
    if loops.len() == 1 {
        return visit(loops);
    }
    let (mut outlines, mut holes) = (Vec::new(), Vec::new());
    for ring in loops.iter_mut().map(std::mem::take) {
        let first = points[ring[0] as usize];
        let swept = |side: Segment| (side.from - first).cross(&(side.to - first)).dot(&plane.normal);
        let area: f64 = sides(&ring, points).map(swept).sum();
        let bounds: Bounds = ring.iter().map(|&point| Bounds::point(&points[point as usize])).collect();
        let size = bounds.extent().max();
        if area > TINY * size * size {
            outlines.push((area, bounds.grown(size * TINY.sqrt()), vec![ring]));
        } else {
            holes.push(ring);
        }
    }
    // A hole lies in the smallest outline round a point just beside it.
    outlines.sort_by(|a, b| a.0.total_cmp(&b.0));
    for hole in holes {
        let Some(side) = sides(&hole, points).next() else { continue };
        let beside = side.at(0.5) + plane.normal.cross(&(side.to - side.from)) * TINY.sqrt();
        let near = Bounds::point(&beside);
        let around = outlines.iter_mut().find(|(_, bounds, face)| {
            bounds.overlaps(&near)
                && sides(&face[0], points).map(|side| side.winding(&beside, plane)).sum::<i64>() != 0
        });
        if let Some((.., face)) = around {
            face.push(hole);
        }
    }
    outlines.iter().for_each(|(.., face)| visit(face));
}

fn sides(ring: &[u32], points: &[Vec3]) -> impl Iterator<Item = Segment> {
    let ends = ring.iter().zip(ring.iter().cycle().skip(1));
    ends.map(|(&from, &to)| Segment { from: points[from as usize], to: points[to as usize] })
}
