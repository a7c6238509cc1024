//! The solids that props are built of.

use serde::{Deserialize, Serialize};

use super::{Color, is_default, values};

/// One box, prism, cone or ball, given by its width, depth and height. A prop's front looks along -y.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub struct Part {
    /// A box.
    #[serde(skip_serializing_if = "is_default", rename = "box")]
    pub cuboid: Option<[f64; 3]>,
    /// An upright prism.
    #[serde(skip_serializing_if = "is_default")]
    pub prism: Option<[f64; 3]>,
    /// A cone, with its point up.
    #[serde(skip_serializing_if = "is_default")]
    pub cone: Option<[f64; 3]>,
    /// A ball of a few flat faces.
    #[serde(skip_serializing_if = "is_default")]
    pub ball: Option<[f64; 3]>,
    /// The number of sides of a prism, cone or ball. 6 by default.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "values::whole")]
    pub sides: u32,
    /// The size of the top of a box or prism, as a share of its bottom. 1 by default.
    #[serde(skip_serializing_if = "is_default")]
    pub taper: Option<f64>,
    /// Where the middle of its bottom is.
    #[serde(skip_serializing_if = "is_default")]
    pub at: [f64; 3],
    /// Degrees about x, then y, then z, round that point.
    #[serde(skip_serializing_if = "is_default")]
    pub turn: [f64; 3],
    /// The name of its surface. By default the prop's.
    #[serde(skip_serializing_if = "is_default")]
    pub material: Option<String>,
    /// Its colour. By default that of the prop's surface of that name, if there is one already.
    #[serde(skip_serializing_if = "is_default")]
    pub color: Option<Color>,
}
