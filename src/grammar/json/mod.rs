//! Parsing JSON into typed structs, with errors worded for the file's author.

mod values;

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::{Problem, wording};
pub(super) use values::{List, Number, OneOrList, Table, Whole};

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let line = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or("").split('\n').count();
        return Err(Problem::new(format!("line {line}"), "the text is not UTF-8; save it as UTF-8"));
    }
    if text.trim().is_empty() {
        return Err(Problem::new("top level", "the file is empty"));
    }
    Ok(text)
}

pub(crate) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(|error| {
        let position = format!("line {}, column {}", error.line(), error.column());
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
        match error.classify() {
            Category::Data => {
                Problem::new(format!("{} ({position})", failing_path::<T>(text)), reword(message))
            }
            Category::Eof => Problem::new(position, "broken JSON: the file ends too early"),
            _ => Problem::new(position, format!("broken JSON: {}", slip(text, &error).unwrap_or(message))),
        }
    })
}

/// Parses the value of one top-level key ahead of the rest.
pub(super) fn parse_part<'a, T: Deserialize<'a>>(key: &str, value: &'a RawValue) -> Result<T, Problem> {
    parse(value.get()).map_err(|problem| Problem::new(key, problem.cause))
}

/// Tracking the path slows parsing, so it is done in a second pass, after a failure.
fn failing_path<'a, T: Deserialize<'a>>(text: &'a str) -> String {
    match serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text)) {
        Err(error) if error.path().iter().len() > 0 => one_line(&error.path().to_string()),
        _ => "top level".into(),
    }
}

/// Puts serde's message in JSON's terms.
fn reword(message: &str) -> String {
    if let Some((key, known)) =
        message.strip_prefix("unknown field `").and_then(|rest| rest.rsplit_once("`, expected "))
    {
        return wording::unknown("key", key, known.split('`').skip(1).step_by(2));
    }
    for (prefix, complaint) in [("missing field `", "is missing"), ("duplicate field `", "appears twice")] {
        if let Some(key) = message.strip_prefix(prefix) {
            return format!("the key {} {complaint}", wording::quoted(key.trim_end_matches('`')));
        }
    }
    let mismatch = message.strip_prefix("invalid type: ").or(message.strip_prefix("invalid value: "));
    match mismatch.and_then(|rest| rest.rsplit_once(", expected ")) {
        Some(("sequence", expected)) => format!("expected {expected}, found a list"),
        Some(("map", expected)) => format!("expected {expected}, found an object"),
        Some((found, expected)) => format!("expected {expected}, found {}", one_line(found)),
        None => one_line(message),
    }
}

/// Names the habits from other languages that the parser reports only as an unexpected character.
fn slip(text: &str, error: &serde_json::Error) -> Option<&'static str> {
    let line_start: usize = text.split_inclusive('\n').take(error.line().checked_sub(1)?).map(str::len).sum();
    let (before, rest) = text.split_at_checked(line_start + error.column().checked_sub(1)?)?;
    match rest.chars().next()? {
        '}' | ']' if before.trim_end().ends_with(',') => Some("a comma may not follow the last entry"),
        _ if rest.starts_with("NaN") || rest.starts_with("Infinity") => Some("a number must be finite"),
        '`' => Some("a Markdown fence is not part of the grammar"),
        '/' | '#' => Some("comments are not allowed"),
        '\'' | '“' | '”' | '‘' | '’' => Some("text goes in straight double quotes"),
        '\u{a0}' => Some("a non-breaking space is not allowed here"),
        '\0' => Some("a zero byte; save the text as UTF-8"),
        _ => None,
    }
}

/// Text that may hold any amount of anything from the file, made fit for a message.
fn one_line(text: &str) -> String {
    text.chars().take(300).map(|c| if c.is_control() { ' ' } else { c }).collect()
}
