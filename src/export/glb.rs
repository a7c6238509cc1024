//! Writes a mesh as binary glTF 2.0.

use std::io;

use serde::Serialize;
use serde_json::{Value, json};

use super::color::{Color, to_linear};
use super::view::y_up;
use crate::dress::{Dressed, Instances, Transform};
use crate::mesh::{Axes, LINE_COLOR, Lines, Mesh, Surface};

// glTF takes these numbers from OpenGL.
const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const ARRAY_BUFFER: u32 = 34962;
const ELEMENT_ARRAY_BUFFER: u32 = 34963;
const LINES: u32 = 1;

#[derive(Serialize)]
struct Root<'a> {
    #[serde(flatten)]
    rest: Value,
    nodes: Vec<Node<'a>>,
}

/// There may be millions, which is too many to hold as `Value`s.
#[derive(Default, Serialize)]
struct Node<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    mesh: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    children: Vec<usize>,
    #[serde(flatten)]
    pose: Option<Pose>,
}

#[derive(Serialize)]
struct Pose {
    translation: [f32; 3],
    rotation: [f32; 4],
    scale: [f32; 3],
}

/// The drawing's node has a child for each prop, which has a child for each copy.
pub fn encode(name: &str, dressed: &Dressed) -> io::Result<Vec<u8>> {
    let mut parts = Parts::default();
    let mut nodes = vec![Node { name, mesh: parts.add_mesh(name, &dressed.mesh), ..Node::default() }];
    for Instances { name, mesh, transforms } in &dressed.instances {
        let (group, mesh) = (nodes.len(), mesh.as_ref().and_then(|mesh| parts.add_mesh(name, mesh)));
        nodes[0].children.push(group);
        nodes.push(Node {
            name,
            children: (group + 1..).take(transforms.len()).collect(),
            ..Node::default()
        });
        nodes.extend(transforms.iter().map(|transform| {
            let Transform { position, rotation, scale } = transform.converted(Axes::Gltf.into());
            Node {
                name,
                mesh,
                children: Vec::new(),
                pose: Some(Pose { translation: position, rotation, scale }),
            }
        }));
    }

    let mut rest = json!({
        "asset": { "version": "2.0", "generator": "Graftwork" },
        "scene": 0,
        "scenes": [{ "nodes": [0] }],
    });
    // glTF forbids empty lists, so an empty drawing is a bare node.
    if !parts.meshes.is_empty() {
        rest["meshes"] = parts.meshes.into();
        rest["materials"] = parts.materials.into();
        rest["accessors"] = parts.accessors.into();
        rest["bufferViews"] = parts.views.into();
        rest["buffers"] = json!([{ "byteLength": parts.buffer.len() }]);
    }
    let mut text = serde_json::to_vec(&Root { rest, nodes })?;
    text.resize(text.len().next_multiple_of(4), b' ');
    container(&[(b"JSON", &text), (b"BIN\0", &parts.buffer)])
}

fn container(chunks: &[(&[u8; 4], &[u8])]) -> io::Result<Vec<u8>> {
    let chunks = chunks.iter().filter(|(_, content)| !content.is_empty());
    let length = 12 + chunks.clone().map(|(_, content)| 8 + content.len()).sum::<usize>();
    let stated = u32::try_from(length).map_err(|_| io::Error::other("a .glb file holds at most 4 GiB"))?;
    let mut bytes = Vec::with_capacity(length);
    bytes.extend([*b"glTF", 2_u32.to_le_bytes(), stated.to_le_bytes()].as_flattened());
    for &(tag, content) in chunks {
        bytes.extend([(content.len() as u32).to_le_bytes(), *tag].as_flattened());
        bytes.extend(content);
    }
    Ok(bytes)
}

/// The lists of a glTF file. Each primitive has its own material, and each accessor its own view.
#[derive(Default)]
struct Parts {
    meshes: Vec<Value>,
    materials: Vec<Value>,
    accessors: Vec<Value>,
    views: Vec<Value>,
    buffer: Vec<u8>,
}

impl Parts {
    /// None if it is empty.
    fn add_mesh(&mut self, name: &str, mesh: &Mesh) -> Option<usize> {
        let mut primitives: Vec<_> = mesh.surfaces.iter().map(|surface| self.add_surface(surface)).collect();
        primitives.extend((!mesh.lines.segments.is_empty()).then(|| self.add_lines(&mesh.lines)));
        (!primitives.is_empty()).then(|| {
            self.meshes.push(json!({ "name": name, "primitives": primitives }));
            self.meshes.len() - 1
        })
    }

    fn add_surface(&mut self, surface: &Surface) -> Value {
        json!({
            "attributes": {
                "POSITION": self.add_positions(&surface.positions),
                "NORMAL": self.add_vectors(surface.normals.iter().copied().map(y_up)),
                // glTF's v runs down an image, so this keeps textures upright.
                "TEXCOORD_0": self.add_vectors(surface.uvs.iter().map(|&[u, v]| [u, 1.0 - v])),
            },
            "indices": self.add_indices(surface.triangles.as_flattened()),
            "material": self.add_material(&surface.name, surface.color),
        })
    }

    fn add_lines(&mut self, lines: &Lines) -> Value {
        json!({
            "mode": LINES,
            "attributes": { "POSITION": self.add_positions(&lines.positions) },
            "indices": self.add_indices(lines.segments.as_flattened()),
            "material": self.add_material(Lines::NAME, LINE_COLOR),
        })
    }

    fn add_material(&mut self, name: &str, [red, green, blue, opacity]: Color) -> usize {
        self.materials.push(json!({
            "name": name,
            "alphaMode": if opacity < 1.0 { "BLEND" } else { "OPAQUE" },
            "pbrMetallicRoughness": {
                "baseColorFactor": [to_linear(red), to_linear(green), to_linear(blue), opacity],
                "metallicFactor": 0,
                "roughnessFactor": 0.9,
            },
        }));
        self.materials.len() - 1
    }

    fn add_positions(&mut self, positions: &[[f32; 3]]) -> usize {
        let positions = positions.iter().copied().map(y_up);
        let accessor = self.add_vectors(positions.clone());
        let extreme = |pick: fn(f32, f32) -> f32| {
            json!(positions.clone().reduce(|a, b| [0, 1, 2].map(|axis| pick(a[axis], b[axis]))))
        };
        // `f32::min` may give either of two zeros, depending on the platform.
        self.accessors[accessor]["min"] = extreme(|a, b| if b < a { b } else { a });
        self.accessors[accessor]["max"] = extreme(|a, b| if b > a { b } else { a });
        accessor
    }

    fn add_vectors<const N: usize>(&mut self, vectors: impl ExactSizeIterator<Item = [f32; N]>) -> usize {
        let accessor = json!({ "type": format!("VEC{N}"), "componentType": FLOAT, "count": vectors.len() });
        self.add_accessor(accessor, ARRAY_BUFFER, vectors.flatten().map(f32::to_le_bytes))
    }

    fn add_indices(&mut self, indices: &[u32]) -> usize {
        let accessor = json!({ "type": "SCALAR", "componentType": UNSIGNED_INT, "count": indices.len() });
        self.add_accessor(accessor, ELEMENT_ARRAY_BUFFER, indices.iter().map(|index| index.to_le_bytes()))
    }

    fn add_accessor(
        &mut self,
        mut accessor: Value,
        target: u32,
        words: impl Iterator<Item = [u8; 4]>,
    ) -> usize {
        let start = self.buffer.len();
        words.for_each(|word| self.buffer.extend_from_slice(&word));
        let length = self.buffer.len() - start;
        accessor["bufferView"] = self.views.len().into();
        self.views.push(json!({ "buffer": 0, "byteOffset": start, "byteLength": length, "target": target }));
        self.accessors.push(accessor);
        self.accessors.len() - 1
    }
}
