//! `--resume`: the saved run to go on from.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use graftwork::{SavedRun, Settings, builtin};

use crate::failure::Failure;
use crate::source::Source;

pub struct Resume {
    pub saved: SavedRun,
    path: PathBuf,
}

impl Resume {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let bytes = fs::read(path).map_err(|cause| failure(path, format!("cannot read it: {cause}")))?;
        let saved = SavedRun::from_bytes(&bytes).map_err(|problem| failure(path, problem))?;
        Ok(Self { saved, path: path.into() })
    }

    /// The built-in grammar that it was made with.
    pub fn grammar(&self) -> Result<Source, Failure> {
        let name = self.saved.grammar_name();
        let missing = || {
            format!("{}: give the file of the grammar that it was made with, {name:?}", self.path.display())
        };
        builtin::titled(name).map(Source::from).ok_or_else(|| Failure::Usage(missing()))
    }

    /// The saved settings, but for those given. A new target replaces the old number of steps too, which would
    /// otherwise end the run at once.
    pub fn settings(&self, given: Settings) -> Settings {
        let saved = self.saved.settings();
        let steps = given.steps.or(saved.steps.filter(|_| given.edges.is_none()));
        Settings { seed: saved.seed, size: given.size, edges: given.edges.or(saved.edges), steps }
    }

    pub fn failure(&self, problem: impl Display) -> Failure {
        failure(&self.path, problem)
    }
}

fn failure(path: &Path, problem: impl Display) -> Failure {
    Failure::work(format!("{}: {problem}", path.display()))
}
