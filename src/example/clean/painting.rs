//! The regions of a 2D drawing, by painter's order.

use super::cells::{self, Look};
use super::curves::{self, Piece};
use super::fault::Fault;
use super::net::{Line, Net};
use super::patch::{self, Patch, Role};
use super::planes::Plane;
use super::pool::{Pool, steps, uncancelled};
use super::surface::Surface;
use super::{Draft, Job};
use crate::geometry::{Bounds, Vec3};

pub fn paint(job: &Job) -> Result<Draft, Fault> {
    let mut pool = Pool::new(job.tolerance);
    let mut weld = |points: &Vec<[f64; 3]>| -> Vec<_> {
        points.iter().map(|at| pool.add(job.frame.enter(at))).collect()
    };
    let mut net = Net::default();
    for stroke in &job.example.strokes {
        let line = Line { plane: 0, layer: Some(stroke.layer) };
        net.lines.extend(weld(&stroke.points).windows(2).map(|pair| ([pair[0], pair[1]], line)));
    }
    let rings: Vec<Vec<_>> =
        job.example.polygons.iter().map(|fill| fill.rings.iter().map(&mut weld).collect()).collect();
    let mut fills = Vec::new();
    for (index, rings) in rings.iter().enumerate() {
        let edges = uncancelled(rings.iter().flat_map(|ring| steps(ring)));
        if !edges.is_empty() {
            let mut fill = Patch::new(&pool, edges, Role::Paint);
            (fill.material, fill.order) =
                (Some(job.palette.id(job.example.polygons[index].material)), index + 1);
            fills.push(fill);
        }
    }
    let page = take_page(&mut fills, pool.bounds(net.lines.iter().map(|line| &line.0)), &pool);
    let mut ground = Patch::ground(&mut pool, 0.0, page.as_ref().and_then(|page| page.material));
    ground.order = page.as_ref().map_or(0, |page| page.order);
    let rim = ground.edges[0][0];
    fills.insert(0, ground);

    net.lines.extend(fills.iter().flat_map(|fill| &fill.edges).map(|&edge| (edge, Line::in_plane(0))));
    let planes = [Plane { normal: Vec3::z(), anchor: Vec3::zeros(), patches: Vec::new() }];
    net.settle(&planes, &mut pool, job.work)?;
    let tree = patch::index(&fills, &pool);
    let mut surface = cells::surface(&net, &planes, &pool, |_, at| {
        job.work.check()?;
        let covers = |fill: &&Patch| {
            let even_odd = fill.role == Role::Paint && job.example.polygons[fill.order - 1].even_odd;
            let winding = fill.winding(&pool, at, job.work);
            if even_odd { winding % 2 != 0 } else { winding != 0 }
        };
        let top = tree
            .overlapping(job.work, &Bounds::point(at))
            .into_iter()
            .rev()
            .map(|fill| &fills[fill])
            .find(covers);
        Ok(top.map(|fill| Look { back: false, material: fill.material, order: fill.order }))
    })?;
    surface.open_ground(rim);
    refuse_curves(&surface, &pool)?;
    let plot = page.map(|page| pool.extent(&page.edges));
    Ok(Draft { pool, surface, plot, notes: Vec::new() })
}

/// Removes the first fill if it is an upright rectangle with all else inside, clear of its sides.
fn take_page(fills: &mut Vec<Patch>, strokes: Bounds, pool: &Pool) -> Option<Patch> {
    let first = fills.first()?;
    let [width, height] = pool.extent(&first.edges);
    let margin = pool.tolerance.weld();
    let slack = margin * (width + height);
    // A page may come as two triangles.
    let count = if first.edges.len() == 3 && fills.get(1)?.material == first.material { 2 } else { 1 };
    let edges = uncancelled(fills[..count].iter().flat_map(|fill| fill.edges.iter().copied()));
    let rest = fills[count..].iter().map(|fill| fill.bounds).collect::<Bounds>().union(&strokes);
    let inside = patch::plan(&first.bounds.grown(-margin));
    if (pool.area(&edges).norm() - width * height).abs() > slack
        || rest == Bounds::EMPTY
        || !inside.contains(&rest)
    {
        return None;
    }
    fills.drain(..count).next()
}

fn refuse_curves(surface: &Surface, pool: &Pool) -> Result<(), Fault> {
    for ring in surface.regions.iter().flat_map(|region| &region.loops) {
        let piece = |[a, b]: [usize; 2]| Piece { direction: (pool[b] - pool[a]).normalize(), at: pool[a] };
        let pieces: Vec<_> = steps(ring).map(piece).collect();
        curves::refuse(&pieces, (0..ring.len()).map(|index| [index, (index + 1) % ring.len()]))?;
    }
    Ok(())
}
