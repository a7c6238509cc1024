//! Writes files so that a failed run leaves existing ones untouched.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::{ExportError, OutputFile, encode};
use crate::{Grammar, Snapshot};

/// Outputs that wait in temporary files beside their targets. Dropping it deletes them.
#[derive(Debug, Default)]
#[must_use = "nothing is saved until `commit` is called"]
pub struct Staging {
    waiting: Vec<Waiting>,
}

#[derive(Debug)]
struct Waiting {
    temporary: TempPath,
    /// As the caller gave it, for messages.
    path: PathBuf,
    /// The file to replace, with links followed.
    target: PathBuf,
}

impl Staging {
    /// Holds no outputs yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Prepares a drawing in the format that the path's extension names. On an error, nothing is added.
    pub fn add(
        &mut self,
        path: impl AsRef<Path>,
        grammar: &Grammar,
        snapshot: &Snapshot,
    ) -> Result<(), ExportError> {
        let mut files = Self::new();
        for OutputFile { path, bytes } in encode(path, grammar, snapshot)? {
            files.add_bytes(path, &bytes)?;
        }
        self.append(files);
        Ok(())
    }

    /// Prepares a file of any content, and creates its folder if that is missing.
    pub fn add_bytes(&mut self, path: impl AsRef<Path>, bytes: &[u8]) -> Result<(), ExportError> {
        let path = path.as_ref();
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let temporary = write_beside(&target, bytes).map_err(ExportError::writing(path))?;
        self.waiting.push(Waiting { temporary, path: path.to_owned(), target });
        Ok(())
    }

    /// Takes over outputs that were prepared elsewhere, such as on another thread.
    pub fn append(&mut self, other: Self) {
        self.waiting.extend(other.waiting);
    }

    /// Renames each file into place, and gives their paths in the order in which they were added.
    pub fn commit(self) -> Result<Vec<PathBuf>, ExportError> {
        let rename = |Waiting { temporary, path, target }| match temporary.persist(target) {
            Ok(()) => Ok(path),
            Err(failure) => Err(ExportError::Write { path, cause: failure.error }),
        };
        self.waiting.into_iter().map(rename).collect()
    }
}

fn write_beside(target: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let folder = target.parent().unwrap_or(target);
    fs::create_dir_all(folder).map_err(|cause| {
        io::Error::new(cause.kind(), format!("cannot create the folder {}: {cause}", folder.display()))
    })?;

    // Whatever would stop the rename is refused now, before any other output has been replaced.
    if target.as_os_str().as_encoded_bytes().last().is_some_and(|&last| std::path::is_separator(last.into()))
    {
        return Err(io::Error::other("it names a folder"));
    }
    let existing = match fs::metadata(target) {
        Ok(existing) if existing.is_dir() => return Err(io::Error::other("it is a folder")),
        Ok(existing) if !existing.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Ok(existing) if existing.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        Ok(existing) => Some(existing),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => None,
        Err(cause) => return Err(cause),
    };

    // Opened like any new file, since tempfile's own are private to their owner.
    let open = |path: &Path| fs::File::create_new(path);
    let (mut file, temporary) =
        tempfile::Builder::new().prefix(".graftwork-").make_in(folder, open)?.into_parts();
    if let Some(existing) = existing {
        file.set_permissions(existing.permissions())?;
    }
    file.write_all(bytes)?;
    Ok(temporary)
}
