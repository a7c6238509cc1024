//! The generator, through its public interface.

#[path = "../common/mod.rs"]
mod common;
mod refusals;
mod repeatability;
mod resuming;
mod steering;
mod validity;
mod variations;

use graftwork::{Generator, Grammar, Rulebook, Settings, builtin};

const CAMP: &str = include_str!("grammars/camp.graft");
const GARDENS: &str = include_str!("grammars/gardens.graft");
const LADDERS: &str = include_str!("grammars/ladders.graft");

fn read(source: &str) -> Grammar {
    Grammar::from_bytes(source.as_bytes()).unwrap()
}

fn compile(source: &str) -> Rulebook {
    Rulebook::compile(read(source)).unwrap()
}

/// The built-in grammars, and those written to reach what they do not.
fn sources() -> impl Iterator<Item = (&'static str, &'static str)> {
    let built_in = builtin::ALL.iter().map(|each| (each.name, each.source));
    built_in.chain([("camp", CAMP), ("gardens", GARDENS), ("ladders", LADDERS)])
}

fn finished(rulebook: &Rulebook, settings: Settings) -> Generator {
    let mut generator = Generator::new(rulebook, &settings).unwrap();
    generator.run();
    generator
}
