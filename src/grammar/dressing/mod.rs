//! What is put on a finished drawing, as plain data. The doc comments here are also the descriptions in the JSON Schema.

use serde::{Deserialize, Serialize};

/// Decorations, and the heights that make a 2D drawing solid.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub struct Dressing {}
