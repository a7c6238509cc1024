//! Why an example cannot work, and how to tell its author.

use super::frame::Frame;
use super::limits::{MAX_CORNERS, MAX_DIRECTIONS};
use crate::geometry::Vec3;
use crate::grammar::Problem;
use crate::grammar::limits::PORTS;

/// Positions are in the working frame.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    SharedEdge(Vec3),
    SharedCorner(Vec3),
    Hole(Vec3),
    Flipped(Vec3),
    LoneFace(Vec3),
    Warped(Vec3),
    TooFine(Vec3),
    Curved(Vec3),
    Crowded(Vec3),
    TooManyDirections(Vec3),
    TooManyCorners(usize),
    Tangled,
    Empty,
}

impl Fault {
    /// Whether taking too little for noise could be the cause.
    pub fn may_be_noise(&self) -> bool {
        self.may_be_detail() || matches!(self, Self::SharedEdge(_) | Self::SharedCorner(_) | Self::Warped(_))
    }

    /// Whether taking too much for noise could be. Parts that touch are left out: a closer look would only
    /// find a hair's breadth between them.
    pub fn may_be_detail(&self) -> bool {
        matches!(self, Self::Hole(_) | Self::Flipped(_) | Self::LoneFace(_) | Self::TooFine(_))
    }

    pub fn problem(&self, frame: &Frame) -> Problem {
        let place = match self {
            Self::SharedEdge(at)
            | Self::SharedCorner(at)
            | Self::Hole(at)
            | Self::Flipped(at)
            | Self::LoneFace(at)
            | Self::Warped(at)
            | Self::TooFine(at)
            | Self::Curved(at)
            | Self::Crowded(at)
            | Self::TooManyDirections(at) => format!("at {}", frame.describe(at)),
            Self::TooManyCorners(_) | Self::Tangled | Self::Empty => "the example".into(),
        };
        Problem::new(place, self.cause())
    }

    fn cause(&self) -> String {
        match self {
            Self::SharedEdge(_) => {
                "parts touch only along an edge, so more than two faces meet there; \
                 overlap them or move them apart"
            }
            Self::SharedCorner(_) => "parts touch only at a corner; overlap them or move them apart",
            Self::Hole(_) => "the surface has a hole; close it with a face",
            Self::Flipped(_) => {
                "a face is flipped against its neighbour; \
                                 recalculate the normals to point outside"
            }
            Self::LoneFace(_) => {
                "a face has no solid behind it; \
                 give it thickness, lay it exactly on another face, or delete it"
            }
            Self::Warped(_) => {
                "a polygon is warped; \
                                move its corners into one plane, or split it into triangles"
            }
            Self::TooFine(_) => {
                "corners or edges nearly meet, but not quite; snap them together or move them clearly apart"
            }
            Self::Curved(_) => {
                "this is a curve, made of many pieces at shallow angles; \
                 rebuild it with 16 sides or fewer to a circle"
            }
            Self::Crowded(_) => {
                return format!("more than {PORTS} edges meet at one corner; use fewer, or cut off the tip");
            }
            Self::TooManyDirections(_) => {
                return format!(
                    "too detailed: its faces or lines run in more than {MAX_DIRECTIONS} directions; \
                     use a blockout whose parts repeat a few angles"
                );
            }
            Self::TooManyCorners(count) => {
                return format!(
                    "too detailed: it has {count} corners, and the limit is {MAX_CORNERS}; \
                     use a small part of it"
                );
            }
            Self::Tangled => "too detailed: too many of its parts cross one another; use a small part of it",
            Self::Empty => "it is empty, or has nothing but a ground; add a solid, or in 2D a fill or a line",
        }
        .into()
    }
}

/// For an example too empty to have a frame.
pub fn empty() -> Problem {
    Problem::new("the example", Fault::Empty.cause())
}
