//! Joins parts that belong together, but share no edge, by edges across the face between them.
//!
//! ```text
//!   +---------+      A roof that overhangs its walls, seen from below. Without the seams the roof would
//!   | \     / |      be a shape that floats, and the walls one that needs a roof to hang from. With them
//!   |  +---+  |      it is one shape, and each rule changes both.
//!   |  +---+  |
//!   | /     \ |
//!   +---------+
//! ```

use std::collections::BTreeSet;

use crate::example::{Face, Shape};
use crate::geometry::{Basis, Segment, Vec3};
use crate::grammar::limits::PORTS;

/// A face round one hole is a frame if it is evenly wide, and the hole is this many times wider.
const FRAME: f64 = 4.0;

/// Seams the frames, such as parapets, and whatever would otherwise have nothing to stand on.
pub fn add_seams(shape: &mut Shape) {
    let mut edges_at = vec![0; shape.vertices.len()];
    shape.faces.iter().flat_map(|face| &face.loops).flatten().for_each(|&vertex| edges_at[vertex] += 1);
    for face in 0..shape.faces.len() {
        if Some(face) != shape.ground && is_frame(shape, &shape.faces[face]) {
            seam(shape, face, 1, &mut edges_at);
        }
    }
    loop {
        // One leg is enough to hold up a table, so each part gets one hole seamed before all are looked at again.
        let mut held = BTreeSet::new();
        for (face, hole, part) in unsupported_holes(shape) {
            if !held.contains(&part) && seam(shape, face, hole, &mut edges_at) {
                held.insert(part);
            }
        }
        if held.is_empty() {
            return;
        }
    }
}

fn corners(shape: &Shape, ring: &[usize]) -> Vec<Vec3> {
    ring.iter().map(|&vertex| shape.vertices[vertex].into()).collect()
}

fn segments<'a>(shape: &'a Shape, ring: &'a [usize]) -> impl Iterator<Item = Segment> + 'a {
    let at = |index: usize| shape.vertices[ring[index % ring.len()]].into();
    (0..ring.len()).map(move |index| Segment { from: at(index), to: at(index + 1) })
}

fn is_frame(shape: &Shape, face: &Face) -> bool {
    let [outline, hole] = &face.loops[..] else { return false };
    let Some(start) = twin_corner(shape, outline, hole) else { return false };
    let (outer, inner): (Vec<_>, Vec<_>) =
        (segments(shape, outline).collect(), segments(shape, hole).collect());
    let width = |index: usize| {
        let (outer, inner) = (outer[index], inner[(start + 2 * hole.len() - index - 1) % hole.len()]);
        (outer.to - outer.from).normalize().cross(&(inner.from - outer.from)).norm()
    };
    let longest = inner.iter().map(Segment::length).fold(0.0, f64::max);
    width(0) * FRAME < longest && (1..outer.len()).all(|index| (width(index) / width(0) - 1.0).abs() < 0.02)
}

/// If the hole has the outline's directions all the way round, its corner that goes with the outline's first.
fn twin_corner(shape: &Shape, outline: &[usize], hole: &[usize]) -> Option<usize> {
    let dirs = |ring| segments(shape, ring).map(|edge| (edge.to - edge.from).normalize()).collect::<Vec<_>>();
    let (outer, inner, count) = (dirs(outline), dirs(hole), hole.len());
    let agrees = |start: &usize| {
        (0..count).all(|i| (outer[i] + inner[(start + 2 * count - i - 1) % count]).norm() < 1e-4)
    };
    let away = |start: &usize| {
        (Vec3::from(shape.vertices[hole[*start]]) - Vec3::from(shape.vertices[outline[0]])).norm()
    };
    (0..count).filter(|_| outer.len() == count).filter(agrees).min_by(|a, b| away(a).total_cmp(&away(b)))
}

/// The holes by which a part that stands on something holds up one that does not. Each is a face, a loop of it,
/// and the part that the face belongs to.
fn unsupported_holes(shape: &Shape) -> Vec<(usize, usize, usize)> {
    let mut parts: Vec<usize> = (0..shape.vertices.len()).collect();
    fn root(parts: &mut [usize], mut vertex: usize) -> usize {
        while parts[vertex] != vertex {
            parts[vertex] = parts[parts[vertex]];
            vertex = parts[vertex];
        }
        vertex
    }
    for pair in shape.faces.iter().flat_map(|face| &face.loops).flat_map(|ring| ring.windows(2)) {
        let [a, b] = [pair[0], pair[1]].map(|vertex| root(&mut parts, vertex));
        parts[a.max(b)] = a.min(b);
    }
    // Each hole, with its own part and that of its host. The ground is no part.
    let mut holes = Vec::new();
    for (index, face) in shape.faces.iter().enumerate() {
        let host = (Some(index) != shape.ground).then(|| root(&mut parts, face.loops[0][0]));
        for (hole, ring) in face.loops.iter().enumerate().skip(usize::from(host.is_some())) {
            holes.push(((index, hole), root(&mut parts, ring[0]), host));
        }
    }
    // Where there is no ground, a part with no holes floats, and holds up all that is attached to it.
    let mut floaters: Vec<_> =
        holes.iter().filter_map(|hole| hole.2).filter(|_| shape.ground.is_none()).collect();
    floaters.retain(|&host| holes.iter().all(|hole| hole.1 != host));
    let mut supported = vec![false; parts.len()];
    loop {
        let mut standing = supported.clone();
        let stands = |host: Option<usize>| host.is_none_or(|host| supported[host]);
        holes.iter().for_each(|&(_, part, host)| standing[part] |= stands(host));
        let propped = standing.clone();
        holes.iter().for_each(|&(_, part, host)| standing[part] &= stands(host));
        if standing == supported {
            let hanging = holes.iter().filter(|&&(_, part, host)| propped[part] && !stands(host));
            let hanging: Vec<_> =
                hanging.filter_map(|&((face, hole), _, host)| Some((face, hole, host?))).collect();
            match floaters.iter().find(|&&part| !supported[part]) {
                Some(&part) if hanging.is_empty() => standing[part] = true,
                _ => return hanging,
            }
        }
        supported = standing;
    }
}

/// Joins a hole to its face's outline by as many seams as fit, one to a corner. Returns whether any did.
fn seam(shape: &mut Shape, index: usize, hole: usize, edges_at: &mut [usize]) -> bool {
    let face = &shape.faces[index];
    let (outline, ring) = (&face.loops[0], &face.loops[hole]);
    let (outer, inner) = (corners(shape, outline), corners(shape, ring));
    let twin = twin_corner(shape, outline, ring).filter(|_| face.loops.len() == 2);
    let nearest = |at: &Vec3| {
        // Rounding keeps noise from deciding between corners that are equally near.
        let away = |&i: &usize| super::significant((outer[i] - at).norm(), 3);
        (0..outer.len()).min_by(|a, b| away(a).total_cmp(&away(b))).expect("an outline has corners")
    };
    let mut walls: Vec<Segment> = face.loops.iter().flat_map(|ring| segments(shape, ring)).collect();
    let mut seams: Vec<(usize, usize)> = Vec::new();
    for (corner, at) in inner.iter().enumerate() {
        let far = twin.map_or_else(|| nearest(at), |start| (start + inner.len() - corner) % inner.len());
        let whole = Segment { from: *at, to: outer[far] };
        let middle = Segment { from: whole.at(0.05), to: whole.at(0.95) };
        let is_clear = walls.iter().all(|wall| !wall.within(&middle, whole.length() / 200.0));
        let basis = Basis::new(face.normal.into());
        let is_inside = || {
            let own = face.loops.iter().flat_map(|ring| segments(shape, ring));
            own.map(|wall| wall.winding(&whole.at(0.5), &basis)).sum::<i64>() > 0
        };
        let ends = [ring[corner], outline[far]];
        let has_room = ends.iter().all(|&end| edges_at[end] < PORTS);
        if is_clear && has_room && is_inside() && seams.iter().all(|seam| seam.1 != far) {
            ends.iter().for_each(|&end| edges_at[end] += 1);
            walls.push(whole);
            seams.push((corner, far));
        }
    }
    // Each piece runs in along a seam, on round the hole, out along the next seam and on round the outline.
    let arc = |ring: &[usize], from: usize, to: usize| {
        let steps = (to + ring.len() - from - 1) % ring.len() + 1;
        (0..=steps).map(|step| ring[(from + step) % ring.len()]).collect::<Vec<_>>()
    };
    let mut pieces: Vec<Face> = (0..seams.len())
        .map(|i| {
            let (first, next) = (seams[i], seams[(i + 1) % seams.len()]);
            let ring = [arc(ring, first.0, next.0), arc(outline, next.1, first.1)].concat();
            Face { loops: vec![ring], normal: face.normal, material: face.material.clone() }
        })
        .collect();
    let basis = Basis::new(face.normal.into());
    for (_, other) in face.loops.iter().enumerate().skip(1).filter(|&(other, _)| other != hole) {
        let at = Vec3::from(shape.vertices[other[0]]);
        let holds = |piece: &&mut Face| {
            segments(shape, &piece.loops[0]).map(|edge| edge.winding(&at, &basis)).sum::<i64>() > 0
        };
        pieces.iter_mut().find(holds).into_iter().for_each(|piece| piece.loops.push(other.clone()));
    }
    let Some(last) = pieces.pop() else { return false };
    shape.faces[index] = last;
    shape.faces.extend(pieces);
    true
}
