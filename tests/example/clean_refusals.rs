//! Models that cannot work get a message with a place and a cure.

use crate::clean_checks::{clean, counts, refusal};
use crate::models::{Model, rectangle, regular};

fn cube() -> Model {
    Model::blockout().cuboid([0.0; 3], [2.0; 3], "wall")
}

#[track_caller]
fn assert_refused(model: &Model, start: &str) {
    let message = refusal(model);
    assert!(message.starts_with(start), "{message}");
}

#[track_caller]
fn assert_cause(model: &Model, words: &str) {
    let message = refusal(model);
    assert!(message.contains(words), "{message}");
}

#[test]
fn boxes_that_touch_along_an_edge() {
    let model = cube().cuboid([2.0, 2.0, 0.0], [4.0, 4.0, 2.0], "wall");
    assert_refused(&model, "at (2, 2, 1): parts touch only along an edge");
    assert_refused(&model.clone().y_up(), "at (2, 1, -2): parts touch only along an edge");
    assert_cause(&model.turned(25.0).rounded(4), "only along an edge");
}

#[test]
fn boxes_that_touch_at_a_corner() {
    assert_refused(&cube().cuboid([2.0; 3], [4.0; 3], "wall"), "at (2, 2, 2): parts touch only at a corner");
}

#[test]
fn a_tip_or_a_ridge_that_rests_on_a_face() {
    let tip = cube().spire(&rectangle([0.0; 2], [2.0; 2]), 4.0, [1.0, 1.0, 2.0], "wall");
    assert_refused(&tip, "at (1, 1, 2): parts touch only at a corner");
    let wedge = |y| [[1.0, y, 2.0], [0.0, y, 3.0], [2.0, y, 3.0]];
    assert_refused(
        &cube().loft(&wedge(0.5), &wedge(1.5), "wall"),
        "at (1, 1, 2): parts touch only along an edge",
    );
}

#[test]
fn a_missing_or_flipped_face() {
    let mut open = cube();
    open.0.polygons.pop();
    assert_cause(&open, ", 2): the surface has a hole");
    for model in [cube(), cube().triangulated()] {
        let mut flipped = model;
        flipped.0.polygons.last_mut().unwrap().rings[0].reverse();
        assert_cause(&flipped, ", 2): a face is flipped");
    }
}

#[test]
fn a_face_in_mid_air() {
    let flag = [[3.0, 0.0, 1.0], [4.0, 0.0, 1.0], [4.0, 0.0, 2.0]];
    assert_cause(&cube().face(&flag, "cloth"), "a face has no solid behind it");
}

#[test]
fn a_warped_polygon() {
    let model = cube().mapped(|point| if point == [2.0; 3] { [2.0, 2.0, 2.4] } else { point });
    assert_refused(&model, "at (1, 1, 2.1): a polygon is warped");
}

#[test]
fn a_curved_surface() {
    let tower = |sides| Model::blockout().prism(&regular(sides, [0.0; 2], 3.0), [0.0, 5.0], "wall");
    assert_eq!(counts(&clean(&tower(16))), (32, 18));
    for sides in [18, 32, 2000] {
        assert_cause(&tower(sides), "this is a curve");
    }
}

#[test]
fn too_much_detail() {
    let place = |i: u32| [f64::from(i % 60) * 4.0, f64::from(i / 60) * 4.0];
    let add = |model: Model, i| model.prism(&regular(4, place(i), 1.0), [0.0, 1.0], "wall");
    assert_cause(&(0..2501).fold(Model::blockout(), add), "20008 corners, and the limit is 20000");
    let add = |model: Model, i| model.turned(0.29).prism(&regular(4, place(i), 1.0), [0.0, 1.0], "wall");
    assert_cause(&(0..150).fold(Model::blockout(), |model, i| add(model, 3 * i)), "more than 256 directions");
    let mut many = cube();
    many.0.polygons = vec![many.0.polygons[0].clone(); 200_001];
    assert_cause(&many, "200001 polygons, and the limit is 200000");
}

#[test]
fn lines_that_all_cross() {
    let add = |model: Model, i| {
        let at = f64::from(i);
        model.stroke(&[[at, -1.0], [at, 2000.0]]).stroke(&[[-1.0, at], [2000.0, at]])
    };
    assert_cause(&(0..2000).fold(Model::drawing(), add), "too many of its parts cross");
}

#[test]
fn bad_numbers() {
    for bad in [f64::NAN, f64::INFINITY, 1e300] {
        assert_cause(&cube().mapped(|[x, y, _]| [x, y, bad]), "is not finite or is beyond 1e12");
    }
    let mut model = cube();
    model.0.polygons[2].material = 1;
    assert_refused(&model, "polygon 3: its material index is 1");
}

#[test]
fn nothing_to_learn_from() {
    let lawn = Model::blockout().fill(&rectangle([0.0; 2], [9.0; 2]), "grass");
    let line = Model::blockout().face(&[[0.0; 3], [1.0; 3], [2.0; 3]], "wall");
    for model in [Model::blockout(), Model::drawing(), cube().mapped(|_| [1.0; 3]), lawn, line] {
        assert_refused(&model, "the example: it is empty");
    }
}

#[test]
fn a_corner_with_more_edges_than_a_grammar_allows() {
    let spire = |sides: usize| {
        let tips = regular(sides, [0.0; 2], 3.0).into_iter().zip([1.0, 2.0].into_iter().cycle());
        let star: Vec<_> = tips.map(|(at, reach)| at.map(|x| x * reach)).collect();
        Model::blockout().spire(&star, 0.0, [0.0, 0.0, 9.0], "roof")
    };
    assert_eq!(counts(&clean(&spire(32))).0, 33);
    assert_refused(&spire(36), "at (0, 0, 9): more than 32 edges meet at one corner");
}
