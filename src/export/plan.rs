//! A drawing seen from above, as a flat picture.

use std::collections::BTreeMap;

use super::color::Color;
use super::patches;
use super::picture::{Picture, Pixel, Shape, line_width};
use super::render::depth::{self, DepthMap};
use super::view::{ABOVE, Point, View, bounds, point};
use crate::mesh::{LINE_COLOR, Mesh, face_colors};
use crate::snapshot::Face;
use crate::{Grammar, Snapshot};

const WIDEST_LINE: f32 = 2.0;

/// A face whose normal rises less than this is a wall, and has no area in a plan.
const LEAST_RISE: f32 = 1e-3;

/// `dressed` is the whole mesh with its props, if there is a dressing.
pub fn draw(grammar: &Grammar, snapshot: &Snapshot, dressed: Option<Mesh>) -> Picture {
    let points = || snapshot.vertices.iter().map(|vertex| point(vertex.at));
    let view = View::of_drawing(ABOVE, points());
    let at: Vec<Point> = points().map(|point| view.project(point)).collect();
    let (_, extent) = bounds(at.iter().copied());
    // A drawing that is one straight line still has room on either side of it.
    let area = extent.x.max(100.0) * extent.y.max(100.0);
    let colors = face_colors(grammar);
    let rings = |face: &Face| -> Vec<Vec<Pixel>> {
        face.loops.iter().map(|ring| ring.iter().map(|&vertex| at[vertex as usize].xy()).collect()).collect()
    };

    let mut shapes = Vec::new();
    if snapshot.dims == 2 {
        let fill =
            |face: &Face| colors[face.kind as usize].map(|color| Shape::Fill { loops: rings(face), color });
        shapes.extend(snapshot.faces.iter().filter_map(fill));
        let ends = snapshot.edges.iter().map(|edge| [edge.from, edge.to].map(|end| at[end as usize].xy()));
        let segments: Vec<_> = ends.collect();
        shapes.push(Shape::Lines {
            width: line_width(&segments, area, WIDEST_LINE),
            segments,
            color: LINE_COLOR,
        });
    } else {
        let faces: Vec<_> =
            painting_order(grammar, snapshot, view).map(|face| &snapshot.faces[face]).collect();
        let borders: Vec<_> = faces.iter().map(|face| sides(&rings(face))).collect();
        let width = line_width(&borders.concat(), area, WIDEST_LINE / 2.0);
        for (face, segments) in faces.into_iter().zip(borders) {
            let kind = face.kind as usize;
            let color =
                relief(colors[kind].unwrap_or_default(), point(grammar.faces[kind].normal).normalize());
            shapes.push(Shape::Fill { loops: rings(face), color });
            shapes.push(Shape::Lines { segments, width, color: LINE_COLOR });
        }
    }
    shapes.extend(dressed.into_iter().flat_map(|mesh| dressing(mesh, view)));
    Picture { title: grammar.name.clone(), size: view.size, shapes }
}

fn sides(rings: &[Vec<Pixel>]) -> Vec<[Pixel; 2]> {
    rings
        .iter()
        .flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)).map(|(a, b)| [*a, *b]))
        .collect()
}

/// Lightens slopes that face the top left and darkens the opposite ones, as maps do.
fn relief([red, green, blue, _]: Color, normal: Point) -> Color {
    let shade = 1.0 + normal.dot(&Point::new(-0.12, 0.2, 0.0));
    let [red, green, blue] = [red, green, blue].map(|channel| (channel * shade).min(1.0));
    [red, green, blue, 1.0]
}

/// The sides of props, walls and sweeps that show from above, from the lowest to the highest.
fn dressing(mut mesh: Mesh, view: View) -> Vec<Shape> {
    mesh.surfaces.iter_mut().for_each(|surface| surface.retain_facing(|[_, _, z]| z > LEAST_RISE));
    let patches = patches::relabel(&mut mesh);
    let mut shown = BTreeMap::new();
    let depths = DepthMap::new(view.magnified(2), depth::triangles(&mesh));
    for patch in depths.hits.iter().filter_map(|hit| hit.face()).filter(|&patch| patches[patch].is_added) {
        shown.entry(patch).or_insert((f32::MIN, Vec::new()));
    }
    for (corners, patch) in depth::triangles(&mesh) {
        if let Some((top, loops)) = shown.get_mut(&(patch as usize)) {
            *top = corners.iter().map(|corner| corner.z).fold(*top, f32::max);
            loops.push(corners.map(|corner| view.project(corner).xy()).to_vec());
        }
    }
    let mut shown: Vec<_> =
        shown.into_iter().map(|(patch, (top, loops))| (top, patches[patch], loops)).collect();
    shown.sort_by(|one, other| one.0.total_cmp(&other.0));
    shown
        .into_iter()
        .map(|(_, patch, loops)| Shape::Fill { loops, color: relief(patch.color, patch.normal) })
        .collect()
}

/// The faces that look up, each after all that it covers. Heights alone cannot tell: a slope may pass over
/// one level face and under a lower one. So a depth map says which face covers which.
fn painting_order(grammar: &Grammar, snapshot: &Snapshot, view: View) -> impl Iterator<Item = usize> {
    let rises = |face: &Face| point(grammar.faces[face.kind as usize].normal).normalize().z > LEAST_RISE;
    let looks_up: Vec<_> = snapshot.faces.iter().map(rises).collect();
    let mesh = Mesh::new(grammar, snapshot);
    let triangles = depth::triangles(&mesh).filter(|&(_, face)| looks_up[face as usize]);
    let depths = DepthMap::new(view.magnified(2), triangles.clone());

    let mut covers = vec![Vec::new(); snapshot.faces.len()];
    for (corners, face) in triangles {
        depth::scan(&depths.view, corners, |run, _, _| {
            for top in depths.hits[run].iter().filter(|hit| hit.face != face).filter_map(|hit| hit.face()) {
                if covers[top].last() != Some(&(face as usize)) {
                    covers[top].push(face as usize);
                }
            }
        });
    }

    // Overlaps too small for the map to see go by height, as do faces that cover one another in a ring.
    let lowest = |face: &Face| {
        face.loops
            .iter()
            .flatten()
            .map(|&vertex| snapshot.vertices[vertex as usize].at[2])
            .fold(f64::MAX, f64::min)
    };
    let heights: Vec<_> = snapshot.faces.iter().map(lowest).collect();
    let lowest_last = |a: &usize, b: &usize| heights[*b].total_cmp(&heights[*a]);
    let mut roots: Vec<_> = (0..looks_up.len()).filter(|&face| looks_up[face]).collect();
    roots.sort_by(lowest_last);
    covers.iter_mut().for_each(|covered| covered.sort_by(lowest_last));
    covered_first(roots, covers).into_iter()
}

/// A depth-first topological order. Each list is taken from its end.
fn covered_first(mut roots: Vec<usize>, mut covers: Vec<Vec<usize>>) -> Vec<usize> {
    let mut seen = vec![false; covers.len()];
    let (mut order, mut path) = (Vec::new(), Vec::<usize>::new());
    while !(path.is_empty() && roots.is_empty()) {
        match path.last().map_or(&mut roots, |&face| &mut covers[face]).pop() {
            Some(face) if std::mem::replace(&mut seen[face], true) => {}
            Some(face) => path.push(face),
            None => order.extend(path.pop()),
        }
    }
    order
}
