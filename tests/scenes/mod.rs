//! Drawings made from polygons, with grammars whose types follow from the geometry.

use std::collections::BTreeMap;

use graftwork::grammar::{Defaults, EdgeType, FaceType, Graph, GraphEdge, Length};
use graftwork::snapshot::{Edge, Face, Vertex};
use graftwork::{Grammar, Snapshot};
use nalgebra::Vector3;

pub type Ring = Vec<[f64; 3]>;

pub struct Scene {
    pub grammar: Grammar,
    pub snapshot: Snapshot,
    vertex_at: BTreeMap<[u64; 3], u32>,
    edge_between: BTreeMap<[u32; 2], usize>,
}

const RIM: u32 = 0;
const SHARED: u32 = 1;

impl Scene {
    /// Face type 0 is `outside`, the 2D background.
    pub fn empty(dims: u8) -> Self {
        let edge_type = |name: &str, right| EdgeType {
            name: name.into(),
            dir: [1.0, 0.0, 0.0],
            left: Some(0),
            right,
            length: Length::default(),
            splice: false,
        };
        let grammar = Grammar {
            name: "Scene".into(),
            description: String::new(),
            dims,
            faces: vec![FaceType {
                name: "outside".into(),
                normal: [0.0, 0.0, 1.0],
                color: None,
                material: None,
            }],
            edges: vec![edge_type("rim", None), edge_type("shared", Some(0))],
            vertices: Vec::new(),
            background: 0,
            grounds: Vec::new(),
            starters: Vec::new(),
            rules: Vec::new(),
            defaults: Defaults::default(),
            guide: Default::default(),
            dressing: Default::default(),
        };
        let size = grammar.defaults.size;
        let snapshot = Snapshot { dims, size, vertices: Vec::new(), edges: Vec::new(), faces: Vec::new() };
        Self { grammar, snapshot, vertex_at: BTreeMap::new(), edge_between: BTreeMap::new() }
    }

    /// Faces of one name and normal share a type.
    pub fn add_face(&mut self, name: &str, rings: &[Ring]) {
        let normal = area(&rings[0]).normalize();
        let types = &mut self.grammar.faces;
        let same = |kind: &FaceType| kind.name == name && (normal - Vector3::from(kind.normal)).norm() < 1e-9;
        let kind = types.iter().position(same).unwrap_or_else(|| {
            types.push(FaceType { name: name.into(), normal: normal.into(), color: None, material: None });
            types.len() - 1
        });
        let loops = rings.iter().map(|ring| self.add_ring(ring)).collect();
        self.snapshot.faces.push(Face { kind: kind as u32, loops });
    }

    fn add_ring(&mut self, ring: &Ring) -> Vec<u32> {
        let Snapshot { vertices, edges, .. } = &mut self.snapshot;
        let vertex = |&at: &[f64; 3]| {
            *self.vertex_at.entry(at.map(f64::to_bits)).or_insert_with(|| {
                vertices.push(Vertex { at, kind: 0 });
                vertices.len() as u32 - 1
            })
        };
        let ring: Vec<u32> = ring.iter().map(vertex).collect();
        for (from, to) in sides(&ring) {
            let edge = self.edge_between.entry([from.min(to), from.max(to)]);
            edge.and_modify(|&mut edge| edges[edge].kind = SHARED).or_insert_with(|| {
                edges.push(Edge { from, to, kind: RIM });
                edges.len() - 1
            });
        }
        ring
    }

    pub fn add_walls(&mut self, base: &Ring, top: &Ring) {
        for ((a, b), (above_a, above_b)) in sides(base).zip(sides(top)) {
            self.add_face("side", &[vec![a, b, above_b, above_a]]);
        }
    }

    /// Lays the ground, with a hole for each footprint.
    pub fn add_ground(&mut self, outline: Ring, footprints: &[Ring]) {
        let rings: Vec<_> = [outline].into_iter().chain(footprints.iter().map(reversed)).collect();
        self.add_face("outside", &rings);
        let rim = GraphEdge { from: 0, to: 0, kind: RIM as usize };
        self.grammar.grounds.push(Graph { nodes: Vec::new(), edges: vec![rim] });
    }
}

pub fn sides<T: Copy>(ring: &[T]) -> impl Iterator<Item = (T, T)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

/// Along the normal, and as long as the area is large.
pub fn area(ring: &[[f64; 3]]) -> Vector3<f64> {
    sides(ring).map(|(a, b)| Vector3::from(a).cross(&Vector3::from(b)) / 2.0).sum()
}

pub fn ring(corners: &[[f64; 2]], z: f64) -> Ring {
    corners.iter().map(|&[x, y]| [x, y, z]).collect()
}

pub fn rectangle([x, y]: [f64; 2], [width, depth]: [f64; 2], z: f64) -> Ring {
    ring(&[[x, y], [x + width, y], [x + width, y + depth], [x, y + depth]], z)
}

pub fn reversed(ring: &Ring) -> Ring {
    ring.iter().rev().copied().collect()
}

pub fn at_height(ring: &Ring, z: f64) -> Ring {
    ring.iter().map(|&[x, y, _]| [x, y, z]).collect()
}

/// A square of plots with houses, towers and terraces.
pub fn town(plots_across: u32) -> Scene {
    let mut scene = Scene::empty(3);
    let mut footprints = Vec::new();
    for plot in 0..plots_across * plots_across {
        let vary =
            |salt: u32| f64::from((plot + 3).wrapping_mul(2_654_435_761).rotate_left(salt * 5) % 8) / 4.0;
        let [x, y] = [plot % plots_across, plot / plots_across].map(|place| 1.0 + 5.0 * f64::from(place));
        let (width, depth, height) = (2.0 + vary(1), 2.0 + vary(2), 1.0 + vary(3));
        let base = rectangle([x, y], [width, depth], 0.0);
        let eaves = at_height(&base, if plot % 7 == 3 { 3.0 * height } else { height });
        scene.add_walls(&base, &eaves);
        if plot % 3 == 1 {
            let upper = rectangle([x + 0.5, y + 0.75], [width - 1.0, depth - 1.0], eaves[0][2]);
            let top = at_height(&upper, eaves[0][2] + 0.75);
            scene.add_face("terrace", &[eaves, reversed(&upper)]);
            scene.add_walls(&upper, &top);
            scene.add_face("terrace", &[top]);
        } else {
            let apex = [x + width / 2.0, y + depth / 2.0, eaves[0][2] + 1.5];
            sides(&eaves).for_each(|(a, b)| scene.add_face("roof", &[vec![a, b, apex]]));
        }
        footprints.push(base);
    }
    scene.add_ground(rectangle([0.0; 2], [5.0 * f64::from(plots_across) + 1.0; 2], 0.0), &footprints);
    scene
}

/// A 2D floor of 10 by 6 with an empty yard on the left and a pond on the right, each 2 by 2.
pub fn courtyard() -> Scene {
    let mut scene = Scene::empty(2);
    let [yard, pond] = [2.0, 6.0].map(|x| rectangle([x, 2.0], [2.0; 2], 0.0));
    scene.add_face("floor", &[rectangle([0.0; 2], [10.0, 6.0], 0.0), reversed(&yard), reversed(&pond)]);
    scene.add_face("outside", &[yard]);
    scene.add_face("pond", &[pond]);
    scene
}
