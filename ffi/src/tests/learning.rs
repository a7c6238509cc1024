//! Learners give the core's grammars from any host's scene, and refuse bad input.

use std::ffi::CString;
use std::thread;

use graftwork::example::{Example, Footing, Material};
use graftwork::learn::Lesson;
use graftwork::mesh::Convention;

use super::*;
use crate::{learner::*, learning::*, parts::*};

/// The least and the greatest corner, in the core's axes.
type Block = [[f32; 3]; 2];

const HALL: Block = [[0.0, 0.0, 0.0], [8.0, 6.0, 3.0]];
/// With the hall, it is unlike its mirror image.
const WING: Block = [[6.0, 0.0, 0.0], [12.0, 3.0, 2.0]];
const TOWER: Block = [[1.0, 2.0, 1.0], [3.0, 4.0, 6.0]];
const COLOR: [f32; 4] = [0.75, 0.5, 0.25, 1.0];

const QUADS: [[u32; 4]; 6] =
    [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]];

fn mesh(block: Block, axes: Axes) -> (Vec<[f32; 3]>, Vec<[u32; 3]>) {
    let corner = |index: usize| [0, 1, 2].map(|axis| block[index >> axis & 1][axis].into());
    let clockwise = matches!(axes, Axes::Godot | Axes::Unity);
    let triangles = QUADS.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]);
    let triangles = triangles.map(|[a, b, c]| if clockwise { [a, c, b] } else { [a, b, c] });
    ((0..8).map(|index| Convention::from(axes).point(corner(index))).collect(), triangles.collect())
}

fn stone() -> Material {
    Material { name: "stone".into(), color: Some(COLOR.map(f64::from)) }
}

fn example(blocks: &[Block]) -> Example {
    let mut example = Example::default();
    for (positions, triangles) in blocks.iter().map(|&block| mesh(block, Axes::Core)) {
        example.add_triangles(Axes::Core.into(), stone(), &positions, &triangles).unwrap();
    }
    example
}

fn part(model: GraftworkModel) -> GraftworkPart {
    let plain = get(|part| unsafe { graftwork_part_init(part) });
    GraftworkPart { model: model as u32, material: c"stone".as_ptr(), has_color: 1, color: COLOR, ..plain }
}

fn options() -> GraftworkLearnerOptions {
    get(|options| unsafe { graftwork_learner_options_init(options) })
}

fn new_learner(axes: GraftworkAxes, dims: u32) -> GraftworkLearner {
    get(|learner| unsafe { graftwork_learner_create(axes as u32, 0.0, dims, learner) })
}

fn add(
    learner: GraftworkLearner,
    part: GraftworkPart,
    mesh: &(Vec<[f32; 3]>, Vec<[u32; 3]>),
) -> GraftworkResult {
    let (at, indices) = (mesh.0.as_flattened(), mesh.1.as_flattened());
    unsafe {
        graftwork_learner_add_triangles(
            learner,
            &part,
            at.as_ptr(),
            at.len(),
            indices.as_ptr(),
            indices.len(),
        )
    }
}

fn learner_of(blocks: &[Block], (ours, axes): (GraftworkAxes, Axes)) -> GraftworkLearner {
    let learner = new_learner(ours, 3);
    blocks.iter().for_each(|&block| ok(add(learner, part(GraftworkModel::Example), &mesh(block, axes))));
    learner
}

fn learner_status(learner: GraftworkLearner) -> GraftworkLearnerStatus {
    get(|status| unsafe { graftwork_learner_get_status(learner, status) })
}

fn learned(learner: GraftworkLearner) -> String {
    ok(graftwork_learner_finish(learner));
    String::from_utf8(filled!(array, graftwork_learner_get_grammar(learner))).unwrap()
}

fn core_grammar(example: Example) -> String {
    Lesson::new(example).learn().unwrap().grammar.to_graft()
}

/// It is still working when the test goes on.
pub fn busy_learner() -> GraftworkLearner {
    let learner = learner_of(&[HALL, WING, TOWER], AXES[0]);
    let thorough = GraftworkLearnerOptions { effort: 1000.0, rotate: 1, mirror: 1, ..options() };
    ok(unsafe { graftwork_learner_set_options(learner, &thorough) });
    ok(graftwork_learner_start_worker(learner));
    learner
}

#[test]
fn a_model_gives_the_cores_grammar_and_report_in_every_convention() {
    let _players = keep_players();
    let core = Lesson::new(example(&[HALL, WING])).learn().unwrap();
    assert!(core.report.example_rules > 0);
    for axes in AXES.into_iter().filter(|(_, axes)| *axes != Axes::Canvas) {
        let learner = learner_of(&[HALL, WING], axes);
        assert_eq!(learned(learner), core.grammar.to_graft(), "{axes:?}");
        assert_eq!(filled!(string, graftwork_learner_get_report_text(learner)), core.report.to_string());
        let report = get(|report| unsafe { graftwork_learner_get_report(learner, report) });
        assert_eq!((report, report.corners as usize), ((&core.report).into(), core.report.corners));
    }
}

#[test]
fn a_mirroring_transform_keeps_faces_outwards() {
    let _players = keep_players();
    let learner = learner_of(&[HALL], AXES[0]);
    let transform = [-6.0, 0.0, 0.0, 0.0, 3.0, 0.0, 0.0, 0.0, 2.0, 12.0, 0.0, 0.0];
    let (cube, part) = (mesh([[0.0; 3], [1.0; 3]], Axes::Core), part(GraftworkModel::Example));
    ok(add(learner, GraftworkPart { transform, ..part }, &cube));
    assert_eq!(learned(learner), core_grammar(example(&[HALL, WING])));
    assert!(!filled!(string, graftwork_learner_get_report_text(learner)).contains("right side out"));
}

#[test]
fn each_option_reaches_the_core() {
    let _players = keep_players();
    let (learner, name) = (learner_of(&[HALL, WING], AXES[0]), CString::new("Größe \"1\"").unwrap());
    for (rotate, mirror, floating) in [(1, 0, 0), (0, 1, 0), (0, 0, 1)] {
        let (name, stretch, effort) = (name.as_ptr(), 1.5, 0.05);
        let options =
            GraftworkLearnerOptions { rotate, mirror, floating, stretch, effort, name, ..options() };
        ok(unsafe { graftwork_learner_set_options(learner, &options) });
        let footing = if floating == 1 { Footing::Floating } else { Footing::Found };
        let (name, rotate, mirror) = ("Größe \"1\"".into(), rotate == 1, mirror == 1);
        let lesson =
            Lesson { name, rotate, mirror, footing, stretch, effort, ..Lesson::new(example(&[HALL, WING])) };
        assert_eq!(learned(learner), lesson.learn().unwrap().grammar.to_graft());
    }
}

#[test]
fn an_edit_adds_the_cores_rule() {
    let _players = keep_players();
    let learner = learner_of(&[HALL], AXES[0]);
    let plain = learned(learner);
    ok(add(learner, part(GraftworkModel::Before), &mesh(HALL, Axes::Core)));
    fails(graftwork_learner_finish(learner), BadLesson, "edit 1, after");
    for block in [HALL, WING] {
        ok(add(learner, part(GraftworkModel::After), &mesh(block, Axes::Core)));
    }
    let lesson =
        Lesson { edits: vec![[example(&[HALL]), example(&[HALL, WING])]], ..Lesson::new(example(&[HALL])) };
    assert_eq!(learned(learner), lesson.learn().unwrap().grammar.to_graft());
    assert_ne!(learned(learner), plain);
}

#[test]
fn a_drawing_gives_the_cores_grammar_on_a_canvas_or_on_any_ground() {
    let _players = keep_players();
    let room = [[0.0, 0.0], [9.0, 0.0], [9.0, 3.0], [5.0, 3.0], [5.0, 7.0], [0.0, 7.0]];
    let wall = [[2.0, 0.0], [2.0, 7.0]];
    let points = |points: &[[f64; 2]], axes: Axes| -> Vec<_> {
        points.iter().map(|&[x, y]| Convention::from(axes).point([x, y, 4.0])).collect()
    };
    let mut drawing = Example::default();
    drawing.add_outline(Axes::Canvas.into(), stone(), &points(&room, Axes::Canvas)).unwrap();
    drawing.add_line(Axes::Canvas.into(), &points(&wall, Axes::Canvas)).unwrap();
    let expected = core_grammar(drawing);
    for (ours, axes) in AXES {
        let (learner, part) = (new_learner(ours, 2), part(GraftworkModel::Example));
        let [room, wall] = [&room[..], &wall].map(|corners| points(corners, axes).concat());
        ok(unsafe { graftwork_learner_add_outline(learner, &part, room.as_ptr(), room.len()) });
        ok(unsafe { graftwork_learner_add_line(learner, &part, wall.as_ptr(), wall.len()) });
        assert_eq!(learned(learner), expected, "{axes:?}");
    }
}

#[test]
fn messages_give_places_in_the_hosts_axes_and_units() {
    let _players = keep_players();
    let touching = [[8.0, 6.0, 3.0], [10.0, 9.0, 5.0]];
    for (axes, place) in [(1, "at (8, 3, -6): "), (4, "at (8, 3, 6): "), (5, "at (800, -600, 300): ")] {
        let learner = learner_of(&[HALL, touching], AXES[axes]);
        fails(graftwork_learner_finish(learner), BadLesson, place);
        assert_eq!(learner_status(learner).state, GraftworkLearnerState::Failed);
        fails(unsafe { graftwork_learner_get_grammar(learner, null_mut(), 0, &mut 0) }, BadLesson, place);
    }
    let scene = |axes: Axes| crate::scene::Scene { host: axes.into(), flat: true };
    assert_eq!(scene(Axes::Canvas).locate("a flat (roof) at (1.5, 2)."), "a flat (roof) at (1.5, -2).");
    assert_eq!(scene(Axes::Unreal).locate("at (0.07, 2), at ("), "at (7, -200, 0), at (");
}

#[test]
fn a_worker_shows_progress_and_can_be_cancelled_and_started_again() {
    let _players = keep_players();
    let learner = busy_learner();
    while learner_status(learner).progress == 0.0 {
        thread::yield_now();
    }
    assert_eq!(learner_status(learner).state, GraftworkLearnerState::Working);
    fails(unsafe { graftwork_learner_get_grammar(learner, null_mut(), 0, &mut 0) }, NoGrammar, "finish");
    ok(graftwork_learner_cancel(learner));
    assert_eq!(learner_status(learner).state, GraftworkLearnerState::Waiting);

    ok(unsafe { graftwork_learner_set_options(learner, &options()) });
    ok(graftwork_learner_start_worker(learner));
    while learner_status(learner).state == GraftworkLearnerState::Working {
        thread::yield_now();
    }
    ok(graftwork_learner_cancel(learner));
    assert_eq!(learner_status(learner).state, GraftworkLearnerState::Learned);
    assert_eq!(learned(learner), core_grammar(example(&[HALL, WING, TOWER])));
}

#[test]
fn bad_parts_and_options_are_refused_and_change_nothing() {
    let _players = keep_players();
    let (learner, good, wing) =
        (learner_of(&[HALL], AXES[0]), part(GraftworkModel::After), mesh(WING, Axes::Core));
    let before = learned(learner);
    for (part, words) in [
        (GraftworkPart { cookie: 0, ..good }, "graftwork_part_init"),
        (GraftworkPart { model: 3, ..good }, "GraftworkModel"),
        (GraftworkPart { edit: u32::MAX, ..good }, "begin edit 0"),
        (GraftworkPart { has_color: 2, ..good }, "has_color"),
        (GraftworkPart { color: [f32::NAN; 4], ..good }, "colour"),
        (GraftworkPart { transform: [f64::NAN; 12], ..good }, "transform"),
        (GraftworkPart { material: c"caf\xe9".as_ptr(), ..good }, "UTF-8"),
    ] {
        fails(add(learner, part, &wing), BadArgument, words);
    }
    fails(add(learner, good, &(wing.0.clone(), vec![[0, 1, 8]])), BadArgument, "position 8");
    fails(add(learner, good, &(vec![[f32::INFINITY; 3]; 8], wing.1)), BadArgument, "finite");
    unsafe {
        let points = wing.0.as_ptr().cast();
        fails(graftwork_learner_add_outline(learner, &good, points, 10), BadArgument, "multiple of 3");
        fails(graftwork_learner_add_outline(learner, &good, points, 6), BadArgument, "3 points");
        fails(graftwork_learner_add_outline(learner, &good, null(), 9), NullPointer, "`points`");
        fails(graftwork_learner_add_outline(learner, null(), points, 9), NullPointer, "`part`");
        fails(graftwork_learner_add_line(learner, &good, points, 6), BadArgument, "`dims` of 2");
        for (options, words) in [
            (GraftworkLearnerOptions { cookie: 0, ..options() }, "graftwork_learner_options_init"),
            (GraftworkLearnerOptions { rotate: 1, mirror: 2, ..options() }, "mirror"),
        ] {
            fails(graftwork_learner_set_options(learner, &options), BadArgument, words);
        }
        for (axes, dims) in [(GraftworkAxes::Core, 4), (GraftworkAxes::Canvas, 3)] {
            fails(graftwork_learner_create(axes as u32, 0.0, dims, &mut { learner }), BadArgument, "dims");
        }
        assert_eq!(learner_status(learner).state, GraftworkLearnerState::Learned);
        ok(graftwork_learner_set_options(
            learner,
            &GraftworkLearnerOptions { stretch: f64::NAN, ..options() },
        ));
        fails(graftwork_learner_finish(learner), BadLesson, "stretch");
        ok(graftwork_learner_set_options(learner, &options()));
    }
    assert_eq!(learned(learner), before);
    fails(graftwork_learner_finish(new_learner(GraftworkAxes::Core, 3)), BadLesson, "empty");
}

#[test]
fn a_handle_of_the_other_kind_or_a_stale_one_is_an_error() {
    let _players = keep_players();
    let (learner, player) = (busy_learner(), create());
    fails(graftwork_player_destroy(GraftworkPlayer { id: learner.id }), BadHandle, "player");
    fails(graftwork_learner_destroy(GraftworkLearner { id: player.id }), BadHandle, "learner");
    ok(graftwork_player_check(player));
    ok(graftwork_learner_destroy(learner));
    fails(graftwork_learner_finish(learner), BadHandle, "destroyed");
}
