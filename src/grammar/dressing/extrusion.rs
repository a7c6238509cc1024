//! The heights that make a 2D drawing solid.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Color, Several, is_default};

/// Floors, walls and ceilings. Every height is measured from z = 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub struct Extrusion {
    /// The height of the floor, by face type, material or surface. 0 by default.
    #[serde(skip_serializing_if = "is_default")]
    pub floors: BTreeMap<String, f64>,
    /// The height of the ceiling, by the same names. By default there is none.
    #[serde(skip_serializing_if = "is_default")]
    pub ceilings: BTreeMap<String, f64>,
    /// Each edge takes the first of these that chooses it. With none it stays open.
    #[serde(skip_serializing_if = "is_default")]
    pub walls: Vec<Wall>,
}

/// A wall on some edges, or on all if it chooses none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub struct Wall {
    /// Chooses the edges of these edge types.
    #[serde(skip_serializing_if = "is_default")]
    pub edges: Option<Several<String>>,
    /// Chooses the edges with the first faces on one side and the second on the other.
    #[serde(skip_serializing_if = "is_default")]
    pub between: Option<[Several<String>; 2]>,
    /// The height of its top. 2.5 by default, and 0 leaves the edge open.
    #[serde(skip_serializing_if = "is_default")]
    pub height: Option<f64>,
    /// 0.2 by default, with half on each side of the edge.
    #[serde(skip_serializing_if = "is_default")]
    pub thickness: Option<f64>,
    /// The name of its surface. "wall" by default.
    #[serde(skip_serializing_if = "is_default")]
    pub material: Option<String>,
    /// Its colour. By default that of the surface of that name, if there is one already.
    #[serde(skip_serializing_if = "is_default")]
    pub color: Option<Color>,
}
