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
    ($folder:literal, $name:literal) => {
        Builtin { name: $name, source: include_str!(concat!("../grammars/", $folder, $name, ".graft")) }
    };
}

/// The grammar to use when none is named.
pub const DEFAULT: Builtin = builtin!("", "hamlet");

/// Every built-in grammar: the gallery, which was learned from examples, and then those written by hand.
pub const ALL: &[Builtin] = &[
    DEFAULT,
    builtin!("", "castle"),
    builtin!("", "downtown"),
    builtin!("", "medina"),
    builtin!("", "harbour"),
    builtin!("", "terraces"),
    builtin!("", "factory"),
    builtin!("", "orbital"),
    builtin!("", "apartments"),
    builtin!("", "catacombs"),
    builtin!("", "caves"),
    builtin!("", "roads"),
    builtin!("", "platforms"),
    builtin!("written/", "village"),
    builtin!("written/", "city"),
    builtin!("written/", "keep"),
    builtin!("written/", "station"),
    builtin!("written/", "dungeon"),
    builtin!("written/", "floorplan"),
    builtin!("written/", "islands"),
    builtin!("written/", "circuit"),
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
