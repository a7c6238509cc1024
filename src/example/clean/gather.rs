//! Welds a 3D model's polygons, and gathers those that continue one another into patches.

use super::Job;
use super::fault::Fault;
use super::patch::{Patch, Role, mean};
use super::pool::{Edge, Pool, steps, uncancelled, undirected};
use crate::example::Polygon;
use crate::geometry::Vec3;

/// A polygon as it came, before welding moved it.
struct Facet {
    corners: Vec<Vec3>,
    area: Vec3,
    centre: Vec3,
    /// About its narrowest extent. Its normal is as uncertain as the noise over this.
    width: f64,
    material: usize,
    edges: Vec<Edge>,
    neighbours: Vec<usize>,
}

pub fn patches(job: &Job, pool: &mut Pool) -> Result<Vec<Patch>, Fault> {
    let mut facets = Vec::new();
    let mut edges = Vec::new();
    for (index, polygon) in job.example.polygons.iter().enumerate() {
        let facet = facet(job, polygon, pool)?;
        edges.extend(facet.edges.iter().map(|&edge| (edge, index)));
        facets.push(Facet { edges: Vec::new(), ..facet });
    }
    // This mends T-junctions, and makes the sides of a sliver cancel.
    for (edge, index) in pool.split(&edges, &[], job.work)? {
        facets[index].edges.push(edge);
    }
    for facet in &mut facets {
        facet.edges = uncancelled(facet.edges.drain(..));
    }
    link(&mut facets);

    let mut seeds: Vec<_> = (0..facets.len()).collect();
    seeds.sort_by(|&a, &b| facets[b].width.total_cmp(&facets[a].width));
    let mut taken: Vec<_> = facets.iter().map(|facet| facet.edges.is_empty()).collect();
    Ok(seeds.into_iter().filter_map(|seed| grow(seed, &facets, &mut taken, pool)).collect())
}

fn facet(job: &Job, polygon: &Polygon, pool: &mut Pool) -> Result<Facet, Fault> {
    let enter = |ring: &Vec<[f64; 3]>| ring.iter().map(|point| job.frame.enter(point)).collect();
    let mut rings: Vec<Vec<Vec3>> = polygon.rings.iter().filter(|ring| ring.len() > 2).map(enter).collect();
    let area_of =
        |ring: &Vec<Vec3>| steps(ring).map(|[a, b]| (a - ring[0]).cross(&(b - ring[0])) / 2.0).sum::<Vec3>();
    if polygon.even_odd
        && let Some((outline, holes)) = rings.split_first_mut()
    {
        let outward = area_of(outline);
        holes.iter_mut().filter(|hole| area_of(hole).dot(&outward) > 0.0).for_each(|hole| hole.reverse());
    }
    let area: Vec3 = rings.iter().map(area_of).sum();
    let corners = rings.concat();
    let centre = mean(corners.iter().copied());
    let radius = corners.iter().map(|at| (at - centre).norm()).fold(f64::MIN_POSITIVE, f64::max);
    let width = area.norm() / radius;
    if width > pool.tolerance.weld() {
        let off = |at: &Vec3| area.normalize().dot(&(at - centre)).abs();
        if corners.iter().any(|at| off(at) > 2.0 * pool.tolerance.noise) {
            return Err(Fault::Warped(centre));
        }
    }
    let mut edges = Vec::new();
    for ring in &rings {
        edges.extend(steps(&ring.iter().map(|&at| pool.add(at)).collect::<Vec<_>>()));
    }
    let material = job.palette.id(polygon.material);
    Ok(Facet { corners, area, centre, width, material, edges: uncancelled(edges), neighbours: Vec::new() })
}

/// Makes neighbours of the facets on either side of an edge. Where separate solids share the edge they
/// stay apart, to keep their order. Where all lie flat, as with doubled triangles, they pair off in order.
fn link(facets: &mut [Facet]) {
    let mut uses: Vec<(Edge, bool, usize)> = Vec::new();
    for (index, facet) in facets.iter().enumerate() {
        uses.extend(facet.edges.iter().map(|&edge| (undirected(edge), edge[0] < edge[1], index)));
    }
    uses.sort_unstable();
    for users in uses.chunk_by(|a, b| a.0 == b.0) {
        let normal = |user: &(Edge, bool, usize)| facets[user.2].area.normalize();
        if users.len() == 2 || users.iter().all(|user| normal(user).dot(&normal(&users[0])) > 0.999) {
            let (back, forth) = users.split_at(users.partition_point(|user| !user.1));
            for (&(.., a), &(.., b)) in back.iter().zip(forth) {
                facets[a].neighbours.push(b);
                facets[b].neighbours.push(a);
            }
        }
    }
}

/// Spreads from a facet over those in its plane, which gets more exact as it goes.
fn grow(seed: usize, facets: &[Facet], taken: &mut [bool], pool: &Pool) -> Option<Patch> {
    if std::mem::replace(&mut taken[seed], true) {
        return None;
    }
    let Facet { mut area, mut centre, material, .. } = facets[seed];
    let mut members = vec![seed];
    let mut order = seed;
    let mut done = 0;
    while let Some(&member) = members.get(done) {
        done += 1;
        for &next in &facets[member].neighbours {
            let facet = &facets[next];
            let alike = facet.material == material && facet.area.dot(&area) > 0.0;
            let flush = |at: &Vec3| area.dot(&(at - centre)).abs() < 2.0 * pool.tolerance.noise * area.norm();
            if !taken[next]
                && (alike || facet.width < pool.tolerance.noise)
                && facet.corners.iter().all(flush)
            {
                taken[next] = true;
                members.push(next);
                centre += (facet.centre - centre) * (facet.area.norm() / (facet.area.norm() + area.norm()));
                area += facet.area;
                order = if alike { order.max(next) } else { order };
            }
        }
    }
    let edges = uncancelled(members.iter().flat_map(|&member| facets[member].edges.iter().copied()));
    if edges.is_empty() {
        return None;
    }
    let mut patch = Patch::new(pool, edges, Role::Skin);
    patch.normal = area.try_normalize(0.0).unwrap_or(patch.normal);
    (patch.anchor, patch.material, patch.order) = (centre, Some(material), order + 1);
    Some(patch)
}
