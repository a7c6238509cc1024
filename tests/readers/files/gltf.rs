use graftwork::example::Example;
use serde_json::{Value, json};

use super::{assert_refused, read, rings};
use crate::scenes::area;

const SQUARE: [[f32; 3]; 4] = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 1.0, 0.0]];

/// A strip of two triangles, changed at the given JSON pointers.
fn square(changes: &[(&str, Value)]) -> Result<Example, String> {
    let mut model = json!({
        "asset": { "version": "2.0" },
        "extensionsRequired": ["KHR_materials_unlit"],
        "scene": 1,
        "scenes": [{}, { "nodes": [0] }],
        "nodes": [{ "mesh": 0 }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "mode": 5 }] }],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3" },
            { "bufferView": 1, "componentType": 5121, "count": 4, "type": "SCALAR" },
        ],
        "bufferViews": [{ "buffer": 0, "byteLength": 48 }, { "buffer": 1, "byteLength": 4 }],
        "buffers": [
            { "uri": "my%20data.bin", "byteLength": 48 },
            { "uri": "data:application/octet-stream;base64,AAEDAg==", "byteLength": 4 },
        ],
        "images": [{ "uri": "missing.png" }],
    });
    for (pointer, value) in changes {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        model.pointer_mut(parent).unwrap()[key] = value.clone();
    }
    let data: Vec<u8> = SQUARE.as_flattened().iter().flat_map(|x| x.to_le_bytes()).collect();
    read(&[("in/a.gltf", model.to_string().as_bytes()), ("in/my data.bin", &data), ("outside.bin", &data)])
}

fn triangles(corners: [[usize; 3]; 2]) -> [[[f64; 3]; 3]; 2] {
    corners.map(|triangle| triangle.map(|corner| SQUARE[corner].map(f64::from)))
}

#[test]
fn strips_and_fans_keep_their_winding() {
    assert_eq!(rings(&square(&[]).unwrap()), triangles([[0, 1, 2], [1, 3, 2]]));
    let fan =
        square(&[("/meshes/0/primitives/0/mode", json!(6)), ("/meshes/0/primitives/0/indices", json!(1))]);
    assert_eq!(rings(&fan.unwrap()), triangles([[0, 1, 3], [0, 3, 2]]));
}

#[test]
fn a_sparse_accessor_replaces_entries() {
    let sparse = json!({ "count": 4, "indices": { "bufferView": 1, "componentType": 5121 }, "values": { "bufferView": 0 } });
    assert_eq!(
        rings(&square(&[("/accessors/0/sparse", sparse)]).unwrap()),
        triangles([[0, 1, 3], [1, 2, 3]])
    );
}

#[test]
fn nested_and_mirrored_copies_face_the_same_way() {
    let nodes = json!([
        { "children": [1, 2], "translation": [10, 0, 0], "rotation": [0, 0, 1, 0] },
        { "mesh": 0, "scale": [-2, 1, 1] },
        { "mesh": 0, "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 5, 1] },
        { "mesh": 0, "name": "in no scene" },
    ]);
    let rings = rings(&square(&[("/nodes", nodes)]).unwrap());
    assert_eq!(rings.len(), 4);
    assert_eq!(rings[0], [[10.0, 0.0, 0.0], [10.0, -1.0, 0.0], [12.0, 0.0, 0.0]]);
    assert_eq!(rings[2], [[10.0, 0.0, 5.0], [9.0, 0.0, 5.0], [10.0, -1.0, 5.0]]);
    assert!(rings.iter().all(|ring| area(ring).z > 0.0));
}

#[test]
fn listed_instances_are_placed_inside_their_node() {
    let instances = json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": 0 } } });
    let example =
        square(&[("/nodes/0/extensions", instances), ("/nodes/0/scale", json!([2, 2, 2]))]).unwrap();
    let origins = example.polygons.iter().step_by(2).map(|polygon| polygon.rings[0][0]);
    assert!(origins.eq(SQUARE.map(|at| at.map(|x| 2.0 * f64::from(x)))));
}

#[test]
fn faults_say_what_to_change() {
    let endless = json!([{ "componentType": 5126, "count": u64::MAX, "type": "VEC3" }]);
    for (pointer, value, words) in [
        ("/extensionsRequired", json!(["KHR_draco_mesh_compression"]), "Draco compression"),
        ("/extensionsRequired", json!(["EXT_meshopt_compression"]), "meshopt compression"),
        ("/asset/version", json!("1.0"), "glTF 2"),
        ("/buffers/0/uri", json!("../outside.bin"), "not in the model's folder"),
        ("/buffers/0/uri", json!("%2e%2e%5coutside.bin"), "not in the model's folder"),
        ("/buffers/0/uri", json!("scheme://my%20data.bin"), "not in the model's folder"),
        ("/buffers/0/uri", json!("gone.bin"), "\"gone.bin\" must be beside"),
        ("/nodes/0/children", json!([0]), "inside itself"),
        ("/nodes/0/mesh", json!(7), "mesh 7"),
        ("/nodes/0/scale", json!("big"), "nodes[0].scale"),
        ("/accessors/0/count", json!(u64::MAX), "cut short"),
        ("/accessors/0/count", json!(0), "no faces"),
        ("/accessors/0/type", json!("VEC2"), "accessor 0"),
        ("/accessors", endless, "limit of 1000000"),
    ] {
        assert_refused(square(&[(pointer, value)]), words);
    }
    let short = [("/accessors/0/count", json!(3)), ("/meshes/0/primitives/0/indices", json!(1))];
    assert_refused(square(&short), "a vertex that the mesh lacks");
}
