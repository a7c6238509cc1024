//! Unions of solids, and meshes as tools export them.

use graftwork::example::Shape;

use crate::clean_checks::{area_of, assert_alike, clean, counts, volume};
use crate::models::{Model, Ridge, at_height, rectangle, regular};

const HOUSE: [&str; 2] = ["wall", "roof"];

fn block() -> Model {
    Model::blockout().cuboid([0.0; 3], [4.0, 3.0, 2.0], "wall")
}

fn cross_gable() -> Model {
    let main = Model::blockout().house([0.0; 3], [12.0, 6.0, 4.0], Ridge::X, 2.3, HOUSE);
    main.house([3.0, -5.0, 0.0], [9.0, 3.0, 4.0], Ridge::Y, 2.3, HOUSE)
}

fn tower(sides: usize) -> Model {
    let outline = regular(sides, [1.0, 2.0], 3.0);
    Model::blockout().prism(&outline, [0.0, 7.0], "wall").spire(&outline, 7.0, [1.0, 2.0, 11.0], "roof")
}

#[track_caller]
fn assert_same(first: &Shape, second: &Shape) {
    assert_alike(first, second, |at| at, 1e-9);
}

#[test]
fn a_box_keeps_its_exact_corners() {
    let shape = clean(&block().triangulated());
    let corners = [0.0, 2.0].map(|z| [[0.0, 0.0, z], [4.0, 0.0, z], [0.0, 3.0, z], [4.0, 3.0, z]]);
    assert_eq!(shape.vertices, corners.concat());
    assert_eq!((shape.faces.len(), shape.ground), (6, Some(0)));
    assert_eq!(shape.faces[0].loops, [[0, 2, 3, 1]]);
}

#[test]
fn boxes_that_abut_overlap_or_repeat_become_one() {
    let long = clean(&Model::blockout().cuboid([0.0; 3], [7.0, 3.0, 2.0], "wall"));
    for start in [4.0, 2.5, 0.0] {
        assert_same(&clean(&block().cuboid([start, 0.0, 0.0], [7.0, 3.0, 2.0], "wall")), &long);
    }
    assert_same(&clean(&block().cuboid([0.0; 3], [4.0, 3.0, 2.0], "wall")), &clean(&block()));
    assert_same(&clean(&block().cuboid([1.0; 3], [1.5; 3], "hidden")), &clean(&block()));
}

#[test]
fn the_later_of_two_flush_solids_shows() {
    let shape = clean(&block().cuboid([3.0, 0.0, 0.0], [7.0, 3.0, 2.0], "red").cuboid(
        [6.0, 0.0, 0.0],
        [8.0, 3.0, 2.0],
        "wall",
    ));
    assert_eq!(area_of(&shape, "red"), 3.0 * (2.0 + 3.0 + 2.0));
}

#[test]
fn gables_cross() {
    let shape = clean(&cross_gable());
    assert_eq!(counts(&shape), (20, 14));
    assert!((volume(&shape) - (30.9 * 17.0 + 6.0 * 2.3 * 3.0 / 6.0)).abs() < 1e-9);
}

#[test]
fn rounding_leaves_vertices_of_four_planes_whole() {
    for model in [cross_gable(), tower(4), tower(7), tower(8), tower(12)] {
        for degrees in [0.0, 17.0, 30.0] {
            let model = model.clone().turned(degrees);
            for decimals in 3..=6 {
                let rounded = clean(&model.clone().triangulated().rounded(decimals));
                assert_alike(&clean(&model), &rounded, |at| at, 10f64.powi(1 - decimals as i32));
            }
        }
    }
}

#[test]
fn turned_and_mirrored_normals_are_exactly_so() {
    let shape = clean(&cross_gable().turned(23.0).rounded(4));
    let mut folded: Vec<_> = shape
        .faces
        .iter()
        .map(|face| face.normal.map(f64::abs))
        .map(|[x, y, z]| [x.min(y), x.max(y), z].map(f64::to_bits))
        .collect();
    folded.sort_unstable();
    folded.dedup();
    assert_eq!(folded.len(), 3, "the ground, the walls and the roofs");
}

#[test]
fn edges_of_a_leaning_prism_are_parallel() {
    let foot = at_height(&regular(5, [0.0; 2], 2.0), 0.0);
    let head: Vec<_> = foot.iter().map(|[x, y, _]| [x + 1.37, y + 0.71, 5.0]).collect();
    assert_eq!(
        counts(&clean(&Model::blockout().loft(&foot, &head, "wall").turned(11.0).rounded(4))),
        (10, 7)
    );
}

#[test]
fn t_junctions_slivers_and_doubled_triangles_change_nothing() {
    let expected = clean(&block());
    let mut split = block();
    split.0.polygons.pop();
    let split = split
        .face(&at_height(&rectangle([0.0; 2], [1.0, 3.0]), 2.0), "wall")
        .face(&at_height(&rectangle([1.0, 0.0], [4.0, 1.0]), 2.0), "wall")
        .face(&at_height(&rectangle([1.0; 2], [4.0, 3.0]), 2.0), "wall")
        .face(&[[0.0, 0.0, 2.0], [4.0, 0.0, 2.0], [1.0, 1e-7, 2.0]], "wall")
        .face(&[[1.0; 3], [1.0; 3], [2.0; 3]], "wall")
        .triangulated();
    assert_same(&clean(&split), &expected);
    let count = split.0.polygons.len();
    for first in 0..count {
        for length in 1..4 {
            let mut doubled = split.clone();
            doubled.0.polygons.extend_from_within(first..count.min(first + length));
            assert_same(&clean(&doubled), &expected);
        }
    }
}

#[test]
fn a_lone_polygon_on_a_face_is_paint() {
    let window = [[1.0, 0.0, 1.0], [1.5, 0.0, 1.0], [1.5, 0.0, 1.5], [1.0, 0.0, 1.5]];
    let door = [[2.0, 0.0, 0.0], [3.0, 0.0, 0.0], [3.0, 0.0, 1.5], [2.0, 0.0, 1.5]];
    let model = Model::blockout().face(&window, "glass").cuboid([0.0; 3], [4.0, 3.0, 2.0], "wall");
    let model = model.face(&door, "door").fill(&rectangle([2.0, -5.0], [3.0, 0.0]), "road");
    let on_grass = model.clone().fill(&rectangle([-9.0; 2], [9.0; 2]), "grass");
    for model in [model.clone(), on_grass.triangulated(), model.turned(31.0).rounded(5)] {
        let shape = clean(&model);
        for (material, area) in [("glass", 0.25), ("door", 1.5), ("road", 5.0), ("wall", 38.25)] {
            assert!((area_of(&shape, material) - area).abs() < 1e-3, "{material}");
        }
    }
}

#[test]
fn an_opening_that_is_hidden_does_no_harm() {
    let outline = rectangle([1.0, 1.0], [2.0, 2.0]);
    let expected = clean(&block().prism(&outline, [2.0, 5.0], "brick"));
    for foot in [2.0, 1.0] {
        let top = at_height(&outline, 5.0);
        assert_same(
            &clean(&block().band(&at_height(&outline, foot), &top, "brick").face(&top, "brick")),
            &expected,
        );
    }
}

#[test]
fn a_solid_that_is_inside_out_is_mended() {
    let expected = clean(&block().cuboid([3.0, 1.0, 0.0], [6.0, 2.0, 3.0], "wall"));
    let shape = clean(&block().cuboid([6.0, 1.0, 0.0], [3.0, 2.0, 3.0], "wall"));
    assert_same(&shape, &expected);
    assert!(shape.notes.iter().any(|note| note.contains("right side out")));
}

#[test]
fn any_unit_works_far_from_the_origin() {
    let expected = clean(&cross_gable().turned(20.0));
    for scale in [1e-3, 1.0, 1e5] {
        let model = cross_gable().turned(20.0).triangulated();
        let far = model.mapped(|point| point.map(|x| f64::from(((x + 3000.0) * scale) as f32)));
        assert_alike(&expected, &clean(&far), |at| at.add_scalar(3000.0) * scale, 2e-3 * scale);
    }
}

#[test]
fn a_town_of_a_thousand_houses_is_within_the_limits() {
    let town = (0..1000).fold(Model::blockout(), |town, i| {
        let [x, y] = [i % 32, i / 32].map(|place| f64::from(place) * 10.0);
        town.house([x, y, 0.0], [x + 6.0, y + 4.0, 3.0], Ridge::X, 1.5, HOUSE)
    });
    assert_eq!(counts(&clean(&town.turned(12.0).triangulated().rounded(4))), (10_000, 6001));
}

#[test]
fn a_large_model_keeps_its_small_details() {
    let model = block().cuboid([1.0, -0.02, 1.0], [2.0, 0.0, 1.5], "glass").cuboid(
        [900.0, 0.0, 0.0],
        [904.0, 3.0, 2.0],
        "wall",
    );
    assert_eq!(counts(&clean(&model)), (24, 16));
}

#[test]
fn boxes_placed_by_eye_are_made_flush() {
    let shape = clean(&block().cuboid([3.0, 0.003, 0.0], [7.0, 3.0, 2.002], "wall"));
    assert_eq!(counts(&shape), (8, 6));
    assert!(shape.notes.iter().any(|note| note.contains("for noise")));
}

#[test]
fn noise_that_the_digits_do_not_show_is_found() {
    let model = cross_gable().turned(17.0).triangulated();
    let turn = |model: Model| clean(&model.turned(20.0));
    assert_alike(&turn(model.clone()), &turn(model.rounded(3)), |at| at, 0.01);
}

#[test]
fn faces_back_to_back_are_left_out_with_a_note() {
    let film = [[4.0, 0.0, 0.0], [6.0, 0.0, 0.0], [4.0, 0.0, 2.0]];
    let shape = clean(&block().face(&film, "wall").face(&[film[0], film[2], film[1]], "wall"));
    assert_same(&shape, &clean(&block()));
    assert!(shape.notes.iter().any(|note| note.contains("no thickness")));
}

#[test]
fn paint_keeps_to_slopes_and_open_bottomed_walls() {
    let slope = |x: f64, y: f64| [x, y, 4.0 + y * 2.3 / 3.0];
    let skylight = [slope(1.0, 1.0), slope(2.0, 1.0), slope(2.5, 2.0), slope(1.0, 2.0)];
    let door = [[1.0, 0.0, 0.0], [2.0, 0.0, 0.0], [2.0, 0.0, 2.0], [1.0, 0.0, 2.0]];
    let closed = cross_gable().face(&skylight, "glass").face(&door, "door").turned(40.0);
    let expected = clean(&closed);
    assert_eq!(counts(&expected), (28, 16));
    assert_alike(&expected, &clean(&closed.open_bottomed().triangulated().rounded(4)), |at| at, 1e-3);
}

#[test]
fn a_hipped_roof_and_an_uneven_crystal_survive_rounding() {
    let eaves = at_height(&rectangle([0.0; 2], [4.0, 3.0]), 2.0);
    let ridge = [[1.2, 1.5, 3.1], [2.8, 1.5, 3.1]];
    let hipped = block().loft(&eaves, &[ridge[0], ridge[1], ridge[1], ridge[0]], "roof");
    let waist = [[2.0, 0.1], [0.3, 1.7], [-1.5, 0.2], [-0.9, -1.1], [0.4, -2.2]];
    let crystal = Model::blockout().spire(&waist, 0.0, [0.2, 0.3, 2.0], "ice").spire(
        &waist,
        0.0,
        [-0.3, 0.1, -2.7],
        "ice",
    );
    for (model, expected) in [(hipped, (10, 9)), (crystal, (7, 10))] {
        assert_eq!(counts(&clean(&model.turned(33.0).rounded(4))), expected);
    }
}
