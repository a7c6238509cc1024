//! Why an attempt came to nothing.

/// Why an attempt left the drawing as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// The graph was not at the place that was tried.
    NoMatch,
    /// A splice's ray did not lead to the graph's other piece.
    NoPartner,
    /// There was no face of the right type to stand on, or to bridge to.
    NoHost,
    /// No positions give every edge its direction and length, even with old vertices freed.
    Lengths,
    /// The shape was too large for its face or for the volume, or the guide would not have it there.
    NoRoom,
    /// Parts crossed or came too close.
    Crossing,
    /// Something would have been left outside its face, in the wrong region or inside a solid.
    Misplaced,
}

impl Rejection {
    /// Every reason, in the order in which an attempt can meet them.
    pub const ALL: [Self; 7] = [
        Self::NoMatch,
        Self::NoPartner,
        Self::NoHost,
        Self::Lengths,
        Self::NoRoom,
        Self::Crossing,
        Self::Misplaced,
    ];

    /// A short name for tables and JSON keys.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoMatch => "no_match",
            Self::NoPartner => "no_partner",
            Self::NoHost => "no_host",
            Self::Lengths => "lengths",
            Self::NoRoom => "no_room",
            Self::Crossing => "crossing",
            Self::Misplaced => "misplaced",
        }
    }
}
