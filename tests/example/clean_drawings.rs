//! 2D drawings.

use crate::clean_checks::{area_of, assert_alike, clean, counts, name, refusal};
use crate::models::{Model, at_height, rectangle, regular};

fn square(model: Model, low: f64, high: f64, material: &str) -> Model {
    model.fill(&rectangle([low; 2], [high; 2]), material)
}

#[test]
fn later_fills_cover_earlier_ones() {
    let shape =
        clean(&square(square(square(Model::drawing(), 0.0, 4.0, "red"), 2.0, 6.0, "blue"), 5.0, 7.0, "red"));
    assert_eq!((area_of(&shape, "red"), area_of(&shape, "blue")), (16.0, 15.0));
    assert_eq!((shape.ground, name(&shape.faces[0]), shape.plot), (Some(0), "none", None));
}

#[test]
fn equal_fills_merge_unless_a_line_parts_them() {
    let rooms = Model::drawing()
        .fill(&rectangle([0.0; 2], [2.0; 2]), "room")
        .fill(&rectangle([5.0, 0.0], [2.0; 2]), "room");
    assert_eq!(counts(&clean(&rooms)), (4, 2));
    assert_eq!(counts(&clean(&rooms.clone().stroke(&[[2.0, 0.0], [2.0, 2.0]]))), (6, 3));
    assert_eq!(counts(&clean(&rooms.stroke(&[[2.0, 0.0], [2.0, 1.0]]))), (6, 2), "a dead end");
}

#[test]
fn a_fill_hides_the_lines_under_it() {
    let shape = clean(&square(Model::drawing().stroke(&[[-2.0, 1.0], [5.0, 1.0]]), 0.0, 2.0, "roof"));
    assert_eq!(counts(&shape), (8, 2));
}

#[test]
fn lines_cross_and_enclose_unpainted_faces() {
    let cross =
        Model::drawing().stroke(&[[-2.0, 0.0], [0.5, 0.0], [2.0, 0.0]]).stroke(&[[0.0, -2.0], [0.0, 2.0]]);
    assert_eq!(counts(&clean(&cross)), (5, 1));
    let shape = clean(&cross.stroke(&[[2.0, 0.0], [0.0, 2.0]]));
    assert_eq!((counts(&shape), area_of(&shape, "none")), ((5, 2), 0.0));
    assert_eq!(counts(&clean(&Model::drawing().stroke(&[[0.0; 2], [3.0, 0.0]]))), (2, 1));
}

#[test]
fn squares_may_touch_at_a_corner() {
    assert_eq!(counts(&clean(&square(square(Model::drawing(), 0.0, 1.0, "red"), 1.0, 2.0, "red"))), (7, 3));
}

#[test]
fn both_fill_rules_are_followed() {
    let rings = [[0.0, 4.0], [1.0, 3.0]].map(|[low, high]| at_height(&rectangle([low; 2], [high; 2]), 0.0));
    let mut model = Model::drawing().polygon(rings.to_vec(), "red");
    assert_eq!(area_of(&clean(&model), "red"), 16.0);
    model.0.polygons[0].even_odd = true;
    assert_eq!(area_of(&clean(&model), "red"), 12.0);
}

#[test]
fn a_rectangle_round_everything_is_the_ground() {
    let page = Model::drawing().fill(&rectangle([-5.0; 2], [15.0, 5.0]), "grass");
    let model = square(page.clone(), 0.0, 1.0, "red");
    for shape in [clean(&model), clean(&model.triangulated())] {
        assert_eq!(
            (counts(&shape), name(&shape.faces[0]), shape.plot),
            ((4, 2), "grass", Some([20.0, 10.0]))
        );
    }
    assert_eq!((counts(&clean(&page)), clean(&page).plot), ((4, 2), None));
}

#[test]
fn rounded_lines_become_parallel() {
    let model = Model::drawing()
        .fill(&regular(6, [0.0; 2], 40.0), "red")
        .fill(&regular(6, [50.0, 9.0], 23.0), "blue");
    let model = model.stroke(&[[-60.0, 3.0], [90.0, 3.0]]).stroke(&[[-20.0, 3.0], [-20.0, 9.0]]).turned(13.0);
    for decimals in [2, 3] {
        assert_alike(&clean(&model), &clean(&model.clone().rounded(decimals)), |at| at, 0.03);
    }
}

#[test]
fn a_circle_is_refused() {
    assert!(refusal(&Model::drawing().fill(&regular(48, [0.0; 2], 9.0), "red")).contains("curve"));
}
