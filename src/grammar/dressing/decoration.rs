//! What goes on which elements of a drawing.

use serde::{Deserialize, Serialize};

use super::{Color, Several, is_default, values};

/// Chooses elements, may spread over each, and then does one thing: place, sweep, all or one_of.
/// Only the outermost decoration chooses. A name may end in *, for any ending.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub struct Decoration {
    /// Chooses the faces of these face types, materials or surfaces.
    #[serde(skip_serializing_if = "is_default")]
    pub faces: Option<Several<String>>,
    /// Chooses the edges of these edge types.
    #[serde(skip_serializing_if = "is_default")]
    pub edges: Option<Several<String>>,
    /// Chooses the edges with the first faces on one side and the second on the other. Props turn their
    /// backs to the first.
    #[serde(skip_serializing_if = "is_default")]
    pub between: Option<[Several<String>; 2]>,
    /// Chooses the vertices of these vertex types.
    #[serde(skip_serializing_if = "is_default")]
    pub vertices: Option<Several<String>>,
    /// Chooses the vertices where all these faces meet, and no others. Add "*" to allow others.
    #[serde(skip_serializing_if = "is_default")]
    pub meeting: Option<Several<String>>,
    /// Keeps the faces or edges of which all this is true.
    #[serde(skip_serializing_if = "is_default")]
    pub only: Option<Several<Lie>>,
    /// Spreads at random: how many to a unit of a face's area, or of an edge's length.
    #[serde(skip_serializing_if = "is_default")]
    pub scatter: Option<f64>,
    /// Spreads over a face in columns and rows, this far apart.
    #[serde(skip_serializing_if = "is_default")]
    pub grid: Option<[f64; 2]>,
    /// Cuts a face into level lines this far apart, which are then decorated as edges.
    #[serde(skip_serializing_if = "is_default")]
    pub slices: Option<f64>,
    /// Turns the slices within their face, in degrees. With 90 they run uphill.
    #[serde(skip_serializing_if = "is_default")]
    pub angle: Option<f64>,
    /// Spreads evenly along an edge, about this far apart.
    #[serde(skip_serializing_if = "is_default")]
    pub space: Option<f64>,
    /// Makes space begin and end at the edge's ends, as the posts of a fence do.
    #[serde(skip_serializing_if = "is_default")]
    pub ends: bool,
    /// How far to keep from a face's border and holes, or from an edge's ends.
    #[serde(skip_serializing_if = "is_default")]
    pub margin: Option<f64>,
    /// Places the prop of this name. A name that has no mesh is left for an engine to fill.
    #[serde(skip_serializing_if = "is_default")]
    pub place: Option<String>,
    /// Degrees about the prop's own z: one number, or the least and the most.
    #[serde(skip_serializing_if = "is_default")]
    pub rotate: Option<Several<f64>>,
    /// What to multiply the prop's size by: one number, or the least and the most.
    #[serde(skip_serializing_if = "is_default")]
    pub scale: Option<Several<f64>>,
    /// What to multiply the prop's width, depth and height by as well.
    #[serde(skip_serializing_if = "is_default")]
    pub stretch: Option<[f64; 3]>,
    /// Stands the prop square on its face or edge, and not upright.
    #[serde(skip_serializing_if = "is_default")]
    pub tilt: bool,
    /// Moves the prop or the sweep: to its right, to its back, and up.
    #[serde(skip_serializing_if = "is_default")]
    pub offset: Option<[f64; 3]>,
    /// Runs a profile along an edge or a slice.
    #[serde(skip_serializing_if = "is_default")]
    pub sweep: Option<Sweep>,
    /// Does all of these.
    #[serde(skip_serializing_if = "is_default")]
    pub all: Vec<Decoration>,
    /// Does one of these, chosen by weight. One that holds only a weight does nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub one_of: Vec<Decoration>,
    /// How often this is chosen from a one_of, relative to the others. 1 by default.
    #[serde(skip_serializing_if = "is_default")]
    pub weight: Option<f64>,
}

/// How a face or an edge lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Lie {
    /// Horizontal.
    Level,
    /// Vertical.
    Upright,
    /// Neither horizontal nor vertical.
    Sloping,
    /// A face that can be seen from above.
    Upward,
    /// A face that can be seen from below.
    Downward,
    /// An edge that juts out, as a ridge does.
    Convex,
    /// An edge in a fold, as the foot of a wall is.
    Concave,
}

/// A rail, beam or pipe. It has a size or a profile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub struct Sweep {
    /// The width and height of a section that is centred on the line.
    #[serde(skip_serializing_if = "is_default")]
    pub size: Option<[f64; 2]>,
    /// Makes that section round, with this many sides.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "values::whole")]
    pub sides: u32,
    /// The corners of any section, each as back and up from the line.
    #[serde(skip_serializing_if = "is_default")]
    pub profile: Vec<[f64; 2]>,
    /// How far it runs on past each end.
    #[serde(skip_serializing_if = "is_default")]
    pub overhang: f64,
    /// The name of its surface. "trim" by default.
    #[serde(skip_serializing_if = "is_default")]
    pub material: Option<String>,
    /// Its colour. By default that of the surface of that name, if there is one already.
    #[serde(skip_serializing_if = "is_default")]
    pub color: Option<Color>,
}
