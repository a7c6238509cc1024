//! Over 50 seeds, each goal moves its measure the way that it asks.

use graftwork::{Action, Generator, Grammar, Rulebook, Settings, Snapshot};

use crate::{GARDENS, built_in, compile, guided, read};

/// A learned and a hand-written grammar in 3D and in 2D, with edges that leave half the volume free.
const GRAMMARS: [(&str, u32); 4] = [("hamlet", 600), ("village", 1000), ("caves", 200), ("islands", 300)];

fn runs<'a>(rulebook: &'a Rulebook, edges: u32, guide: &'a str) -> impl Iterator<Item = Generator> + 'a {
    (0..50).map(move |seed| {
        let mut run = guided(rulebook, Settings { seed, edges: Some(edges), ..Settings::default() }, guide);
        run.run();
        run
    })
}

fn mean(rulebook: &Rulebook, edges: u32, guide: &str, measure: impl Fn(&Grammar, &Snapshot) -> usize) -> f64 {
    runs(rulebook, edges, guide).map(|run| measure(rulebook.grammar(), &run.snapshot())).sum::<usize>() as f64
        / 50.0
}

/// `guide` has a # for how much is wanted.
#[track_caller]
fn follows(rulebook: &Rulebook, edges: u32, guide: &str, measure: impl Fn(&Grammar, &Snapshot) -> usize) {
    let [less, usual, more] =
        ["-1", "0", "1"].map(|want| mean(rulebook, edges, &guide.replace('#', want), &measure));
    assert!(less * 1.15 < usual && usual * 1.15 < more, "{guide}: {less}, {usual}, {more}");
}

fn shapes(_: &Grammar, drawing: &Snapshot) -> usize {
    let mut parts: Vec<_> = (0..drawing.vertices.len()).collect();
    for edge in &drawing.edges {
        let (from, to) = (parts[edge.from as usize], parts[edge.to as usize]);
        parts.iter_mut().filter(|part| **part == from).for_each(|part| *part = to);
    }
    (0..parts.len()).filter(|&vertex| parts[vertex] == vertex).count()
}

#[test]
fn a_map_that_is_dense_on_one_half_puts_four_fifths_of_the_edges_there() {
    for (name, edges) in GRAMMARS {
        let rulebook = built_in(name);
        let [x, y, _] = rulebook.grammar().defaults.size;
        for (map, axis, middle) in [("[[0.1, 1]]", 0, x / 2.0), ("[[255], [0]]", 1, y / 2.0)] {
            let beyond = |_: &Grammar, drawing: &Snapshot| {
                drawing
                    .edges
                    .iter()
                    .filter(|edge| drawing.vertices[edge.from as usize].at[axis] > middle)
                    .count()
            };
            let share =
                mean(&rulebook, edges, &format!(r#"{{ "density": {map} }}"#), beyond) / f64::from(edges);
            assert!(share > 0.85, "{name}, {map}: {share}");
        }
    }
}

#[test]
fn a_steered_run_lands_within_a_twentieth_of_its_edges() {
    let guide =
        r#"{ "keep_out": [{ "box": [30, 0, 36, 999] }], "density": [[1, 2], [2, 3]], "shapes": -0.5 }"#;
    for (name, edges) in [("hamlet", 900), ("village", 2000), ("caves", 400), ("islands", 600)] {
        for run in runs(&built_in(name), edges, guide) {
            assert!(
                (run.edge_count() as f64 / f64::from(edges) - 1.0).abs() < 0.05,
                "{name}: {}",
                run.edge_count()
            );
        }
    }
}

#[test]
fn a_material_can_be_wanted_or_shunned() {
    for (name, edges, material) in
        [("hamlet", 900, "slate"), ("village", 1000, "slate"), ("caves", 300, "water")]
    {
        let count = |grammar: &Grammar, drawing: &Snapshot| {
            drawing
                .faces
                .iter()
                .filter(|face| grammar.faces[face.kind as usize].material.as_deref() == Some(material))
                .count()
        };
        follows(&built_in(name), edges, &format!(r#"{{ "faces": {{ "{material}": # }} }}"#), count);
    }
}

#[test]
fn an_edge_type_or_a_vertex_type_can_be_wanted_or_shunned() {
    let rulebook = compile(GARDENS);
    let grammar = rulebook.grammar();
    let pond = &grammar.starters.iter().find(|starter| starter.name == "pond").unwrap().graph;
    let (edge, graftwork::grammar::Node::Vertex(vertex)) = (pond.edges[0].kind, pond.nodes[0]) else {
        unreachable!()
    };
    let edges = |_: &Grammar, drawing: &Snapshot| {
        drawing.edges.iter().filter(|each| each.kind as usize == edge).count()
    };
    let vertices = |_: &Grammar, drawing: &Snapshot| {
        drawing.vertices.iter().filter(|each| each.kind as usize == vertex).count()
    };
    follows(&rulebook, 150, &format!(r#"{{ "edges": {{ "{}": # }} }}"#, grammar.edges[edge].name), edges);
    let guide = format!(r#"{{ "vertices": {{ "{}": # }} }}"#, grammar.vertices[vertex].name);
    follows(&rulebook, 150, &guide, vertices);

    let mut desired = read(GARDENS);
    desired.vertices[vertex].desirability = 1.0;
    assert_eq!(
        mean(&Rulebook::compile(desired).unwrap(), 150, "{}", vertices),
        mean(&rulebook, 150, &guide.replace('#', "1"), vertices)
    );
}

#[test]
fn shapes_can_be_many_and_small_or_few_and_large() {
    for (rulebook, edges) in
        [(built_in("castle"), 600), (built_in("catacombs"), 300), (built_in("islands"), 400)]
    {
        let [few, usual, many] =
            [-1, 0, 1].map(|want| mean(&rulebook, edges, &format!(r#"{{ "shapes": {want} }}"#), shapes));
        assert!(few < usual && usual * 1.1 < many, "{}: {few}, {usual}, {many}", rulebook.grammar().name);
    }
}

#[test]
fn weights_and_limits_go_by_name() {
    let rulebook = built_in("hamlet");
    let firs = |guide: &str| -> Vec<i64> {
        let net = |run: Generator| {
            let is_fir = |starter: usize| rulebook.grammar().starters[starter].name.starts_with("fir");
            let gain = |tally: &graftwork::Tally| match tally.action {
                Action::Add(starter) if is_fir(starter) => tally.successes as i64,
                Action::Remove(starter) if is_fir(starter) => -(tally.successes as i64),
                _ => 0,
            };
            run.stats().tallies.iter().map(gain).sum()
        };
        runs(&rulebook, 700, guide).map(net).collect()
    };
    let [none, usual, more] = [0, 1, 4]
        .map(|weight| firs(&format!(r#"{{ "weights": {{ "fir*": {weight} }} }}"#)).iter().sum::<i64>());
    assert!(none == 0 && usual > 0 && more > usual * 2, "{none}, {usual}, {more}");
    assert_eq!(firs(r#"{ "weights": { "fir*": 4 }, "limits": { "fir*": 2 } }"#).iter().max(), Some(&2));
}

#[test]
fn shunning_every_starter_still_reaches_the_target() {
    for (name, edges) in [("castle", 600), ("city", 1500), ("circuit", 500)] {
        let mut run = guided(
            &built_in(name),
            Settings { edges: Some(edges), ..Settings::default() },
            r#"{ "shapes": -50 }"#,
        );
        assert_eq!(run.run(), graftwork::Ending::Target, "{name}");
    }
}
