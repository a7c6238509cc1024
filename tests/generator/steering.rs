//! Runs reach the size asked for, hold it, and end.

use graftwork::grammar::Quota;
use graftwork::{Action, Ending, Generator, Rejection, Rulebook, Settings};

use crate::{GARDENS, LADDERS, compile, finished, read, sources};

#[test]
fn without_steps_a_run_ends_on_reaching_its_edges() {
    for (name, source) in sources() {
        let run = finished(&compile(source), Settings { edges: Some(200), ..Settings::default() });
        assert_eq!(run.ending(), Some(Ending::Target), "{name}");
        assert!((200..280).contains(&run.edge_count()), "{name} has {} edges", run.edge_count());
        assert_eq!((run.progress(), run.shortfall()), (Some(1.0), None));
    }
}

#[test]
fn with_steps_a_run_keeps_reshaping_at_its_size() {
    let settings = Settings { edges: Some(100), steps: Some(2000), ..Settings::default() };
    let mut run = Generator::new(&compile(GARDENS), &settings).unwrap();
    while run.step().is_some() {
        assert!(run.stats().steps < 200 || (85..=120).contains(&run.edge_count()), "{}", run.edge_count());
    }
    assert_eq!((run.ending(), run.stats().steps), (Some(Ending::Steps), 2000));
    assert!(run.stats().rewrites > 500);
}

#[test]
fn a_run_that_cannot_shrink_at_its_target_still_takes_its_steps() {
    for (name, source) in sources() {
        let rulebook = compile(source);
        for seed in 0..4 {
            let run = finished(&rulebook, Settings { seed, edges: Some(120), steps: Some(500), size: None });
            assert_eq!(run.ending(), Some(Ending::Steps), "{name}, seed {seed}");
        }
    }
}

#[test]
fn with_no_target_a_run_fills_every_part_of_the_volume_and_stops() {
    let run = finished(&compile(GARDENS), Settings { size: Some([80.0, 80.0, 0.0]), ..Settings::default() });
    assert_eq!(run.ending(), Some(Ending::Full));
    let mut counts = [[0; 4]; 4];
    for [x, y, _] in run.snapshot().vertices.iter().map(|vertex| vertex.at.map(|at| (at / 20.01) as usize)) {
        counts[x][y] += 1;
    }
    assert!(counts.iter().flatten().all(|&count| count > 30), "{counts:?}");
}

#[test]
fn a_target_that_cannot_fit_ends_early_and_says_why() {
    let settings = Settings { size: Some([4.0, 4.0, 0.0]), edges: Some(100_000), ..Settings::default() };
    let run = finished(&compile(GARDENS), settings);
    assert_eq!(run.ending(), Some(Ending::Crowded));
    let expected = format!("size 4 x 4: nothing more fits after {} edges", run.edge_count());
    assert_eq!(run.shortfall().unwrap().to_string(), expected);
}

#[test]
fn weights_set_how_often_starters_are_tried() {
    let mut grammar = read(LADDERS);
    grammar.rules.clear();
    (grammar.starters[0].weight, grammar.starters[1].weight) = (4.0, 1.0);
    let settings = Settings { size: Some([2000.0, 2000.0, 0.0]), edges: Some(3000), ..Settings::default() };
    let run = finished(&Rulebook::compile(grammar).unwrap(), settings);
    let tries =
        |action| run.stats().tallies.iter().find(|tally| tally.action == action).unwrap().tries() as f64;
    assert!((3.3..4.8).contains(&(tries(Action::Add(0)) / tries(Action::Add(1)))));
}

#[test]
fn a_weight_of_zero_switches_a_rule_off() {
    let mut grammar = read(LADDERS);
    grammar.rules[0].weight = 0.0;
    let run = finished(&Rulebook::compile(grammar).unwrap(), Settings::default());
    assert!(run.stats().steps > 0 && run.stats().rewrites == 0);
}

#[test]
fn equal_starters_are_merged() {
    let mut grammar = read(LADDERS);
    grammar.starters.push(grammar.starters[0].clone());
    let rulebook = Rulebook::compile(grammar).unwrap();
    let added: Vec<_> = rulebook.actions().filter(|action| matches!(action, Action::Add(_))).collect();
    assert_eq!(added, [Action::Add(0), Action::Add(1)]);
}

#[test]
fn tallies_account_for_every_attempt() {
    let run = finished(&compile(GARDENS), Settings { steps: Some(500), ..Settings::default() });
    let tallies = &run.stats().tallies;
    assert_eq!(tallies.iter().map(|tally| tally.tries()).sum::<u64>(), run.stats().attempts);
    assert_eq!(tallies.iter().map(|tally| tally.successes).sum::<u64>(), 500);
    for reason in [Rejection::NoMatch, Rejection::NoPartner, Rejection::Crossing] {
        assert!(tallies.iter().any(|tally| tally.rejected(reason) > 0), "{reason:?}");
    }
}

#[test]
fn a_long_run_stays_near_a_small_target_and_still_uses_rules() {
    for (name, source) in sources() {
        let rulebook = compile(source);
        let graphs = rulebook.grammar().starters.iter().map(|starter| &starter.graph);
        let graphs = graphs.chain(rulebook.grammar().rules.iter().flat_map(|rule| &rule.sides));
        let largest = graphs.map(|graph| graph.edges.len()).max().unwrap();
        let run = finished(&rulebook, Settings { seed: 2, edges: Some(10), steps: Some(600), size: None });
        assert!(run.edge_count() <= 11 + 2 * largest, "{name} has {} edges", run.edge_count());
        assert!(run.stats().rewrites > 0, "{name}");
    }
}

#[test]
fn a_ground_alone_is_a_finished_drawing() {
    let mut grammar = read(GARDENS);
    (grammar.starters, grammar.rules) = (Vec::new(), Vec::new());
    let run = finished(&Rulebook::compile(grammar).unwrap(), Settings::default());
    assert_eq!((run.ending(), run.edge_count()), (Some(Ending::Full), 4));
}

/// Two starters, and the order in which a run adds them.
fn additions(quotas: [Quota; 2], edges: Option<u32>) -> Vec<usize> {
    let mut grammar = read(LADDERS);
    grammar.rules.clear();
    (grammar.starters[0].quota, grammar.starters[1].quota) = quotas.into();
    let settings = Settings { size: Some([60.0, 60.0, 0.0]), edges, ..Settings::default() };
    let mut run = Generator::new(&Rulebook::compile(grammar).unwrap(), &settings).unwrap();
    let added = |action| if let Action::Add(starter) = action { Some(starter) } else { None };
    std::iter::from_fn(|| run.step()).filter_map(added).collect()
}

#[test]
fn starters_keep_to_their_parts_of_a_run_that_has_a_target() {
    let quotas = [[0.5, 1.0], [0.0, 0.5]].map(|during| Quota { during, limit: None });
    let order = additions(quotas, Some(100));
    assert!(order.iter().rev().is_sorted() && order[0] == 1 && order.last() == Some(&0), "{order:?}");
    assert!(!additions(quotas, None).iter().rev().is_sorted());
}

#[test]
fn a_run_moves_on_when_what_is_due_has_reached_its_limit() {
    let order = additions(
        [Quota { during: [0.9, 1.0], limit: None }, Quota { during: [0.0, 0.9], limit: Some(3) }],
        Some(100),
    );
    assert_eq!((&order[..4], order.iter().sum::<usize>()), (&[1, 1, 1, 0][..], 3));
}

#[test]
fn a_rule_is_never_used_past_its_limit_even_as_it_is_undone_and_redone() {
    let mut grammar = read(LADDERS);
    grammar.rules[0].quota.limit = Some(4);
    let settings = Settings { steps: Some(2000), ..Settings::default() };
    let mut run = Generator::new(&Rulebook::compile(grammar).unwrap(), &settings).unwrap();
    let (mut standing, mut most, mut uses) = (0, 0, 0);
    while let Some(action) = run.step() {
        if let Action::Rewrite { rule: 0, from, to } = action {
            (standing, uses) = (standing + to as i32 - from as i32, uses + 1);
            most = most.max(standing);
        }
    }
    assert!(most == 4 && uses > 8, "{most} of {uses}");
}
