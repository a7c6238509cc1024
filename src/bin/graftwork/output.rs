//! Saves files together or not at all, and never over the grammar that they came from.

use std::path::{Path, PathBuf};

use graftwork::export::{ExportError, OutputFile, Staging};

use crate::failure::Failure;
use crate::source::Source;

/// Finds out whether `path` can be written, before any work is spent on it. Leaves nothing behind.
pub fn probe(path: &Path, source: &Source) -> Result<(), Failure> {
    spare(source, path)?;
    // Staging creates missing folders, so the outermost of those stands in for the file.
    let missing = path.ancestors().take_while(|part| part.file_name().is_some() && !part.exists());
    match Staging::new().add_bytes(missing.last().unwrap_or(path), &[]) {
        Err(ExportError::Write { cause, .. }) => Err(ExportError::Write { path: path.into(), cause }.into()),
        other => Ok(other?),
    }
}

/// Gives the paths written.
pub fn save(files: &[OutputFile], source: &Source) -> Result<Vec<PathBuf>, Failure> {
    let mut staging = Staging::new();
    for OutputFile { path, bytes } in files {
        staging.add_bytes(path, bytes)?;
        // Only now do all its folders exist, so that the path can be followed.
        spare(source, path)?;
    }
    Ok(staging.commit()?)
}

pub fn ends_in(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Tells the user where their files are.
pub fn wrote(paths: &[PathBuf]) -> String {
    let paths: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
    format!("wrote {}", paths.join(", "))
}

fn spare(source: &Source, path: &Path) -> Result<(), Failure> {
    if source.is_at(path) {
        return Err(Failure::Usage(format!("cannot write {}: it is the input grammar", path.display())));
    }
    Ok(())
}
