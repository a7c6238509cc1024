//! The generator, through its public interface.

#[path = "../common/mod.rs"]
mod common;
mod goals;
mod refusals;
mod regions;
mod repeatability;
mod resuming;
mod steering;
mod validity;
mod variations;
mod volumes;

use graftwork::{Generator, Grammar, Guide, Rulebook, Settings, builtin};

const CAMP: &str = include_str!("grammars/camp.graft");
const GARDENS: &str = include_str!("grammars/gardens.graft");
const LADDERS: &str = include_str!("grammars/ladders.graft");

/// Learned grammars that would add time here, and nothing new. `tests/learn` checks their drawings.
const ALIKE: [&str; 7] = ["downtown", "medina", "harbour", "factory", "apartments", "catacombs", "roads"];

fn read(source: &str) -> Grammar {
    Grammar::from_bytes(source.as_bytes()).unwrap()
}

fn compile(source: &str) -> Rulebook {
    Rulebook::compile(read(source)).unwrap()
}

/// The hand-written built-in grammars, some learned ones, and those written to reach what they do not.
fn sources() -> impl Iterator<Item = (&'static str, &'static str)> {
    let built_in =
        builtin::ALL.iter().filter(|each| !ALIKE.contains(&each.name)).map(|each| (each.name, each.source));
    built_in.chain([("camp", CAMP), ("gardens", GARDENS), ("ladders", LADDERS)])
}

fn built_in(name: &str) -> Rulebook {
    compile(builtin::find(name).unwrap().source)
}

/// At the start of a run.
fn guided(rulebook: &Rulebook, settings: Settings, guide: &str) -> Generator {
    let mut generator = Generator::new(rulebook, &settings).unwrap();
    generator.set_guide(&Guide::from_bytes(guide.as_bytes()).unwrap()).unwrap();
    generator
}

fn finished(rulebook: &Rulebook, settings: Settings) -> Generator {
    let mut generator = Generator::new(rulebook, &settings).unwrap();
    generator.run();
    generator
}
