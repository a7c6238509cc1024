//! Symmetry, budgets, progress and refusals.

use graftwork::learn::{Coverage, Learning, Lesson};

use crate::models::{Model, rectangle};
use crate::{L, derivable, l_prism, learn, lesson};

#[test]
fn symmetry_makes_turned_and_mirrored_examples_derivable() {
    let mirrored: Vec<_> = L.iter().rev().map(|&[x, y]| [-x, y]).collect();
    for (rotate, mirror, kinds) in [(false, false, 5), (false, true, 6), (true, false, 8), (true, true, 8)] {
        let grammar = learn(&Lesson { rotate, mirror, ..lesson(Model::drawing().fill(&L, "floor")) }).grammar;
        assert_eq!(grammar.vertices.len(), kinds);
        // Typed by the same tables, the mirrored L differs only in its edges.
        let mut drawing = crate::grow(&grammar, 1);
        drawing.edges = (0..6).map(|from| edge_between(&grammar, &mirrored, from)).collect();
        assert_eq!(derivable::is_derivable(&grammar, &drawing), rotate || mirror);
    }
}

/// The edge from a corner of a filled outline to the next.
fn edge_between(
    grammar: &graftwork::Grammar,
    outline: &[[f64; 2]],
    from: usize,
) -> graftwork::snapshot::Edge {
    let to = (from + 1) % outline.len();
    let span = [0, 1].map(|axis| (outline[to][axis] - outline[from][axis]).clamp(-1.0, 1.0));
    let forwards = span[0] + span[1] > 0.0;
    let fits = |kind: &graftwork::grammar::EdgeType| {
        !kind.splice
            && kind.dir[..2] == span.map(f64::abs)
            && (kind.left != Some(grammar.background)) == forwards
    };
    let kind = grammar.edges.iter().position(fits).unwrap() as u32;
    let [from, to] = if forwards { [from, to] } else { [to, from] }.map(|corner| corner as u32);
    graftwork::snapshot::Edge { from, to, kind }
}

#[test]
fn with_no_effort_there_are_only_the_rules_of_the_example() {
    let report = learn(&Lesson { effort: 0.0, ..lesson(l_prism()) }).report;
    assert_eq!((report.example_rules, report.searched_rules, report.coverage), (1, 0, Coverage::OutOfBudget));
}

#[test]
fn lengths_are_those_of_the_example_stretched() {
    let square = lesson(Model::drawing().fill(&rectangle([0., 0.], [4., 4.]), "floor"));
    let grammar =
        learn(&Lesson { stretch: 2.0, size: Some([50.0, 40.0, 0.0]), edges: Some(40), ..square }).grammar;
    assert!(grammar.edges.iter().all(|edge| (edge.length.min, edge.length.max) == (2.0, 8.0)));
    assert_eq!((&grammar.defaults.size[..2], grammar.defaults.edges), (&[50.0, 40.0][..], Some(40)));
}

#[test]
fn progress_rises_to_one_and_a_thread_gives_the_same_grammar() {
    let (lesson, mut shares) = (lesson(l_prism()), Vec::new());
    let learned = lesson.learn_while(|share| (shares.push(share), true).1).unwrap();
    assert!(shares.is_sorted() && shares[0] == 0.0 && shares.last() == Some(&1.0));
    assert_eq!(Learning::start(lesson).unwrap().finish(), Ok(learned));
}

#[test]
fn cancelling_stops_it_at_once_in_any_stage() {
    for stop in [0.0, 0.1, 0.21, 0.7] {
        let mut refusals = 0;
        let outcome = lesson(l_prism()).learn_while(|share| {
            refusals += usize::from(share >= stop);
            share < stop
        });
        assert_eq!((outcome.unwrap_err().to_string(), refusals), ("learning: it was cancelled".into(), 1));
    }
}

#[test]
fn settings_out_of_range_are_refused() {
    let usual = || lesson(l_prism());
    let cases = [
        (Lesson { stretch: 1.0, ..usual() }, "stretch 1: it must be from 1.02 to 100"),
        (Lesson { effort: f64::NAN, ..usual() }, "effort NaN: it must be from 0 to 1000"),
        (Lesson { size: Some([1.0, 1.0, 3.0]), ..usual() }, "size 1 x 1 x 3: the volume is too small"),
        (Lesson { edges: Some(0), ..usual() }, "edges 0: it must be from 1 to 20000000"),
        (Lesson { edges: Some(u32::MAX), ..usual() }, "edges 4294967295: it must be from 1 to 20000000"),
    ];
    for (lesson, expected) in cases {
        let message = lesson.learn().unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn the_trial_costs_the_same_however_large_the_defaults_are() {
    let cost = |side: f64| {
        let (lesson, mut calls) = (Lesson { size: Some([side, side, 3.0]), ..lesson(l_prism()) }, 0);
        let learned = lesson.learn_while(|_| (calls += 1, calls < 100_000).1).unwrap();
        assert_eq!((learned.report.idle, learned.grammar.defaults.size[0]), (0, side));
        (calls, learned.grammar.defaults.edges.unwrap())
    };
    let (large, vast) = (cost(500.0), cost(50_000.0));
    assert!(vast.0 < 2 * large.0 && large.1 > 10_000 && vast.1 > 10_000_000, "{large:?}, {vast:?}");
}

#[test]
fn a_default_of_few_edges_leaves_nothing_idle() {
    assert_eq!(Lesson { edges: Some(1), ..lesson(l_prism()) }.learn().unwrap().report.idle, 0);
}

#[test]
fn a_part_too_large_to_shrink_is_refused_before_mining() {
    let teeth = (0..600).map(f64::from).map(|tooth| rectangle([tooth * 2.0, 1.0], [tooth * 2.0 + 1.0, 3.0]));
    let back = Model::drawing().fill(&rectangle([-1.0, 0.0], [1200.0, 1.0]), "floor");
    let comb = teeth.fold(back, |model, tooth| model.fill(&tooth, "floor"));
    let message = lesson(comb).learn_while(|share| share == 0.0).unwrap_err().to_string();
    assert!(message.contains("one part has 2404 corners, and the limit is 2000"), "{message}");
}
