//! Sorts patches into planes, and finds the lines along which patches cut or touch.

use super::directions::{Directions, Sample};
use super::fault::Fault;
use super::limits::Work;
use super::net::{Line, Net};
use super::patch::{Patch, Role};
use super::pool::Pool;
use super::sets::Sets;
use super::tree::Tree;
use crate::geometry::{Bounds, Vec3};

/// Patches that lie in one plane and touch.
pub struct Plane {
    /// Never points down.
    pub normal: Vec3,
    pub anchor: Vec3,
    pub patches: Vec<usize>,
}

/// Also moves each patch exactly into its plane.
pub fn sort(patches: &mut [Patch], tree: &Tree, pool: &Pool, work: &Work) -> Result<Vec<Plane>, Fault> {
    let sample = |patch: &Patch| {
        let corners = patch.edges.iter().map(|edge| pool[edge[0]]);
        Sample::of_face(patch.normal, patch.area, corners, pool.tolerance.noise)
    };
    let (directions, chosen) = Directions::cluster(&patches.iter().map(sample).collect::<Vec<_>>(), 1e-9)?;
    let normals = directions.normals();
    let mut sets = Sets::new(patches.len());
    for (index, patch) in patches.iter().enumerate() {
        for other in tree.overlapping(work, &patch.bounds) {
            let gap = normals[chosen[index]].dot(&(patches[other].anchor - patch.anchor));
            if chosen[other] == chosen[index] && gap.abs() < pool.tolerance.weld() {
                sets.join(index, other);
            }
        }
        work.check()?;
    }
    let plane = |members: Vec<usize>| {
        let normal = normals[chosen[members[0]]];
        let largest = members.iter().map(|&patch| &patches[patch]).max_by(|a, b| a.area.total_cmp(&b.area));
        let anchor = largest.map(|patch| patch.anchor).unwrap_or_default();
        for &member in &members {
            let patch = &mut patches[member];
            patch.normal = normal * normal.dot(&patch.normal).signum();
            patch.anchor -= normal * normal.dot(&(patch.anchor - anchor));
        }
        Plane { normal, anchor, patches: members }
    };
    Ok(sets.groups().into_iter().map(plane).collect())
}

/// Every patch's edges, and its meetings with the others. `homes` gives each patch's plane.
pub fn lines(
    patches: &[Patch],
    homes: &[usize],
    tree: &Tree,
    pool: &mut Pool,
    work: &Work,
) -> Result<Net, Fault> {
    let mut net = Net::default();
    let weld = pool.tolerance.weld();
    for (index, patch) in patches.iter().enumerate() {
        net.lines.extend(patch.edges.iter().map(|&edge| (edge, Line::in_plane(homes[index]))));
        for other_index in tree.overlapping(work, &patch.bounds).into_iter().filter(|&other| other > index) {
            let other = &patches[other_index];
            let Some(along) = patch.normal.cross(&other.normal).try_normalize(1e-9) else { continue };
            if patch.role == Role::Paint || other.role == Role::Paint {
                continue;
            }
            let (ours, theirs) =
                (cut(patch, other, &along, pool, work), cut(other, patch, &along, pool, work));
            let (mut i, mut j) = (0, 0);
            while let (Some(a), Some(b)) = (ours.get(i), theirs.get(j)) {
                let start = if a[0].0 > b[0].0 { a[0] } else { b[0] };
                let end = if a[1].0 < b[1].0 { a[1] } else { b[1] };
                if end.0 - start.0 > -weld / 2.0 {
                    let edge = [pool.add(start.1), pool.add(end.1)];
                    net.lines.extend([index, other_index].map(|patch| (edge, Line::in_plane(homes[patch]))));
                    work.add(40);
                }
                *(if a[1].0 < b[1].0 { &mut i } else { &mut j }) += 1;
            }
            work.check()?;
        }
    }
    Ok(net)
}

/// A point, and how far along a line it is.
type Stop = (f64, Vec3);

/// The stretches, in order, in which a patch or its boundary meets the plane of `blade`.
fn cut(patch: &Patch, blade: &Patch, along: &Vec3, pool: &Pool, work: &Work) -> Vec<[Stop; 2]> {
    let touch = pool.tolerance.touch();
    let straddles = |bounds: &Bounds| {
        let reach = blade.normal.abs().dot(&bounds.extent()) / 2.0 + touch;
        blade.height(&((bounds.min() + bounds.max()) / 2.0)).abs() <= reach
    };
    // The patch is cut just above the plane and just below it, so that edges in the plane count too.
    let mut events: Vec<(Stop, [i64; 2])> = Vec::new();
    for edge in patch.edges_where(work, straddles) {
        let segment = pool.segment(edge);
        let [from, to] = edge.map(|end| blade.height(&pool[end]));
        let change = [touch, -touch].map(|level| i64::from(to > level) - i64::from(from > level));
        if change != [0, 0] {
            let at = match (from.abs() <= touch, to.abs() <= touch) {
                (true, _) => segment.from,
                (_, true) => segment.to,
                _ => segment.at(from / (from - to)),
            };
            events.push(((along.dot(&at), at), change));
        }
    }
    events.sort_by(|a, b| a.0.0.total_cmp(&b.0.0));
    let mut stretches: Vec<[Stop; 2]> = Vec::new();
    let mut winding = [0, 0];
    for (stop, change) in events {
        match stretches.last_mut() {
            Some(last) if winding != [0, 0] || stop.0 - last[1].0 < touch => last[1] = stop,
            _ => stretches.push([stop, stop]),
        }
        winding = [winding[0] + change[0], winding[1] + change[1]];
    }
    stretches
}
