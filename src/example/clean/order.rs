//! Numbers a shape's parts by their geometry alone.

use std::collections::BTreeMap;

use super::pool::steps;
use super::{Draft, Job};
use crate::example::{Face, Shape};
use crate::geometry::{GENERIC, Vec3};

/// Vertices go by z, y and x. Loops start at their lowest step. The ground is the first face.
pub fn shape(draft: Draft, job: &Job) -> Shape {
    let Draft { pool, surface, plot, notes } = draft;
    let edges = || surface.regions.iter().flat_map(|region| &region.loops).flat_map(|ring| steps(ring));
    let shortest = edges().map(|edge| pool.segment(edge).length()).fold(f64::MAX, f64::min);
    let placed: BTreeMap<_, _> = edges().map(|[point, _]| (point, pool[point])).collect();
    let mut points: Vec<_> = placed.into_iter().collect();
    // Far above noise, below any step that was meant, and the same however the model was exported.
    sort(&mut points, 2, shortest * GENERIC / 16.0);
    let numbers: BTreeMap<_, _> =
        points.iter().enumerate().map(|(number, point)| (point.0, number)).collect();

    let mut faces = Vec::new();
    for (index, region) in surface.regions.iter().enumerate() {
        let bounded = surface.ground != Some(index);
        let renumber = |ring: &Vec<usize>| {
            let mut ring: Vec<_> = ring.iter().map(|point| numbers[point]).collect();
            let start = steps(&ring).enumerate().min_by_key(|step| step.1).map_or(0, |step| step.0);
            ring.rotate_left(start);
            ring
        };
        let mut loops: Vec<_> = region.loops.iter().map(renumber).collect();
        loops[usize::from(bounded)..].sort_unstable();
        let material = region.material.map(|id| job.palette.material(id));
        faces.push((bounded, Face { normal: region.normal.add_scalar(0.0).into(), material, loops }));
    }
    faces.sort_by(|a, b| (a.0, &a.1.loops).cmp(&(b.0, &b.1.loops)));
    Shape {
        flat: job.frame.flat,
        vertices: points.iter().map(|point| job.frame.leave(&point.1)).collect(),
        faces: faces.into_iter().map(|face| face.1).collect(),
        ground: surface.ground.map(|_| 0),
        plot,
        notes,
    }
}

/// Sorts along one axis, and then each run without a gap along the axis before it.
fn sort(points: &mut [(usize, Vec3)], axis: usize, gap: f64) {
    points.sort_by(|a, b| a.1[axis].total_cmp(&b.1[axis]));
    if axis > 0 {
        points.chunk_by_mut(|a, b| b.1[axis] - a.1[axis] < gap).for_each(|run| sort(run, axis - 1, gap));
    }
}
