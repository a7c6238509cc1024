//! Finds a type by its name.

use std::collections::BTreeMap;

use crate::grammar::wording;

/// The names in one table of types.
pub(super) struct Names {
    noun: &'static str,
    indices: BTreeMap<String, usize>,
}

impl Names {
    pub fn new<'a>(noun: &'static str, names: impl IntoIterator<Item = &'a String>) -> Self {
        Self { noun, indices: names.into_iter().cloned().zip(0..).collect() }
    }

    pub fn contains(&self, name: &str) -> bool {
        self.indices.contains_key(name)
    }

    /// The index of the type called `name`, or a complaint with a suggestion.
    pub fn index(&self, name: &str) -> Result<usize, String> {
        let unknown = || wording::unknown(self.noun, name, self.indices.keys().map(String::as_str));
        self.indices.get(name).copied().ok_or_else(unknown)
    }
}
