//! Directions to look from, and fitting what is seen into a picture.

use nalgebra::{Matrix3, Vector2, Vector3};

use crate::mesh::{Axes, Convention};

/// A point or direction, as precise as a mesh.
pub type Point = Vector3<f32>;

/// Towards the three-quarter view's camera. It is 37° off the y axis, so that no face of a square, hexagonal
/// or octagonal tower is seen edge on.
pub const THREE_QUARTER: Point = Point::new(-0.6, -0.8, 0.68);

/// Towards the camera of a plan.
pub const ABOVE: Point = Point::new(0.0, 0.0, 1.0);

/// From core coordinates to those of glTF and OBJ. It is a rotation, so windings are kept.
pub fn y_up(vector: [f32; 3]) -> [f32; 3] {
    Convention::from(Axes::Gltf).direction(vector)
}

/// An orthographic projection into pixels: x to the right, y down and z towards the camera.
#[derive(Clone, Copy)]
pub struct View {
    axes: Matrix3<f32>,
    scale: f32,
    shift: Point,
    /// The picture's width and height.
    pub size: [usize; 2],
}

impl View {
    /// Looks from `towards_camera`, at a picture just large enough for the points and a margin around them,
    /// scaled to fit within `limit`.
    pub fn fit(
        towards_camera: Point,
        points: impl Iterator<Item = Point>,
        limit: [f32; 2],
        margin: f32,
    ) -> Self {
        let axes = axes(towards_camera);
        let (centre, extent) = bounds(points.map(|point| axes * point));
        let room = Vector2::from(limit).add_scalar(-2.0 * margin);
        let scale = Some((room.x / extent.x).min(room.y / extent.y)).filter(|scale| scale.is_finite());
        let scale = scale.unwrap_or(1.0);
        let size = [0, 1].map(|axis| (extent[axis] * scale + 2.0 * margin + 0.5).min(limit[axis]) as usize);
        Self { axes, scale, shift: -centre * scale, size: [0, 0] }.resized(size)
    }

    /// The same view, in the middle of a picture of another size.
    pub fn resized(self, size: [usize; 2]) -> Self {
        let [x, y] = [0, 1].map(|axis| (size[axis] as f32 - self.size[axis] as f32) / 2.0);
        Self { shift: self.shift + Point::new(x, y, 0.0), size, ..self }
    }

    /// The same picture with `factor` times as many pixels each way.
    pub fn magnified(self, factor: usize) -> Self {
        let (size, factor) = (self.size.map(|side| side * factor), factor as f32);
        Self { scale: self.scale * factor, shift: self.shift * factor, size, ..self }
    }

    /// Frames the points for a picture of a whole drawing.
    pub fn of_drawing(towards_camera: Point, points: impl Iterator<Item = Point>) -> Self {
        const WIDTH: usize = 1600;
        const LEAST_HEIGHT: usize = 400;
        let view = Self::fit(towards_camera, points, [WIDTH as f32, 1400.0], 48.0);
        view.resized([WIDTH, view.size[1].max(LEAST_HEIGHT)])
    }

    pub fn project(&self, point: Point) -> Point {
        self.axes * point * self.scale + self.shift
    }

    pub fn unproject(&self, pixel: Point) -> Point {
        self.axes.tr_mul(&(pixel - self.shift)) / self.scale
    }

    /// A direction in the picture's axes, with its length kept.
    pub fn turn(&self, direction: Point) -> Point {
        self.axes * direction
    }
}

fn axes(towards_camera: Point) -> Matrix3<f32> {
    let towards = towards_camera.normalize();
    let right = Point::z().cross(&towards).try_normalize(0.0).unwrap_or_else(Point::x);
    Matrix3::from_columns(&[right, right.cross(&towards), towards]).transpose()
}

/// The centre and the sides of the box around the points.
pub fn bounds(mut points: impl Iterator<Item = Point>) -> (Point, Point) {
    let first = points.next().unwrap_or_default();
    let (low, high) = points.fold((first, first), |(low, high), point| (low.inf(&point), high.sup(&point)));
    ((low + high) / 2.0, high - low)
}

pub fn point(at: [f64; 3]) -> Point {
    at.map(|value| value as f32).into()
}
