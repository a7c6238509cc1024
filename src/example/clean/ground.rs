//! Finds what a 3D model stands on.

use std::collections::BTreeSet;

use super::patch::{Patch, connected, open_edges, plan};
use super::pool::{Edge, Pool, undirected};
use crate::geometry::Bounds;

/// A slab no thicker than this share of its width is a ground. A thicker one is a plinth.
const THIN: f64 = 0.101;
/// A ground fills this much of the box round it, as a disc does. A low shape with arms, such as a dock, is a model.
const FULL: f64 = 0.7;

/// From the weakest sign of which way is up to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    FlatBase,
    OpenBottom,
    Slab,
    Sheet,
}

#[derive(Clone, Copy)]
pub struct Ground {
    pub sign: Sign,
    pub level: f64,
    /// None if the example has no ground of its own.
    pub own: Option<OwnGround>,
}

#[derive(Clone, Copy)]
pub struct OwnGround {
    pub material: Option<usize>,
    pub plot: [f64; 2],
    /// A point on its rim.
    pub rim: usize,
    pub upside_down: bool,
}

/// Also takes away a slab's sides and bottom, which leaves its top as a sheet.
pub fn find(patches: &mut Vec<Patch>, pool: &Pool) -> Option<Ground> {
    let open = open_edges(patches);
    sheet(patches, &open, pool).or_else(|| slab(patches, pool)).or_else(|| {
        let level =
            patches.iter().flat_map(|patch| &patch.edges).map(|edge| pool[edge[0]].z).reduce(f64::min)?;
        let margin = pool.tolerance.touch();
        let low: Vec<_> =
            open.into_iter().filter(|edge| edge.iter().all(|&end| pool[end].z < level + margin)).collect();
        let flat = |patch: &&Patch| patch.lies_at(level, margin);
        let flat_edges: BTreeSet<_> = patches.iter().filter(flat).flat_map(|patch| &patch.edges).collect();
        let walls: Vec<_> = low.into_iter().filter(|edge| !flat_edges.contains(edge)).collect();
        // The foot of a painted door is open too, but it is not a loop.
        let is_loop =
            |edges: &Vec<Edge>| pool.area(edges).norm() > margin * pool.bounds(edges).extent().norm();
        let sign = match (connected(&walls).iter().any(is_loop), flat_edges.is_empty()) {
            (true, _) => Sign::OpenBottom,
            (false, false) => Sign::FlatBase,
            (false, true) => return None,
        };
        Some(Ground { sign, level, own: None })
    })
}

fn plan_area(bounds: &Bounds) -> f64 {
    bounds.extent().x * bounds.extent().y
}

/// The widest level loop of open edges, if it is the rim of a sheet that reaches out from under the model.
fn sheet(patches: &[Patch], open: &[Edge], pool: &Pool) -> Option<Ground> {
    let margin = pool.tolerance.touch();
    let is_open =
        |edge: &&Edge| open.binary_search_by_key(&undirected(**edge), |&one| undirected(one)).is_ok();
    let level_patches = patches.iter().filter(|patch| patch.lies_at(patch.anchor.z, margin));
    let rimmed: Vec<_> =
        level_patches.filter(|patch| patch.edges.iter().any(|edge| is_open(&edge))).collect();
    let edges: Vec<_> = rimmed.iter().flat_map(|patch| patch.edges.iter().filter(is_open)).copied().collect();
    let loops = connected(&edges).into_iter().map(|rim| (plan_area(&pool.bounds(&rim)), rim));
    let (_, rim) = loops.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let (reach, level) = (pool.bounds(&rim), pool[rim[0][0]].z);

    let others = || patches.iter().filter(|patch| !patch.lies_at(level, margin));
    let rest: Bounds = others().map(|patch| patch.bounds).collect();
    let corners = others().flat_map(|patch| &patch.edges).map(|edge| &pool[edge[0]]);
    let feet: Bounds = corners.filter(|at| at.z < level + margin).map(Bounds::point).collect();
    let wide = plan(&reach.grown(margin)).contains(&feet) || pool.area(&rim).norm() > plan_area(&rest) / 2.0;
    let overhead = others().next().is_some() && rest.max().z < level - margin;
    if !wide || overhead || plan(&rest.grown(margin)).contains(&reach) {
        return None;
    }
    let rim_edges: BTreeSet<_> = rim.iter().collect();
    let on_rim = |patch: &&Patch| patch.edges.iter().any(|edge| rim_edges.contains(edge));
    let mut rimmed: Vec<_> = rimmed.into_iter().filter(|patch| patch.lies_at(level, margin)).collect();
    rimmed.sort_by(|a, b| b.area.total_cmp(&a.area));
    let rim_patch = rimmed.into_iter().find(on_rim)?;
    Some(own(Sign::Sheet, rim_patch, &rim, pool))
}

fn own(sign: Sign, top: &Patch, rim: &[Edge], pool: &Pool) -> Ground {
    let (material, upside_down) = (top.material, top.normal.z < 0.0);
    let own = OwnGround { material, plot: pool.extent(rim), rim: rim[0][0], upside_down };
    Ground { sign, level: top.anchor.z, own: Some(own) }
}

/// A thin solid, which alone reaches the sides of the box round the model.
fn slab(patches: &mut Vec<Patch>, pool: &Pool) -> Option<Ground> {
    let margin = pool.tolerance.touch();
    let all: Bounds = patches.iter().map(|patch| patch.bounds).collect();
    let inner = plan(&all.grown(-margin));
    let outermost = || patches.iter().filter(|patch| !inner.contains(&patch.bounds));
    let body: Bounds = outermost().map(|patch| patch.bounds).collect();
    let (bottom, top) = (body.min().z, body.max().z);
    let largest_at =
        |z| outermost().filter(|patch| patch.lies_at(z, margin)).max_by(|a, b| a.area.total_cmp(&b.area));
    let (upper, lower) = (largest_at(top)?, largest_at(bottom)?);
    if top - bottom > THIN * all.extent().xy().min() || top - bottom < margin {
        return None;
    }
    let outline = |z: f64| {
        let faces: Vec<_> = outermost().filter(|patch| patch.lies_at(z, margin)).cloned().collect();
        connected(&open_edges(&faces))
            .into_iter()
            .find(|edges| plan(&pool.bounds(edges).grown(margin)).contains(&all))
    };
    let (rim, foot) = (outline(top)?, outline(bottom)?);
    if pool.area(&rim).norm() < FULL * plan_area(&all) {
        return None;
    }
    let ground = own(Sign::Slab, upper, &rim, pool);
    let reaches_out: BTreeSet<_> = rim.iter().chain(&foot).map(|&edge| undirected(edge)).collect();
    let is_body = |patch: &Patch| {
        let on_rim = patch.edges.iter().any(|&edge| reaches_out.contains(&undirected(edge)));
        (on_rim || !inner.contains(&patch.bounds))
            && !patch.lies_at(top, margin)
            && patch.bounds.max().z < top + margin
    };
    // A slab with nothing on it or in it is the model itself.
    let bare = patches
        .iter()
        .all(|patch| is_body(patch) || (patch.lies_at(top, margin) && patch.material == upper.material));
    let hangs = all.max().z < top + margin && all.min().z < bottom - margin;
    if bare || hangs || upper.normal.z * lower.normal.z > 0.0 {
        return None;
    }
    patches.retain(|patch| !is_body(patch));
    Some(ground)
}
