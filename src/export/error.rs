//! Why a file was not written.

use std::io;
use std::path::{Path, PathBuf};

use super::Format;

/// Why a file was not written. The message names the file and the cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// The extension is missing, or names no format that can hold this content.
    #[error("cannot write {}: the name must end in one of {}", path.display(), extensions(known))]
    UnknownFormat {
        /// The output.
        path: PathBuf,
        /// The formats that would do.
        known: &'static [Format],
    },
    /// The content could not be encoded or stored.
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        /// The output.
        path: PathBuf,
        /// What went wrong.
        cause: io::Error,
    },
}

impl ExportError {
    pub(super) fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Write { path: path.to_owned(), cause }
    }
}

fn extensions(formats: &[Format]) -> String {
    formats.iter().map(|format| format!(".{}", format.extension())).collect::<Vec<_>>().join(", ")
}
