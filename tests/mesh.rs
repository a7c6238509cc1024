//! Meshes cover their faces exactly, join without cracks, and carry the right attributes.

mod scenes;

use std::collections::{BTreeMap, BTreeSet};

use graftwork::mesh::{Mesh, Surface, face_colors};
use nalgebra::{Rotation3, Vector2, Vector3};
use scenes::{Ring, Scene, area, at_height, courtyard, rectangle, reversed, ring, sides, town};

fn mesh(scene: &Scene) -> Mesh {
    Mesh::new(&scene.grammar, &scene.snapshot)
}

fn names(scene: &Scene) -> Vec<String> {
    mesh(scene).surfaces.into_iter().map(|surface| surface.name).collect()
}

fn corners(surface: &Surface, triangle: &[u32; 3]) -> [[f32; 3]; 3] {
    triangle.map(|corner| surface.positions[corner as usize])
}

/// How often triangles run from one position to another.
fn directed_sides(mesh: &Mesh) -> BTreeMap<([u32; 3], [u32; 3]), usize> {
    let mut counts = BTreeMap::new();
    for surface in &mesh.surfaces {
        for triangle in &surface.triangles {
            let ends = corners(surface, triangle).map(|at| at.map(f32::to_bits));
            sides(&ends).for_each(|side| *counts.entry(side).or_default() += 1);
        }
    }
    counts
}

/// Every triangle has area and faces outward, every face is covered, and every loop segment is a side.
fn assert_exact_cover(scene: &Scene) {
    let mesh = mesh(scene);
    let mut covered = vec![0.0; scene.snapshot.faces.len()];
    for surface in &mesh.surfaces {
        assert_eq!(surface.source_faces.len(), surface.triangles.len());
        for (triangle, &face) in surface.triangles.iter().zip(&surface.source_faces) {
            let area = area(&corners(surface, triangle).map(|at| at.map(f64::from)));
            assert!(area.norm() > 1e-4, "a sliver in face {face}");
            for &corner in triangle {
                let normal = Vector3::from(surface.normals[corner as usize]).cast::<f64>();
                assert!((normal - area.normalize()).norm() < 1e-3, "a wrong normal in face {face}");
            }
            assert!(surface.face_types.contains(&scene.snapshot.faces[face as usize].kind));
            covered[face as usize] += area.norm();
        }
    }
    let directed_sides = directed_sides(&mesh);
    for (face, covered) in scene.snapshot.faces.iter().zip(covered) {
        let at = |&vertex: &u32| scene.snapshot.vertices[vertex as usize].at;
        let rings: Vec<Ring> = face.loops.iter().map(|ring| ring.iter().map(at).collect()).collect();
        let expected = rings.iter().map(|ring| area(ring)).sum::<Vector3<f64>>().norm();
        assert!((covered - expected).abs() < 1e-4 * expected, "covered {covered} of {expected}");
        for (from, to) in rings.iter().flat_map(|ring| sides(ring)) {
            let side = [from, to].map(|at| at.map(|value| (value as f32).to_bits()));
            assert_eq!(directed_sides.get(&side.into()), Some(&1), "from {from:?} to {to:?}");
        }
    }
}

/// The scene as it is, then turned so that rounding bends its straight angles.
fn in_many_attitudes(scene: &mut Scene, check: impl Fn(&Scene)) {
    let rotation = Rotation3::from_euler_angles(0.3, 0.7, 1.1);
    for _ in 0..20 {
        check(scene);
        let positions = scene.snapshot.vertices.iter_mut().map(|vertex| &mut vertex.at);
        for vector in positions.chain(scene.grammar.faces.iter_mut().map(|kind| &mut kind.normal)) {
            *vector = (rotation * Vector3::from(*vector)).into();
        }
    }
}

fn assert_meshes(loops: &[&[[f64; 2]]]) {
    let mut scene = Scene::empty(3);
    scene.add_face("floor", &loops.iter().map(|corners| ring(corners, 0.0)).collect::<Vec<_>>());
    in_many_attitudes(&mut scene, assert_exact_cover);
}

const SQUARE: &[[f64; 2]] = &[[0.0, 0.0], [6.0, 0.0], [6.0, 6.0], [0.0, 6.0]];

#[test]
fn a_closed_shape_with_collinear_vertices_and_a_shaft_is_watertight() {
    let outline =
        ring(&[[0., 0.], [1., 0.], [2., 0.], [6., 0.], [6., 3.], [6., 6.], [0., 6.], [0., 2.]], 0.0);
    let shaft = reversed(&ring(&[[2., 2.], [3., 2.], [4., 2.], [4., 4.], [2., 4.]], 0.0));
    let mut scene = Scene::empty(3);
    scene.add_face("bottom", &[reversed(&outline), reversed(&shaft)]);
    scene.add_face("top", &[at_height(&outline, 2.0), at_height(&shaft, 2.0)]);
    scene.add_walls(&outline, &at_height(&outline, 2.0));
    scene.add_walls(&shaft, &at_height(&shaft, 2.0));
    in_many_attitudes(&mut scene, |scene| {
        assert_exact_cover(scene);
        let sides = directed_sides(&mesh(scene));
        assert!(sides.iter().all(|(&(from, to), &count)| count == 1 && sides.get(&(to, from)) == Some(&1)));
    });
}

#[test]
fn spurs_are_sides_of_the_triangles_on_both_sides() {
    assert_meshes(&[&[
        [0., 0.],
        [3., 0.],
        [3., 2.],
        [4., 3.],
        [3., 2.],
        [3., 0.],
        [6., 0.],
        [6., 6.],
        [0., 6.],
    ]]);
}

#[test]
fn holes_without_area_remove_nothing() {
    let cross: &[[f64; 2]] =
        &[[3., 3.], [2., 3.], [3., 3.], [3., 4.], [3., 3.], [4., 3.], [3., 3.], [3., 2.]];
    assert_meshes(&[SQUARE, &[[1., 1.], [5., 1.]], cross]);
}

#[test]
fn a_hole_of_one_vertex_becomes_a_corner() {
    let mut scene = Scene::empty(3);
    scene.add_face("floor", &[ring(SQUARE, 0.0), vec![[2.0, 3.0, 0.0]]]);
    assert_eq!(mesh(&scene).surfaces[0].triangles.len(), 4);
}

#[test]
fn loops_may_touch_themselves() {
    let pinched_outline = [[0., 0.], [3., 0.], [2., 2.], [4., 2.], [3., 0.], [6., 0.], [6., 6.], [0., 6.]];
    assert_meshes(&[&pinched_outline]);
    let bow_tie = [[1., 1.], [1., 3.], [3., 3.], [3., 5.], [5., 5.], [5., 3.], [3., 3.], [3., 1.]];
    assert_meshes(&[SQUARE, &bow_tie]);
}

#[test]
fn a_ground_with_thousands_of_holes_is_covered_and_always_alike() {
    let scene = town(50);
    assert_exact_cover(&scene);
    assert!(mesh(&scene) == mesh(&scene));
}

#[test]
fn uvs_keep_lengths_run_up_walls_and_continue_across_coplanar_faces() {
    let mut scene = town(2);
    let base = ring(&[[20., 0.], [21., 1.], [23., 3.], [20., 3.]], 0.0);
    scene.add_walls(&base, &at_height(&base, 2.0));
    let (mut uv_in_plane, mut shared) = (BTreeMap::new(), 0);
    for surface in mesh(&scene).surfaces {
        for (a, b) in surface.triangles.iter().flat_map(|triangle| sides(triangle)) {
            let (a, b) = (a as usize, b as usize);
            let length = (Vector3::from(surface.positions[a]) - Vector3::from(surface.positions[b])).norm();
            assert!(
                ((Vector2::from(surface.uvs[a]) - Vector2::from(surface.uvs[b])).norm() - length).abs()
                    < 1e-4
            );
        }
        for ((at, normal), uv) in surface.positions.iter().zip(&surface.normals).zip(&surface.uvs) {
            match normal[2] {
                0.0 => assert!((uv[1] - at[2]).abs() < 1e-6),
                1.0 => assert_eq!(*uv, [at[0], at[1]]),
                _ => {}
            }
            if let Some(other) = uv_in_plane.insert([at, normal].map(|vector| vector.map(f32::to_bits)), *uv)
            {
                assert_eq!(other, *uv);
                shared += 1;
            }
        }
    }
    assert_eq!(shared, 2);
}

#[test]
fn a_flat_drawing_has_all_its_lines_and_no_background() {
    let scene = courtyard();
    let mesh = mesh(&scene);
    assert_eq!(names(&scene), ["floor", "pond"]);
    assert_eq!(mesh.lines.segments.len(), 12);
    assert!(mesh.surfaces.iter().all(|surface| !surface.source_faces.contains(&1)));
}

#[test]
fn an_empty_drawing_has_an_empty_mesh() {
    assert_eq!([2, 3].map(|dims| mesh(&Scene::empty(dims))), [Mesh::default(), Mesh::default()]);
}

#[test]
fn uncoloured_faces_are_grouped_by_role() {
    assert_eq!(names(&town(3)), ["outside", "wall", "slope", "terrace"]);
}

#[test]
fn materials_name_their_surfaces_and_known_ones_choose_the_colour() {
    let mut scene = town(3);
    for kind in &mut scene.grammar.faces {
        kind.material =
            Some(if matches!(&*kind.name, "outside" | "side") { "Old Brick" } else { "m7" }.into());
    }
    assert_eq!(names(&scene), ["Old Brick", "m7_slope", "m7_terrace"]);
}

#[test]
fn surface_names_are_unique_and_do_not_depend_on_the_drawing() {
    let mut scene = courtyard();
    scene.grammar.faces[2].material = Some("floor".into());
    assert_eq!(names(&scene), ["floor", "floor_2"]);
    scene.snapshot.faces.remove(0);
    assert_eq!(names(&scene), ["floor_2"]);
}

#[test]
fn types_that_agree_in_material_and_colour_share_a_surface() {
    let mut scene = courtyard();
    scene.grammar.faces.iter_mut().for_each(|kind| kind.color = Some([0.25, 0.5, 0.75, 1.0]));
    let [surface] = &mesh(&scene).surfaces[..] else { panic!("expected one surface") };
    assert_eq!((surface.color, &surface.face_types[..]), ([0.25, 0.5, 0.75, 1.0], &[1, 2][..]));
}

#[test]
fn every_type_of_region_has_its_own_default_colour() {
    let mut scene = Scene::empty(2);
    for index in 0..40 {
        scene.add_face(&format!("room {index}"), &[rectangle([f64::from(index), 0.0], [1.0; 2], 0.0)]);
    }
    let colors = face_colors(&scene.grammar).into_iter().flatten().map(|color| color.map(f32::to_bits));
    assert_eq!(colors.collect::<BTreeSet<_>>().len(), 40);
}
