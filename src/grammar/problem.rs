//! What is wrong with a grammar, and where.

/// One fault in a grammar. The caller knows the file's name and puts it in front.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct Problem {
    /// Where the fault is, such as `rule "step", side 2` or `line 3, column 7`.
    pub place: String,
    /// What is wrong there.
    pub cause: String,
}

impl Problem {
    pub(crate) fn new(place: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { place: place.into(), cause: cause.into() }
    }
}
