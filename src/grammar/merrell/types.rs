//! Merrell's three tables of types. Every entry keeps its index, which also makes its name.

use super::file;
use crate::grammar::json::Number;
use crate::grammar::{EdgeType, FaceType, Length, Port, Problem, VertexType};

/// What version 2 gives, in turn, to face types without a colour.
const PALETTE: [[f64; 4]; 6] = [
    [1.0, 1.0, 1.0, 1.0],
    [0.75, 0.95, 1.0, 1.0],
    [1.0, 0.75, 0.75, 1.0],
    [0.75, 1.0, 0.75, 1.0],
    [0.75, 1.0, 1.0, 1.0],
    [1.0, 0.75, 1.0, 1.0],
];

pub(super) fn faces(types: &file::Types, version: i64) -> Vec<FaceType> {
    let convert = |(index, face): (usize, &file::FaceType)| FaceType {
        name: format!("f{index}"),
        normal: face.normal.as_ref().map_or([0.0, 0.0, 1.0], |normal| normal.xyz),
        color: color(face).or((version >= 2).then_some(PALETTE[index % PALETTE.len()])),
        material: face.material.and_then(|raw| serde_json::from_str(raw.get()).ok()),
    };
    types.face_types.iter().enumerate().map(convert).collect()
}

fn color(face: &file::FaceType) -> Option<[f64; 4]> {
    let file::Vector { xyz: [red, green, blue], fourth } = serde_json::from_str(face.color?.get()).ok()?;
    Some([red, green, blue, fourth.unwrap_or(1.0)].map(|channel| channel.clamp(0.0, 1.0)))
}

pub(super) fn edges(types: &file::Types) -> Result<Vec<EdgeType>, Problem> {
    let convert = |(index, edge): (usize, &file::EdgeType)| {
        let (mut left, mut right) = (None, None);
        for (slot, side) in edge.face_data.iter().enumerate() {
            let fault = |cause| Problem::new(format!("types.edgeTypes[{index}].faceData[{slot}]"), cause);
            let face = side.face.index(types.face_types.len(), "face types").map_err(fault)?;
            let (taken, name) = if side.on_right { (&mut right, "right") } else { (&mut left, "left") };
            if taken.replace(face).is_some() {
                return Err(fault(format!("a second face on the {name}")));
            }
        }
        Ok(EdgeType {
            name: format!("e{index}"),
            dir: edge.dir.xyz,
            left,
            right,
            length: edge.edge_settings.as_ref().map(length).unwrap_or_default(),
            splice: edge.spliced == Some(true),
        })
    };
    types.edge_types.iter().enumerate().map(convert).collect()
}

fn length(settings: &file::EdgeSettings) -> Length {
    let tile = (settings.tiled == Some(true)).then(|| single_precision(settings.tile));
    Length { min: single_precision(settings.min), max: single_precision(settings.max), tile }
}

/// Merrell keeps lengths in 32 bits. This is the shortest decimal that rounds to the same bits.
fn single_precision(number: Option<Number>) -> f64 {
    let exact = number.unwrap_or_default().0;
    (exact as f32).to_string().parse().unwrap_or(exact)
}

pub(super) fn vertices(types: &file::Types) -> Result<Vec<VertexType>, Problem> {
    let convert = |(index, vertex): (usize, &file::VertexType)| {
        let splice = vertex.spliced == Some(true);
        let mut ports = Vec::new();
        for (slot, port) in vertex.half_edge_types.iter().enumerate().filter(|_| !splice) {
            let edge = port.edge.index(types.edge_types.len(), "edge types").map_err(|cause| {
                Problem::new(format!("types.vertexTypes[{index}].halfEdgeTypes[{slot}].edge"), cause)
            })?;
            ports.push(Port { edge, starts: port.is_at_start });
        }
        // The order means nothing, and `.graft` does not keep it.
        ports.sort();
        let desirability = vertex.desirability.unwrap_or_default().0;
        Ok(VertexType { name: format!("v{index}"), ports, splice, desirability })
    };
    types.vertex_types.iter().enumerate().map(convert).collect()
}
