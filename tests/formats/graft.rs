//! What a `.graft` file means, and how it is written.

use graftwork::grammar::{Defaults, GraphEdge, Length, Node, Port};

use crate::{HUTS, YARD, assert_refused, assert_survives_writing, edited, read};

fn yard_with_vertices(table: &str) -> String {
    edited(YARD, r#""starters""#, &format!(r#""vertices": {{ {table} }}, "starters""#))
}

#[test]
fn types_are_indexed_in_the_order_of_the_file() {
    let yard = read(YARD);
    let names: Vec<&str> = yard.edges.iter().map(|edge| edge.name.as_str()).collect();
    assert_eq!(names, ["north", "east", "south", "west", "gap", "span"]);
    let (east, gap) = (&yard.edges[1], &yard.edges[4]);
    assert_eq!((east.dir, east.left, east.right), ([1.0, 0.0, 0.0], Some(0), Some(1)));
    assert_eq!(east.length, Length { min: 1.0, max: 4.0, tile: Some(0.5) });
    assert_eq!((gap.splice, gap.left, gap.right), (true, Some(0), Some(0)));
    assert_eq!(yard.faces[1].color, Some([217.0 / 255.0, 199.0 / 255.0, 163.0 / 255.0, 1.0]));
    assert_eq!(yard.defaults, Defaults { size: [40.0, 25.0, 10.0], edges: Some(200), ..Defaults::default() });
    assert_eq!((yard.rules[0].weight, yard.rules[1].weight), (2.0, 1.0));
}

#[test]
fn nodes_get_their_kinds_from_their_edges() {
    let yard = read(YARD);
    assert_eq!(yard.starters[0].graph.nodes, [0, 1, 2, 3].map(Node::Vertex));
    assert_eq!(yard.vertices[0].ports, [Port { edge: 0, starts: true }, Port { edge: 3, starts: false }]);
    assert_eq!(
        yard.rules[0].sides[1].nodes,
        [Node::Stub(0), Node::Vertex(4), Node::Vertex(1), Node::Stub(1)]
    );
    let apart = &yard.rules[1].sides[0];
    assert_eq!([apart.nodes[1], apart.nodes[4]], [Node::Joint; 2]);
    assert_eq!(apart.edges[4], GraphEdge { from: 1, to: 4, kind: 4 });
}

#[test]
fn the_background_never_depends_on_the_order_of_keys() {
    let unnamed = edited(YARD, r#""background": "grass","#, "");
    assert_refused(&unnamed, "background: name the face type of the empty plane here…");
    let implied = read(&unnamed.replace("paving", "outside"));
    assert_eq!(implied.background, 1);
    assert_survives_writing(&implied);
}

#[test]
fn a_path_is_its_edges() {
    let path = edited(YARD, r#""a north b", "b east c", "c south d""#, r#""a north b  east c south d""#);
    assert_eq!(read(&path), read(YARD));
}

#[test]
fn a_named_ground_is_a_ring_of_rims() {
    let huts = read(HUTS);
    let rims = huts.grounds[0].edges.iter().map(|edge| &huts.edges[edge.kind]);
    assert!(rims.clone().all(|rim| (rim.left, rim.right) == (None, Some(0))));
    let clockwise = [[0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [0.0, -1.0, 0.0], [-1.0, 0.0, 0.0]];
    assert_eq!(rims.map(|rim| rim.dir).collect::<Vec<_>>(), clockwise);
}

#[test]
fn listed_vertex_types_come_first_and_keep_their_names() {
    let yard = read(&yard_with_vertices(r#""v1": { "in": ["east"], "out": ["south"], "desirability": 3 }"#));
    assert_eq!(yard.starters[0].graph.nodes, [1, 2, 0, 3].map(Node::Vertex));
    assert_eq!((yard.vertices[0].desirability, yard.vertices[1].name.as_str()), (3.0, "v1_"));
    assert_survives_writing(&yard);
}

#[test]
fn a_graph_chooses_between_types_with_the_same_edges() {
    let corner = r#"{ "in": ["east"], "out": ["south"] }"#;
    let twins = yard_with_vertices(&format!(r#""plain": {corner}, "tower": {corner}"#));
    let choice = r#"vertex types "plain" and "tower" both fit; name one, as in "c:plain""#;
    assert_refused(&twins, &format!(r#"starter "yard", node "c": {choice}"#));

    let chosen = edited(&twins, "c south d", "c:tower south d");
    assert_eq!(read(&chosen).starters[0].graph.nodes[2], Node::Vertex(1));
    assert_survives_writing(&read(&chosen));
    assert_refused(
        edited(&chosen, "b east c", "b east c:plain"),
        r#"…node "c" is given two different types"#,
    );
    assert_refused(edited(&chosen, "$1 east $2", "$1:plain east $2"), "…a stub has no vertex type");
    assert_refused(
        edited(&chosen, "a north b", "a:plain north b"),
        r#"starter "yard", start of edge 1 ("north"): the vertex has ["north" out, "west" in], but its type "plain" has ["east" in, "south" out]"#,
    );
}

#[test]
fn a_tidy_file_is_written_back_as_it_was() {
    for text in [YARD, HUTS] {
        assert_eq!(read(text).to_graft(), text.replace("\r\n", "\n"));
    }
}

#[test]
fn awkward_values_survive_writing() {
    let mut yard = read(YARD);
    yard.name = "\"quoted\"\n\\ 庭".into();
    yard.background = 1;
    yard.defaults.size[2] = 0.0;
    yard.faces[0].name = "long grass".into();
    yard.faces[0].color = Some([0.1 + 0.2, 0.0, 1.0, 0.5]);
    yard.edges[0].name = "$1:север".into();
    yard.edges[0].dir = [-1.6e-16, 1.0, 1e-300];
    yard.edges[4].length = Length { min: 0.0, max: 0.0, tile: None };
    yard.rules[0].name.clear();
    yard.rules[1].weight = 1.0 / 3.0;
    assert_survives_writing(&yard);

    let mut huts = read(HUTS);
    huts.grounds.push(huts.grounds[0].clone());
    assert_survives_writing(&huts);
}

#[test]
fn long_graphs_are_wrapped() {
    let steps: String = (0..200).map(|step| format!(" n{step} north m{step} east")).collect();
    let stairs = read(&edited(YARD, r#""$1 east $2""#, &format!(r#""$1 east{steps} $2""#)));
    assert!(stairs.to_graft().lines().all(|line| line.len() <= 110));
    assert_survives_writing(&stairs);
}

#[test]
fn misspellings_get_a_suggestion() {
    for (old, new, expected) in [
        (
            r#""length""#,
            r#""lenght""#,
            r#"edges.north.lenght (line 13, …): unknown key "lenght"; did you mean "length"?"#,
        ),
        (r#""color""#, r#""colour""#, r#"faces.paving.colour …did you mean "color"?"#),
        (r#""format""#, r#""Format""#, r#"Format (line 2, …did you mean "format"?"#),
        (
            r#""edges": 200"#,
            r#""seed": 1"#,
            r#"…unknown key "seed"; expected one of "size", "edges", "ground_level", "scatter""#,
        ),
        (
            r#""left": "grass""#,
            r#""left": "gras""#,
            r#"edge type "north": unknown face type "gras"; did you mean "grass"?"#,
        ),
        (
            "b east c",
            "b eats c",
            r#"starter "yard", "b eats c": unknown edge type "eats"; did you mean "east"?"#,
        ),
        ("b east c", "b east c:tower", r#"…unknown vertex type "tower"; none is defined"#),
        (r#""background": "grass""#, r#""background": "Grass""#, r#"background: …did you mean "grass"?"#),
    ] {
        assert_refused(edited(YARD, old, new), expected);
    }
}

#[test]
fn malformed_entries_are_refused() {
    for (old, new, expected) in [
        (
            r#""format": 1"#,
            r#""format": 2, "new": 0"#,
            "format: 2 is newer than this release can read (1); update Graftwork",
        ),
        (r#""format": 1"#, r#""format": 0"#, "format: must be 1, not 0"),
        (r#""format": 1,"#, "", r#"top level (…): the key "format" is missing"#),
        (r#""dims": 2"#, r#""dims": 258"#, "dims: must be 2 or 3, not 258"),
        (r#""dims": 2"#, r#""dims": 2, "dims": 2"#, r#"top level (line 5, …): the key "dims" appears twice"#),
        (r#""south":"#, r#""north":"#, r#"edges (line 15, …): the key "north" appears twice"#),
        (r#""tile": 0.5"#, r#""tile": 1, "tile": 1"#, r#"edges.east (…): the key "tile" appears twice"#),
        (r#""dir": [0, 1], "#, "", r#"edges.north (line 13, …): the key "dir" is missing"#),
        ("[0, 1]", r#"[0, "1"]"#, r#"edges.north.dir[1] (…): expected a number, found string "1""#),
        ("[0, 1]", "{}", "edges.north.dir (…): expected a list, found an object"),
        ("[0, 1]", "[0]", r#"edge type "north": "dir" needs 2 numbers, and has 1"#),
        ("[1, 4]", "[1]", r#"edge type "north": "length" must be [shortest, longest], or one number"#),
        ("#d9c7a3", "#d9c7a", r#"face type "paving": "color" must be…"#),
        ("200", "-1", "defaults: the number of edges must be from 1 to 4294967295, not -1"),
        (
            r#""splice""#,
            r#""left": "grass", "splice""#,
            r#"edge type "gap": a splice…has no "left" or "right""#,
        ),
        ("a north b", "a north", r#"starter "yard", "a north": expected nodes with an edge type between…"#),
        (
            "$1 east $2",
            "$0 east $1",
            r#"rule "step", side 1, node "$0": a stub is $ and a number from 1 to 1000"#,
        ),
    ] {
        assert_refused(edited(YARD, old, new), expected);
    }
    assert_refused(edited(HUTS, r#""normal": [1, 1, 1]"#, ""), r#"face type "back": in 3D…needs a "normal""#);
}

#[test]
fn the_examples_in_the_reference_page_load() {
    let page = include_str!("../../docs/format.md");
    let examples: Vec<&str> =
        page.split("```json").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert_eq!(examples.into_iter().map(|example| read(example).dims).collect::<Vec<_>>(), [2, 3]);
}

#[cfg(feature = "schema")]
#[test]
fn the_committed_schema_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/graft.schema.json");
    let schema = graftwork::grammar::graft_schema();
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write(path, &schema).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(committed == schema, "{path} is stale: run this test with UPDATE_SCHEMA=1");
}
