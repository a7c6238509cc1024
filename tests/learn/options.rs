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
        (Lesson { edges: Some(0), ..usual() }, "defaults: the number of edges must be at least 1"),
    ];
    for (lesson, expected) in cases {
        let message = lesson.learn().unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}
