//! Finding the ground, and which way is up.

use graftwork::example::{Footing, Shape};

use crate::clean_checks::{assert_alike, assert_exact, clean, counts, name, volume};
use crate::models::{Model, Ridge, at_height, rectangle, regular};

fn house_on(model: Model, floor: f64) -> Model {
    model.house([0.0, 0.0, floor], [6.0, 4.0, 3.0], Ridge::X, 2.0, ["wall", "roof"])
}

fn lawn() -> Model {
    Model::blockout().fill(&rectangle([-10.0; 2], [20.0, 10.0]), "grass")
}

fn slab() -> Model {
    Model::blockout().cuboid([-10.0, -10.0, -1.0], [20.0, 10.0, 0.0], "earth").topped("grass")
}

/// The lawn with the house's floor cut out, as one polygon with a slit.
fn keyhole() -> Model {
    let rim = [[-10.0, -10.0], [20.0, -10.0], [20.0, 10.0], [-10.0, 10.0], [-10.0, -10.0]];
    let hole = [[0.0, 0.0], [0.0, 4.0], [6.0, 4.0], [6.0, 0.0], [0.0, 0.0]];
    house_on(Model::blockout(), 0.0).open_bottomed().fill(&[rim, hole].concat(), "grass")
}

#[test]
fn every_kind_of_ground_gives_the_same_shape() {
    let expected = clean(&keyhole());
    assert_eq!((counts(&expected), expected.ground, name(&expected.faces[0])), ((10, 7), Some(0), "grass"));
    let face_down = Model::blockout().fill(&rectangle([20.0, -10.0], [-10.0, 10.0]), "grass");
    let open =
        house_on(Model::blockout(), 0.0).open_bottomed().fill(&rectangle([-10.0; 2], [20.0, 10.0]), "grass");
    let standing = [lawn(), slab(), face_down]
        .into_iter()
        .flat_map(|ground| [0.0, -0.5, -2.0].map(|floor| house_on(ground.clone(), floor)));
    for model in standing.chain([open]).flat_map(|model| [model.clone(), model.triangulated()]) {
        let shape = clean(&model);
        assert_alike(&expected, &shape, |at| at, 1e-12);
        assert_eq!(shape.plot, Some([30.0, 20.0]));
    }
}

#[test]
fn a_vast_ground_loses_no_detail() {
    let model = house_on(Model::blockout().fill(&rectangle([-5000.0; 2], [5000.0; 2]), "grass"), 0.0);
    assert_eq!(counts(&clean(&model.cuboid([1.0, -0.05, 1.0], [2.0, 0.0, 2.0], "glass"))), (18, 12));
}

#[test]
fn a_round_slab_is_a_ground_too() {
    let model = house_on(Model::blockout().prism(&regular(32, [0.0; 2], 20.0), [-1.0, 0.0], "grass"), 0.0);
    assert_alike(&clean(&keyhole()), &clean(&model), |at| at, 1e-12);
}

#[test]
fn a_thick_plinth_is_part_of_the_model() {
    let shape = clean(&house_on(Model::blockout().cuboid([-1.0; 3], [7.0, 5.0, 0.0], "stone"), 0.0));
    assert_eq!((counts(&shape), shape.plot), ((18, 12), None));
}

#[test]
fn a_low_model_with_arms_is_no_slab() {
    let dock = Model::blockout().cuboid([-20.0, -2.0, 0.0], [20.0, 2.0, 1.0], "planks");
    let dock = dock.cuboid([-2.0, -20.0, 0.0], [2.0, 20.0, 1.0], "planks");
    let shape = clean(&dock.cuboid([-1.0, -1.0, 1.0], [1.0, 1.0, 3.0], "crate"));
    assert_eq!((counts(&shape), shape.plot), ((32, 19), None));
}

#[test]
fn pits_stay() {
    let (rim, pit) = (rectangle([-10.0; 2], [20.0, 10.0]), rectangle([4.0, 0.0], [0.0, 3.0]));
    let floor = at_height(&rectangle([0.0; 2], [4.0, 3.0]), -0.5);
    let sheet = Model::blockout().polygon(vec![at_height(&rim, 0.0), at_height(&pit, 0.0)], "grass");
    let sheet = sheet.band(&at_height(&pit, -0.5), &at_height(&pit, 0.0), "earth").face(&floor, "water");
    let bottom = at_height(&rectangle([20.0, -10.0], [-10.0, 10.0]), -1.0);
    let slab =
        sheet.clone().band(&at_height(&rim, -1.0), &at_height(&rim, 0.0), "earth").face(&bottom, "earth");
    for shape in [clean(&sheet), clean(&slab)] {
        assert_eq!((counts(&shape), volume(&shape), name(&shape.faces[0])), ((8, 6), -6.0, "grass"));
    }
}

#[test]
fn a_flat_base_or_an_open_bottom_gets_a_ground() {
    let closed = house_on(Model::blockout(), 0.0).cuboid([0.0; 3], [2.0, 7.0, 2.0], "wall");
    let shape = clean(&closed);
    assert_eq!((name(&shape.faces[0]), shape.ground, shape.plot), ("ground", Some(0), None));
    assert_alike(&shape, &clean(&closed.open_bottomed()), |at| at, 1e-12);
}

#[test]
fn a_model_with_no_base_floats_and_so_does_one_that_is_told_to() {
    let square = rectangle([-1.0; 2], [1.0; 2]);
    let crystal = Model::blockout().spire(&square, 0.0, [0.0, 0.0, 2.0], "ice").spire(
        &square,
        0.0,
        [0.0, 0.0, -2.0],
        "ice",
    );
    assert_eq!((counts(&clean(&crystal)), clean(&crystal).ground), ((6, 8), None));
    let shape = Shape::from_example(&house_on(slab(), 0.0).0, Footing::Floating).unwrap();
    assert_exact(&shape);
    assert_eq!((counts(&shape), shape.ground), ((18, 12), None));
}

#[test]
fn up_is_found() {
    let steps =
        Model::blockout().cuboid([0.0; 3], [6.0, 6.0, 2.0], "wall").cuboid([1.0; 3], [4.0; 3], "wall");
    let closed = house_on(Model::blockout(), 0.0);
    let along_y = closed.clone().turned(90.0);
    for model in [keyhole(), house_on(slab(), 0.0), closed.clone().open_bottomed(), closed, along_y, steps] {
        for (mut exported, axis) in [(model.clone(), "z"), (model.clone().y_up(), "y")] {
            exported.0.up = None;
            let shape = clean(&exported);
            assert!(shape.notes[0].starts_with(&format!("Took {axis} as up")), "{:?}", shape.notes);
            assert_alike(&clean(&model), &shape, |at| at, 1e-12);
        }
    }
}

#[test]
fn y_is_up_on_a_tie() {
    let mut model = Model::blockout().cuboid([0.0; 3], [1.0, 2.0, 3.0], "wall");
    model.0.up = None;
    assert_eq!(clean(&model).vertices[7], [1.0, 0.0, 2.0]);
}
