//! The stages of learning, in order.

use std::collections::BTreeSet;

use super::derivation::{Derivation, Licence, Remainder};
use super::draft::{Draft, Family, subject};
use super::edit::{self, Change};
use super::meter::Meter;
use super::mining::{glean, mine};
use super::rules::{Origin, RuleSet};
use super::schedule::schedule;
use super::search::search;
use super::study::Study;
use super::trial::{self, Verdict};
use super::types::significant;
use super::{Coverage, Lesson, Report};
use crate::Snapshot;
use crate::grammar::limits::NODES;
use crate::grammar::{Grammar, Problem};

/// At an effort of 1: the graphs that the search visits, and the `Derivation::work` that mining may do.
const GRAPHS: f64 = 1200.0;
const MINING: f64 = 1e9;

/// A grammar, and how it came about.
#[derive(Clone, Debug, PartialEq)]
pub struct Learned {
    /// Ready to compile, or to save with [`Grammar::to_graft`]. Each rule has its small side first.
    pub grammar: Grammar,
    /// The example as it was understood, as a drawing of that grammar's types.
    pub example: Snapshot,
    /// What was found, and what was not.
    pub report: Report,
}

impl Lesson {
    /// Learns a grammar. Budgets are counted in work, so the same lesson gives the same grammar everywhere.
    pub fn learn(&self) -> Result<Learned, Problem> {
        self.learn_while(|_| true)
    }

    /// Often calls `goes_on` with the share that is done, and fails once that returns false.
    pub fn learn_while(&self, mut goes_on: impl FnMut(f64) -> bool) -> Result<Learned, Problem> {
        self.check()?;
        let meter = &mut Meter::new(&mut goes_on);
        meter.stage(0.05)?;
        let mut study = Study::new(self)?;
        let (mut draft, coverage) = self.find(&mut study, meter)?;

        let Study { types, ranges, alphabet, .. } = &study;
        let build = |draft: &Draft| draft.to_grammar(types, ranges, alphabet);
        let verdict = trial::hold(&mut draft, build, study.sample, meter.stage(1.0)?)?;
        let mut grammar = build(&draft);
        if let (None, Some(share), Some(edges)) = (self.edges, verdict.room, &mut grammar.defaults.edges) {
            *edges = significant((f64::from(*edges) * share).max(1.0), 2) as u32;
        }
        // Reading numbers a graph's nodes afresh, and a run must not depend on whether it came through a file.
        let grammar = Grammar::from_bytes(grammar.to_graft().as_bytes())?;
        meter.report(1.0)?;
        Ok(Learned { grammar, report: report(&study, &draft, &verdict, coverage), example: study.portrait })
    }

    /// Finds the starters and rules, and widens the study's lengths where they need it.
    fn find(&self, study: &mut Study, meter: &mut Meter) -> Result<(Draft, Coverage), Problem> {
        let alphabet = &study.alphabet;
        let mut changes = Vec::new();
        for (index, pair) in study.edits.iter().enumerate() {
            let change = edit::compare(pair, alphabet);
            changes.push(change.map_err(|cause| Problem::new(format!("edit {}", index + 1), cause))?);
        }
        let (mut rules, mut derivation) =
            (RuleSet::new(alphabet), Derivation::new(&study.example, study.ranges.clone()));
        let parts = derivation.shapes();
        // Rules that keep a shape in one piece come first: run backwards, they are the ones that grow it.
        let budget = (MINING * self.effort.max(1.0)) as u64;
        mine(&mut derivation, &mut rules, (Licence::Strict, budget), meter.stage(0.2)?)?;
        let graphs = (GRAPHS * self.effort) as usize;
        if graphs > 0 {
            glean(&parts, &mut derivation, &mut rules, meter.stage(0.23)?)?;
        }
        let found = search(&study.kinds(), &mut rules, &mut derivation, graphs, meter.stage(0.5)?)?;
        mine(&mut derivation, &mut rules, (Licence::Strict, budget), meter.stage(0.53)?)?;
        mine(&mut derivation, &mut rules, (Licence::Widen, budget), meter.stage(0.57)?)?;
        mine(&mut derivation, &mut rules, (Licence::Part, budget), meter.stage(0.6)?)?;
        if let Some(large) = derivation.remainders.iter().find(|remainder| remainder.shape.len() > NODES) {
            let (corners, advice) = (large.shape.len(), "model fewer details, or repeat the same ones");
            let cause = format!(
                "it is too detailed: a part shrinks only to {corners} corners, and the limit is {NODES}; {advice}"
            );
            return Err(Problem::new("the example", cause));
        }

        let (mut draft, mut added) = (Draft::EMPTY, Vec::new());
        draft.add_rules(&rules, &derivation.steps);
        for change in changes {
            match change {
                Change::Rule(rule) => draft.add_edit(rule.with_images(alphabet)),
                Change::Starter(shape) => added.push(Remainder { shape, count: 1 }),
            }
        }
        derivation.remainders.iter().for_each(|shape| draft.add_starter(shape, Origin::Example, alphabet));
        added.iter().for_each(|shape| draft.add_starter(shape, Origin::Edit, alphabet));
        found.starters.into_iter().for_each(|shape| draft.add_searched_starter(shape, alphabet));
        schedule(&mut draft, &derivation.steps, alphabet);
        study.ranges = derivation.ranges;
        Ok((draft, found.coverage))
    }
}

fn report(study: &Study, draft: &Draft, verdict: &Verdict, coverage: Coverage) -> Report {
    let searched =
        |families: &[Family]| families.iter().filter(|family| family.origin == Origin::Search).count();
    let corner_types = study.kinds().into_iter().filter(|&kind| study.alphabet.orbits[kind] == kind).count();
    let mut notes = study.notes.clone();
    let idle: Vec<_> = draft.starters.iter().chain(&draft.rules).filter(|family| family.is_idle).collect();
    notes.extend(idle_note(&idle, study));
    if draft.rules.is_empty() {
        notes.push(
            "There are no rules, so shapes vary only in size. Show a step, a wing or a junction.".into(),
        );
    }
    Report {
        corners: study.example.len(),
        corner_types,
        largest_starter: draft.starters.iter().map(Family::vertices).max().unwrap_or(0),
        example_starters: draft.starters.len() - searched(&draft.starters),
        example_rules: draft.rules.len() - searched(&draft.rules),
        searched_starters: searched(&draft.starters),
        searched_rules: searched(&draft.rules),
        dropped: verdict.dropped,
        idle: idle.len(),
        coverage,
        notes,
    }
}

fn idle_note(idle: &[&Family], study: &Study) -> Option<String> {
    let materials: BTreeSet<_> =
        idle.iter().filter_map(|family| subject(family, &study.types, &study.alphabet)).collect();
    let materials: Vec<_> = materials.iter().map(|name| format!("{name:?}")).collect();
    let of =
        if materials.is_empty() { String::new() } else { format!(", mostly of {},", materials.join(" or ")) };
    let (count, cure) = (idle.len(), "More stretch or a larger size may help.");
    (count > 0).then(|| format!("{count} of its starters and rules{of} never fitted in a trial run. {cure}"))
}
