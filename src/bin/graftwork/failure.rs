//! Why a command failed.

use std::process::ExitCode;

use graftwork::export::ExportError;

/// Each message is one line.
#[derive(Debug)]
pub enum Failure {
    /// The command line itself is wrong.
    Usage(String),
    /// The work could not be done, for one reason or several.
    Work(Vec<String>),
}

impl Failure {
    pub fn work(message: String) -> Self {
        Self::Work(vec![message])
    }

    pub fn messages(&self) -> &[String] {
        match self {
            Self::Usage(message) => std::slice::from_ref(message),
            Self::Work(messages) => messages,
        }
    }

    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::Usage(_) => ExitCode::from(2),
            Self::Work(_) => ExitCode::FAILURE,
        }
    }
}

impl From<ExportError> for Failure {
    fn from(error: ExportError) -> Self {
        match error {
            ExportError::UnknownFormat { .. } => Self::Usage(error.to_string()),
            _ => Self::work(error.to_string()),
        }
    }
}
