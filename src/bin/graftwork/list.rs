//! `graftwork list`.

use graftwork::{Grammar, builtin};

use crate::failure::Failure;
use crate::source::Source;
use crate::terminal;

pub fn list() -> Result<(), Failure> {
    let mut rows = Vec::new();
    for &builtin in builtin::ALL {
        let source = Source::from(builtin);
        let grammar = Grammar::from_bytes(&source.bytes).map_err(|problem| source.failure(problem))?;
        let mark = if builtin.name == builtin::DEFAULT.name { " (default)" } else { "" };
        rows.push(vec![builtin.name.into(), format!("{}D", grammar.dims), grammar.description + mark]);
    }
    terminal::print(terminal::table(&["name", "dims", "description"], 3, rows)).map(drop)
}
