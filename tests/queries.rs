//! Asking a finished drawing about its faces.

use graftwork::mesh::{Axes, FaceFinder, Mesh};
use graftwork::{Generator, Rulebook, Settings, Snapshot, builtin};

fn grown() -> (Rulebook, Snapshot) {
    let rulebook = Rulebook::from_bytes(builtin::DEFAULT.source.as_bytes()).unwrap();
    let mut generator =
        Generator::new(&rulebook, &Settings { steps: Some(30), ..Settings::default() }).unwrap();
    generator.run();
    (rulebook, generator.snapshot())
}

#[test]
fn the_middle_of_each_triangle_is_on_its_face() {
    let (rulebook, snapshot) = grown();
    for axes in [Axes::Core, Axes::Godot, Axes::Unreal] {
        let mesh = Mesh::new(rulebook.grammar(), &snapshot).converted(axes.into());
        assert!(!mesh.surfaces.is_empty());
        let finder = FaceFinder::new(&mesh);
        for surface in &mesh.surfaces {
            for (triangle, &face) in surface.triangles.iter().zip(&surface.source_faces) {
                let corners = triangle.map(|corner| surface.positions[corner as usize]);
                let middle = [0, 1, 2].map(|axis| corners.iter().map(|at| at[axis]).sum::<f32>() / 3.0);
                assert_eq!(mesh.face_at(middle, 0.01), Some(face));
                for (point, tolerance) in [(middle, 0.01), (corners[0], 0.0), (middle.map(|x| x + 0.4), 1.0)]
                {
                    assert_eq!(finder.face_at(point, tolerance), mesh.face_at(point, tolerance));
                }
            }
        }
    }
}

#[test]
fn a_point_beyond_the_tolerance_is_on_no_face() {
    let (rulebook, snapshot) = grown();
    let mesh = Mesh::new(rulebook.grammar(), &snapshot);
    let above = [1.0, 1.0, snapshot.size[2] as f32 + 1.0];
    assert_eq!(mesh.face_at(above, 0.5), None);
    assert!(mesh.face_at(above, f32::MAX).is_some());
    assert_eq!(mesh.face_at([f32::NAN; 3], f32::MAX), None);
    let finder = FaceFinder::new(&mesh);
    assert_eq!(finder.face_at(above, f32::INFINITY), mesh.face_at(above, f32::INFINITY));
    assert_eq!(finder.face_at([f32::NAN; 3], f32::MAX), None);
    assert_eq!(FaceFinder::new(&Mesh::default()).face_at(above, f32::MAX), None);
}

#[test]
fn a_border_leaves_out_the_edges_between_its_faces() {
    let (_, snapshot) = grown();
    let sides: usize = snapshot.faces[0].loops.iter().map(Vec::len).sum();
    assert_eq!(snapshot.border(&[0]).len(), sides);
    let all: Vec<_> = (0..snapshot.faces.len() as u32).collect();
    assert_eq!(snapshot.border(&all).len(), 4, "only the ground's rim has one face");
}
