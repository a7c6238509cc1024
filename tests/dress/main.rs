//! Decorations, props and extrusion.

mod conventions;
mod decorations;
mod extrusion;
#[cfg(feature = "export")]
mod files;
mod yard;

use graftwork::grammar::dressing::Dressing;
use graftwork::{Generator, Grammar, Rulebook, Settings, Snapshot, builtin};
use serde_json::Value;

fn dressing(json: &Value) -> Dressing {
    Dressing::from_bytes(json.to_string().as_bytes()).unwrap()
}

/// A small run of a built-in grammar with another dressing.
fn grown(name: &str, json: &Value) -> (Grammar, Snapshot) {
    let rulebook = Rulebook::from_bytes(builtin::find(name).unwrap().source.as_ref()).unwrap();
    let rulebook = rulebook.with_dressing(dressing(json)).unwrap();
    let mut generator =
        Generator::new(&rulebook, &Settings { edges: Some(300), ..Settings::default() }).unwrap();
    generator.run();
    (rulebook.grammar().clone(), generator.snapshot())
}
