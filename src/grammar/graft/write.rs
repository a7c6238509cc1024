//! Writes `.graft` text: one type to a line, defaults left out, so that a small change makes a small diff.

use std::collections::BTreeMap;

use super::document::FORMAT;
use super::layout::{block, entry, members, number, numbers, object, section, string, wrapped};
use super::{ground, read};
use crate::grammar::wording::numbered;
use crate::grammar::{
    Defaults, EdgeType, FaceType, Grammar, Graph, Length, Node, Port, Quota, VertexType, json,
};

impl Grammar {
    /// The text of a `.graft` file. If this grammar was read from a file and has no problems, reading the text
    /// gives an equal grammar. One built by hand may come back with its ports and nodes in another order.
    pub fn to_graft(&self) -> String {
        let short = Writer::new(self, true).document();
        let reread = json::parse(&short).and_then(|document| read::resolve(&document));
        if reread.as_ref() == Ok(self) { short } else { Writer::new(self, false).document() }
    }
}

struct Writer<'a> {
    grammar: &'a Grammar,
    /// Leaves the vertex types and the ground's rims to the reader, which suits most grammars written by hand.
    short: bool,
    /// Whether each vertex type has the same ports as another, so that graphs must name it.
    ambiguous: Vec<bool>,
}

impl<'a> Writer<'a> {
    fn new(grammar: &'a Grammar, short: bool) -> Self {
        let sorted = |vertex: &VertexType| {
            let mut ports = vertex.ports.clone();
            ports.sort();
            ports
        };
        let mut counts = BTreeMap::<Vec<Port>, usize>::new();
        for vertex in &grammar.vertices {
            *counts.entry(sorted(vertex)).or_default() += 1;
        }
        let ambiguous = grammar.vertices.iter().map(|vertex| counts[&sorted(vertex)] > 1).collect();
        Self { grammar, short, ambiguous }
    }

    fn document(&self) -> String {
        let grammar = self.grammar;
        let plain_ground = self.plain_ground();
        let edges = &grammar.edges[..grammar.edges.len() - plain_ground.map_or(0, |_| 4)];
        let faces = grammar.faces.iter().map(|face| entry(&face.name, &self.face(face)));
        let edges = edges.iter().map(|edge| entry(&edge.name, &self.edge(edge)));
        let vertices = grammar.vertices.iter().map(|vertex| entry(&vertex.name, &self.vertex(vertex)));
        let grounds = grammar.grounds.iter().map(|ring| self.graph(ring, 4));
        let starters = grammar.starters.iter().enumerate().map(|(index, starter)| {
            let title = title(&starter.name, &numbered("starter", index), starter.weight, starter.quota);
            format!("{{ {title}\"edges\":\n      {} }}", self.graph(&starter.graph, 6))
        });
        let rules = grammar.rules.iter().enumerate().map(|(index, rule)| {
            let sides = block('[', rule.sides.iter().map(|side| self.graph(side, 6)), 4);
            format!(
                "{{ {}\"sides\": {sides} }}",
                title(&rule.name, &numbered("rule", index), rule.weight, rule.quota)
            )
        });

        let implied = read::implied_background(&grammar.faces, grammar.dims);
        let members = members([
            ("format", Some(FORMAT.to_string())),
            ("name", (!grammar.name.is_empty()).then(|| string(&grammar.name))),
            ("description", (!grammar.description.is_empty()).then(|| string(&grammar.description))),
            ("dims", Some(grammar.dims.to_string())),
            ("defaults", (grammar.defaults != Defaults::default()).then(|| self.defaults())),
            ("faces", Some(block('{', faces, 2))),
            ("background", (implied != Some(grammar.background)).then(|| self.face_name(grammar.background))),
            ("edges", Some(block('{', edges, 2))),
            ("vertices", (!self.short).then(|| block('{', vertices, 2))),
            (
                "ground",
                match plain_ground {
                    Some(face) => Some(self.face_name(face)),
                    None => (!grammar.grounds.is_empty()).then(|| block('[', grounds, 2)),
                },
            ),
            ("starters", (!grammar.starters.is_empty()).then(|| block('[', starters, 2))),
            ("rules", (!grammar.rules.is_empty()).then(|| block('[', rules, 2))),
            ("guide", section(&grammar.guide)),
            ("dressing", section(&grammar.dressing)),
        ]);
        block('{', members, 0) + "\n"
    }

    /// The ground's face type, if the last four edge types are the rims that naming it would make.
    fn plain_ground(&self) -> Option<usize> {
        let face = self.grammar.edges.last()?.right?;
        (self.short && self.grammar.edges.ends_with(&ground::rims(face))).then_some(face)
    }

    fn defaults(&self) -> String {
        let (given, usual) = (&self.grammar.defaults, Defaults::default());
        object([
            ("size", (given.size != usual.size).then(|| self.vector(given.size, usual.size[2]))),
            ("edges", given.edges.map(|count| count.to_string())),
            ("ground_level", (given.ground_level != usual.ground_level).then(|| number(given.ground_level))),
            ("scatter", (given.scatter != usual.scatter).then(|| number(given.scatter))),
        ])
    }

    /// In 2D, leaves out a z that the reader would supply.
    fn vector(&self, vector: [f64; 3], usual_z: f64) -> String {
        numbers(if self.grammar.dims == 2 && vector[2] == usual_z { &vector[..2] } else { &vector })
    }

    // An index out of range gets a name that the reader will refuse, since writing cannot fail.
    fn face_name(&self, index: usize) -> String {
        string(self.grammar.faces.get(index).map_or("?", |face| &face.name))
    }

    fn edge_name(&self, index: usize) -> &str {
        self.grammar.edges.get(index).map_or("?", |edge| &edge.name)
    }

    fn face(&self, face: &FaceType) -> String {
        let needs_normal = self.grammar.dims != 2 || face.normal != [0.0, 0.0, 1.0];
        object([
            ("normal", needs_normal.then(|| numbers(&face.normal))),
            ("color", face.color.map(color)),
            ("material", face.material.as_deref().map(string)),
        ])
    }

    fn edge(&self, edge: &EdgeType) -> String {
        let face =
            |side: Option<usize>, wanted: bool| side.filter(|_| wanted).map(|face| self.face_name(face));
        let Length { min, max, tile } = edge.length;
        let usual = Length { tile, ..Length::default() };
        let range = || if min == max { number(min) } else { numbers(&[min, max]) };
        object([
            ("dir", Some(self.vector(edge.dir, 0.0))),
            ("left", face(edge.left, !edge.splice)),
            ("right", face(edge.right, !edge.splice)),
            ("splice", face(edge.right, edge.splice)),
            ("length", (edge.length != usual).then(range)),
            ("tile", tile.map(number)),
        ])
    }

    fn vertex(&self, vertex: &VertexType) -> String {
        let ports = |starts: bool| {
            let ports = vertex.ports.iter().filter(|port| port.starts == starts);
            let names: Vec<String> = ports.map(|port| string(self.edge_name(port.edge))).collect();
            (!names.is_empty()).then(|| format!("[{}]", names.join(", ")))
        };
        object([
            ("in", ports(false)),
            ("out", ports(true)),
            ("desirability", (vertex.desirability != 0.0).then(|| number(vertex.desirability))),
            ("splice", vertex.splice.then(|| "true".into())),
        ])
    }

    /// An edge list whose bracket stands at column `indent`.
    fn graph(&self, graph: &Graph, indent: usize) -> String {
        let mut lettered = 0;
        let mut fresh_name = || {
            lettered += 1;
            letters(lettered - 1)
        };
        let names: Vec<String> = (graph.nodes.iter())
            .map(|node| match *node {
                Node::Stub(number) => format!("${}", number.saturating_add(1)),
                Node::Vertex(kind) if self.ambiguous.get(kind) == Some(&true) => {
                    format!("{}:{}", fresh_name(), self.grammar.vertices[kind].name)
                }
                _ => fresh_name(),
            })
            .collect();
        let name = |node: usize| names.get(node).map_or("$?", String::as_str);
        let edge = |from, kind, to| string(&format!("{} {} {}", name(from), self.edge_name(kind), name(to)));
        wrapped(graph.edges.iter().map(|each| edge(each.from, each.kind, each.to)), indent)
    }
}

/// a to z, then a1 to z1, and so on.
fn letters(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    if index < 26 { letter.to_string() } else { format!("{letter}{}", index / 26) }
}

/// The members that open a starter or a rule, each with its comma.
fn title(name: &str, usual_name: &str, weight: f64, quota: Quota) -> String {
    let name = (name != usual_name).then(|| string(name));
    members([
        ("name", name),
        ("weight", (weight != 1.0).then(|| number(weight))),
        ("during", (quota.during != Quota::default().during).then(|| numbers(&quota.during))),
        ("limit", quota.limit.map(|limit| limit.to_string())),
    ])
    .map(|member| member + ", ")
    .collect()
}

/// Hexadecimal where that is exact.
pub(in crate::grammar) fn color(channels: [f64; 4]) -> String {
    let channels = if channels[3] == 1.0 { &channels[..3] } else { &channels };
    let hex = channels.iter().map(|&channel| {
        let byte = (channel * 255.0 + 0.5) as u8;
        (f64::from(byte) / 255.0 == channel).then(|| format!("{byte:02x}"))
    });
    hex.collect::<Option<String>>().map_or_else(|| numbers(channels), |hex| format!("\"#{hex}\""))
}
