//! A model before and after an edit adds one rule.

use graftwork::learn::Lesson;

use crate::models::{Model, rectangle};
use crate::{count_faces, grow, learn, lesson};

fn block() -> Model {
    Model::blockout().cuboid([0., 0., 0.], [9., 9., 6.], "wall")
}

/// The block, with the cells of a 3 by 3 by 2 grid left out for which `cut` is true.
fn carved(cut: fn(u8, u8, u8) -> bool) -> Model {
    let cells = (0..18).map(|cell| (cell % 3, cell / 3 % 3, cell / 9)).filter(|&(x, y, z)| !cut(x, y, z));
    cells.fold(Model::blockout(), |model, (x, y, z)| {
        let low = [x, y, z].map(|part| f64::from(part) * 3.0);
        model.cuboid(low, low.map(|part| part + 3.0), "wall")
    })
}

fn with_edit(after: Model) -> Lesson {
    Lesson { edits: vec![[block().0, after.0]], ..lesson(block()) }
}

#[test]
fn each_edit_of_a_box_is_one_rule_that_fires() {
    let edits = [
        ("corner notch", carved(|x, y, z| (x, y, z) == (0, 0, 1))),
        ("edge notch", carved(|x, y, z| (x, y, z) == (1, 0, 1))),
        ("step", carved(|_, y, z| (y, z) == (0, 1))),
        ("groove", carved(|x, _, z| (x, z) == (1, 1))),
        ("annex", block().cuboid([3., -3., 0.], [6., 0., 3.], "wall")),
    ];
    for (name, after) in edits {
        let learned = learn(&with_edit(after));
        assert_eq!((learned.grammar.rules.len(), learned.report.idle), (1, 0), "{name}");
    }
}

#[test]
fn the_two_models_may_stand_apart_and_the_rule_may_be_turned() {
    let after =
        block().cuboid([3., -3., 0.], [6., 0., 3.], "porch").mapped(|[x, y, z]| [x + 20.0, y + 1.0, z]);
    let grammar = learn(&Lesson { rotate: true, ..with_edit(after) }).grammar;
    assert_eq!(grammar.rules.len(), 4);
    assert!(count_faces(&grammar, &grow(&grammar, 1), "porch") > 0);
}

#[test]
fn an_edit_that_adds_a_separate_part_adds_a_starter() {
    let grammar = learn(&with_edit(block().cuboid([3., 3., 6.], [5., 5., 8.], "tank"))).grammar;
    assert_eq!((grammar.starters.len(), grammar.rules.len()), (2, 0));
    assert!(count_faces(&grammar, &grow(&grammar, 1), "tank") > 0);
}

#[test]
fn an_edit_that_makes_no_rule_says_why() {
    let cases = [
        (block(), "edit 1: the two models have the same corners"),
        (Model::blockout().cuboid([0., 0., 0.], [12., 9., 6.], "wall"), "edit 1: it only changes lengths"),
        (
            carved(|x, y, z| (x, y, z) == (0, 0, 1) || (x, y, z) == (2, 2, 1)),
            "edit 1: it changes several places",
        ),
        (
            Model::drawing().fill(&rectangle([0., 0.], [1., 1.]), "wall"),
            "edit 1, after: it and the example must both be 2D",
        ),
    ];
    for (after, expected) in cases {
        let message = with_edit(after).learn().unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn the_default_volume_has_room_for_what_an_edit_adds() {
    let learned = learn(&with_edit(block().cuboid([3., 3., 6.], [6., 6., 20.], "tower")));
    assert_eq!(learned.report.idle, 0);
    assert!(count_faces(&learned.grammar, &grow(&learned.grammar, 1), "tower") > 0);
}

#[test]
fn an_edit_is_found_among_many_parts_that_are_alike() {
    let plots = (0..100).map(|plot| [f64::from(plot % 10) * 4.0, f64::from(plot / 10) * 4.0]);
    let before = plots
        .fold(Model::drawing(), |model, [x, y]| model.fill(&rectangle([x, y], [x + 2., y + 2.]), "plot"));
    let after =
        before.clone().fill(&rectangle([0.5, 2.], [1.5, 3.]), "porch").mapped(|[x, y, z]| [x + 50., y, z]);
    let lesson = Lesson { edits: vec![[before.0.clone(), after.0]], ..lesson(before) };
    assert_eq!(lesson.learn().unwrap().report.example_rules, 1);
}
