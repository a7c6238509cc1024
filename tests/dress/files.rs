//! Reading a dressing, refusing a bad one, and writing a dressed drawing.

use graftwork::dress::{self, Dressed};
use graftwork::grammar::dressing::Dressing;
use graftwork::{Grammar, Rulebook, export};
use serde_json::{Value, json};

use crate::grown;
use crate::yard::Yard;

#[test]
fn a_bad_decoration_is_refused_with_its_place_and_cause() {
    let yard = Yard::new(20.0, &[]);
    for (decoration, expected) in [
        (
            json!({ "faces": "gras", "place": "x" }),
            r#"unknown face type or material "gras"; did you mean "grass"?"#,
        ),
        (json!({ "edges": "wal-east", "place": "x" }), r#"did you mean "wall-east"?"#),
        (json!({ "meeting": ["lawn", "z*"], "place": "x" }), r#"unknown face type or material "z*""#),
        (json!({ "faces": [], "place": "x" }), "must name at least one"),
        (json!({ "place": "x" }), r#"it needs "faces""#),
        (json!({ "faces": "lawn" }), r#"it needs "place""#),
        (json!({ "faces": "lawn", "edges": "*", "place": "x" }), "cannot be given together"),
        (json!({ "faces": "lawn", "only": "convex", "place": "x" }), "are for edges"),
        (json!({ "faces": "lawn", "space": 1, "place": "x" }), r#""space" needs a whole edge"#),
        (json!({ "faces": "lawn", "sweep": { "size": [1, 1] } }), r#""sweep" needs a whole edge"#),
        (
            json!({ "faces": "lawn", "grid": [0, 1], "place": "x" }),
            r#""grid" must be from 0.000001 to 1000000, not 0"#,
        ),
        (json!({ "faces": "lawn", "place": "x", "scale": [2, 1] }), "the least and then the most"),
        (json!({ "faces": "lawn", "place": "x", "weight": 2 }), r#"for the entries of "one_of""#),
        (json!({ "faces": "lawn", "scale": 2, "all": [{ "place": "x" }] }), r#""scale" goes beside "place""#),
        (json!({ "faces": "lawn", "all": [{ "faces": "room", "place": "x" }] }), "all 1: only the outermost"),
        (json!({ "faces": "lawn", "one_of": [{ "weight": 0 }] }), "needs a weight above 0"),
        (
            json!({ "edges": "*", "sweep": { "profile": [[0, 0], [1, 1], [1, 0], [0, 1]] } }),
            "not cross itself",
        ),
        (json!({ "faces": "lawn", "scatter": 1e9, "place": "x" }), "the limit of 10000000 pieces"),
        (
            json!({ "faces": "lawn", "slices": 1e-6, "sweep": { "size": [1, 1] } }),
            "the limit of 10000000 pieces",
        ),
        (json!({ "edges": "*", "space": 1e-6, "place": "x" }), "the limit of 10000000 pieces"),
    ] {
        let message = yard.try_dress(&json!({ "decorations": [decoration] })).unwrap_err();
        assert!(message.starts_with("dressing, decoration 1") && message.contains(expected), "{message}");
    }
}

#[test]
fn bad_props_walls_and_keys_are_refused() {
    let (hamlet, _) = grown("hamlet", &json!({}));
    let hamlet = Rulebook::compile(hamlet).unwrap();
    for (file, expected) in [
        (json!({ "props": { "a": [{}] } }), r#"prop "a", part 1: it needs "box""#),
        (
            json!({ "props": { "a": [{ "cone": [1, 1, 1], "sides": 2 }] } }),
            r#""sides" must be from 3 to 64, not 2"#,
        ),
        (json!({ "props": { "a": [{ "box": [1, 1, 1], "color": "red" }] } }), r##"must be "#rrggbb""##),
        (json!({ "decorations": [{ "scater": 1 }] }), r#"did you mean "scatter"?"#),
        (json!({ "extrude": {} }), "only a 2D grammar"),
    ] {
        let read = Dressing::from_bytes(file.to_string().as_bytes());
        let message = read.and_then(|dressing| hamlet.with_dressing(dressing)).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn each_sample_fits_its_grammar_and_survives_being_saved() {
    for name in ["hamlet", "castle", "downtown", "apartments", "catacombs"] {
        let path = format!("{}/grammars/examples/{name}.dress.json", env!("CARGO_MANIFEST_DIR"));
        let (grammar, snapshot) =
            grown(name, &serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap());
        assert_eq!(Grammar::from_bytes(grammar.to_graft().as_bytes()).unwrap().dressing, grammar.dressing);
        let named = dress::names_in_use(&grammar).unwrap().props;
        let instances = Dressed::new(&grammar, &snapshot, &grammar.guide).unwrap().instances;
        assert!(!instances.is_empty(), "{name}");
        assert!(instances.iter().all(|prop| prop.mesh.is_some() && named.contains(&prop.name)), "{name}");
    }
}

#[test]
fn every_output_shows_the_props() {
    let both = json!([{ "place": "fir" }, { "place": "spawn" }]);
    let (grammar, snapshot) =
        grown("hamlet", &json!({ "decorations": [{ "faces": "grass", "scatter": 0.005, "all": both }] }));
    let bare = Grammar { dressing: Dressing::default(), ..grammar.clone() };
    let bytes = |grammar, path| export::encode(path, grammar, &snapshot).unwrap().remove(0).bytes;
    for path in ["a.obj", "a.svg", "a.png"] {
        assert!(bytes(&grammar, path).len() > bytes(&bare, path).len(), "{path}");
    }

    let glb = bytes(&grammar, "a.glb");
    let length = u32::from_le_bytes(glb[12..16].try_into().unwrap()) as usize;
    let root: Value = serde_json::from_slice(&glb[20..20 + length]).unwrap();
    assert_eq!(root["meshes"].as_array().unwrap().len(), 2);
    let copies = |name: &str| -> Vec<_> {
        let nodes = root["nodes"].as_array().unwrap().iter();
        nodes
            .filter(|node| node["name"] == name && node["translation"].is_array())
            .map(|node| &node["mesh"])
            .collect()
    };
    let count = Dressed::new(&grammar, &snapshot, &grammar.guide).unwrap().instances[0].transforms.len();
    assert_eq!((copies("fir"), copies("spawn")), (vec![&json!(1); count], vec![&Value::Null; count]));
}
