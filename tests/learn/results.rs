//! What learned grammars grow.

use graftwork::example::Footing;
use graftwork::learn::{Learned, Lesson};

use crate::models::{Model, rectangle, regular};
use crate::{L, count_faces, grow, l_prism, largest_shape, learn, lesson};

#[test]
fn an_l_gives_shapes_three_times_its_starter() {
    let Learned { grammar, report, .. } = learn(&lesson(l_prism()));
    assert!((1..=5).all(|seed| largest_shape(&grow(&grammar, seed)) >= 3 * report.largest_starter));
}

#[test]
fn the_example_is_a_valid_drawing_of_its_grammar() {
    for model in
        [l_prism(), Model::drawing().fill(&rectangle([-3., -3.], [9., 9.]), "grass").fill(&L, "floor")]
    {
        let Learned { grammar, example, .. } = learn(&lesson(model));
        assert_eq!(crate::common::oracle::faults(&grammar, &example), Vec::<String>::new());
    }
}

#[test]
#[cfg(feature = "import")]
fn one_blockout_from_blender_gives_one_grammar_as_obj_and_as_glb() {
    let [obj, glb] = ["obj", "glb"].map(|extension| {
        let path = format!("{}/tests/readers/blockout.{extension}", env!("CARGO_MANIFEST_DIR"));
        learn(&Lesson::new(graftwork::example::Example::from_file(path).unwrap())).grammar.to_graft()
    });
    assert_eq!(obj, glb);
}

#[test]
fn triangles_another_up_axis_and_another_place_make_no_difference() {
    let model = Model::blockout().cuboid([0., 0., 0.], [4., 2., 2.], "wall").cuboid(
        [0., 0., 0.],
        [2., 4., 2.],
        "wall",
    );
    let exported =
        model.clone().mapped(|[x, y, z]| [x + 100.3, y - 70.1, z + 9.7]).triangulated().y_up().rounded(4);
    assert_eq!(learn(&lesson(model)).grammar, learn(&lesson(exported)).grammar);
}

#[test]
fn units_scale_the_lengths_and_nothing_else() {
    let [metres, millimetres] =
        [1.0, 1000.0].map(|unit| learn(&lesson(l_prism().mapped(|at| at.map(|x| x * unit)))));
    assert_eq!(metres.report.example_rules, millimetres.report.example_rules);
    assert_eq!(metres.grammar.edges[0].length.min * 1000.0, millimetres.grammar.edges[0].length.min);
}

#[test]
fn an_overhanging_roof_stays_on_its_walls() {
    let eaves = [[-0.5, -0.5], [4.5, -0.5], [4.5, 2.5], [2.5, 2.5], [2.5, 4.5], [-0.5, 4.5]];
    let Learned { grammar, report, .. } = learn(&lesson(l_prism().prism(&eaves, [2.0, 2.4], "roof")));
    assert_eq!((report.example_starters, report.largest_starter, report.idle), (1, 16, 0));
    assert!((1..=8).any(|seed| largest_shape(&grow(&grammar, seed)) > 24));
}

#[test]
fn a_crown_stays_on_a_trunk_of_another_shape() {
    let tree = Model::blockout().cuboid([-0.3, -0.3, 0.], [0.3, 0.3, 2.], "trunk").spire(
        &regular(8, [0., 0.], 2.0),
        2.0,
        [0., 0., 6.],
        "leaves",
    );
    let Learned { grammar, report, .. } = learn(&lesson(tree));
    let drawing = grow(&grammar, 1);
    assert_eq!((report.example_starters, report.idle), (1, 0));
    assert_eq!(count_faces(&grammar, &drawing, "trunk") % 4, 0);
    assert!(count_faces(&grammar, &drawing, "trunk") >= 40);
}

#[test]
fn an_arch_stands_on_both_feet() {
    let legs = Model::blockout().cuboid([0., 0., 0.], [1., 1., 3.], "stone").cuboid(
        [3., 0., 0.],
        [4., 1., 3.],
        "stone",
    );
    let Learned { grammar, report, .. } = learn(&lesson(legs.cuboid([0., 0., 3.], [4., 1., 4.], "lintel")));
    assert_eq!(report.idle, 0);
    assert!(count_faces(&grammar, &grow(&grammar, 1), "lintel") >= 60);
}

#[test]
fn modules_that_a_tube_joins_grow_as_one_station() {
    let hubs = Model::blockout().cuboid([0., 0., 0.], [4., 4., 4.], "hull").cuboid(
        [9., 0., 0.],
        [13., 4., 4.],
        "hull",
    );
    let model = hubs.cuboid([4., 1., 1.], [9., 3., 3.], "tube");
    let grammar = learn(&Lesson { footing: Footing::Floating, ..lesson(model) }).grammar;
    assert!(count_faces(&grammar, &grow(&grammar, 1), "tube") >= 4 * 4);
}

#[test]
fn parts_keep_the_proportions_that_the_example_has() {
    let plots = (0..8).map(|index| (f64::from(index) * 4.0, if index < 6 { "oak" } else { "pine" }));
    let model = plots
        .fold(Model::drawing(), |model, (x, kind)| model.fill(&rectangle([x, x], [x + 1.0, x + 1.0]), kind));
    let grammar = learn(&lesson(model)).grammar;
    let [oaks, pines] = ["oak", "pine"]
        .map(|kind| (1..=5).map(|seed| count_faces(&grammar, &grow(&grammar, seed), kind)).sum::<usize>());
    assert!((2.2..4.0).contains(&(oaks as f64 / pines as f64)), "{oaks} to {pines}");
}
