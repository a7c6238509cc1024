//! Each mistake gets one message, with the file, the place and the cause.

use graftwork::builtin;

use crate::grammars::{DIFFERENT_STUBS, MIN_ABOVE_MAX, YARDS, ZERO_DIRECTION, merrell, yards_with};
use crate::shell::{Shell, assert_mentions};

/// Every command that reads a grammar gives the same message, and writes nothing.
#[track_caller]
fn assert_refused(grammar: impl AsRef<[u8]>, place: &str, cause: &str) {
    let shell = Shell::new();
    shell.write("bad.json", grammar);
    let message = shell.fails(1, "generate bad.json");
    assert!(message.starts_with(&format!("bad.json: {place}")), "{message}");
    assert_mentions(&message, &[cause]);
    assert_eq!(shell.fails(1, "convert bad.json -o a.graft"), message);
    assert_eq!(shell.fails(1, "check bad.json -o a.svg"), message);
}

#[test]
fn broken_json() {
    assert_refused(yards_with(&[(r#""Yards","#, r#""Yards""#)]), "line 4, column 3", "broken JSON");
    assert_refused(&YARDS[..200], "line ", "broken JSON");
}

#[test]
fn a_file_that_is_no_grammar() {
    assert_refused("", "top level", "empty");
    assert_refused(b"\x89PNG\r\n", "line 1", "not UTF-8");
    assert_refused(r#"{ "dims": 2, "vertices": [] }"#, "top level", "not a shape grammar");
}

#[test]
fn an_index_out_of_range() {
    let mut grammar = merrell();
    grammar["types"]["edgeTypes"][1]["faceData"][0]["type"] = 99.into();
    assert_refused(grammar.to_string(), "types.edgeTypes[1]", "index 99 is out of range");
}

#[test]
fn sides_whose_stubs_differ() {
    assert_refused(yards_with(&[DIFFERENT_STUBS]), r#"rule "step", side 2"#, "the stubs differ");
}

#[test]
fn a_zero_direction() {
    assert_refused(yards_with(&[ZERO_DIRECTION]), r#"edge type "north""#, "zero");
}

#[test]
fn min_above_max() {
    assert_refused(yards_with(&[MIN_ABOVE_MAX]), r#"edge type "east""#, "above");
}

#[test]
fn a_volume_too_small_for_any_starter() {
    let shell = Shell::new();
    for (line, place) in [
        ("generate yards.graft --size 0.5,0.5", "yards.graft: size 0.5 x 0.5: "),
        ("generate huts.graft --size 2,2,9 --stats", "huts.graft: size 2 x 2 x 9: "),
        ("generate huts.graft --size 2,2,9 --steps 50", "huts.graft: size 2 x 2 x 9: "),
        ("generate yards.graft --size 0.5,0.5 --seeds 1..=1000000", "yards.graft: size 0.5 x 0.5: "),
    ] {
        assert_mentions(&shell.fails(1, line), &[place, "too small for any starter"]);
    }
}

#[test]
fn settings_out_of_range() {
    let shell = Shell::new();
    assert_mentions(&shell.fails(1, "generate yards.graft --size 0,5"), &["yards.graft: size 0 x 5"]);
    assert_mentions(&shell.fails(1, "generate yards.graft --edges 4000000000"), &["edges", "limit"]);
}

#[test]
fn an_unknown_grammar_lists_the_built_in_ones() {
    let message = Shell::new().fails(1, "generate nowhere.graft");
    assert!(message.starts_with("nowhere.graft: no such file"), "{message}");
    assert_mentions(&message, &builtin::ALL.iter().map(|builtin| builtin.name).collect::<Vec<_>>());
}

#[test]
fn a_folder_is_no_grammar() {
    assert_mentions(&Shell::new().fails(1, "check ."), &[".: cannot read it"]);
}

#[test]
fn wrong_flags_are_usage_errors() {
    let shell = Shell::new();
    for (line, phrase) in [
        ("grow", "grow"),
        ("generate --colour", "--colour"),
        ("generate --seed -1", "--seed"),
        ("generate --seed 1 --seeds 1..=2", "cannot be used with"),
        ("generate --seeds 1..5", "1..=10"),
        ("generate --seeds 5..=1", "above the last"),
        ("generate --size 5", "two or three"),
        ("generate --size 1,2,3,4", "two or three"),
        ("generate --size -1,2,3", "positive"),
        ("generate --size nan,2,3", "positive"),
        ("check", "GRAMMAR"),
        ("convert yards.graft", "--output"),
    ] {
        assert_mentions(&shell.exits(2, line).err, &[phrase]);
    }
    assert!(shell.new_files().is_empty());
}
