//! Places the sketches of one card so that as little as possible is hidden.

use crate::Sketch;
use crate::export::picture::Pixel;
use crate::export::view::{ABOVE, Point, THREE_QUARTER, View, bounds, point};
use crate::grammar::Node;

// Lengths are in pixels.
const MARGIN: f32 = 22.0;
/// How much space a mark wants around its centre.
const STUB_REACH: f32 = 12.0;
const DOT_REACH: f32 = 6.0;

/// Directions to look from in 3D. They all lie in one octant, so that x, y and z run much the same way on
/// every card.
const CAMERAS: [Point; 5] = [
    THREE_QUARTER,
    Point::new(-0.8, -0.6, 0.45),
    Point::new(-0.35, -0.93, 0.4),
    Point::new(-0.93, -0.35, 0.75),
    Point::new(-0.45, -0.9, 1.2),
];
/// Another camera must be clearer by this much, which is about one mark half hidden, to replace the first.
const CAMERA_LOYALTY: f32 = 0.25;
/// A stub stands for the rest of its edge, so any share of that edge may be shown.
const STUB_SHARES: [f32; 5] = [1.0, 0.85, 0.7, 0.55, 0.4];
/// Tidying takes quadratic time, and a larger graph is past reading on a card.
const MOST_NODES_TIDIED: usize = 120;

/// For each sketch, its nodes' places in a box of size `room` around the origin. All share one camera.
pub fn lay_out(sketches: &[Sketch], flat: bool, room: Pixel) -> Vec<Vec<Point>> {
    let cameras = if flat { &[ABOVE][..] } else { &CAMERAS };
    let seen_from = |&camera: &Point| {
        let mut clutter = if camera == cameras[0] { 0.0 } else { CAMERA_LOYALTY };
        let mut sides = Vec::new();
        for sketch in sketches {
            let mut at = project(sketch, camera, room);
            if at.len() <= MOST_NODES_TIDIED {
                shorten_stubs(sketch, &mut at);
                clutter += (0..at.len()).map(|node| crowding(sketch, &at, node)).sum::<f32>();
            }
            sides.push(at);
        }
        (clutter, sides)
    };
    cameras.iter().map(seen_from).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default().1
}

fn project(sketch: &Sketch, camera: Point, room: Pixel) -> Vec<Point> {
    let points = || sketch.at.iter().copied().map(point);
    let view = View::fit(camera, points(), room.into(), MARGIN);
    let (middle, _) = bounds(points().map(|point| view.project(point)));
    points().map(|point| view.project(point) - middle).collect()
}

/// Slides each stub along its edge to where it is least crowded.
fn shorten_stubs(sketch: &Sketch, at: &mut [Point]) {
    let ends = sketch.graph.edges.iter().flat_map(|edge| [(edge.from, edge.to), (edge.to, edge.from)]);
    for (stub, root) in ends.filter(|&(end, _)| is_stub(sketch, end)) {
        let tip = at[stub];
        let tried = STUB_SHARES.map(|share| {
            at[stub] = at[root].lerp(&tip, share);
            (crowding(sketch, at, stub), at[stub])
        });
        at[stub] = tried.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map_or(tip, |best| best.1);
    }
}

/// How far a node's mark runs into other marks and edges: 0 if it is clear.
fn crowding(sketch: &Sketch, at: &[Point], node: usize) -> f32 {
    let reach = |node| if is_stub(sketch, node) { STUB_REACH } else { DOT_REACH };
    let overlap = |distance: f32, wanted: f32| {
        let depth = (wanted - distance).max(0.0) / STUB_REACH;
        depth * depth
    };
    let here = at[node].xy();
    let marks = (0..at.len()).filter(|&other| other != node);
    let marks = marks.map(|other| overlap((at[other].xy() - here).norm(), reach(node) + reach(other)));
    let edges = sketch.graph.edges.iter().filter(|edge| edge.from != node && edge.to != node);
    let edges = edges.map(|edge| {
        overlap(distance_to_segment(here, at[edge.from].xy(), at[edge.to].xy()), reach(node) + DOT_REACH)
    });
    marks.chain(edges).sum()
}

fn distance_to_segment(point: Pixel, from: Pixel, to: Pixel) -> f32 {
    let along = to - from;
    let share = (point - from).dot(&along) / along.norm_squared().max(f32::MIN_POSITIVE);
    (from + along * share.clamp(0.0, 1.0) - point).norm()
}

fn is_stub(sketch: &Sketch, node: usize) -> bool {
    matches!(sketch.graph.nodes[node], Node::Stub(_))
}
