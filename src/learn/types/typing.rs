//! Sorts the faces, edges and vertices of shapes into types.

use std::collections::BTreeMap;

use super::naming::{face_name, heading, tidy_direction};
use crate::example::{Material, Shape};
use crate::geometry::Vec3;
use crate::grammar::{
    Defaults, EdgeType, FaceType, Grammar, Graph, GraphEdge, Length, Node, Port, VertexType,
};
use crate::rules::{Axes, Label, SAME};

/// A shape in terms of types.
#[derive(Clone, Debug)]
pub struct Typed {
    /// Its nodes are the shape's vertices, in order.
    pub graph: Graph,
    pub at: Vec<Vec3>,
    /// The type of each of the shape's faces.
    pub faces: Vec<usize>,
}

impl Typed {
    /// The least and the greatest corner of the box round it.
    pub fn corners(&self) -> (Vec3, Vec3) {
        self.at.iter().fold((self.at[0], self.at[0]), |(low, high), at| (low.inf(at), high.sup(at)))
    }
}

/// Axis and sign, material and colour, and whether it is the ground.
type FaceKey = (usize, bool, Option<String>, Option<[u64; 4]>, bool);

/// Type tables that grow as they meet new parts.
#[derive(Debug)]
pub struct Typing {
    /// Has types, and no graphs.
    pub grammar: Grammar,
    /// The face type of the ground or the background.
    pub ground: Option<usize>,
    axes: Axes,
    faces: BTreeMap<FaceKey, usize>,
    /// By axis, left face and right face.
    edges: BTreeMap<(usize, usize, usize), usize>,
    vertices: BTreeMap<Vec<Label>, usize>,
}

impl Typing {
    pub fn new(flat: bool) -> Self {
        let grammar = Grammar {
            name: String::new(),
            description: String::new(),
            dims: if flat { 2 } else { 3 },
            faces: Vec::new(),
            edges: Vec::new(),
            vertices: Vec::new(),
            background: 0,
            grounds: Vec::new(),
            starters: Vec::new(),
            rules: Vec::new(),
            defaults: Defaults::default(),
            guide: Default::default(),
            dressing: Default::default(),
        };
        let (faces, edges, vertices) = Default::default();
        Self { grammar, ground: None, axes: Axes::default(), faces, edges, vertices }
    }

    pub fn add(&mut self, shape: &Shape) -> Typed {
        let at: Vec<Vec3> = shape.vertices.iter().map(|&at| at.into()).collect();
        let (mut faces, mut left_of) = (Vec::new(), BTreeMap::new());
        for (index, face) in shape.faces.iter().enumerate() {
            let kind = self.face(face.normal.into(), face.material.as_ref(), is_ground(shape, index));
            faces.push(kind);
            for ring in &face.loops {
                left_of.extend((0..ring.len()).map(|i| ((ring[i], ring[(i + 1) % ring.len()]), kind)));
            }
        }
        let mut leaving = vec![Vec::new(); at.len()];
        let mut edges = Vec::new();
        for (&(a, b), &left) in left_of.iter().filter(|((a, b), _)| a < b) {
            let label = self.label(at[b] - at[a], left, left_of[&(b, a)]);
            leaving[a].push(label);
            leaving[b].push(label.twin());
            let (from, to) = if label.side() == 0 { (a, b) } else { (b, a) };
            edges.push(GraphEdge { from, to, kind: label.edge() });
        }
        let nodes = leaving.into_iter().map(|ports| Node::Vertex(self.vertex(ports))).collect();
        Typed { graph: Graph { nodes, edges }, at, faces }
    }

    pub(super) fn face(&mut self, normal: Vec3, material: Option<&Material>, is_ground: bool) -> usize {
        let (axis, sign) = self.axis(normal);
        let name = material.map(|material| material.name.clone()).filter(|name| !name.is_empty());
        let color = material.and_then(|material| material.color);
        let key = (axis, sign > 0.0, name.clone(), color.map(|color| color.map(f64::to_bits)), is_ground);
        let faces = &mut self.grammar.faces;
        let index = *self.faces.entry(key).or_insert_with(|| {
            let normal = self.axes.0[axis] * sign;
            let facing = (self.grammar.dims == 3 && !is_ground).then_some(normal);
            faces.push(FaceType {
                name: face_name(name.as_deref(), facing, is_ground, faces),
                normal: tidy_direction(normal),
                color,
                material: name,
            });
            faces.len() - 1
        });
        if is_ground {
            self.ground.get_or_insert(index);
        }
        index
    }

    /// The half-edge that runs along `span` between these face types.
    pub(super) fn label(&mut self, span: Vec3, left: usize, right: usize) -> Label {
        let (axis, sign) = self.axis(span);
        let (left, right) = if sign > 0.0 { (left, right) } else { (right, left) };
        let edges = &mut self.grammar.edges;
        let edge = *self.edges.entry((axis, left, right)).or_insert_with(|| {
            let dir = self.axes.0[axis];
            edges.push(EdgeType {
                name: format!("{}-{}", heading(dir), edges.len()),
                dir: tidy_direction(dir),
                left: Some(left),
                right: Some(right),
                length: Length::default(),
                splice: false,
            });
            edges.len() - 1
        });
        Label::new(edge, usize::from(sign < 0.0))
    }

    pub(super) fn vertex(&mut self, mut leaving: Vec<Label>) -> usize {
        leaving.sort_unstable();
        let vertices = &mut self.grammar.vertices;
        *self.vertices.entry(leaving).or_insert_with_key(|leaving| {
            let port = |label: &Label| Port { edge: label.edge(), starts: label.side() == 0 };
            let (name, ports) = (format!("v{}", vertices.len()), leaving.iter().map(port).collect());
            vertices.push(VertexType { name, ports, splice: false, desirability: 0.0 });
            vertices.len() - 1
        })
    }

    /// An axis points up or, if it is level, north or east.
    fn axis(&mut self, vector: Vec3) -> (usize, f64) {
        let unit = vector.normalize();
        let leading = [unit.z, unit.y, unit.x].into_iter().find(|part| part.abs() > SAME).unwrap_or(1.0);
        let (axis, sign) = self.axes.intern(&(unit * leading.signum()), SAME);
        (axis, sign * leading.signum())
    }
}

/// A courtyard is ground too, though walls part it from the rest.
fn is_ground(shape: &Shape, face: usize) -> bool {
    let level = |face: usize| shape.faces[face].loops.first().map(|ring| shape.vertices[ring[0]][2]);
    shape.ground.is_some_and(|ground| {
        let (own, other) = (&shape.faces[face], &shape.faces[ground]);
        let reach = own.loops.iter().flatten().flat_map(|&at| shape.vertices[at]).map(f64::abs);
        let tolerance = 1e-6 * reach.fold(0.0, f64::max);
        let is_level = level(face).zip(level(ground)).is_some_and(|(a, b)| (a - b).abs() <= tolerance);
        face == ground || (own.material == other.material && own.normal == other.normal && is_level)
    })
}
