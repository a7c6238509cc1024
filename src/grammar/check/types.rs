//! Checks the settings and the three tables of types.

use std::collections::BTreeSet;

use super::report::{Report, brief, port_name};
use crate::grammar::limits::{LARGEST, PORTS, SIZE, SMALLEST};
use crate::grammar::wording::{out_of_range, quoted, too_many};
use crate::grammar::{EdgeType, FaceType, Grammar, Length, VertexType};

/// How far a unit vector may stray from where 2D needs it. Files round to four digits.
const ROUNDING: f64 = 1e-4;

pub(super) fn check(grammar: &Grammar, report: &mut Report) {
    settings(grammar, report);
    let mut names = Names::new("face type");
    for face in &grammar.faces {
        face_type(grammar, face, &names.place(&face.name, report), report);
    }
    let mut names = Names::new("edge type");
    for edge in &grammar.edges {
        edge_type(grammar, edge, &names.place(&edge.name, report), report);
    }
    let mut names = Names::new("vertex type");
    for vertex in &grammar.vertices {
        vertex_type(grammar, vertex, &names.place(&vertex.name, report), report);
    }
}

/// The names seen so far in one table.
struct Names<'a> {
    noun: &'static str,
    seen: BTreeSet<&'a str>,
}

impl<'a> Names<'a> {
    fn new(noun: &'static str) -> Self {
        Self { noun, seen: BTreeSet::new() }
    }

    /// Checks the next name, and returns the place for its type's problems.
    fn place(&mut self, name: &'a str, report: &mut Report) -> String {
        let place = format!("{} {}", self.noun, quoted(name));
        if !self.seen.insert(name) {
            report.add(&place, format!("another {} has the same name", self.noun));
        }
        report.name_fits(&place, name);
        place
    }
}

/// Edge lists are split at spaces, so the names that they hold can have none.
fn one_word(name: &str, place: &str, report: &mut Report) {
    if name.is_empty() || name.contains(char::is_whitespace) {
        report.add(place, "the name must be one word, without spaces");
    }
}

fn settings(grammar: &Grammar, report: &mut Report) {
    if !matches!(grammar.dims, 2 | 3) {
        report.add("dims", format!("must be 2 or 3, not {}", grammar.dims));
    }
    if grammar.faces.is_empty() {
        report.add("top level", "there are no face types");
    } else if grammar.background >= grammar.faces.len() {
        report.add("background", out_of_range(grammar.background, grammar.faces.len(), "face types"));
    }
    let solid = grammar.dims != 2;
    let [x, y, z] = grammar.defaults.size;
    report.within("defaults", "the size in x", x, [SMALLEST, SIZE]);
    report.within("defaults", "the size in y", y, [SMALLEST, SIZE]);
    let has_height =
        report.within("defaults", "the size in z", z, [if solid { SMALLEST } else { 0.0 }, SIZE]);
    let ceiling = if solid && has_height && !grammar.grounds.is_empty() { z } else { SIZE };
    report.within("defaults", "the ground level", grammar.defaults.ground_level, [0.0, ceiling]);
    report.within("defaults", "the scatter", grammar.defaults.scatter, [0.0, 1.0]);
    if grammar.defaults.edges == Some(0) {
        report.add("defaults", "the number of edges must be at least 1");
    }
}

/// `vector` at unit length, if it has a direction.
fn unit(vector: [f64; 3], what: &str, place: &str, report: &mut Report) -> Option<[f64; 3]> {
    let part = format!("each part of the {what}");
    if !vector.iter().all(|&value| report.within(place, &part, value, [-LARGEST, LARGEST])) {
        return None;
    }
    let length = libm::sqrt(vector.iter().map(|value| value * value).sum());
    if length < SMALLEST {
        report.add(place, format!("the {what} is zero"));
        return None;
    }
    Some(vector.map(|value| value / length))
}

fn face_type(grammar: &Grammar, face: &FaceType, place: &str, report: &mut Report) {
    if let Some([x, y, z]) = unit(face.normal, "normal", place, report)
        && grammar.dims == 2
        && (x.abs() > ROUNDING || y.abs() > ROUNDING || z < 0.0)
    {
        report.add(place, "in 2D the normal must point along +z");
    }
    if let Some(&stray) = face.color.iter().flatten().find(|channel| !(0.0..=1.0).contains(*channel)) {
        report.add(place, format!("each part of the colour must be from 0 to 1, not {}", brief(stray)));
    }
}

fn edge_type(grammar: &Grammar, edge: &EdgeType, place: &str, report: &mut Report) {
    one_word(&edge.name, place, report);
    if let Some([_, _, z]) = unit(edge.dir, "direction", place, report)
        && grammar.dims == 2
        && z.abs() > ROUNDING
    {
        report.add(place, "in 2D the direction must have no z");
    }
    for (side, face) in [("left", edge.left), ("right", edge.right)] {
        if let Some(face) = face.filter(|&face| face >= grammar.faces.len()) {
            report
                .add(&format!("{place}, {side} face"), out_of_range(face, grammar.faces.len(), "face types"));
        }
    }
    if edge.left.is_none() && edge.right.is_none() {
        report.add(place, "it has no face on either side");
    } else if edge.splice && edge.left != edge.right {
        report.add(place, "a splice lies within one face, but its left and right differ");
    }
    let ignores_length = edge.splice || edge.left.is_none() || edge.right.is_none();
    length(edge.length, if ignores_length { 0.0 } else { SMALLEST }, place, report);
}

fn length(Length { min, max, tile }: Length, least_max: f64, place: &str, report: &mut Report) {
    let sound = report.within(place, "the shortest length", min, [0.0, LARGEST])
        & report.within(place, "the longest length", max, [least_max, LARGEST])
        & tile.is_none_or(|tile| report.within(place, "the tile", tile, [SMALLEST, LARGEST]));
    if !sound {
        return;
    }
    if min > max {
        report.add(place, format!("the shortest length, {min}, is above the longest, {max}"));
    } else if let Some(tile) = tile {
        // 0.3 is three tiles of 0.1, though not in binary.
        let slack = 1e-9;
        if libm::ceil(min / tile - slack).max(1.0) > max / tile + slack {
            report.add(place, format!("no multiple of the tile, {tile}, lies between {min} and {max}"));
        }
    }
}

fn vertex_type(grammar: &Grammar, vertex: &VertexType, place: &str, report: &mut Report) {
    one_word(&vertex.name, place, report);
    report.within(place, "the desirability", vertex.desirability, [-LARGEST, LARGEST]);
    if vertex.splice && !vertex.ports.is_empty() {
        report.add(place, "a type that stands for joints lists no edges");
    }
    if vertex.ports.len() > PORTS {
        return report.add(place, too_many(vertex.ports.len(), "edges at a vertex", PORTS));
    }
    for (index, port) in vertex.ports.iter().enumerate() {
        if port.edge >= grammar.edges.len() {
            report.add(place, out_of_range(port.edge, grammar.edges.len(), "edge types"));
        } else if vertex.ports[..index].contains(port) {
            report.add(place, format!("it lists {} twice", port_name(grammar, *port)));
        }
    }
}
