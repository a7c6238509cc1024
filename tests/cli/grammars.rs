//! Small grammars, and ways to spoil them.

use serde_json::Value;

/// 3D, with a ground and one starter.
pub const HUTS: &str = include_str!("../formats/huts.graft");
/// 2D, with a plain rule and a spliced one.
pub const YARDS: &str = include_str!("../formats/yard.graft");

#[allow(dead_code, reason = "only one version is needed here")]
#[path = "../formats/merrell_writer.rs"]
mod merrell_writer;

/// [`YARDS`] in Merrell's format.
pub fn merrell() -> Value {
    merrell_writer::version_1(&graftwork::Grammar::from_bytes(YARDS.as_bytes()).unwrap())
}

/// [`YARDS`] with each text replaced once.
#[track_caller]
pub fn yards_with(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(YARDS.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "no {old}");
        text.replacen(old, new, 1)
    })
}

pub const ZERO_DIRECTION: (&str, &str) = (r#""dir": [0, 1]"#, r#""dir": [0, 0]"#);
pub const MIN_ABOVE_MAX: (&str, &str) = (r#"[1, 4], "tile""#, r#"[5, 4], "tile""#);
pub const DIFFERENT_STUBS: (&str, &str) = (r#"["$1 east $2"]"#, r#"["$1 east a north $2"]"#);
