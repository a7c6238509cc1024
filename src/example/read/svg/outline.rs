//! A path as straight lines, and whether a clip cuts them.

use nalgebra::{Matrix3, Vector2};
use usvg::tiny_skia_path::{self, PathSegment};

pub type Transform = Matrix3<f64>;
type Point = Vector2<f64>;

/// How far a curve's handles may stray from its chord, as a share of the chord. Editors write straight lines as
/// curves, and round the handles.
const STRAIGHT: f64 = 0.01;

/// How far a point may be past a border, as a share of the border's size. It covers the rounding in files.
const OVERHANG: f64 = 1e-4;

/// Closed, it repeats its first point.
pub type Line = Vec<[f64; 3]>;

pub fn transform(usvg::Transform { sx, kx, ky, sy, tx, ty }: usvg::Transform) -> Transform {
    Matrix3::new(sx, kx, tx, ky, sy, ty, 0.0, 0.0, 1.0).cast()
}

/// The subpaths that have a length, or nothing if the path is curved.
pub fn lines(path: &tiny_skia_path::Path, transform: &Transform) -> Option<Vec<Line>> {
    let place = |at: tiny_skia_path::Point| (transform * Point::new(at.x.into(), at.y.into()).push(1.0)).xy();
    let mut lines: Vec<Line> = Vec::new();
    let (mut start, mut from) = (Point::zeros(), Point::zeros());
    for segment in path.segments() {
        let straight =
            |handles: &[_], to| handles.iter().all(|&at| is_along(place(at), from, to)).then_some(to);
        let to = match segment {
            PathSegment::MoveTo(to) => {
                lines.push(Line::new());
                start = place(to);
                start
            }
            PathSegment::LineTo(to) => place(to),
            PathSegment::QuadTo(handle, to) => straight(&[handle], place(to))?,
            PathSegment::CubicTo(first, second, to) => straight(&[first, second], place(to))?,
            PathSegment::Close => start,
        };
        if let Some(line) = lines.last_mut().filter(|line| line.is_empty() || to != from) {
            line.push([to.x, to.y, 0.0]);
        }
        from = to;
    }
    lines.retain(|line| line.len() > 1);
    Some(lines)
}

fn is_along(handle: Point, from: Point, to: Point) -> bool {
    let (chord, reach) = (to - from, handle - from);
    let share = if to == from { 0.0 } else { (reach.dot(&chord) / chord.norm_squared()).clamp(0.0, 1.0) };
    (reach - chord * share).norm() <= STRAIGHT * chord.norm()
}

/// The outline that a fill gives a line, if it can have an area.
pub fn ring(line: &Line) -> Option<Line> {
    let corners = line.strip_suffix(&line[..1]).unwrap_or(line);
    (corners.len() > 2).then(|| corners.to_vec())
}

/// The region on the inner side of all of a ring's sides. If the ring is convex, that is all that it surrounds.
pub struct Border {
    /// A point on each side, and the unit normal that points inwards.
    sides: Vec<(Point, Point)>,
    slack: f64,
}

impl Border {
    pub fn new(ring: &[[f64; 3]]) -> Self {
        let corners = || ring.iter().map(|&[x, y, _]| Point::new(x, y));
        let sides = || corners().zip(corners().cycle().skip(1)).filter(|(from, to)| from != to);
        let turn = sides().map(|(from, to)| from.perp(&to)).sum::<f64>().signum();
        let inwards = |along: Point| Point::new(-along.y, along.x).normalize() * turn;
        Self {
            sides: sides().map(|(from, to)| (from, inwards(to - from))).collect(),
            slack: OVERHANG * sides().map(|(from, to)| (to - from).norm()).fold(0.0, f64::max),
        }
    }

    /// Whether a point is inside or on the border.
    pub fn holds(&self, at: &[f64; 3]) -> bool {
        self.depth(at) >= -self.slack
    }

    /// Whether a point is inside and clear of the border.
    pub fn surrounds(&self, at: &[f64; 3]) -> bool {
        self.depth(at) > self.slack
    }

    fn depth(&self, &[x, y, _]: &[f64; 3]) -> f64 {
        self.sides.iter().map(|(on, inwards)| (Point::new(x, y) - on).dot(inwards)).fold(f64::MAX, f64::min)
    }
}
