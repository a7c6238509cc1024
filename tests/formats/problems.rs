//! The structural checks.

use graftwork::Grammar;
use graftwork::grammar::{Node, Port};

use crate::{HUTS, YARD, assert_refused, edited, read};

#[test]
fn faults_in_types_and_settings() {
    for (old, new, expected) in [
        ("[0, 1]", "[0, 0]", r#"edge type "north": the direction is zero"#),
        ("[0, 1]", "[0, 1, 0.1]", r#"edge type "north": in 2D the direction must have no z"#),
        ("[0, 1]", "[0, 1e300]", r#"edge type "north": each part of the direction must be from…not 1e300"#),
        ("{}", r#"{ "normal": [0, 0, 0] }"#, r#"face type "grass": the normal is zero"#),
        ("{}", r#"{ "normal": [0, 0, -1] }"#, r#"face type "grass": in 2D the normal must point along +z"#),
        (
            "{}",
            r#"{ "color": [255, 0, 0] }"#,
            r#"face type "grass": each part of the colour…0 to 1, not 255"#,
        ),
        ("[1, 4]", "[5, 4]", r#"edge type "north": the shortest length, 5, is above the longest, 4"#),
        ("[1, 4]", "[-1, 4]", r#"edge type "north": the shortest length must be from 0 to…not -1"#),
        ("[1, 4]", "0", r#"edge type "north": the longest length must be from 0.000001 to…not 0"#),
        ("0.5", "5", r#"edge type "east": no multiple of the tile, 5, lies between 1 and 4"#),
        ("0.5", "0", r#"edge type "east": the tile must be from…not 0"#),
        (r#", "splice": "grass""#, "", r#"edge type "gap": it has no face on either side"#),
        (r#""gap":"#, r#""a b": { "dir": [1, 0], "splice": "grass" }, "gap":"#, "…one word, without spaces"),
        ("[40, 25]", "[40, 0]", "defaults: the size in y must be from 0.000001 to 1000000, not 0"),
        ("200", "0", "defaults: the number of edges must be at least 1"),
        (r#""weight": 2"#, r#""weight": -2"#, r#"rule "step": the weight must be from 0 to…not -2"#),
        (r#""name": "yard""#, r#""weight": 0"#, "top level: nothing to start from: …"),
    ] {
        assert_refused(edited(YARD, old, new), expected);
    }
    assert_refused(
        edited(HUTS, r#"level": 2"#, r#"level": 11"#),
        "defaults: the ground level…0 to 10, not 11",
    );
}

#[test]
fn a_tile_need_not_divide_exactly_in_binary() {
    let yard = read(&edited(YARD, r#"[1, 4], "tile": 0.5"#, r#"0.3, "tile": 0.1"#));
    assert_eq!(yard.edges[1].length.tile, Some(0.1));
}

#[test]
fn faults_in_the_side_of_a_rule() {
    for (side, expected) in [
        ("", r#"rule "step", side 2: it has no edges…"#),
        (r#""$1 east a""#, r#"rule "step", side 2: the stubs differ: 1 here, but 2 in side 1"#),
        (
            r#""$1 east a north $2""#,
            r#"…the stubs differ: $2 is the end of "north" here, but the end of "east" in side 1"#,
        ),
        (r#""$2 east $1""#, r#"…$1 is the end of "east" here, but the start of "east" in side 1"#),
        (r#""$1 east $3""#, "…stubs are numbered without gaps, but there is no $2"),
        (r#""$1 east $01""#, "…two stubs are $1"),
        (r#""$1 east $2 north a""#, r#"rule "step", side 2, end of edge 1 ("east"): stub $2 has 2 edges…"#),
        (
            r#""$1 east a north a east $2""#,
            r#"rule "step", side 2, edge 2: it starts and ends at the same node"#,
        ),
        (r#""$1 east a east $2", "a east b""#, r#"…the vertex has "east" out twice, so the edges overlap"#),
        (
            r#""$1 east a", "b east $2""#,
            r#"rule "step", side 2, start of edge 2 ("east"): this piece is apart…"#,
        ),
        (r#""$1 east a gap b east $2""#, r#"…exactly two splices, but this has ["east" in, "gap" out]"#),
        (r#""$1 east a east $2", "a gap b""#, r#"…exactly two splices, but this has ["gap" in]"#),
        (r#""$1 east a east $2", "a gap $3""#, "…the middle of an edge, not at a vertex or a stub"),
        (r#""$1 east a east $2", "a gap b gap a""#, "…ring here; they must lead from one edge to another"),
        (r#""a gap b gap c gap a""#, "…ring here; they must lead from one edge to another"),
    ] {
        assert_refused(edited(YARD, r#""$1 east a", "a north b", "b east $2""#, side), expected);
    }
}

#[test]
fn splices_may_bend_and_share_a_joint() {
    let yard = read(&edited(YARD, r#""a gap b""#, r#""a gap bend gap b", "a gap b""#));
    assert_eq!(yard.rules[1].sides[0].nodes.iter().filter(|&&node| node == Node::Joint).count(), 3);
}

#[test]
fn faults_in_what_a_graph_is_used_for() {
    assert_refused(
        edited(YARD, r#"["$1 east $2"],"#, ""),
        r#"rule "step": a rule needs at least two sides…1"#,
    );
    assert_refused(edited(YARD, "d west a", "d west $1"), r#"starter "yard": a starter…can have no stubs"#);
    for ground in ["a north b east c south d west a", "a north b"] {
        let grounded = edited(YARD, r#""dims": 2"#, &format!(r#""dims": 2, "ground": [["{ground}"]]"#));
        assert_refused(grounded, "ground 1: a ground must be a ring of four rim edges…");
    }
}

#[test]
fn every_problem_is_listed() {
    let text =
        edited(&edited(&edited(YARD, "[1, 4]", "[5, 4]"), "[-1, 0]", "[0, 0]"), "b east $2", "b east c");
    let problems = Grammar::read_unchecked(text.as_bytes()).unwrap().problems();
    let places: Vec<&str> = problems.iter().map(|problem| problem.place.as_str()).collect();
    assert_eq!(places, [r#"edge type "north""#, r#"edge type "west""#, r#"rule "step", side 2"#]);
}

#[test]
fn a_grammar_built_by_hand_may_hold_anything() {
    const FAR: usize = usize::MAX;
    type Spoil = fn(&mut Grammar);
    let cases: [(Spoil, &str); 21] = [
        (|g| g.dims = 0, "must be 2 or 3"),
        (|g| g.faces.clear(), "no face types"),
        (|g| g.edges.clear(), "the number of edge types is 0"),
        (|g| g.vertices.clear(), "the number of vertex types is 0"),
        (|g| g.background = FAR, "background: index"),
        (|g| g.faces[1].name = "grass".into(), "another face type has the same name"),
        (|g| g.faces[0].normal[0] = f64::NAN, "not NaN"),
        (|g| g.edges[0].length.max = f64::INFINITY, "not inf"),
        (|g| g.edges[0].left = Some(FAR), "left face: index"),
        (|g| g.vertices[0].ports[0].edge = FAR, "out of range"),
        (|g| g.vertices[0].ports.push(Port { edge: 0, starts: true }), r#"lists "north" out twice"#),
        (|g| g.vertices[0].ports = vec![Port { edge: 0, starts: true }; 33], "33 edges at a vertex"),
        (|g| g.vertices[0].splice = true, "lists no edges"),
        (|g| g.starters[0].weight = f64::NAN, "the weight"),
        (|g| g.starters[0].graph.edges[0].to = FAR, "the number of nodes is 4"),
        (|g| g.starters[0].graph.nodes[0] = Node::Vertex(FAR), "out of range"),
        (|g| g.starters[0].graph.nodes[0] = Node::Joint, "a joint needs"),
        (|g| g.starters[0].graph.nodes.push(Node::Joint), "node 5: no edge meets it"),
        (|g| g.starters[0].graph.nodes.resize(1001, Node::Joint), "1001 nodes"),
        (|g| g.rules[0].sides[0].nodes.fill(Node::Stub(FAR)), "there is no $1"),
        (|g| g.rules.resize(50_001, g.rules[0].clone()), "50001 rules"),
    ];
    for (spoil, expected) in cases {
        let mut yard = read(YARD);
        spoil(&mut yard);
        let problems = yard.problems();
        assert!(problems[0].to_string().contains(expected), "no {expected:?} in {}", problems[0]);
        assert!(yard.to_graft().ends_with("}\n"));
    }
}
