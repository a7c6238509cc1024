//! Small shapes whose grammars are known.

use graftwork::example::Footing;
use graftwork::grammar::{Graph, Node};
use graftwork::learn::{Coverage, Learned, Lesson};
use rand_mt::Mt64;

use crate::models::{Model, Ridge, rectangle, regular};
use crate::{L, learn, lesson};

const T: [[f64; 2]; 8] = [[2., 0.], [4., 0.], [4., 2.], [6., 2.], [6., 4.], [0., 4.], [0., 2.], [2., 2.]];
const CROSS: [[f64; 2]; 12] = [
    [2., 0.],
    [4., 0.],
    [4., 2.],
    [6., 2.],
    [6., 4.],
    [4., 4.],
    [4., 6.],
    [2., 6.],
    [2., 4.],
    [0., 4.],
    [0., 2.],
    [2., 2.],
];

fn vertices(graph: &Graph) -> usize {
    graph.nodes.iter().filter(|node| matches!(node, Node::Vertex(_))).count()
}

/// `rules` are the vertices of the big and the small side of some of the rules that it must have.
#[track_caller]
fn expect(lesson: Lesson, kinds: usize, starters: &[usize], rules: &[(usize, usize)]) -> Learned {
    let learned = learn(&lesson);
    let mut sizes: Vec<_> = learned.grammar.starters.iter().map(|starter| vertices(&starter.graph)).collect();
    sizes.sort_unstable();
    assert_eq!((learned.report.corner_types, &sizes[..]), (kinds, starters));
    let mut found: Vec<_> = learned
        .grammar
        .rules
        .iter()
        .map(|rule| (vertices(&rule.sides[1]), vertices(&rule.sides[0])))
        .collect();
    assert_eq!(found.is_empty(), rules.is_empty(), "{found:?}");
    for rule in rules {
        found.remove(
            found.iter().position(|other| other == rule).unwrap_or_else(|| panic!("{rule:?} in {found:?}")),
        );
    }
    assert_eq!(learned.report.idle, 0);
    learned
}

fn filled(outline: &[[f64; 2]]) -> Lesson {
    lesson(Model::drawing().fill(outline, "floor"))
}

fn lines(strokes: &[&[[f64; 2]]]) -> Lesson {
    lesson(strokes.iter().fold(Model::drawing(), |model, points| model.stroke(points)))
}

fn prism(outline: &[[f64; 2]], footing: Footing) -> Lesson {
    Lesson { footing, ..lesson(Model::blockout().prism(outline, [0.0, 2.0], "wall")) }
}

#[test]
fn a_filled_rectangle_or_triangle_is_its_own_starter() {
    let learned = expect(filled(&rectangle([0., 0.], [3., 2.])), 4, &[4], &[]);
    assert_eq!(learned.report.coverage, Coverage::Exhausted);
    expect(filled(&[[0., 0.], [3., 0.], [1., 2.]]), 3, &[3], &[]);
}

#[test]
fn an_outlined_rectangle_has_steps_on_every_side() {
    let learned =
        expect(lines(&[&[[0., 0.], [3., 0.], [3., 2.], [0., 2.], [0., 0.]]]), 4, &[4], &[(2, 0); 4]);
    assert_eq!(learned.report.coverage, Coverage::Capped);
}

#[test]
fn a_filled_l_has_a_step() {
    expect(filled(&L), 5, &[4], &[(2, 0); 2]);
}

#[test]
fn a_filled_cross_has_every_step_and_a_courtyard() {
    // The courtyard is kept only if it fits somewhere, which arms of one width hardly allow.
    expect(Lesson { stretch: 2.5, ..filled(&CROSS) }, 8, &[4, 4], &[(2, 0); 8]);
}

#[test]
fn a_t_of_lines_has_a_branch() {
    expect(lines(&[&[[0., 2.], [4., 2.]], &[[2., 0.], [2., 2.]]]), 4, &[2], &[(2, 0)]);
}

#[test]
fn an_h_of_lines_has_a_crossbar_that_a_splice_finds() {
    let uprights: [&[_]; 3] = [&[[0., 0.], [0., 4.]], &[[3., 0.], [3., 4.]], &[[0., 2.], [3., 2.]]];
    let grammar = expect(lines(&uprights), 4, &[2], &[(2, 0)]).grammar;
    let mut small_sides = grammar.rules.iter().flat_map(|rule| &rule.sides[0].edges);
    assert!(small_sides.any(|edge| grammar.edges[edge.kind].splice));
}

#[test]
fn a_plus_of_lines_comes_apart_into_lines() {
    expect(lines(&[&[[0., 2.], [4., 2.]], &[[2., 0.], [2., 4.]]]), 5, &[2, 2], &[(3, 0)]);
}

#[test]
fn two_squares_that_meet_at_a_corner_come_apart() {
    let model = Model::drawing()
        .fill(&rectangle([0., 0.], [2., 2.]), "floor")
        .fill(&rectangle([2., 2.], [4., 4.]), "floor");
    expect(lesson(model), 5, &[4], &[(1, 2)]);
}

#[test]
fn prisms_have_their_steps_whether_they_float_or_stand() {
    for footing in [Footing::Found, Footing::Floating] {
        let learned = expect(prism(&rectangle([0., 0.], [3., 2.]), footing), 8, &[8], &[]);
        assert_eq!(learned.grammar.grounds.len(), usize::from(footing == Footing::Found));
        expect(prism(&L, footing), 10, &[8], &[(4, 0); 2]);
    }
    expect(prism(&T, Footing::Found), 12, &[8], &[(4, 0); 4]);
    expect(prism(&CROSS, Footing::Found), 16, &[8], &[(4, 0); 8]);
}

#[test]
fn a_tower_on_a_box_is_a_second_starter() {
    let model = Model::blockout().cuboid([0., 0., 0.], [8., 8., 2.], "wall").cuboid(
        [3., 3., 2.],
        [5., 5., 5.],
        "wall",
    );
    expect(lesson(model), 12, &[8, 8], &[]);
}

#[test]
fn a_house_with_a_lower_wing_grows_wings() {
    let model = Model::blockout().house([0., 0., 0.], [10., 6., 5.], Ridge::X, 3.0, ["wall", "roof"]);
    expect(
        lesson(model.house([3., -4., 0.], [6., 1., 2.], Ridge::Y, 1.5, ["annex", "tin"])),
        20,
        &[10],
        &[(10, 0)],
    );
}

#[test]
fn a_six_sided_tower_gains_storeys() {
    let ring = regular(6, [0., 0.], 2.0);
    let storey = |model: Model, (z, material): (f64, &str)| model.prism(&ring, [z, z + 2.0], material);
    let tower = [(0.0, "stone"), (2.0, "brick"), (4.0, "stone")].into_iter().fold(Model::blockout(), storey);
    expect(lesson(tower.spire(&ring, 6.0, [0., 0., 9.], "roof")), 25, &[13], &[(18, 6)]);
}

#[test]
fn docks_grow_piers_and_sheds() {
    let deck = |model: Model, [x0, y0, x1, y1]: [f64; 4]| {
        model.cuboid([x0, y0, 0.], [x1, y1, 1.], "piles").topped("deck")
    };
    let piers = [[0., 0., 20., 6.], [2., 6., 4., 14.], [12., 6., 14., 16.], [14., 11., 19., 13.]];
    let model = piers.into_iter().fold(Model::blockout(), deck).house(
        [6., 1.5, 1.],
        [10., 4.5, 3.],
        Ridge::X,
        1.0,
        ["wall", "roof"],
    );
    let report = learn(&Lesson { rotate: true, ..lesson(model) }).report;
    assert_eq!((report.example_starters, report.largest_starter, report.idle), (2, 10, 0));
}

#[test]
fn random_skylines_and_their_prisms_shrink_to_a_box() {
    for seed in 0..6 {
        let mut random = Mt64::new(seed);
        let mut columns = |model: Model, add: &dyn Fn(Model, &[[f64; 2]]) -> Model| {
            (0..6).map(f64::from).fold(model, |model, x| {
                let [down, up] = [0; 2].map(|_| f64::from(1 + random.next_u32() % 3) * 2.0);
                add(model, &rectangle([x * 2.0, -down], [x * 2.0 + 2.0, up]))
            })
        };
        let flat = columns(Model::drawing(), &|model, outline| model.fill(outline, "floor"));
        let solid = columns(Model::blockout(), &|model, outline| model.prism(outline, [0.0, 3.0], "wall"));
        for (model, corners) in [(flat, 4), (solid, 8)] {
            let report = learn(&Lesson { edges: Some(300), ..lesson(model) }).report;
            assert_eq!((report.example_starters, report.largest_starter), (1, corners), "seed {seed}");
        }
    }
}
