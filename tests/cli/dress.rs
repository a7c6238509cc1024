//! `--dress` and `--bare`.

use crate::shell::{Shell, assert_mentions};

const ROCKS: &str = r#"{ "decorations": [{ "faces": "*", "scatter": 0.2, "place": "rock" }] }"#;

#[test]
fn a_stored_dressing_is_worn_unless_the_run_is_bare() {
    let shell = Shell::new();
    shell.write("rocks.json", ROCKS);
    shell.succeeds("convert huts.graft --dress rocks.json -o rocky.graft");
    shell.succeeds("generate huts.graft --edges 60 -o plain.glb");
    shell.succeeds("generate huts.graft --edges 60 --dress rocks.json -o given.glb");
    shell.succeeds("generate rocky.graft --edges 60 -o stored.glb");
    shell.succeeds("generate rocky.graft --edges 60 --bare -o bare.glb");
    assert_eq!(shell.read("given.glb"), shell.read("stored.glb"));
    assert_eq!(shell.read("plain.glb"), shell.read("bare.glb"));
    assert!(shell.read("plain.glb").len() < shell.read("given.glb").len());
}

#[test]
fn props_keep_out_of_the_volumes_that_flags_give() {
    let shell = Shell::new();
    shell.write("rocks.json", ROCKS);
    shell.succeeds("generate hamlet --edges 60 --dress rocks.json --keep-out 0,0,50,500 -o a.obj");
    let obj = String::from_utf8(shell.read("a.obj")).unwrap();
    // The corners of the ground are at x = 0.
    let xs = obj.lines().filter_map(|line| line.strip_prefix("v ")?.split(' ').next()?.parse::<f64>().ok());
    assert!(obj.contains("usemtl rock_rock") && xs.filter(|&x| x > 0.0).all(|x| x >= 50.0));
}

#[test]
fn a_bad_dressing_is_named_and_never_overwritten() {
    let shell = Shell::new();
    shell.write("rocks.json", ROCKS);
    shell.write("typo.json", ROCKS.replace('*', "plastre"));
    assert_mentions(
        &shell.fails(1, "generate hamlet --dress typo.json --stats"),
        &["typo.json", "\"plaster\"?"],
    );
    assert_mentions(
        &shell.fails(1, "convert hamlet --dress none.json -o a.graft"),
        &["none.json", "cannot read"],
    );
    assert_mentions(
        &shell.fails(2, "generate hamlet --dress rocks.json -o rocks.json"),
        &["it is the dressing"],
    );
}
