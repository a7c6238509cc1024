//! The parts of edges that no face hides.

use super::SAMPLES;
use super::depth::DepthMap;
use super::scene::Scene;
use crate::export::picture::Pixel;
use crate::export::view::Point;

/// How far behind a face a point may be and still lie on it, in samples. It covers rounding only.
const TOLERANCE: f32 = 0.05;

/// A part this short, in samples, is a hidden edge that touches a visible corner.
const STRAY_LENGTH: usize = 2;

/// Segments in pixels. `normals` are by face, in the picture's axes.
pub fn visible_parts(scene: &Scene, depths: &DepthMap, normals: &[Point]) -> Vec<[Pixel; 2]> {
    // Comparing with the plane of the face, and not with its depth, needs no allowance for slope.
    let is_visible = |at: Point| {
        let (x, y) = (at.x as i32, at.y as i32);
        depths.at(x, y).face().is_none_or(|face| (at - depths.point(x, y)).dot(&normals[face]) > -TOLERANCE)
    };
    let mut parts = Vec::new();
    for edge in &scene.edges {
        let [from, to] = edge.map(|end| depths.view.project(scene.points[end as usize]));
        let steps = (to - from).xy().norm() as usize + 1;
        let along = |step: f32| from + (to - from) * (step / steps as f32);
        let mut start = 0;
        for step in 0..=steps {
            if step == steps || !is_visible(along(step as f32 + 0.5)) {
                if step - start > STRAY_LENGTH || step - start == steps {
                    parts.push([start, step].map(|end| along(end as f32).xy() / SAMPLES as f32));
                }
                start = step + 1;
            }
        }
    }
    parts
}
