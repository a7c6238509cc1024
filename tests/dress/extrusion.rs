//! Floors, walls and ceilings.

use serde_json::json;

use crate::yard::{Yard, places, surface, volume};

#[test]
fn walls_are_mitred_and_a_height_of_zero_leaves_an_opening() {
    let yard = Yard::new(20.0, &[[4.0, 4.0, 12.0, 10.0]]);
    let wall = json!({ "between": ["room", "*"], "height": 3, "thickness": 0.5 });
    let closed = yard.try_dress(&json!({ "extrude": { "walls": [wall] } })).unwrap();
    assert!((volume(surface(&closed, "wall")) - 3.0 * (8.5 * 6.5 - 7.5 * 5.5)).abs() < 1e-4);
    // Two halves of a top and two sides for each, and nothing inside the corners.
    assert_eq!(surface(&closed, "wall").triangles.len(), 4 * 4 * 2);

    let open = yard
        .try_dress(&json!({ "extrude": { "walls": [{ "edges": "wall-east", "height": 0 }, wall] } }))
        .unwrap();
    assert!((volume(surface(&open, "wall")) - 3.0 * 0.5 * 20.0).abs() < 1e-4);
}

#[test]
fn each_side_of_a_wall_belongs_to_the_face_that_sees_it() {
    let dressing = json!({ "extrude": { "walls": [{ "between": ["room", "lawn"] }] } });
    let dressed = Yard::new(20.0, &[[4.0, 4.0, 12.0, 10.0]]).try_dress(&dressing).unwrap();
    let faces = [4.1, 3.9].map(|y| dressed.mesh.face_at([8.0, y, 1.0], 0.01));
    assert_eq!(faces, [Some(1), Some(0)]);
}

#[test]
fn floors_have_steps_and_ceilings_and_carry_their_props() {
    let dressing = json!({
        "extrude": { "floors": { "*": -1, "room": 2 }, "ceilings": { "boards": 5 } },
        "decorations": [
            { "faces": "room", "place": "a" },
            { "edges": "wall-east", "place": "a" },
            { "vertices": "v0", "place": "a" },
        ],
    });
    let dressed = Yard::new(20.0, &[[4.0, 4.0, 12.0, 10.0]]).try_dress(&dressing).unwrap();
    assert_eq!(places(&dressed, "a"), [[0.0, 0.0, -1.0], [8.0, 4.0, 2.0], [8.0, 7.0, 2.0]]);
    let volumes = ["boards", "grass", "ceiling"].map(|name| volume(surface(&dressed, name)).round());
    assert_eq!(volumes, [96.0, -352.0, -240.0]);
    let boards = surface(&dressed, "boards");
    assert_eq!(boards.source_faces, [1; 10]);
    let riser = boards.positions.iter().zip(&boards.normals).find(|(_, normal)| normal[1] == -1.0);
    assert_eq!(riser.unwrap().0, &[4.0, 4.0, -1.0]);
}
