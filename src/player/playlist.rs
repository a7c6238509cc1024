//! The grammars of a folder, in turn.

use std::path::Path;

use crate::Rulebook;
use crate::grammar::Problem;

/// A file's name, for display, and its content.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GrammarFile {
    /// Shown in events and in the status. A playlist is sorted by it.
    pub name: String,
    /// `.graft`, or one of Merrell's formats.
    pub bytes: Vec<u8>,
}

/// Whether a folder's file should be offered to a playlist: `.graft` or `.json` in any case, and not hidden.
pub fn is_grammar_file(name: &str) -> bool {
    let path = Path::new(name);
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden
        && path
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("graft") || end.eq_ignore_ascii_case("json"))
}

#[derive(Debug, Default)]
pub(super) struct Playlist {
    files: Vec<GrammarFile>,
    /// The file being played, once there is one.
    pub current: Option<usize>,
}

impl Playlist {
    pub fn new(mut files: Vec<GrammarFile>) -> Self {
        files.sort_by_cached_key(|file| (file.name.to_lowercase(), file.name.clone()));
        Self { files, current: None }
    }

    pub fn len(&self) -> usize {
        self.files.len()
    }

    /// Moves on to the next file that `start` accepts, going round at most once, and gives what `start` made of
    /// it. A file that cannot be read is reported once and dropped. One that `start` refuses stays, as it may
    /// suit other settings.
    pub fn advance<T>(
        &mut self,
        start: impl Fn(&str, Rulebook) -> Result<T, Problem>,
        mut skip: impl FnMut(&str, Problem),
    ) -> Option<T> {
        let mut index = self.current.map_or(0, |current| current + 1);
        for _ in 0..self.files.len() {
            index %= self.files.len();
            let file = &self.files[index];
            match Rulebook::from_bytes(&file.bytes).map(|rulebook| start(&file.name, rulebook)) {
                Ok(Ok(started)) => {
                    self.current = Some(index);
                    return Some(started);
                }
                Ok(Err(problem)) => {
                    skip(&file.name, problem);
                    index += 1;
                }
                Err(problem) => {
                    skip(&self.files.remove(index).name, problem);
                    self.current = self.current.map(|current| current - usize::from(index < current));
                }
            }
        }
        None
    }
}
