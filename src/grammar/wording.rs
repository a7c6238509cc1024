//! The phrases that messages share, and the names given to whatever a file leaves unnamed.

use super::limits::NAME_CHARS;

/// A name from a file, in quotes, on one line and of bounded length.
pub(crate) fn quoted(name: &str) -> String {
    let shown = match name.char_indices().nth(NAME_CHARS) {
        Some((cut, _)) => format!("{}...", &name[..cut]),
        None => name.to_owned(),
    };
    serde_json::Value::String(shown).to_string()
}

/// The name of an unnamed rule, starter or ground. People count these from 1.
pub(crate) fn numbered(noun: &str, index: usize) -> String {
    format!("{noun} {}", index + 1)
}

/// `rule "step"`, or `rule 3` if it has no name of its own.
pub(crate) fn titled(noun: &str, index: usize, name: &str) -> String {
    let numbered = numbered(noun, index);
    if name.is_empty() || name == numbered { numbered } else { format!("{noun} {}", quoted(name)) }
}

/// Says that `index` names none of the `count` things called `plural`.
pub(crate) fn out_of_range(index: impl std::fmt::Display, count: usize, plural: &str) -> String {
    format!("index {index} is out of range: the number of {plural} is {count}")
}

/// Says that there are more things called `plural` than `limit`.
pub(crate) fn too_many(count: usize, plural: &str, limit: usize) -> String {
    format!("{count} {plural} are more than the limit of {limit}")
}

/// Says that `name` is no known `noun`, and offers the likeliest one or else the first few.
pub(crate) fn unknown<'a>(noun: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 16;
    let known: Vec<&str> = known.into_iter().collect();
    let complaint = format!("unknown {noun} {}", quoted(name));
    if let Some(likeliest) = likeliest(name, &known) {
        return format!("{complaint}; did you mean {}?", quoted(likeliest));
    }
    if known.is_empty() {
        return format!("{complaint}; none is defined");
    }
    let listed: Vec<String> = known.iter().take(LISTED).map(|name| quoted(name)).collect();
    let more = if known.len() > LISTED { ", ..." } else { "" };
    format!("{complaint}; expected one of {}{more}", listed.join(", "))
}

fn likeliest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    // Comparing takes quadratic time, and the start of a name is enough to go by.
    let folded = |text: &str| text.chars().take(40).collect::<String>().to_lowercase();
    let name = folded(name);
    let slips_allowed = name.chars().count().div_ceil(3);
    let slips = known.iter().map(|&other| (strsim::osa_distance(&name, &folded(other)), other));
    slips.filter(|&(slips, _)| slips <= slips_allowed).min_by_key(|&(slips, _)| slips).map(|(_, other)| other)
}
