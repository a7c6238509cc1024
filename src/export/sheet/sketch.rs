//! Draws one graph of a grammar.

use std::f32::consts::{PI, TAU};

use crate::Grammar;
use crate::export::color::Color;
use crate::export::picture::{Pixel, Shape};
use crate::export::view::{Point, bounds};
use crate::grammar::{Graph, GraphEdge, Node};
use crate::mesh::{LINE_COLOR, face_colors, rgb};

// Lengths are in pixels.
const EDGE_WIDTH: f32 = 2.0;
const TINT_WIDTH: f32 = 8.0;
const DASH_PERIOD: f32 = 9.0;

const FAR_COLOR: Color = rgb(0xa9b0bd);
const SPLICE_COLOR: Color = rgb(0xd1603d);
const STUB_COLOR: Color = rgb(0x3a7ca5);
const STUB_TEXT_COLOR: Color = rgb(0xffffff);
const EMPTY_COLOR: Color = rgb(0x8d8778);

pub struct Sketcher<'a> {
    grammar: &'a Grammar,
    face_colors: Vec<Option<Color>>,
}

impl<'a> Sketcher<'a> {
    pub fn new(grammar: &'a Grammar) -> Self {
        Self { grammar, face_colors: face_colors(grammar) }
    }

    pub fn is_flat(&self) -> bool {
        self.grammar.dims == 2
    }

    /// `at` places each node relative to `centre`.
    pub fn draw(&self, shapes: &mut Vec<Shape>, graph: &Graph, at: &[Point], centre: Pixel) {
        if graph.nodes.is_empty() {
            shapes.push(Shape::Text { text: "nothing".into(), centre, size: 13.0, color: EMPTY_COLOR });
            return;
        }
        let at: Vec<Point> = at.iter().map(|offset| offset + centre.push(0.0)).collect();
        let (middle, extent) = bounds(at.iter().copied());
        // Far parts are paler, which tells the front of a wire frame from its back.
        let ink = |z: f32| {
            let distance = if extent.z > 1.0 { 0.5 - (z - middle.z) / extent.z } else { 0.0 };
            std::array::from_fn(|channel| {
                LINE_COLOR[channel] + (FAR_COLOR[channel] - LINE_COLOR[channel]) * distance
            })
        };

        let (splices, mut edges): (Vec<GraphEdge>, Vec<_>) =
            graph.edges.iter().partition(|edge| self.grammar.edges[edge.kind].splice);
        if self.is_flat() {
            self.tint_sides(shapes, &edges, &at);
        }
        let depth = |edge: &GraphEdge| (at[edge.from].z + at[edge.to].z) / 2.0;
        edges.sort_by(|a, b| depth(a).total_cmp(&depth(b)));
        shapes.extend(edges.iter().map(|edge| Shape::Lines {
            segments: vec![[at[edge.from].xy(), at[edge.to].xy()]],
            width: EDGE_WIDTH,
            color: ink(depth(edge)),
        }));
        shapes.extend(splices.iter().map(|splice| dashed(at[splice.from].xy(), at[splice.to].xy())));

        let mut stubs = Vec::new();
        for (node, at) in graph.nodes.iter().zip(&at) {
            let centre = at.xy();
            match node {
                Node::Vertex(_) => shapes.push(Shape::Disc { centre, radius: 3.2, color: ink(at.z) }),
                Node::Joint => shapes.push(Shape::Disc { centre, radius: 2.6, color: SPLICE_COLOR }),
                Node::Stub(number) => stubs.extend([
                    Shape::Disc { centre, radius: 9.0, color: STUB_COLOR },
                    Shape::Text {
                        text: (number + 1).to_string(),
                        centre,
                        size: 12.0,
                        color: STUB_TEXT_COLOR,
                    },
                ]),
            }
        }
        shapes.extend(stubs);
    }

    /// Lays a band of each side's colour along each edge.
    fn tint_sides(&self, shapes: &mut Vec<Shape>, edges: &[GraphEdge], at: &[Point]) {
        let heading = |from: usize, to: usize| libm::atan2f(at[from].y - at[to].y, at[to].x - at[from].x);
        let mut headings = vec![Vec::new(); at.len()];
        for edge in edges {
            headings[edge.from].push(heading(edge.from, edge.to));
            headings[edge.to].push(heading(edge.to, edge.from));
        }
        // `sense` is 1 for the next edge counter-clockwise, and -1 for the next one clockwise.
        let angle_to_next = |node: usize, towards: usize, sense: f32| {
            let turns = headings[node].iter().map(|other| (other - heading(node, towards)) * sense);
            turns.map(|turn| turn.rem_euclid(TAU)).filter(|&turn| turn > 0.0).fold(TAU, f32::min)
        };

        // One shape for each colour, so that no seam shows where bands meet.
        let mut bands = std::collections::BTreeMap::<usize, Vec<Vec<Pixel>>>::new();
        for edge in edges {
            let kind = &self.grammar.edges[edge.kind];
            // The right side is the left side of the edge reversed.
            for (face, from, to) in [(kind.left, edge.from, edge.to), (kind.right, edge.to, edge.from)] {
                let (start, end) = (at[from].xy(), at[to].xy());
                let (Some(face), Some(along)) = (face, (end - start).try_normalize(0.0)) else { continue };
                let first = band_end(angle_to_next(from, to, 1.0));
                let last = band_end(angle_to_next(to, from, -1.0));
                // On a short edge the mitres meet before the band has its full width.
                let mitres = first[0].x.max(0.0) + last[0].x.max(0.0);
                let width = TINT_WIDTH.min((end - start).norm() / mitres);
                let (along, left) = (along * width, Pixel::new(along.y, -along.x) * width);
                let mut ring = vec![start, end];
                ring.extend(last.iter().map(|offset| end - along * offset.x + left * offset.y));
                ring.extend(first.iter().rev().map(|offset| start + along * offset.x + left * offset.y));
                bands.entry(face).or_default().push(ring);
            }
        }
        let fill = |(face, loops)| Some(Shape::Fill { loops, color: self.face_colors.get(face).copied()?? });
        shapes.extend(bands.into_iter().filter_map(fill));
    }
}

/// The outline of a band of unit width, from the bisector of a corner to the band's outer side: x runs along
/// the edge and y away from it. An inner corner is mitred, and an outer one is round.
fn band_end(angle: f32) -> Vec<Pixel> {
    const STEPS: u8 = 4;
    if angle <= PI {
        return vec![Pixel::new(1.0 / libm::tanf(angle / 2.0), 1.0)];
    }
    let bearing = |step: u8| (angle + (PI - angle) * f32::from(step) / f32::from(STEPS)) / 2.0;
    (0..=STEPS).map(bearing).map(libm::sincosf).map(|(sine, cosine)| Pixel::new(cosine, sine)).collect()
}

fn dashed(from: Pixel, to: Pixel) -> Shape {
    let count = ((to - from).norm() / DASH_PERIOD) as usize + 1;
    let along = |dashes: f32| from + (to - from) * (dashes / count as f32);
    let segments = (0..count).map(|dash| [0.25, 0.75].map(|end| along(dash as f32 + end))).collect();
    Shape::Lines { segments, width: 1.6, color: SPLICE_COLOR }
}
