//! The grammars that ship inside the library.

use crate::Grammar;

/// A grammar that needs no file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Builtin {
    /// The name of its file in `grammars/`, without the extension.
    pub name: &'static str,
    /// The `.graft` text, whose bytes [`Rulebook::from_bytes`](crate::Rulebook::from_bytes) accepts.
    pub source: &'static str,
}

macro_rules! builtin {
    ($name:literal) => {
        Builtin { name: $name, source: include_str!(concat!("../grammars/", $name, ".graft")) }
    };
}

/// The grammar to use when none is named.
pub const DEFAULT: Builtin = builtin!("village");

/// Every built-in grammar, the 3D ones first.
pub const ALL: &[Builtin] = &[
    DEFAULT,
    builtin!("city"),
    builtin!("keep"),
    builtin!("station"),
    builtin!("dungeon"),
    builtin!("floorplan"),
    builtin!("islands"),
    builtin!("circuit"),
];

/// The built-in grammar that has this title, as a [`SavedRun`](crate::SavedRun) gives it.
pub fn titled(title: &str) -> Option<Builtin> {
    let has_title = |grammar: Grammar| grammar.name == title;
    ALL.iter()
        .copied()
        .find(|builtin| Grammar::read_unchecked(builtin.source.as_bytes()).is_ok_and(has_title))
}

/// The built-in grammar of exactly this name.
pub fn find(name: &str) -> Option<Builtin> {
    ALL.iter().copied().find(|builtin| builtin.name == name)
}
