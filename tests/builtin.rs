//! The built-in grammars compile, draw something valid, and have no dead rules.

mod common;

use std::fs;
use std::path::Path;

use common::oracle;
use graftwork::builtin::{self, Builtin};
use graftwork::{Action, Generator, Rulebook, Settings};

/// Far more runs than any grammar needs to use all its rules. The search stops as soon as it has.
const MOST_RUNS: u64 = 400;
const STEPS_PER_RUN: u64 = 1500;

fn is_learned(builtin: &Builtin) -> bool {
    include_str!("../grammars/examples/lessons.txt")
        .lines()
        .any(|line| line.split('.').next() == Some(builtin.name))
}

fn compile(builtin: &Builtin) -> Rulebook {
    Rulebook::from_bytes(builtin.source.as_bytes())
        .unwrap_or_else(|problem| panic!("{}: {problem}", builtin.name))
}

fn run(rulebook: &Rulebook, settings: &Settings) -> Generator {
    let mut generator = Generator::new(rulebook, settings).unwrap();
    generator.run();
    generator
}

#[test]
fn the_list_matches_the_folder() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("grammars");
    let files = [folder.join("written"), folder].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let mut in_folder: Vec<_> = files
        .filter_map(|entry| Some(entry.unwrap().file_name().to_str()?.strip_suffix(".graft")?.to_owned()))
        .collect();
    let mut listed: Vec<_> = builtin::ALL.iter().map(|builtin| builtin.name).collect();
    in_folder.sort();
    listed.sort();
    assert_eq!(listed, in_folder);
}

#[test]
fn each_is_found_by_its_exact_name() {
    for builtin in builtin::ALL {
        assert_eq!(builtin::find(builtin.name), Some(*builtin));
        assert_eq!(builtin::find(&format!("{}.graft", builtin.name)), None);
    }
}

#[test]
fn the_default_is_listed_and_in_3d() {
    assert!(builtin::ALL.contains(&builtin::DEFAULT));
    assert_eq!(compile(&builtin::DEFAULT).grammar().dims, 3);
}

#[test]
fn each_is_described_and_compiles_without_warnings() {
    for builtin in builtin::ALL {
        let rulebook = compile(builtin);
        let (grammar, warnings) = (rulebook.grammar(), rulebook.warnings());
        assert!(warnings.is_empty(), "{}: {warnings:#?}", builtin.name);
        assert!(!grammar.name.is_empty() && !grammar.description.is_empty(), "{}", builtin.name);
    }
}

#[test]
fn a_default_run_uses_rules_and_ends_with_a_valid_drawing() {
    for builtin in builtin::ALL {
        let rulebook = compile(builtin);
        let generator = run(&rulebook, &Settings::default());
        let faults = oracle::faults(rulebook.grammar(), &generator.snapshot());
        assert!(faults.is_empty(), "{}: {faults:#?}", builtin.name);
        assert!(generator.shortfall().is_none(), "{}: {:?}", builtin.name, generator.ending());
        assert!(generator.stats().rewrites > 0, "{}", builtin.name);
    }
}

#[test]
fn every_written_starter_is_added_and_every_written_rule_fires_in_every_direction() {
    for builtin in builtin::ALL.iter().filter(|builtin| !is_learned(builtin)) {
        let rulebook = compile(builtin);
        let full_size = rulebook.grammar().defaults.edges;
        let mut unused: Vec<_> =
            rulebook.actions().filter(|action| !matches!(action, Action::Remove(_))).collect();
        for seed in 0..MOST_RUNS {
            // Rules that join shapes need a crowd, and a small drawing is soonest taken apart again.
            let edges = full_size.map(|edges| edges >> (seed % 4));
            let settings = Settings { seed, edges, steps: Some(STEPS_PER_RUN), ..Settings::default() };
            let generator = run(&rulebook, &settings);
            let tallies = &generator.stats().tallies;
            unused.retain(|&action| tallies.iter().any(|t| t.action == action && t.successes == 0));
            if unused.is_empty() {
                break;
            }
        }
        let unused: Vec<_> = unused.into_iter().map(|action| rulebook.describe(action)).collect();
        assert!(unused.is_empty(), "{}: {unused:#?}", builtin.name);
    }
}
