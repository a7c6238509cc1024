//! Takes the noise out: gives every face and line an exact direction, and puts each vertex on its planes.

use std::collections::BTreeMap;

use super::directions::{Directions, Sample};
use super::fault::Fault;
use super::limits::{MAX_CORNERS, Work};
use super::patch::mean;
use super::pool::{Edge, Pool};
use super::scaffold::{Scaffold, Support};
use super::sets::Sets;
use super::surface::{Region, Surface};
use crate::geometry::Vec3;

/// Directions closer than this, in radians, are one. The learner could not tell them apart.
const LEAST_ANGLE: f64 = 3e-4;
/// Edges further apart than this are never made parallel, however short they are.
const MOST_ANGLE: f64 = 2e-3;

/// A pass can bring more directions together, or straighten a bend away, and so call for another.
const PASSES: usize = 4;

/// Leaves only corners, each where it belongs, and makes the normals exact.
pub fn straighten(surface: &mut Surface, pool: &mut Pool, size: f64, work: &Work) -> Result<(), Fault> {
    let mut restless = None;
    for _ in 0..PASSES {
        surface.dissolve(pool)?;
        let placed = pass(surface, pool, size, work)?;
        restless =
            placed.iter().find(|&(&point, at)| (at - pool[point]).norm() > 1e-9 * size).map(|moved| *moved.1);
        placed.into_iter().for_each(|(point, at)| pool.points[point] = at);
        if restless.is_none() {
            break;
        }
    }
    restless.or_else(|| surface.fold(pool)).map_or(Ok(()), |at| Err(Fault::TooFine(at)))
}

fn pass(surface: &mut Surface, pool: &Pool, size: f64, work: &Work) -> Result<BTreeMap<usize, Vec3>, Fault> {
    let all_steps = surface.steps(pool)?;
    let noise = pool.tolerance.noise;
    // A face holds its vertices in its plane. An edge within a plane gets a plane of its own, across that.
    let mut samples: Vec<_> = surface.regions.iter().map(|region| face_sample(region, pool)).collect();
    let mut held: Vec<(usize, usize)> = all_steps.iter().map(|(edge, step)| (edge[0], step.region)).collect();
    let mut edges: Vec<(Edge, [usize; 2])> = Vec::new();
    for (&[a, b], step) in all_steps.iter().filter(|([a, b], _)| a < b) {
        let (normal, mut other) = (surface.regions[step.region].normal, all_steps[&[b, a]].region);
        if surface.regions[other].normal == normal {
            other = samples.len();
            samples.push(seam_sample(&normal, &pool[a], &pool[b], noise));
            held.extend([(a, other), (b, other)]);
        }
        edges.push(([a, b], [step.region, other]));
    }
    held.sort_unstable();
    let corners = held.chunk_by(|a, b| a.0 == b.0).count();
    if corners == 0 || corners > MAX_CORNERS {
        return Err(if corners == 0 { Fault::Empty } else { Fault::TooManyCorners(corners) });
    }
    let (directions, chosen) = Directions::cluster(&samples, LEAST_ANGLE)?;
    let edges: Vec<_> =
        edges.into_iter().map(|(edge, pair)| (edge, pair.map(|sample| chosen[sample]))).collect();

    let mut planes = Sets::new(samples.len());
    planes.join_by(held.iter().map(|&(point, sample)| ((point, chosen[sample]), sample)));
    let mut members: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    held.iter().for_each(|&(point, sample)| members.entry(planes.first(sample)).or_default().push(point));
    let mut vertices: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    let mut supports = Vec::new();
    for (sample, mut points) in members {
        points.dedup();
        points.iter().for_each(|&point| vertices.entry(point).or_default().push(supports.len()));
        supports.push(Support {
            direction: chosen[sample],
            anchor: mean(points.iter().map(|&point| pool[point])),
        });
    }
    let sheaves = sheaves(&edges, &directions.normals(), pool, work)?;
    let points: Vec<_> = vertices.keys().copied().collect();
    let vertices = vertices.into_iter().map(|(point, supports)| (pool[point], supports)).collect();
    let mut scaffold = Scaffold { directions, supports, vertices, sheaves, size };
    let placed: BTreeMap<_, _> = points.into_iter().zip(scaffold.settle()?).collect();

    let normals = scaffold.directions.normals();
    for (region, &direction) in surface.regions.iter_mut().zip(&chosen) {
        region.normal = normals[direction] * normals[direction].dot(&region.normal).signum();
    }
    let limit = 4.0 * pool.tolerance.weld() + LEAST_ANGLE * size;
    for &([a, b], [first, second]) in &edges {
        let (before, after) = (pool[b] - pool[a], placed[&b] - placed[&a]);
        let strayed = [a, b].iter().any(|end| (placed[end] - pool[*end]).norm() > limit);
        if first == second || strayed || after.dot(&before) < before.norm_squared() / 4.0 {
            return Err(Fault::TooFine(pool[a]));
        }
    }
    Ok(placed)
}

fn face_sample(region: &Region, pool: &Pool) -> Sample {
    let corners = region.loops.iter().flatten().map(|&point| pool[point]);
    Sample::of_face(region.normal, region.area(pool).abs(), corners, pool.tolerance.noise)
}

/// A plane through an edge that lies within a face: upright, unless the face itself nearly is.
fn seam_sample(face: &Vec3, from: &Vec3, to: &Vec3, noise: f64) -> Sample {
    let across = if face.z.abs() > 0.3 { Vec3::z() } else { *face }.cross(&(to - from));
    let normal = across.try_normalize(0.0).unwrap_or_else(Vec3::x);
    Sample { normal, slack: [1.5 * noise / across.norm(); 2], at: *from }
}

/// Triples of directions whose planes meet in edges that were meant to be parallel.
fn sheaves(
    edges: &[(Edge, [usize; 2])],
    normals: &[Vec3],
    pool: &Pool,
    work: &Work,
) -> Result<Vec<[usize; 3]>, Fault> {
    let mut longest: BTreeMap<[usize; 2], f64> = BTreeMap::new();
    for &(edge, [a, b]) in edges.iter().filter(|(_, [a, b])| a != b) {
        let length = longest.entry([a.min(b), a.max(b)]).or_default();
        *length = length.max(pool.segment(edge).length());
    }
    let mut kinds: Vec<_> = longest.into_iter().collect();
    kinds.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut leaders: Vec<(Vec3, [usize; 2])> = Vec::new();
    let mut sheaves = Vec::new();
    for (pair, length) in kinds {
        let along = normals[pair[0]].cross(&normals[pair[1]]).normalize();
        let slack = (2.0 * pool.tolerance.noise / length).clamp(LEAST_ANGLE, MOST_ANGLE);
        work.add(leaders.len() / 4);
        work.check()?;
        match leaders.iter().find(|leader| leader.0.cross(&along).norm_squared() < slack * slack) {
            Some(&(_, [a, b])) => {
                sheaves.extend(pair.iter().filter(|&&c| c != a && c != b).map(|&c| [a, b, c]))
            }
            None => leaders.push((along, pair)),
        }
    }
    Ok(sheaves)
}
