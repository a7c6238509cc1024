//! Merrell's files.

use graftwork::Grammar;
use graftwork::grammar::Length;
use serde_json::{Value, json};

use crate::merrell_writer::{version_0, version_1};
use crate::{HUTS, YARD, assert_refused, assert_survives_writing, read};

/// The file for `graft`, with a new value at each JSON pointer.
fn changed<const N: usize>(graft: &str, changes: [(&str, Value); N]) -> String {
    let mut file = version_1(&read(graft));
    for (pointer, value) in changes {
        match file.pointer_mut(pointer) {
            Some(old) => *old = value,
            None => {
                let (parent, key) = pointer.rsplit_once('/').unwrap();
                file.pointer_mut(parent).unwrap()[key] = value;
            }
        }
    }
    file.to_string()
}

#[test]
fn graphs_and_types_come_through() {
    for source in [read(YARD), Grammar { background: 1, ..read(YARD) }, read(HUTS)] {
        let mut expected = source.clone();
        expected.description.clear();
        expected.defaults = graftwork::grammar::Defaults { ground_level: 1.0, ..Default::default() };
        expected.faces.iter_mut().zip(0..).for_each(|(face, index)| face.name = format!("f{index}"));
        expected.edges.iter_mut().zip(0..).for_each(|(edge, index)| edge.name = format!("e{index}"));
        expected.starters[0].name = "starter 1".into();
        for (rule, number) in expected.rules.iter_mut().zip(1..) {
            (rule.name, rule.weight) = (format!("rule {number}"), 1.0);
        }

        let mut found = read(&version_1(&source).to_string());
        assert_eq!(read(&version_0(&source).to_string()), found);
        assert_survives_writing(&found);
        let joint = found.vertices.pop().unwrap();
        assert!(joint.splice && joint.ports.is_empty());
        assert_eq!(found, expected);
    }
}

#[test]
fn lengths_have_defaults_and_single_precision() {
    let length =
        |settings| read(&changed(YARD, [("/types/edgeTypes/0/edgeSettings", settings)])).edges[0].length;
    assert_eq!(length(Value::Null), Length { min: 0.2, max: 4.0, tile: None });
    assert_eq!(
        length(json!({ "Max Length": 3, "Tile Length": 1 })),
        Length { min: 0.0, max: 3.0, tile: None }
    );
    let fixed = json!({ "Min Length": 0.100_000_001_490_116_12, "Max Length": 0.1 });
    assert_eq!(length(fixed), Length { min: 0.1, max: 0.1, tile: None });
}

#[test]
fn optional_and_unknown_parts_are_tolerated() {
    let grammar = read(&changed(
        HUTS,
        [
            ("/version", Value::Null),
            ("/name", Value::Null),
            ("/rules", Value::Null),
            ("/emptyGraph", Value::Null),
            ("/decorations", json!([{ "any": ["thing"] }])),
            ("/types/dims", Value::Null),
            ("/types/faceTypes/0", json!({ "material": 7, "color": "green" })),
            ("/types/faceTypes/1", json!({ "normal": [0, -1, 1, 9], "color": { "x": 0.5, "y": 0, "z": 2 } })),
            ("/types/vertexTypes/0/desirability", json!(-2.5)),
            ("/starterRules/0/n/0/morphism", json!({ "halfs": [-1] })),
            ("/starterRules/0/n/1/morphism", Value::Null),
            ("/starterRules/0/n/1/edgeTypes/1", json!(1.0)),
        ],
    ));
    assert_eq!((grammar.dims, grammar.name.as_str(), grammar.vertices[0].desirability), (3, "", -2.5));
    let [plain, tinted, ..] = &grammar.faces[..] else { panic!() };
    assert_eq!((plain.normal, plain.color, &plain.material), ([0.0, 0.0, 1.0], None, &None));
    assert_eq!((tinted.normal, tinted.color), ([0.0, -1.0, 1.0], Some([0.5, 0.0, 1.0, 1.0])));
    assert_survives_writing(&grammar);
}

#[test]
fn version_2_colours_plain_faces_by_index() {
    let faces = read(&changed(HUTS, [("/version", json!(2))])).faces;
    assert_eq!(faces[0].color, Some([0.3, 0.7, 0.25, 1.0]));
    assert_eq!(faces[2].color, Some([1.0, 0.75, 0.75, 1.0]));
}

#[test]
fn the_shapes_of_one_starter_rule_share_its_weight() {
    let mut file = version_1(&read(YARD));
    let graphs = file["starterRules"][0]["n"].as_array_mut().unwrap();
    graphs.push(graphs[1].clone());
    let weights: Vec<f64> = read(&file.to_string()).starters.iter().map(|starter| starter.weight).collect();
    assert_eq!(weights, [0.5, 0.5]);
}

#[test]
fn an_ungrounded_file_uses_its_ground_only_for_want_of_starters() {
    assert_eq!(read(&changed(HUTS, [("/grounded", json!(false))])).grounds.len(), 0);
    assert_eq!(
        read(&changed(HUTS, [("/grounded", json!(false)), ("/starterRules", json!([]))])).grounds.len(),
        1
    );
}

#[test]
fn faults_are_named_by_their_path() {
    for (pointer, value, expected) in [
        ("/version", json!(3), "version: version 3 of Merrell's format is unknown; 0 to 2 can be read"),
        ("/version", json!("1"), r#"version: expected a whole number, found string "1""#),
        ("/types/dims", json!(4), "types.dims: must be 2 or 3, not 4"),
        ("/types/edgeTypes/1", json!({}), r#"types.edgeTypes[1] (line 1, …): the key "dir" is missing"#),
        (
            "/types/edgeTypes/1/dir",
            json!([1, 0]),
            "types.edgeTypes[1].dir (…): expected three numbers, found 2",
        ),
        ("/types/edgeTypes/1/dir", json!([0, 0, 0]), r#"edge type "e1": the direction is zero"#),
        (
            "/types/edgeTypes/1/faceData/0/type",
            json!(2),
            "types.edgeTypes[1].faceData[0]: index 2 is out of…is 2",
        ),
        (
            "/types/edgeTypes/1/faceData/1/onRight",
            json!(true),
            "types.edgeTypes[1]…a second face on the right",
        ),
        ("/types/edgeTypes/4/faceData/1/type", json!(1), r#"edge type "e4": a splice…left and right differ"#),
        (
            "/types/vertexTypes/0/halfEdgeTypes/0/edge",
            json!(-1),
            "types.vertexTypes[0].halfEdgeTypes[0].edge: …6",
        ),
        ("/emptyGraph/faceTypes/0", json!(2), "emptyGraph.faceTypes[0]: index 2 is out of range…"),
        (
            "/starterRules/0/n",
            json!([]),
            "starterRules[0].n: expected an empty graph, then at least one shape",
        ),
        (
            "/starterRules/0/n/1/vertexTypes/0/type",
            json!(99),
            "starterRules[0].n[1].vertexTypes[0]: index 99…",
        ),
        ("/rules/0/n/0/edgeTypes", json!([]), "rules[0].n[0].edgeTypes: has 0 entries, but…edges is 1"),
        ("/rules/0/n/0/edgeTypes/0", json!(6), "rules[0].n[0].edgeTypes[0]: index 6 is out of range…"),
        ("/rules/0/n/0/edgeTypes/0", json!(1.5), "rules[0].n[0].edgeTypes[0] (…found floating point `1.5`"),
        ("/rules/0/n/0/morphism/vertices", json!([0]), "rules[0].n[0].vertexTypes[1]: a stub that…omits"),
        (
            "/rules/0/n/0/morphism/vertices",
            json!([0, 0]),
            "rules[0].n[0].morphism.vertices[1]: …listed twice",
        ),
        (
            "/rules/0/n/0/morphism/vertices",
            json!([0, 1]),
            "rule 1, side 2: the stubs differ: $1 is…in side 1",
        ),
        ("/rules/0/n/1/morphism/vertices/0", json!(1), "rules[0].n[1].morphism.vertices[0]: …is not a stub"),
        (
            "/rules/0/n/0/interior/edges/0/halfEdges",
            json!([]),
            "rules[0].n[0].interior.edges[0]…no half-edge",
        ),
        (
            "/rules/0/n/0/interior/halfEdges/0/next",
            json!(-1),
            "rules[0].n[0].interior.halfEdges[0].next: …is 4",
        ),
        (
            "/rules/0/n/0/interior/halfEdges/1/vertex",
            json!(9),
            "rules[0].n[0].interior.halfEdges[1].vertex: …2",
        ),
        ("/rules/0/n/1/interior/halfEdges/0/edge", json!(1), "rules[0].n[1].…edge 0 lists this half-edge"),
        ("/rules/0/n/0/interior/halfEdges/0/forward", json!(true), "rules[0].n[0].…the edge starts and ends"),
    ] {
        assert_refused(changed(YARD, [(pointer, value)]), expected);
    }
}

#[test]
fn faults_in_version_0_are_named_by_its_own_keys() {
    let mut file = version_0(&read(YARD));
    file["solution"]["starterTransitions"][0]["n"][1]["edges"][2]["type"] = json!(77);
    assert_refused(
        file.to_string(),
        "solution.starterTransitions[0].n[1].edges[2]: index 77 is out of range…",
    );
}

#[test]
fn no_number_anywhere_makes_the_reader_panic() {
    let text = version_1(&read(YARD)).to_string();
    let mut refused = 0;
    for (at, digit) in text.match_indices(|c: char| c.is_ascii_digit()) {
        for other in ["-1", "2", "1e30"] {
            match Grammar::from_bytes([&text[..at], other, &text[at + digit.len()..]].concat().as_bytes()) {
                Ok(grammar) => assert_survives_writing(&grammar),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 500, "only {refused} were refused");
}
