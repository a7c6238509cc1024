//! The oracle must pass valid drawings and catch each kind of fault, or the tests that rely on it prove nothing.

#[path = "../common/oracle/mod.rs"]
mod oracle;
mod scene;

use graftwork::{Grammar, Snapshot};
use nalgebra::{Rotation3, Vector3};
use scene::{Point, Scene, flat, reversed, square};

#[track_caller]
fn assert_valid(scene: Scene) {
    let (grammar, drawing) = scene.build();
    assert_eq!(oracle::faults(&grammar, &drawing), [""; 0]);
}

#[track_caller]
fn assert_fault(scene: Scene, expected: &str) {
    assert_fault_after(scene, |_, _| {}, expected);
}

#[track_caller]
fn assert_fault_after(scene: Scene, spoil: impl FnOnce(&mut Grammar, &mut Snapshot), expected: &str) {
    let (mut grammar, mut drawing) = scene.build();
    spoil(&mut grammar, &mut drawing);
    let found = oracle::faults(&grammar, &drawing);
    assert!(found.iter().any(|fault| fault.contains(expected)), "no {expected:?} in {found:#?}");
}

fn tile(x: f64, y: f64, side: f64) -> Vec<Point> {
    square(x, y, 0.0, side)
}

fn room() -> Scene {
    Scene::new(2).region(1, &[tile(1.0, 1.0, 3.0)])
}

fn cube() -> Scene {
    Scene::new(3).cube([2.0, 2.0, 2.0], 6.0)
}

/// A ground at z = 5 with these holes.
fn ground(holes: &[Vec<Point>]) -> Scene {
    let loops: Vec<_> =
        [square(0.0, 0.0, 5.0, 20.0)].into_iter().chain(holes.iter().cloned().map(reversed)).collect();
    Scene::new(3).face(&loops)
}

#[test]
fn passes_valid_flat_drawings() {
    assert_valid(Scene::new(2));
    assert_valid(room());
    // Neighbours along an edge and at a corner.
    assert_valid(room().region(2, &[tile(4.0, 1.0, 3.0)]).region(1, &[tile(7.0, 4.0, 2.0)]));
    // A branching line, with a straight vertex.
    assert_valid(Scene::new(2).unlisted(0, &flat([[1, 1], [3, 1], [5, 1], [3, 1], [3, 4], [3, 1]])));
    // A line in a room, and one that runs in from its corner.
    let outline = flat([[1, 1], [3, 3], [1, 1], [9, 1], [9, 9], [1, 9]]);
    assert_valid(Scene::new(2).region(1, &[outline, flat([[5, 5], [7, 6]])]));
    // An island in a courtyard of the background's type.
    let (court, island) = (tile(2.0, 2.0, 6.0), tile(3.0, 3.0, 1.0));
    let walls = Scene::new(2).region(1, &[tile(1.0, 1.0, 8.0), reversed(court.clone())]);
    assert_valid(walls.region(0, &[court, reversed(island.clone())]).region(2, &[island]));
    // A region that meets itself at a corner.
    let pinched = flat([[1, 1], [3, 5], [5, 3], [1, 1], [9, 1], [9, 9], [1, 9]]);
    assert_valid(Scene::new(2).region(1, &[pinched]).region(2, &[flat([[1, 1], [5, 3], [3, 5]])]));
}

#[test]
fn passes_valid_solids() {
    assert_valid(cube().cube([2.0, 2.0, 8.001], 6.0).cube([8.001, 2.0, 2.0], 6.0));
    assert_valid(cube().prism(reversed(square(3.0, 3.0, 3.0, 2.0)), 2.0));
    let (house, pit) = (square(1.0, 1.0, 5.0, 3.0), square(10.0, 10.0, 5.0, 9.9));
    let town = ground(&[house.clone(), pit.clone()]).extrude(&house, 2.0).extrude(&pit, -4.0);
    assert_valid(town.cube([12.0, 12.0, 2.0], 1.0).cube([2.0, 2.0, 9.0], 5.0));
}

#[test]
fn passes_tilted_solids_whose_types_are_rounded() {
    let (mut grammar, mut drawing) = cube().cube([2.0, 2.0, 9.0], 3.0).build();
    let tilt = Rotation3::from_euler_angles(0.3, 0.2, 0.1);
    let rounded =
        |vector: Point| (tilt * Vector3::from(vector).normalize()).map(|part| (part * 1e4).round() / 1e4);
    grammar.faces.iter_mut().for_each(|face| face.normal = rounded(face.normal).into());
    grammar.edges.iter_mut().for_each(|edge| edge.dir = rounded(edge.dir).into());
    for vertex in &mut drawing.vertices {
        vertex.at = (tilt * Vector3::from(vertex.at)).add_scalar(4.0).into();
    }
    assert_eq!(oracle::faults(&grammar, &drawing), [""; 0]);
}

#[test]
fn catches_unreadable_drawings() {
    assert_fault_after(room(), |_, drawing| drawing.dims = 3, "the drawing is 3D");
    assert_fault_after(room(), |_, drawing| drawing.vertices[0].kind = 99, "vertex 0: no such type");
    assert_fault_after(room(), |_, drawing| drawing.vertices[0].at[0] = f64::NAN, "not finite");
    assert_fault_after(room(), |_, drawing| drawing.edges[1].to = 99, "edge 1: no such");
    assert_fault_after(room(), |_, drawing| drawing.vertices[1].at = drawing.vertices[0].at, "has no length");
    assert_fault_after(room(), |_, drawing| drawing.faces[0].loops[0][0] = 99, "face 0: no such");
    assert_fault_after(room(), |_, drawing| drawing.faces[0].loops.clear(), "lacks a loop");
}

#[test]
fn catches_parts_that_break_their_types() {
    assert_fault_after(room(), |_, drawing| drawing.vertices[0].kind = 1, "vertex 0: its edges are not");
    assert_fault_after(room(), |_, drawing| drawing.vertices[1].at[1] += 0.01, "edge 0: does not run along");
    assert_fault_after(
        room(),
        |grammar, _| grammar.edges[0].dir = [-1.0, 0.0, 0.0],
        "edge 0: does not run along",
    );
    assert_fault_after(room(), |grammar, _| grammar.edges[0].length.max = 2.99, "length 3 is outside");
    assert_fault_after(room(), |grammar, _| grammar.edges[0].length.min = 3.01, "length 3 is outside");
    assert_fault_after(room(), |grammar, _| grammar.edges[0].length.tile = Some(2.0), "not a multiple of 2");
    assert_fault_after(room(), |grammar, _| grammar.edges[0].splice = true, "a splice was left");
    assert_fault_after(room(), |grammar, _| grammar.vertices[0].splice = true, "joint was left");
    assert_fault_after(room(), |_, drawing| drawing.size[0] = 3.9, "outside the volume");
    assert_fault(Scene::new(2).region(1, &[square(1.0, 1.0, 0.5, 3.0)]), "outside the volume");
    assert_fault(Scene::new(3).cube([1.0, 1.0, -0.1], 2.0), "outside the volume");
}

#[test]
fn lets_tiles_fit_and_rims_have_any_length() {
    let (mut grammar, drawing) = room().build();
    grammar.edges[0].length.tile = Some(0.1);
    assert_eq!(oracle::faults(&grammar, &drawing), [""; 0]);
    let (mut grammar, drawing) = ground(&[]).build();
    grammar.edges[0].length.max = 1.0;
    assert_eq!(oracle::faults(&grammar, &drawing), [""; 0]);
}

#[test]
fn catches_edges_that_meet() {
    let with_line = |line| room().unlisted(0, &flat(line));
    assert_fault(with_line([[2, 0], [3, 2]]), "cross or touch");
    assert_fault(with_line([[2, 0], [2, 1]]), "cross or touch");
    assert_fault(with_line([[0, 1], [5, 1]]), "cross or touch");
    // From a shared vertex, back along an edge.
    assert_fault(with_line([[1, 1], [2, 1]]), "cross or touch");
    assert_fault(room().region(1, &[tile(4.0 + 1e-8, 4.0, 1.0)]), "cross or touch");
    assert_fault_after(room(), |_, drawing| drawing.edges.push(drawing.edges[0]), "edges 0 and 4 cross");
    assert_fault(cube().cube([5.0, 5.0, 8.0], 6.0), "cross or touch");
}

#[test]
fn catches_loops_that_disagree_with_edges() {
    assert_fault_after(room(), |_, drawing| drawing.faces[0].kind = 2, "has type 2, but side");
    assert_fault_after(room(), |_, drawing| _ = drawing.faces[0].loops[0].pop(), "is no side of an edge");
    assert_fault_after(room(), |_, drawing| drawing.faces.push(drawing.faces[0].clone()), "used twice");
    assert_fault_after(room(), |_, drawing| drawing.faces.clear(), "is in no face");
    assert_fault_after(cube(), |_, drawing| _ = drawing.faces.remove(0), "is in no face");
    assert_fault_after(room(), |grammar, _| grammar.background = 2, "borders type 0, but is in no face");
}

#[test]
fn catches_misshapen_faces() {
    let region = |loops: &[Vec<Point>]| Scene::new(2).region(1, loops);
    let (outline, hole) = (tile(1.0, 1.0, 9.0), reversed(tile(2.0, 2.0, 5.0)));
    assert_fault(region(&[reversed(outline.clone())]), "outline is not counter-clockwise");
    assert_fault(region(&[outline.clone(), tile(2.0, 2.0, 1.0)]), "hole 1 is not clockwise");
    assert_fault(region(&[outline.clone(), reversed(tile(12.0, 2.0, 1.0))]), "loop 1 is not directly inside");
    assert_fault(region(&[outline.clone(), flat([[12, 1], [13, 1]])]), "loop 1 is not directly inside");
    assert_fault(region(&[outline, hole, reversed(tile(3.0, 3.0, 1.0))]), "loop 2 is not directly inside");
    let two_as_one = flat([[1, 1], [3, 1], [3, 3], [5, 3], [5, 5], [3, 3]]);
    assert_fault(region(&[two_as_one]), "wrong turn");

    let floating = square(1.0, 1.0, 5.01, 3.0);
    assert_fault(ground(std::slice::from_ref(&floating)).extrude(&floating, 2.0), "face 0: is not flat");
    assert_fault_after(ground(&[]), |grammar, _| grammar.faces[0].normal = [0.01, 0.0, 1.0], "type's normal");
}

#[test]
fn catches_shapes_in_the_wrong_region() {
    assert_fault(room().region(2, &[tile(2.0, 2.0, 1.0)]), "faces 0 and 1 overlap");
    assert_fault(room().unlisted(0, &flat([[2, 2], [3, 3]])), "lies in face 0");
    assert_fault(room().unlisted(0, &flat([[1, 1], [3, 3]])), "lies in face 0");
    assert_fault(Scene::new(2).unlisted(0, &tile(1.0, 1.0, 3.0)), "bounded, but is not listed");
    let unlisted_court = Scene::new(2).region(1, &[tile(1.0, 1.0, 8.0), reversed(tile(2.0, 2.0, 1.0))]);
    assert_fault(unlisted_court, "bounded, but is not listed");
}

#[test]
fn catches_solids_that_meet() {
    assert_fault(cube().cube([4.0, 4.0, 7.0], 2.0), "pierces face 4");
    assert_fault(cube().cube([4.0, 4.0, 8.0], 2.0), "overlap in one plane");
    let (tip, base) = ([5.0, 5.0, 8.0], square(4.0, 4.0, 10.0, 2.0));
    let spike = (0..4).fold(cube(), |scene, at| scene.face(&[vec![base[(at + 1) % 4], base[at], tip]]));
    assert_fault(spike.face(&[base]), "touches face 4");

    let (near, far) = ([2.0, 2.0, 8.0], [8.0, 8.0, 8.0]);
    assert_fault(cube().face(&[vec![near, far, [5.0, 5.0, 12.0]]]), "touches face 4");
    assert_fault(
        cube().face(&[vec![near, [5.0, 5.0, 6.0], far, [5.0, 5.0, 12.0]]]),
        "cut through each other",
    );
}

#[test]
fn catches_shapes_inside_solids() {
    assert_fault(cube().cube([3.0, 3.0, 3.0], 2.0), "is inside a solid");
    assert_fault(ground(&[]).cube([3.0, 3.0, 1.0], 2.0), "is inside a solid");
    let house = square(1.0, 1.0, 5.0, 6.0);
    assert_fault(
        ground(std::slice::from_ref(&house)).extrude(&house, 6.0).cube([2.0, 2.0, 4.0], 2.0),
        "inside a solid",
    );
    assert_fault(Scene::new(3).prism(reversed(square(3.0, 3.0, 3.0, 2.0)), 2.0), "is inside out");
}
