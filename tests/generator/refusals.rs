//! Grammars and settings that are well formed, but cannot work, get a message that names the cause.

use graftwork::grammar::EdgeType;
use graftwork::{Ending, Generator, Rulebook, Settings};

use crate::{CAMP, GARDENS, LADDERS, compile, finished, read};

fn edited(source: &str, from: &str, to: &str) -> Result<Rulebook, String> {
    assert!(source.contains(from), "{from}");
    Rulebook::from_bytes(source.replace(from, to).as_bytes()).map_err(|problem| problem.to_string())
}

fn warnings(rulebook: &Rulebook) -> Vec<String> {
    rulebook.warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn sound_grammars_have_no_warnings() {
    for source in [CAMP, GARDENS, LADDERS] {
        assert_eq!(warnings(&compile(source)), [""; 0]);
    }
}

#[test]
fn an_edge_must_lie_in_its_faces() {
    let problem = edited(CAMP, r#""badge-base": { "dir": [1, 0, 0]"#, r#""badge-base": { "dir": [0, -1, 1]"#);
    let expected =
        r#"edge type "badge-base": its direction leans 90.00° out of the plane of face type "badge""#;
    assert_eq!(problem.unwrap_err(), expected);
}

#[test]
fn faces_must_agree_round_a_vertex() {
    let problem = edited(
        GARDENS,
        r#"[1, 1], "left": "pond", "right": "isle""#,
        r#"[1, 1], "left": "isle", "right": "pond""#,
    );
    assert!(problem.unwrap_err().contains(r#"check "left" and "right""#));
}

#[test]
fn two_edges_cannot_leave_a_vertex_together() {
    let problem = edited(LADDERS, r#""a rail b""#, r#""a rail b", "a post c""#).unwrap_err();
    assert!(problem.ends_with(r#"edges "rail" and "post" leave it in the same direction"#), "{problem}");
}

#[test]
fn lengths_that_close_no_loop_are_a_warning_and_the_rest_still_runs() {
    let rulebook = edited(LADDERS, r#"[1, 7], "tile": 0.6"#, "[8, 9]").unwrap();
    let expected = r#"starter "frame": it is never used: no lengths within their ranges close its loops; check the ranges, and the digits of the directions"#;
    assert_eq!(warnings(&rulebook), [expected]);
    assert_eq!(finished(&rulebook, Settings::default()).ending(), Some(Ending::Full));
}

#[test]
fn a_splice_on_the_wrong_side_is_a_warning() {
    let rulebook = edited(GARDENS, r#""wade": { "dir": [0, 1]"#, r#""wade": { "dir": [0, -1]"#).unwrap();
    assert!(
        warnings(&rulebook)[0].starts_with(r#"rule "isle by the shore", side 2: it is never used: a splice"#)
    );
}

#[test]
fn a_grammar_that_cannot_begin_says_what_it_lacks() {
    let rulebook = edited(GARDENS, r#""name": "pond","#, r#""name": "pond", "weight": 0,"#).unwrap();
    let run = finished(&rulebook, Settings::default());
    assert_eq!(run.ending(), Some(Ending::NoStart));
    let expected =
        r#"starter "isle": it is never used: no run can produce the face of type "pond" that it needs"#;
    assert_eq!(run.shortfall().unwrap().to_string(), expected);
}

#[test]
fn a_volume_too_small_for_any_starter_ends_whatever_else_is_asked() {
    for (steps, edges) in [(None, None), (Some(u64::MAX), None), (None, Some(100)), (Some(10), Some(100))] {
        let run =
            finished(&compile(GARDENS), Settings { seed: 0, size: Some([0.4, 9.0, 0.0]), steps, edges });
        let expected =
            "size 0.4 x 9: the volume is too small for any starter; the smallest needs more than 0.6 x 0.6";
        assert_eq!(run.shortfall().unwrap().to_string(), expected);
    }
}

#[test]
fn a_volume_that_only_just_fits_a_starter_gets_one() {
    let run = finished(&compile(GARDENS), Settings { size: Some([0.63, 0.63, 0.0]), ..Settings::default() });
    assert!(run.edge_count() >= 8 && run.shortfall().is_none());
}

#[test]
fn too_many_rewrites_or_directions_are_refused_before_compiling() {
    let refusal = |grammar| Rulebook::compile(grammar).unwrap_err()[0].cause.clone();
    let mut grammar = read(LADDERS);
    grammar.rules[0].sides = vec![grammar.rules[0].sides[0].clone(); 64];
    grammar.rules = vec![grammar.rules[0].clone(); 50];
    assert!(refusal(grammar).contains("ordered pairs of sides"));
    let mut grammar = read(LADDERS);
    let rail = grammar.edges[0].clone();
    grammar.edges.extend((0..10_000).map(|i| EdgeType { dir: [f64::from(i), 2.0, 0.0], ..rail.clone() }));
    assert!(refusal(grammar).contains("different directions"));
}

#[test]
fn settings_out_of_range_are_refused_at_once() {
    let refusal = |size, edges| {
        let settings = Settings { size: Some(size), edges, ..Settings::default() };
        Generator::new(&compile(CAMP), &settings).unwrap_err().cause
    };
    assert_eq!(refusal([10.0, 0.0, 10.0], None), "every side must be more than 0");
    assert_eq!(refusal([10.0, f64::NAN, 10.0], None), "every side must be more than 0");
    assert!(refusal([f64::INFINITY, 1.0, 1.0], None).starts_with("a side may be at most 100000,"));
    assert!(refusal([10.0, 10.0, 0.5], None).starts_with("the ground lies at z = 1"));
    assert!(refusal([9e4, 9e4, 10.0], None).starts_with("filling it would pass the limit"));
    assert_eq!(refusal([10.0; 3], Some(u32::MAX)), "the limit is 20000000");
}

#[test]
fn a_starter_that_always_crosses_itself_is_not_blamed_on_the_volume() {
    let source = r#"{
        "format": 1, "dims": 2, "faces": { "paper": {} },
        "edges": {
            "east": { "dir": [1, 0], "left": "paper", "right": "paper", "length": 2 },
            "north": { "dir": [0, 1], "left": "paper", "right": "paper", "length": 2 },
            "back": { "dir": [-1, -2], "left": "paper", "right": "paper", "length": 4 }
        },
        "starters": [{ "edges": ["a east b north c back d"] }]
    }"#;
    let cause = finished(&compile(source), Settings::default()).shortfall().unwrap().cause;
    assert!(cause.contains("crosses or touches itself"), "{cause}");
}

#[test]
fn a_rim_in_a_starter_is_a_warning() {
    let rims = r#""a rim-north b rim-east c rim-south d rim-west a""#;
    let rulebook = edited(GARDENS, r#"["a rise b fall c base a"] }"#, &format!("[{rims}] }}")).unwrap();
    assert!(warnings(&rulebook)[0].ends_with("it has an edge with one face, as only the ground may"));
}
