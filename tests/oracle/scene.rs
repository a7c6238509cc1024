//! Builds a drawing from polygons, together with a grammar whose types fit it exactly.

use std::collections::BTreeMap;

use graftwork::grammar::{Defaults, EdgeType, FaceType, Length, Port, VertexType};
use graftwork::snapshot::{Edge, Face, Vertex};
use graftwork::{Grammar, Snapshot};
use nalgebra::Vector3;

pub type Point = [f64; 3];

/// In 2D, face type 0 is the background, and types 1 and 2 are other regions.
pub struct Scene {
    dims: u8,
    points: Vec<Point>,
    faces: Vec<Face>,
    /// The face type on the left of each side.
    lefts: BTreeMap<[u32; 2], usize>,
}

/// Counter-clockwise from above.
pub fn square(x: f64, y: f64, z: f64, side: f64) -> Vec<Point> {
    vec![[x, y, z], [x + side, y, z], [x + side, y + side, z], [x, y + side, z]]
}

pub fn reversed(mut ring: Vec<Point>) -> Vec<Point> {
    ring.reverse();
    ring
}

/// A polygon in z = 0.
pub fn flat<const N: usize>(points: [[i32; 2]; N]) -> Vec<Point> {
    points.map(|[x, y]| [x.into(), y.into(), 0.0]).to_vec()
}

impl Scene {
    pub fn new(dims: u8) -> Self {
        Self { dims, points: Vec::new(), faces: Vec::new(), lefts: BTreeMap::new() }
    }

    /// Equal points are one vertex.
    fn ring(&mut self, kind: usize, points: &[Point]) -> Vec<u32> {
        let mut vertex = |point: &Point| {
            if !self.points.contains(point) {
                self.points.push(*point);
            }
            self.points.iter().position(|other| other == point).unwrap() as u32
        };
        let ring: Vec<u32> = points.iter().map(&mut vertex).collect();
        self.lefts.extend((0..ring.len()).map(|at| ([ring[at], ring[(at + 1) % ring.len()]], kind)));
        ring
    }

    pub fn region(mut self, kind: usize, loops: &[Vec<Point>]) -> Self {
        let loops = loops.iter().map(|points| self.ring(kind, points)).collect();
        self.faces.push(Face { kind: kind as u32, loops });
        self
    }

    /// Edges with `kind` on their left, but no face.
    pub fn unlisted(mut self, kind: usize, points: &[Point]) -> Self {
        self.ring(kind, points);
        self
    }

    /// A face in 3D, of a type of its own.
    pub fn face(self, loops: &[Vec<Point>]) -> Self {
        let kind = self.faces.len();
        self.region(kind, loops)
    }

    /// Walls from `base` up or down by `height`, and a lid.
    pub fn extrude(mut self, base: &[Point], height: f64) -> Self {
        let lid: Vec<Point> = base.iter().map(|&[x, y, z]| [x, y, z + height]).collect();
        for at in 0..base.len() {
            let next = (at + 1) % base.len();
            self = self.face(&[vec![base[at], base[next], lid[next], lid[at]]]);
        }
        self.face(&[lid])
    }

    /// A closed prism: a solid on a counter-clockwise base, a cavity on a clockwise one.
    pub fn prism(self, base: Vec<Point>, height: f64) -> Self {
        self.extrude(&base, height).face(&[reversed(base)])
    }

    pub fn cube(self, [x, y, z]: Point, side: f64) -> Self {
        self.prism(square(x, y, z, side), side)
    }

    /// Every edge and every vertex gets a type of its own, with its own index.
    pub fn build(self) -> (Grammar, Snapshot) {
        let beyond = (self.dims == 2).then_some(0);
        let at = |vertex: u32| Vector3::from(self.points[vertex as usize]);
        let (mut edges, mut edge_types) = (Vec::new(), Vec::new());
        let mut ports = vec![Vec::new(); self.points.len()];
        for (&[from, to], &left) in &self.lefts {
            let right = self.lefts.get(&[to, from]).copied();
            if right.is_some() && from > to {
                continue;
            }
            let edge = edges.len();
            edges.push(Edge { from, to, kind: edge as u32 });
            ports[from as usize].push(Port { edge, starts: true });
            ports[to as usize].push(Port { edge, starts: false });
            edge_types.push(EdgeType {
                name: format!("e{edge}"),
                dir: (at(to) - at(from)).into(),
                left: Some(left),
                right: right.or(beyond),
                length: Length { min: 0.0, max: 100.0, tile: None },
                splice: false,
            });
        }
        let normal = |Face { loops, .. }: &Face| {
            let pairs = loops[0].iter().zip(loops[0].iter().cycle().skip(1));
            pairs.map(|(&from, &to)| at(from).cross(&at(to))).sum::<Vector3<f64>>().into()
        };
        let normals =
            if self.dims == 2 { vec![[0.0, 0.0, 1.0]; 3] } else { self.faces.iter().map(normal).collect() };
        let face_type =
            |(index, normal)| FaceType { name: format!("f{index}"), normal, color: None, material: None };
        let vertex_type = |(index, ports)| VertexType {
            name: format!("v{index}"),
            ports,
            splice: false,
            desirability: 0.0,
        };
        let grammar = Grammar {
            name: String::new(),
            description: String::new(),
            dims: self.dims,
            faces: normals.into_iter().enumerate().map(face_type).collect(),
            edges: edge_types,
            vertices: ports.into_iter().enumerate().map(vertex_type).collect(),
            background: 0,
            grounds: Vec::new(),
            starters: Vec::new(),
            rules: Vec::new(),
            defaults: Defaults::default(),
            guide: Default::default(),
            dressing: Default::default(),
        };
        let vertices = self.points.iter().zip(0..).map(|(&at, kind)| Vertex { at, kind }).collect();
        let size = [20.0, 20.0, if self.dims == 2 { 0.0 } else { 20.0 }];
        (grammar, Snapshot { dims: self.dims, size, vertices, edges, faces: self.faces })
    }
}
