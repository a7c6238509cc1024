//! What is put on a finished drawing, as plain data. The doc comments here are also the descriptions in the JSON Schema.

mod decoration;
mod extrusion;
mod part;
mod values;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Problem, json, limits};

pub use decoration::{Decoration, Lie, Sweep};
pub use extrusion::{Extrusion, Wall};
pub use part::Part;
pub use values::{Color, Several};

/// Decorations, and the heights that make a 2D drawing solid.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "an object")]
pub struct Dressing {
    /// Another number gives other random choices on the same drawing.
    #[serde(skip_serializing_if = "is_default", deserialize_with = "values::whole")]
    pub seed: u32,
    /// Small meshes by name, each a list of parts. They add to the built-in props, or replace them.
    #[serde(skip_serializing_if = "is_default")]
    pub props: BTreeMap<String, Vec<Part>>,
    /// What goes on which faces, edges and vertices.
    #[serde(skip_serializing_if = "is_default")]
    pub decorations: Vec<Decoration>,
    /// Makes a 2D drawing into floors and walls.
    #[serde(skip_serializing_if = "is_default")]
    pub extrude: Option<Extrusion>,
}

impl Dressing {
    /// Reads JSON of the form that a `.graft` file has under `dressing`. Its names and numbers are checked
    /// when a grammar that has it is compiled.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.len() > limits::GRAFT_BYTES {
            let cause = format!("it is over {} MiB", limits::GRAFT_BYTES >> 20);
            return Err(Problem::new("the dressing", cause));
        }
        json::parse(&json::decode(bytes)?)
    }

    /// Whether it leaves every drawing bare.
    pub fn is_empty(&self) -> bool {
        self.decorations.is_empty() && self.extrude.is_none()
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
