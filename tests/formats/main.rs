//! Reading, checking and writing grammar files.

mod graft;
mod merrell;
mod merrell_writer;
mod problems;
mod text;

use graftwork::Grammar;

const YARD: &str = include_str!("yard.graft");
const HUTS: &str = include_str!("huts.graft");

#[track_caller]
fn read(text: &str) -> Grammar {
    Grammar::from_bytes(text.as_bytes()).unwrap_or_else(|problem| panic!("{problem}"))
}

/// `text` with the first `old` replaced.
#[track_caller]
fn edited(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "no {old:?} to replace");
    text.replacen(old, new, 1)
}

/// `expected` is the whole message, except that `…` stands for any text.
#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, expected: &str) {
    let Err(problem) = Grammar::from_bytes(bytes.as_ref()) else {
        panic!("accepted, but expected: {expected}")
    };
    let message = problem.to_string();
    let fits = match expected.split_once('…') {
        Some((start, end)) => message.starts_with(start) && message.ends_with(end),
        None => message == expected,
    };
    assert!(fits, "\n   found: {message}\nexpected: {expected}");
}

#[track_caller]
fn assert_survives_writing(grammar: &Grammar) {
    assert_eq!(&read(&grammar.to_graft()), grammar);
}
