//! `check`: the explanation, the problems and the rule sheet.

use graftwork::builtin;

use crate::grammars::{DIFFERENT_STUBS, MIN_ABOVE_MAX, ZERO_DIRECTION, yards_with};
use crate::shell::{Shell, assert_mentions, squeezed};

const STARTERS: &str = r#""starters": ["#;

fn sheet_texts(shell: &Shell, name: &str) -> Vec<String> {
    let svg = String::from_utf8(shell.read(name)).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text()).map(str::to_owned).collect()
}

#[test]
fn a_grammar_is_explained() {
    let shell = Shell::new();
    let outcome = shell.succeeds("check yards.graft");
    let expected = [
        "Yards\nPaved yards that grow steps and join up.\n",
        "dimensions 2\ndefault size 40 x 25, steered to 200 edges\n",
        "types 2 face, 4 edge, 2 splice,",
        "ground none\n",
        "\nyard 1 4 0 0\n",
        "\nstep 2 0 <> 2 2 0 <> 0\njoin 1 0 <> 4 4 1 <> 1\n",
    ];
    assert_mentions(&squeezed(&outcome.out), &expected);
    assert_eq!(outcome.err, "yards.graft: no problems, 0 warnings\n");
    let huts = squeezed(&shell.succeeds("check huts.graft").out);
    assert_mentions(&huts, &["30 x 20 x 10, filled", r#"ground "grass" at z = 2"#]);
}

#[test]
fn starters_of_one_shape_are_listed_once() {
    let shell = Shell::new();
    let twin = r#""starters": [{ "name": "twin", "edges": ["p east q south r west s north p"] },"#;
    shell.write("twins.graft", yards_with(&[(STARTERS, twin)]));
    let out = squeezed(&shell.succeeds("check twins.graft").out);
    assert_mentions(&out, &["starters 2, of 1 shape;", "\ntwin "]);
    assert!(!out.contains("\nyard "), "{out}");
}

#[test]
fn every_problem_is_listed() {
    let shell = Shell::new();
    shell.write("bad.graft", yards_with(&[ZERO_DIRECTION, MIN_ABOVE_MAX, DIFFERENT_STUBS]));
    let err = shell.exits(1, "check bad.graft").err;
    for place in [r#"edge type "north""#, r#"edge type "east""#, r#"rule "step""#] {
        assert_mentions(&err, &[&format!("error: bad.graft: {place}")]);
    }
}

#[test]
fn every_built_in_grammar_passes() {
    let shell = Shell::new();
    for builtin in builtin::ALL {
        assert_mentions(&shell.succeeds(&format!("check {}", builtin.name)).err, &["no problems"]);
    }
}

#[test]
fn the_sheet_has_a_card_for_each_starter_and_rule() {
    let shell = Shell::new();
    assert_mentions(&shell.succeeds("check yards.graft -o rules.svg").err, &["wrote rules.svg"]);
    let mut titles = sheet_texts(&shell, "rules.svg");
    titles.retain(|text| text.parse::<u32>().is_err());
    assert_eq!(titles, ["Yards", "yard", "step", "join"]);
    shell.succeeds("check huts.graft -o rules.png");
    assert!(shell.read("rules.png").starts_with(b"\x89PNG"));
    assert_mentions(&shell.fails(2, "check yards.graft -o rules.glb"), &["rules.glb", ".svg, .png"]);
}

#[test]
fn a_graph_that_cannot_be_drawn_is_a_warning() {
    let shell = Shell::new();
    // The sides of a rectangle are equal in pairs, and no length is a small multiple of both tiles.
    let west = r#""west": { "dir": [-1, 0], "left": "grass", "right": "paving", "length": [1, 4]"#;
    let odd_west = west.replace("[1, 4]", r#"[1, 10000], "tile": 9000.25"#);
    let odd_east = r#"[1, 4], "tile": 3.1416"#;
    shell.write("open.graft", yards_with(&[(west, &odd_west), (r#"[1, 4], "tile": 0.5"#, odd_east)]));
    let err = shell.succeeds("check open.graft -o rules.svg").err;
    let warnings: String =
        err.lines().filter(|line| line.starts_with(r#"warning: open.graft: starter "yard""#)).collect();
    assert_mentions(&warnings, &["no lengths within their ranges", "left off the sheet"]);
    assert!(sheet_texts(&shell, "rules.svg").contains(&"(incomplete) yard".into()));
}

#[test]
fn control_characters_in_names_are_spelled_out() {
    let shell = Shell::new();
    let names = [
        ("Yards", r"Ya\u001b[2J\nrds"),
        ("Paved", r"Pa\u0007\u009b\u202eved"),
        (r#""step""#, r#""st\u007f\u001b\rep""#),
    ];
    shell.write("odd.graft", yards_with(&names));
    shell.write("bad.graft", yards_with(&[names[2], DIFFERENT_STUBS]));
    let checked = shell.succeeds("check odd.graft");
    assert_mentions(&checked.out, &[r"Ya\u{1b}[2J\nrds", r"Pa\u{7}\u{9b}\u{202e}ved"]);
    let generated = shell.succeeds("generate odd.graft --stats --rules");
    assert!(generated.record().is_object());
    for outcome in [checked, generated, shell.exits(1, "check bad.graft"), shell.exits(1, "check \u{1b}[2J")]
    {
        let text = outcome.out + &outcome.err;
        assert!(!text.contains(|letter: char| letter.is_control() && letter != '\n'), "{text:?}");
    }
}
