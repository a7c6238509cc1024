//! Lays out JSON text. A general pretty-printer would give every number a line of its own.

use serde::Serialize;
use serde_json::Value;

/// The column at which lists wrap.
const WIDTH: usize = 110;

pub(super) fn string(text: &str) -> String {
    Value::from(text).to_string()
}

/// The shortest text that reads back as exactly `value`.
pub(super) fn number(value: f64) -> String {
    let text = Value::from(value).to_string();
    text.strip_suffix(".0").unwrap_or(&text).to_owned()
}

pub(super) fn numbers(values: &[f64]) -> String {
    format!("[{}]", values.iter().map(|&value| number(value)).collect::<Vec<_>>().join(", "))
}

pub(super) fn entry(key: &str, value: &str) -> String {
    format!("{}: {value}", string(key))
}

/// An entry for each key that has a value.
pub(super) fn members<const N: usize>(pairs: [(&str, Option<String>); N]) -> impl Iterator<Item = String> {
    pairs.into_iter().filter_map(|(key, value)| Some(entry(key, &value?)))
}

/// An object on one line.
pub(super) fn object<const N: usize>(pairs: [(&str, Option<String>); N]) -> String {
    let members: Vec<String> = members(pairs).collect();
    if members.is_empty() { "{}".into() } else { format!("{{ {} }}", members.join(", ")) }
}

/// A list or an object with one item to a line, which closes at column `indent`.
pub(super) fn block(open: char, items: impl Iterator<Item = String>, indent: usize) -> String {
    let close = if open == '[' { ']' } else { '}' };
    let lines: Vec<String> = items.map(|item| format!("\n{:indent$}  {item}", "")).collect();
    format!("{open}{}\n{:indent$}{close}", lines.join(","), "")
}

/// A list with as many items to a line as fit, which opens at column `indent`.
pub(super) fn wrapped(items: impl Iterator<Item = String>, indent: usize) -> String {
    let mut text = String::from("[");
    let mut column = indent + 1;
    for (index, item) in items.enumerate() {
        let width = item.chars().count() + ", ".len();
        if index > 0 && column + width > WIDTH {
            text += &format!(",\n{:indent$} ", "");
            column = indent + 1;
        } else if index > 0 {
            text += ", ";
        }
        text += &item;
        column += width;
    }
    text + "]"
}

/// The value of a top-level key, unless it is the default. Whatever fits on a line has one.
pub(super) fn section<T: Serialize + Default + PartialEq>(value: &T) -> Option<String> {
    (*value != T::default()).then(|| nested(&serde_json::to_value(value).expect("plain data serialises"), 2))
}

fn nested(value: &Value, indent: usize) -> String {
    let (open, items): (_, Vec<_>) = match value {
        Value::Number(_) => return value.as_f64().map_or_else(|| value.to_string(), number),
        Value::Array(items) => ('[', items.iter().map(|item| nested(item, indent + 2)).collect()),
        Value::Object(members) => {
            ('{', members.iter().map(|(key, item)| entry(key, &nested(item, indent + 2))).collect())
        }
        _ => return value.to_string(),
    };
    let line = items.join(", ");
    let has_objects = value.as_array().is_none_or(|items| items.iter().any(Value::is_object));
    match open {
        '[' if line.len() + indent < WIDTH - 20 && !line.contains('\n') => format!("[{line}]"),
        '[' if !has_objects => wrapped(items.into_iter(), indent),
        '{' if line.len() + indent < WIDTH - 20 && !line.contains('\n') => format!("{{ {line} }}"),
        _ => block(open, items.into_iter(), indent),
    }
}
