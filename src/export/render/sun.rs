//! Direct light, and the shadows that it casts.

use super::depth::DepthMap;
use super::scene::Scene;
use crate::export::view::{Point, View};

/// Towards the sun: of the two walls of a box that the camera sees, it lights the right one.
const TOWARDS_SUN: Point = Point::new(0.46, -0.68, 0.86);

/// The longest side of the shadow map: somewhat finer than the picture.
const MAP_SIDE: f32 = 2200.0;

/// How far off its face a point is tested, in pixels of the map, so that the face does not shade itself.
const LIFT: f32 = 1.0;

pub struct Sun(DepthMap);

impl Sun {
    pub fn new(scene: &Scene) -> Self {
        let view = View::fit(TOWARDS_SUN, scene.points.iter().copied(), [MAP_SIDE; 2], 4.0);
        Self(DepthMap::new(view, scene.triangles()))
    }

    /// The share of full sunlight that falls on a point of a face, both in core coordinates.
    pub fn light(&self, at: Point, normal: Point) -> f32 {
        let normal = self.0.view.turn(normal);
        if normal.z < 0.01 {
            return 0.0;
        }
        let at = self.0.view.project(at) + normal * LIFT;
        let (column, row) = (at.x as i32, at.y as i32);
        let (right, down) = (at.x - column as f32, at.y - row as f32);
        let mut lit = 0.0;
        // A box two pixels wide softens the shadow's edge. Each pixel is compared with the face's own plane.
        for (y, height) in (row - 1..).zip([1.0 - down, 1.0, down]) {
            for (x, width) in (column - 1..).zip([1.0 - right, 1.0, right]) {
                if (self.0.point(x, y) - at).dot(&normal) <= 0.0 {
                    lit += width * height;
                }
            }
        }
        normal.z * lit / 4.0
    }
}
