//! Finds the nearest face at each pixel of a view.

use std::ops::Range;

use crate::export::view::{Point, View};
use crate::mesh::Mesh;

/// A triangle in core coordinates, and the index of its face.
pub type Triangle = ([Point; 3], u32);

pub fn triangles(mesh: &Mesh) -> impl Iterator<Item = Triangle> + Clone {
    mesh.surfaces.iter().flat_map(|surface| {
        let corners = |triangle: &[u32; 3]| triangle.map(|corner| surface.positions[corner as usize].into());
        surface.triangles.iter().map(corners).zip(surface.source_faces.iter().copied())
    })
}

/// What one pixel sees.
#[derive(Clone, Copy)]
pub struct Hit {
    /// Grows towards the camera.
    pub z: f32,
    pub face: u32,
}

impl Hit {
    /// Behind everything, yet small enough to square.
    const NOTHING: Self = Self { z: -1e9, face: u32::MAX };

    pub fn face(self) -> Option<usize> {
        (self.face != Self::NOTHING.face).then_some(self.face as usize)
    }
}

/// What each pixel of a view sees. Both sides of a triangle count.
pub struct DepthMap {
    pub view: View,
    /// Row by row.
    pub hits: Vec<Hit>,
}

impl DepthMap {
    pub fn new(view: View, triangles: impl Iterator<Item = Triangle>) -> Self {
        let mut hits = vec![Hit::NOTHING; view.size[0] * view.size[1]];
        for (corners, face) in triangles {
            scan(&view, corners, |run, first_z, slope| {
                for (step, hit) in hits[run].iter_mut().enumerate() {
                    let z = first_z + slope * step as i32 as f32;
                    if z > hit.z {
                        *hit = Hit { z, face };
                    }
                }
            });
        }
        Self { view, hits }
    }

    /// Sees nothing outside the picture.
    pub fn at(&self, x: i32, y: i32) -> Hit {
        let ([width, height], x, y) = (self.view.size, x as usize, y as usize);
        if x < width && y < height { self.hits[y * width + x] } else { Hit::NOTHING }
    }

    /// The point seen at the centre of a pixel, in the picture's coordinates.
    pub fn point(&self, x: i32, y: i32) -> Point {
        Point::new(x as f32 + 0.5, y as f32 + 0.5, self.at(x, y).z)
    }
}

/// Gives each run of pixels whose centres a triangle covers, with the first one's z and the step in z.
pub fn scan(view: &View, corners: [Point; 3], mut visit: impl FnMut(Range<usize>, f32, f32)) {
    let mut corners = corners.map(|corner| view.project(corner).cast::<f64>());
    corners.sort_by(|a, b| a.y.total_cmp(&b.y));
    let [top, middle, bottom] = corners;
    let [width, height] = view.size;
    let first_centre_from = |edge: f64, limit: usize| ((edge - 0.5).ceil() as usize).min(limit);
    for row in first_centre_from(top.y, height)..first_centre_from(bottom.y, height) {
        let y = row as f64 + 0.5;
        // Neighbours both follow a shared side from its top, so they agree exactly and leave no gap.
        let sides = [(top, bottom), if y < middle.y { (top, middle) } else { (middle, bottom) }];
        let [a, b] = sides.map(|(from, to)| from + (to - from) * ((y - from.y) / (to.y - from.y)));
        let (left, right) = if a.x < b.x { (a, b) } else { (b, a) };
        let (start, end) = (first_centre_from(left.x, width), first_centre_from(right.x, width));
        if start < end {
            let slope = (right.z - left.z) / (right.x - left.x);
            let first_z = left.z + slope * (start as f64 + 0.5 - left.x);
            visit(row * width + start..row * width + end, first_z as f32, slope as f32);
        }
    }
}
