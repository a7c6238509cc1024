//! The files that each run writes.

use std::path::{Path, PathBuf};

use graftwork::export::Format;

use crate::arguments::Generate;
use crate::failure::Failure;
use crate::output;
use crate::source::Source;

const SEED: &str = "{seed}";
const DEFAULT_FOLDER: &str = "graftwork-out";
const DEFAULT_FORMATS: [Format; 2] = [Format::Glb, Format::Png];

/// Paths in which `{seed}` stands for the seed.
pub struct Targets(Vec<PathBuf>);

impl Targets {
    /// Refuses whatever can already be seen to fail.
    pub fn new(options: &Generate, first_seed: u64, source: &Source) -> Result<Self, Failure> {
        let mut patterns = options.outputs.clone();
        if patterns.is_empty() && !options.stats {
            let name = |format: Format| format!("{}-{SEED}.{}", source.stem(), format.extension());
            patterns.extend(DEFAULT_FORMATS.map(|format| Path::new(DEFAULT_FOLDER).join(name(format))));
        }
        for pattern in &patterns {
            Format::from_path(pattern)?;
            if options.seeds.is_some() && !pattern.to_str().is_some_and(|text| text.contains(SEED)) {
                let cause =
                    format!("with --seeds the name must contain {SEED}, so that each run has its own");
                return Err(Failure::Usage(format!("cannot write {}: {cause}", pattern.display())));
            }
        }
        let targets = Self(patterns);
        targets.paths(first_seed).try_for_each(|path| output::probe(&path, source))?;
        Ok(targets)
    }

    pub fn paths(&self, seed: u64) -> impl Iterator<Item = PathBuf> {
        self.0.iter().map(move |pattern| match pattern.to_str() {
            Some(text) => text.replace(SEED, &seed.to_string()).into(),
            None => pattern.clone(),
        })
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
