//! A drawing as stored bytes: a tag, a format number, and that format's fields in postcard's encoding.
//!
//! Users' scenes depend on these bytes. Never change a format: add another, and keep reading them all.

use graftwork::Snapshot;
use graftwork::dress::{Instances, Transform};
use graftwork::mesh::{Mesh, Surface};
use graftwork::snapshot::{Edge, Face, Vertex};
use serde::{Deserialize, Serialize};

use crate::drawing::{Drawing, FaceType};

const TAG: &[u8] = b"GRAFTWORK";
const NEWEST: u8 = 2;

#[derive(Serialize, Deserialize)]
struct Format1 {
    dims: u8,
    size: [f64; 3],
    /// Position and type.
    vertices: Vec<([f64; 3], u32)>,
    /// From, to and type.
    edges: Vec<[u32; 3]>,
    /// Type and loops.
    faces: Vec<(u32, Vec<Vec<u32>>)>,
    /// Name and normal.
    face_types: Vec<(String, [f32; 3])>,
    surfaces: Vec<Surface1>,
    ending: String,
    shortfall: String,
    steps: u64,
}

#[derive(Serialize, Deserialize)]
struct Surface1 {
    name: String,
    color: [f32; 4],
    face_types: Vec<u32>,
    positions: Vec<[f32; 3]>,
    normals: Vec<[f32; 3]>,
    uvs: Vec<[f32; 2]>,
    triangles: Vec<[u32; 3]>,
    source_faces: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
struct Format2 {
    drawing: Format1,
    props: Vec<Prop2>,
    extruded: bool,
    refusal: String,
}

#[derive(Serialize, Deserialize)]
struct Prop2 {
    name: String,
    surfaces: Option<Vec<Surface1>>,
    /// Position, rotation and scale.
    transforms: Vec<([f32; 3], [f32; 4], [f32; 3])>,
}

pub fn encode(drawing: &Drawing) -> Vec<u8> {
    let Snapshot { dims, size, vertices, edges, faces } = &drawing.snapshot;
    let bare = Format1 {
        dims: *dims,
        size: *size,
        vertices: vertices.iter().map(|vertex| (vertex.at, vertex.kind)).collect(),
        edges: edges.iter().map(|edge| [edge.from, edge.to, edge.kind]).collect(),
        faces: faces.iter().map(|face| (face.kind, face.loops.clone())).collect(),
        face_types: drawing.face_types.iter().map(|kind| (kind.name.clone(), kind.normal)).collect(),
        surfaces: store_mesh(&drawing.mesh),
        ending: drawing.ending.clone(),
        shortfall: drawing.shortfall.clone(),
        steps: drawing.steps,
    };
    let props = drawing.props.iter().map(|prop| Prop2 {
        name: prop.name.clone(),
        surfaces: prop.mesh.as_ref().map(store_mesh),
        transforms: prop.transforms.iter().map(|each| (each.position, each.rotation, each.scale)).collect(),
    });
    let stored = Format2 {
        drawing: bare,
        props: props.collect(),
        extruded: drawing.extruded,
        refusal: drawing.refusal.clone(),
    };
    postcard::to_extend(&stored, [TAG, &[NEWEST]].concat()).expect("a Vec takes any bytes")
}

/// The error is a sentence for the user.
pub fn decode(bytes: &[u8]) -> Result<Drawing, String> {
    let drawing = match bytes.strip_prefix(TAG) {
        Some([1, fields @ ..]) => postcard::from_bytes::<Format1>(fields).ok().map(Drawing::from),
        Some([2, fields @ ..]) => postcard::from_bytes::<Format2>(fields).ok().map(Drawing::from),
        Some([format, ..]) if *format > NEWEST => {
            return Err(format!(
                "The stored result has format {format}, and this Graftwork reads up to {NEWEST}. Update the addon."
            ));
        }
        _ => None,
    };
    drawing
        .filter(Drawing::is_consistent)
        .ok_or_else(|| "The stored result is damaged. Restore its file, or generate again.".into())
}

fn store_mesh(mesh: &Mesh) -> Vec<Surface1> {
    let surfaces = mesh.surfaces.iter().cloned().map(|surface| {
        let Surface { name, color, face_types, positions, normals, uvs, triangles, source_faces } = surface;
        Surface1 { name, color, face_types, positions, normals, uvs, triangles, source_faces }
    });
    surfaces.collect()
}

fn restore_mesh(stored: Vec<Surface1>) -> Mesh {
    let surfaces = stored.into_iter().map(|surface| {
        let Surface1 { name, color, face_types, positions, normals, uvs, triangles, source_faces } = surface;
        Surface { name, color, face_types, positions, normals, uvs, triangles, source_faces }
    });
    Mesh { surfaces: surfaces.collect(), ..Mesh::default() }
}

impl From<Format2> for Drawing {
    fn from(Format2 { drawing, props, extruded, refusal }: Format2) -> Self {
        let transform = |(position, rotation, scale)| Transform { position, rotation, scale };
        let props = props.into_iter().map(|prop| Instances {
            name: prop.name,
            mesh: prop.surfaces.map(restore_mesh),
            transforms: prop.transforms.into_iter().map(transform).collect(),
        });
        Self { props: props.collect(), extruded, refusal, ..drawing.into() }
    }
}

impl From<Format1> for Drawing {
    fn from(stored: Format1) -> Self {
        Self {
            snapshot: Snapshot {
                dims: stored.dims,
                size: stored.size,
                vertices: stored.vertices.into_iter().map(|(at, kind)| Vertex { at, kind }).collect(),
                edges: stored.edges.into_iter().map(|[from, to, kind]| Edge { from, to, kind }).collect(),
                faces: stored.faces.into_iter().map(|(kind, loops)| Face { kind, loops }).collect(),
            },
            mesh: restore_mesh(stored.surfaces),
            face_types: stored
                .face_types
                .into_iter()
                .map(|(name, normal)| FaceType { name, normal })
                .collect(),
            ending: stored.ending,
            shortfall: stored.shortfall,
            steps: stored.steps,
            ..Self::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use graftwork::grammar::dressing::Dressing;
    use graftwork::player::Player;
    use graftwork::{Rulebook, Settings, builtin};

    use super::*;

    fn sample() -> Drawing {
        let mut player = Player::new(crate::space::convention());
        player.configure(Settings { steps: Some(3), ..Settings::default() }).unwrap();
        let rocks = br#"{ "decorations": [{ "faces": "grass", "scatter": 0.002, "place": "rock" }] }"#;
        let village = Rulebook::from_bytes(builtin::find("village").unwrap().source.as_bytes()).unwrap();
        player
            .load_rulebook("sample", &village.with_dressing(Dressing::from_bytes(rocks).unwrap()).unwrap())
            .unwrap();
        player.finish();
        Drawing::new(player.view().unwrap().clone(), player.generator().unwrap())
    }

    #[test]
    fn a_drawing_comes_back_as_it_was() {
        assert!(!sample().props.is_empty());
        assert_eq!(decode(&encode(&sample())), Ok(sample()));
    }

    #[test]
    fn every_truncation_is_reported_as_damage() {
        let bytes = encode(&sample());
        for length in 0..bytes.len() {
            assert!(decode(&bytes[..length]).unwrap_err().contains("damaged"), "{length} bytes");
        }
    }

    #[test]
    fn an_index_out_of_range_is_reported_as_damage() {
        let mut drawing = sample();
        drawing.snapshot.vertices.pop();
        assert!(decode(&encode(&drawing)).unwrap_err().contains("damaged"));
    }

    #[test]
    fn a_later_format_asks_for_an_update() {
        let mut bytes = encode(&sample());
        bytes[TAG.len()] = NEWEST + 1;
        assert!(decode(&bytes).unwrap_err().contains("Update the addon"));
    }
}
