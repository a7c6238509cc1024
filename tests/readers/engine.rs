use graftwork::example::{Example, Material, Stroke, Up};
use graftwork::mesh::{Axes, Convention, Mesh};

use crate::scenes::{courtyard, town};

const SOLID: [Axes; 5] = [Axes::Core, Axes::Gltf, Axes::Godot, Axes::Unity, Axes::Unreal];
const CORNER: [[f32; 3]; 3] = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0]];

fn named(name: &str) -> Material {
    Material { name: name.into(), color: None }
}

#[test]
fn a_converted_mesh_comes_back_through_every_axes() {
    let cases = SOLID.map(|axes| (axes, town(2))).into_iter().chain([(Axes::Canvas, courtyard())]);
    for (axes, scene) in cases {
        let mesh = Mesh::new(&scene.grammar, &scene.snapshot);
        let convention = Convention { axes, scale: 64.0 };
        let (mut example, mut outlines) = (Example::default(), Example::default());
        for surface in mesh.clone().converted(convention).surfaces {
            example
                .add_triangles(convention, named(&surface.name), &surface.positions, &surface.triangles)
                .unwrap();
            for triangle in &surface.triangles {
                let points = triangle.map(|corner| surface.positions[corner as usize]);
                outlines.add_outline(convention, named(&surface.name), &points).unwrap();
            }
        }
        let expected = mesh.surfaces.iter().enumerate().flat_map(|(material, surface)| {
            let at = |corner: u32| surface.positions[corner as usize].map(f64::from);
            surface.triangles.iter().map(move |triangle| (material, triangle.map(at).to_vec()))
        });
        assert!(example.polygons.len() > 4);
        assert!(
            example.polygons.iter().map(|polygon| (polygon.material, polygon.rings.concat())).eq(expected),
            "{axes:?}"
        );
        let kind = if axes == Axes::Canvas { (true, None) } else { (false, Some(Up::Z)) };
        assert_eq!((example.flat, example.up), kind);
        assert_eq!(outlines, example);
    }
}

#[test]
fn a_line_lies_over_the_polygons_before_it() {
    let canvas = Convention { axes: Axes::Canvas, scale: 2.0 };
    let mut example = Example::default();
    example.add_outline(canvas, named("floor"), &CORNER).unwrap();
    example.add_line(canvas, &[[2.0, 4.0, 9.0], [6.0, 4.0, 9.0]]).unwrap();
    assert_eq!(example.strokes, [Stroke { points: vec![[1.0, -2.0, 0.0], [3.0, -2.0, 0.0]], layer: 1 }]);
}

#[test]
fn bad_arrays_are_refused_and_add_nothing() {
    let (solid, canvas) = (Convention::default(), Axes::Canvas.into());
    let mut example = Example::default();
    example.add_outline(solid, named("wall"), &CORNER).unwrap();
    let before = example.clone();
    let results = [
        (
            example.add_triangles(solid, named("a"), &CORNER, &[[0, 1, 2], [0, 1, 3]]),
            "triangle 1: it uses position 3",
        ),
        (example.add_outline(canvas, named("a"), &CORNER), "mixes 2D and 3D"),
        (example.add_line(canvas, &CORNER), "mixes 2D and 3D"),
        (example.add_line(solid, &CORNER), "only a 2D drawing"),
        (example.add_outline(solid, named("a"), &CORNER[..2]), "3 points"),
        (example.add_outline(solid, named("a"), &[[f32::NAN; 3]; 3]), "finite"),
        (example.add_outline(Convention { scale: 0.0, ..solid }, named("a"), &CORNER), "more than 0"),
    ];
    for (result, words) in results {
        assert!(result.unwrap_err().to_string().contains(words), "{words}");
    }
    assert_eq!(example, before);
}
