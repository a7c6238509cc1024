//! Drawings made by hand, so that tests know where everything is.

use graftwork::dress::Dressed;
use graftwork::snapshot::{Edge, Face, Vertex};
use graftwork::{Grammar, Guide, Snapshot};
use serde_json::{Value, json};

/// A rectangle: x0, y0, x1, y1.
pub type Plot = [f64; 4];

/// In 2D: a square of lawn, with rooms in it. The lawn is face 0.
pub struct Yard {
    pub grammar: Grammar,
    pub snapshot: Snapshot,
    pub guide: Guide,
}

impl Yard {
    pub fn new(side: f64, rooms: &[Plot]) -> Self {
        let mut edges = serde_json::Map::new();
        for (prefix, left, right) in [("hedge", "lawn", "outside"), ("wall", "room", "lawn")] {
            for (name, dir) in [("east", [1, 0]), ("north", [0, 1]), ("west", [-1, 0]), ("south", [0, -1])] {
                edges.insert(format!("{prefix}-{name}"), json!({ "dir": dir, "left": left, "right": right }));
            }
        }
        let ring = |kind| json!({ "edges": [format!("a {kind}-east b {kind}-north c {kind}-west d {kind}-south a")] });
        let file = json!({
            "format": 1, "dims": 2, "edges": edges, "starters": [ring("hedge"), ring("wall")],
            "faces": { "lawn": { "material": "grass" }, "outside": {}, "room": { "material": "boards" } },
        });
        let grammar = Grammar::from_bytes(file.to_string().as_bytes()).unwrap();
        let snapshot =
            Snapshot { dims: 2, size: [side, side, 0.0], vertices: vec![], edges: vec![], faces: vec![] };
        let mut yard = Self { grammar, snapshot, guide: Guide::default() };
        yard.add([0.0, 0.0, side, side], "hedge", 0);
        for &room in rooms {
            let outline = yard.add(room, "wall", 2);
            yard.snapshot.faces[0].loops.push(outline.into_iter().rev().collect());
        }
        yard
    }

    fn add(&mut self, [x0, y0, x1, y1]: Plot, prefix: &str, kind: u32) -> Vec<u32> {
        let Snapshot { vertices, edges, faces, .. } = &mut self.snapshot;
        let first = vertices.len() as u32;
        for (index, (x, y, dir)) in
            (0..).zip([(x0, y0, "east"), (x1, y0, "north"), (x1, y1, "west"), (x0, y1, "south")])
        {
            let name = format!("{prefix}-{dir}");
            let edge = self.grammar.edges.iter().position(|edge| edge.name == name).unwrap();
            let mut corners = self.grammar.vertices.iter();
            let corner =
                corners.position(|kind| kind.ports.iter().any(|port| port.edge == edge && port.starts));
            vertices.push(Vertex { at: [x, y, 0.0], kind: corner.unwrap() as u32 });
            edges.push(Edge { from: first + index, to: first + (index + 1) % 4, kind: edge as u32 });
        }
        faces.push(Face { kind, loops: vec![(first..first + 4).collect()] });
        (first..first + 4).collect()
    }

    pub fn try_dress(&self, dressing: &Value) -> Result<Dressed, String> {
        let grammar = Grammar { dressing: crate::dressing(dressing), ..self.grammar.clone() };
        Dressed::new(&grammar, &self.snapshot, &self.guide).map_err(|problem| problem.to_string())
    }

    pub fn decorate(&self, decoration: Value) -> Dressed {
        self.try_dress(&json!({ "decorations": [decoration] })).unwrap()
    }
}

/// Where the copies of a prop stand, to three decimals and in order.
pub fn places(dressed: &Dressed, name: &str) -> Vec<[f64; 3]> {
    let props = dressed.instances.iter().filter(|prop| prop.name == name);
    let round = |at: [f32; 3]| at.map(|x| (f64::from(x) * 1e3).round() / 1e3);
    let mut places: Vec<_> =
        props.flat_map(|prop| &prop.transforms).map(|copy| round(copy.position)).collect();
    places.sort_by(|one, other| one.partial_cmp(other).unwrap());
    places
}

/// The volume between a surface and z = 0. For a closed solid whose faces look outwards it is the solid's own.
pub fn volume(surface: &graftwork::mesh::Surface) -> f64 {
    let under = |triangle: &[u32; 3]| {
        let [a, b, c] =
            triangle.map(|corner| nalgebra::Vector3::from(surface.positions[corner as usize]).cast::<f64>());
        (b - a).cross(&(c - a)).z * (a.z + b.z + c.z) / 6.0
    };
    surface.triangles.iter().map(under).sum()
}

pub fn surface<'a>(dressed: &'a Dressed, name: &str) -> &'a graftwork::mesh::Surface {
    dressed.mesh.surfaces.iter().find(|surface| surface.name == name).unwrap()
}

/// `across` by `across` rooms of varied sizes, one in each square of side 10.
pub fn rooms(across: u32) -> Vec<Plot> {
    let room = |index: u32| {
        let [x, y] = [index % across, index / across].map(|cell| f64::from(cell) * 10.0);
        [x + 1.0, y + 2.0, x + 3.0 + f64::from(index % 7), y + 4.0 + f64::from(index % 5)]
    };
    (0..across * across).map(room).collect()
}
