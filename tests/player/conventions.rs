//! Each engine's axes, units and winding, on shapes that have no symmetry.

use graftwork::mesh::{Axes, Convention, Mesh};
use nalgebra::Vector3;

use crate::{CAMP, GARDENS, SMALL, loaded};

fn mesh(grammar: &[u8], convention: Convention) -> Mesh {
    let mut player = loaded(grammar, SMALL);
    player.finish();
    player.set_convention(convention);
    player.view().unwrap().mesh.clone()
}

/// For each triangle, its edges' cross product and its normal.
fn orientations(mesh: &Mesh) -> impl Iterator<Item = (Vector3<f32>, Vector3<f32>)> {
    mesh.surfaces.iter().flat_map(|surface| {
        surface.triangles.iter().map(|triangle| {
            let [a, b, c] = triangle.map(|corner| Vector3::from(surface.positions[corner as usize]));
            ((b - a).cross(&(c - a)), surface.normals[triangle[0] as usize].into())
        })
    })
}

#[test]
fn each_engine_gets_the_same_shape_facing_outwards() {
    // Axes, where (1, 2, 3) goes, whether they are right-handed, and whether front faces are clockwise.
    for (axes, point, right_handed, clockwise) in [
        (Axes::Core, [1.0, 2.0, 3.0], true, false),
        (Axes::Gltf, [1.0, 3.0, -2.0], true, false),
        (Axes::Godot, [1.0, 3.0, -2.0], true, true),
        (Axes::Unity, [1.0, 3.0, 2.0], false, true),
        (Axes::Unreal, [100.0, -200.0, 300.0], false, false),
    ] {
        let convention = Convention::from(axes);
        assert_eq!(convention.point([1.0, 2.0, 3.0]), point);
        // A shape is mirrored unless its coordinates flip exactly when the handedness does.
        let [x, y, z] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]
            .map(|v| Vector3::from(convention.direction(v)));
        assert_eq!(x.cross(&y) == z, right_handed, "{axes:?}");
        let mesh = mesh(CAMP, convention);
        assert!(orientations(&mesh).count() > 50);
        for (cross, normal) in orientations(&mesh) {
            assert_eq!(cross.dot(&normal) > 0.0, right_handed != clockwise, "{axes:?}");
        }
    }
}

#[test]
fn textures_stay_upright_and_keep_their_scale() {
    let core = mesh(CAMP, Convention::default());
    for (axes, v) in [(Axes::Unity, 1.0), (Axes::Godot, -1.0), (Axes::Unreal, -1.0)] {
        let uvs = core.surfaces[1].uvs.iter().map(|uv| [uv[0], uv[1] * v]);
        assert_eq!(mesh(CAMP, axes.into()).surfaces[1].uvs, uvs.collect::<Vec<_>>());
    }
}

#[test]
fn a_canvas_has_y_down_in_pixels() {
    let mesh = mesh(GARDENS, Convention { axes: Axes::Canvas, scale: 10.0 });
    assert!(mesh.lines.positions.contains(&[160.0, -120.0, 0.0]));
    assert!(orientations(&mesh).all(|(cross, _)| cross.z > 0.0));
}
