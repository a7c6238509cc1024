//! From bytes to a grammar: telling the formats apart.

use serde_json::value::RawValue;

use super::json::{self, Table};
use super::{Grammar, Problem, graft, limits, merrell};

impl Grammar {
    /// Reads a `.graft` file or one of Merrell's (versions 0 to 2), and returns its first problem if it has any.
    ///
    /// ```
    /// let text = r#"{
    ///     "format": 1, "dims": 2,
    ///     "faces": { "paper": {} },
    ///     "edges": { "east": { "dir": [1, 0], "left": "paper", "right": "paper" } },
    ///     "starters": [{ "edges": ["a east b"] }]
    /// }"#;
    /// let grammar = graftwork::Grammar::from_bytes(text.as_bytes())?;
    /// assert_eq!(grammar.vertices.len(), 2);
    /// # Ok::<(), graftwork::grammar::Problem>(())
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        let grammar = Self::read_unchecked(bytes)?;
        grammar.problems().into_iter().next().map_or(Ok(grammar), Err)
    }

    /// Reads a file without checking what it says, so that [`Grammar::problems`] can list every fault.
    pub fn read_unchecked(bytes: &[u8]) -> Result<Self, Problem> {
        within(bytes, limits::FILE_BYTES)?;
        let text = json::decode(bytes)?;
        if let Some(grammar) = merrell::read_recent(&text) {
            return grammar;
        }

        let top: Table<&RawValue> = json::parse(&text)?;
        let has_any = |keys: &[&str]| keys.iter().any(|key| top.get(key).is_some());
        if !has_any(&["format"]) && has_any(&["types", "solution", "starterRules", "emptyGraph"]) {
            merrell::read(&text, &top)
        } else if has_any(&["format", "faces", "starters"]) {
            within(bytes, limits::GRAFT_BYTES)?;
            graft::read(&text, &top)
        } else {
            let cause =
                r#"not a shape grammar: it has neither "format" (.graft) nor "types" (Merrell's files)"#;
            Err(Problem::new("top level", cause))
        }
    }
}

fn within(bytes: &[u8], limit: usize) -> Result<(), Problem> {
    if bytes.len() > limit {
        return Err(Problem::new("top level", format!("the file is over the limit of {} MiB", limit >> 20)));
    }
    Ok(())
}
