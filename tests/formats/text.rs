//! Files as people save them, broken files, and files past the limits.

use graftwork::Grammar;
use graftwork::grammar::limits;

use crate::merrell_writer::{version_0, version_1};
use crate::{YARD, assert_refused, edited, read};

fn each_format() -> [String; 3] {
    let yard = read(YARD);
    [YARD.trim_end().into(), version_0(&yard).to_string(), format!("{:#}", version_1(&yard))]
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    for text in each_format() {
        let text = edited(&text, "Yards", "Дворы 庭");
        let marked = format!("\u{feff}{text}");
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [marked.into_bytes(), little, big, text.replace('\n', "\r\n").into_bytes()] {
            assert_eq!(Grammar::from_bytes(&bytes), Ok(read(&text)));
        }
    }
}

#[test]
fn whole_numbers_may_have_a_decimal_point() {
    let text = edited(&edited(YARD, r#""format": 1"#, r#""format": 1.0"#), r#""dims": 2"#, r#""dims": 2.0"#);
    assert_eq!(read(&edited(&text, "200", "2e2")), read(YARD));
}

#[test]
fn every_truncation_is_refused() {
    let [graft, merrell, _] = each_format();
    for text in [graft, merrell] {
        for end in 1..text.len() {
            let problem = Grammar::from_bytes(&text.as_bytes()[..end]).unwrap_err();
            assert!(
                problem.place.starts_with("line ") && problem.cause.starts_with("broken JSON"),
                "{problem}"
            );
        }
    }
}

#[test]
fn broken_text_is_located_and_explained() {
    for (old, new, expected) in [
        (r#""dims": 2,"#, r#""dims": 2"#, "line 6, column 3: broken JSON: expected `,` or `}`"),
        (r#""stone" }"#, r#""stone", }"#, "line 9, …broken JSON: a comma may not follow the last entry"),
        ("[40, 25]", "[40, 25,]", "line 6, …broken JSON: a comma may not follow the last entry"),
        (r#""dims""#, "// flat\n\"dims\"", "line 5, column 3: broken JSON: comments are not allowed"),
        (r#""Yards""#, "“Yards”", "line 3, column 11: broken JSON: text goes in straight double quotes"),
        ("0.5", "-Infinity", "line 14, …broken JSON: a number must be finite"),
        ("{", "```json\n{", "line 1, column 1: broken JSON: a Markdown fence is not part of the grammar"),
        ("0.5", "1e999", "line 14, …broken JSON: number out of range"),
    ] {
        assert_refused(edited(YARD, old, new), expected);
    }
    assert_refused(b"{\n\"name\": \"caf\xe9\" }", "line 2: the text is not UTF-8; save it as UTF-8");
    assert_refused("{\n\"format\": 1,", "line 2, column 12: broken JSON: the file ends too early");
    assert_refused(" \n", "top level: the file is empty");
    assert_refused("[]", "top level (…): expected an object, found a list");
    assert_refused(r#"{ "rules": [] }"#, "top level: not a shape grammar…");
}

#[test]
fn files_past_a_limit_are_refused() {
    assert_refused(vec![b' '; limits::FILE_BYTES + 1], "top level: the file is over the limit of 64 MiB");
    assert_refused(YARD.to_owned() + &" ".repeat(limits::GRAFT_BYTES), "…over the limit of 16 MiB");
    assert_refused(edited(YARD, "[0, 1]", &("[".repeat(100_000) + &"]".repeat(100_000))), "…found a list");
    assert_refused(edited(YARD, "[0, 1]", &format!("{:?}", vec![0; 50_001])), "…than the limit of 50000");
    assert_refused(
        edited(YARD, "join\"", &("j".repeat(201) + "\"")),
        "…characters in the name are more than the limit of 200",
    );

    let side = r#"["$1 east $2"],"#;
    assert_refused(
        edited(YARD, side, &side.repeat(64)),
        r#"rule "step": 65 sides are more than the limit of 64"#,
    );
    let chain: String = (0..limits::NODES).map(|node| format!(" east n{node}")).collect();
    assert_refused(
        edited(YARD, "a north b", &format!("a{chain}")),
        "…in a graph are more than the limit of 1000",
    );
    let star = format!("a{}", " north b south a".repeat(17));
    assert_refused(
        edited(YARD, "a north b", &star),
        r#"…33 edges at node "a" are more than the limit of 32"#,
    );
}
