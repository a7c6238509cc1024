//! The file that `--dress` names.

use std::path::Path;

use graftwork::Grammar;
use graftwork::grammar::dressing::Dressing;

use crate::failure::Failure;
use crate::source::Source;

pub struct DressFile {
    source: Source,
    dressing: Dressing,
}

impl DressFile {
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let source = Source::file(path)?;
        let dressing = Dressing::from_bytes(&source.bytes).map_err(|problem| source.failure(problem))?;
        Ok(Self { source, dressing })
    }

    /// The grammar with this dressing in place of its own.
    pub fn put_on(&self, grammar: &Grammar) -> Result<Grammar, Failure> {
        let dressed = Grammar { dressing: self.dressing.clone(), ..grammar.clone() };
        graftwork::dress::check(&dressed).map_err(|problem| self.source.failure(problem))?;
        Ok(dressed)
    }

    /// Refuses an output that would replace this file, as a drawing saved as .json could.
    pub fn spare(&self, output: &Path) -> Result<(), Failure> {
        if self.source.is_at(output) {
            return Err(Failure::Usage(format!("cannot write {}: it is the dressing", output.display())));
        }
        Ok(())
    }
}
