//! What a conflict comes down to.

/// A set of bars, or of pinned planes by their place in `Forms::pinned`. Past 64 they share bits, which only
/// blames a few too many.
#[derive(Clone, Copy, Debug, Default)]
pub struct Blame(u64);

impl Blame {
    pub fn of(index: usize) -> Self {
        Self(1 << (index % 64))
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn has(self, index: usize) -> bool {
        self.0 & Self::of(index).0 != 0
    }
}

impl FromIterator<Blame> for Blame {
    fn from_iter<I: IntoIterator<Item = Blame>>(all: I) -> Self {
        all.into_iter().fold(Self::default(), Self::and)
    }
}
