//! A dressed drawing looks the same in every engine.

use graftwork::dress::Dressed;
use graftwork::mesh::{Axes, Convention};
use nalgebra::Vector3;
use serde_json::json;

use crate::grown;

#[test]
fn every_corner_of_every_prop_lands_in_the_same_place() {
    let flags = json!({ "faces": "*", "scatter": 0.02, "place": "flag", "tilt": true, "rotate": [0, 360], "stretch": [0.2, 0.3, 0.5] });
    let (grammar, snapshot) = grown("hamlet", &json!({ "decorations": [flags] }));
    let core = Dressed::new(&grammar, &snapshot, &grammar.guide).unwrap().instances.remove(0);
    assert!(core.transforms.iter().any(|transform| transform.rotation[0].abs() > 0.1));
    for axes in [Axes::Gltf, Axes::Godot, Axes::Unity, Axes::Unreal] {
        let convention = Convention::from(axes);
        let mut dressed = Dressed::in_convention(&grammar, &snapshot, &grammar.guide, convention).unwrap();
        let engine = dressed.instances.remove(0);
        let [own, theirs] = [&core, &engine].map(|prop| &prop.mesh.as_ref().unwrap().surfaces[1].positions);
        for (before, after) in core.transforms.iter().zip(&engine.transforms) {
            assert!(after.scale.iter().all(|&scale| scale > 0.0));
            for (&own, &theirs) in own.iter().zip(theirs) {
                let expected = Vector3::from(convention.point(before.point(own).map(f64::from)));
                assert!(
                    (expected - Vector3::from(after.point(theirs))).norm() < 1e-3 * convention.scale,
                    "{axes:?}"
                );
            }
        }
    }
}

#[test]
fn a_canvas_is_never_extruded() {
    let plan = json!({
        "extrude": { "floors": { "living": 1 }, "walls": [{}] },
        "decorations": [{ "faces": "living", "scatter": 1, "place": "barrel", "rotate": 90 }],
    });
    let (grammar, snapshot) = grown("apartments", &plan);
    let [canvas, solid] = [Axes::Canvas, Axes::Godot]
        .map(|axes| Dressed::in_convention(&grammar, &snapshot, &grammar.guide, axes.into()).unwrap());
    assert!(solid.extruded && solid.mesh.lines.segments.is_empty());
    assert!(solid.mesh.surfaces.iter().any(|surface| surface.name == "wall"));
    assert!(solid.instances[0].transforms.iter().all(|transform| transform.position[1] == 1.0));
    assert!(!canvas.extruded && !canvas.mesh.lines.segments.is_empty());
    let barrel = canvas.instances[0].transforms[0];
    assert_eq!(barrel.position[2], 0.0);
    // North is up on the screen.
    assert!((barrel.point([1.0, 0.0, 0.0])[1] - barrel.position[1] + 1.0).abs() < 1e-4);
}
