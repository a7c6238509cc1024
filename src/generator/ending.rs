//! Why a run is over.

/// Why a run is over. Whichever it is, the drawing is valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It has taken the steps asked for.
    Steps,
    /// It has the edges asked for.
    Target,
    /// It was asked for no size, and has filled the volume.
    Full,
    /// It stopped short of the edges asked for, because nothing more fits.
    Crowded,
    /// It stopped short of the steps asked for, because no change can be made.
    Stalled,
    /// Not one shape could be placed.
    NoStart,
}

impl Ending {
    /// A short name for tables and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Steps => "steps",
            Self::Target => "target",
            Self::Full => "full",
            Self::Crowded => "crowded",
            Self::Stalled => "stalled",
            Self::NoStart => "no_start",
        }
    }

    /// Whether the run did less than it was asked to.
    pub fn is_early(self) -> bool {
        matches!(self, Self::Crowded | Self::Stalled | Self::NoStart)
    }
}
