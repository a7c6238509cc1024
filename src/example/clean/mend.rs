//! Makes the patches bound solids: sets paint aside, caps openings, and turns solids right side out.

use std::collections::BTreeMap;

use super::fault::Fault;
use super::ground::Ground;
use super::limits::Work;
use super::patch::{Patch, Role, connected, index, open_edges};
use super::pool::{Edge, Pool, undirected};
use super::sets::Sets;
use crate::geometry::{Bounds, Vec3};

/// Paint is a patch that lies on another or on the ground, and without which the surface is no more open.
/// A doubled triangle is paint too.
pub fn find_paint(
    patches: &mut [Patch],
    ground: Option<&Ground>,
    pool: &Pool,
    work: &Work,
) -> Result<(), Fault> {
    let mut excess: BTreeMap<Edge, i64> = BTreeMap::new();
    let count = |excess: &mut BTreeMap<Edge, i64>, edges: &[Edge], times: i64| {
        for &[a, b] in edges {
            *excess.entry([a, b]).or_default() += times;
            *excess.entry([b, a]).or_default() -= times;
        }
    };
    count(&mut excess, &open_edges(patches), 1);
    if excess.is_empty() {
        return Ok(());
    }
    let tree = index(patches, pool);
    let (margin, own) = (pool.tolerance.touch(), ground.and_then(|ground| ground.own));
    // Patches that are open all round go first, and among equals the later ones.
    for least_share in [0.999, 0.499] {
        let mut waiting: Vec<_> = (0..patches.len()).collect();
        waiting.sort_by_key(|&patch| patches[patch].order);
        while let Some(next) = waiting.pop() {
            work.check()?;
            let patch = &patches[next];
            let length = |edge: &Edge| pool.segment(*edge).length();
            let open =
                || patch.edges.iter().filter(|&edge| excess.get(edge).is_some_and(|&excess| excess > 0));
            work.add(patch.edges.len());
            if patch.role != Role::Skin
                || open().map(length).sum::<f64>() < least_share * patch.edges.iter().map(length).sum::<f64>()
            {
                continue;
            }
            let Some(longest) = open().max_by(|a, b| length(a).total_cmp(&length(b))) else { continue };
            let side = pool.segment(*longest);
            let inside = side.at(0.5) + patch.normal.cross(&(side.to - side.from)).normalize() * margin;
            let is_under = |&other: &usize| {
                let under = &patches[other];
                other != next
                    && under.role == Role::Skin
                    && under.normal.dot(&patch.normal).abs() > 0.999
                    && under.height(&inside).abs() < margin
                    && under.winding(pool, &inside, work) != 0
            };
            let lies_on_something = if ground.is_some_and(|ground| patch.lies_at(ground.level, margin)) {
                own.is_none_or(|own| {
                    own.material != patch.material || patch.edges.iter().all(|edge| edge[0] != own.rim)
                })
            } else {
                tree.overlapping(work, &Bounds::point(&inside)).iter().any(is_under)
            };
            if lies_on_something {
                count(&mut excess, &patch.edges, -1);
                waiting.extend(tree.overlapping(work, &patch.bounds));
                patches[next].role = Role::Paint;
            }
        }
    }
    Ok(())
}

/// Closes each flat opening, such as the missing bottom of a chimney. A ground sheet and its cap cancel.
pub fn cap(patches: &mut Vec<Patch>, pool: &Pool) -> Result<(), Fault> {
    let open = open_edges(patches);
    let doubled = flipped_edges(patches, &open);
    for rim in connected(&open) {
        let mut cap = Patch::new(pool, rim, Role::Cap);
        cap.flip();
        let middle = |edge: Edge| pool.segment(edge).at(0.5);
        if let Some(&edge) = cap.edges.iter().find(|&&edge| doubled.binary_search(&undirected(edge)).is_ok())
        {
            return Err(Fault::Flipped(middle(edge)));
        }
        let warped = cap.edges.iter().any(|edge| cap.height(&pool[edge[0]]).abs() > pool.tolerance.touch());
        if warped {
            let highest = cap.edges.iter().map(|&edge| middle(edge)).max_by(|a, b| a.z.total_cmp(&b.z));
            return Err(Fault::Hole(highest.unwrap_or(cap.anchor)));
        }
        patches.push(cap);
    }
    Ok(())
}

/// The edges, in order, that are open twice over because the faces on their two sides disagree.
fn flipped_edges(patches: &[Patch], open: &[Edge]) -> Vec<Edge> {
    let twice: Vec<_> = open.chunk_by(|a, b| a == b).filter(|run| run.len() > 1).map(|run| run[0]).collect();
    // Two open-bottomed boxes may share a stretch of rim. A flipped face is doubled all the way round.
    let all_doubled = |edges: &Vec<Edge>| {
        let is_doubled =
            |edge: &Edge| twice.binary_search_by_key(&undirected(*edge), |&one| undirected(one)).is_ok();
        edges.iter().all(is_doubled)
    };
    let suspects = patches.iter().filter(|patch| patch.role == Role::Skin && all_doubled(&patch.edges));
    let mut edges: Vec<_> = suspects.flat_map(|patch| &patch.edges).map(|&edge| undirected(edge)).collect();
    edges.sort_unstable();
    edges
}

/// Flips each solid whose volume is negative. Returns a point of one such.
pub fn turn_out(patches: &mut [Patch], ground: Option<&Ground>, pool: &Pool) -> Option<Vec3> {
    let mut solids = Sets::new(patches.len());
    let closing = patches.iter().enumerate().filter(|(_, patch)| patch.role != Role::Paint);
    solids.join_by(
        closing.flat_map(|(index, patch)| patch.edges.iter().map(move |&edge| (undirected(edge), index))),
    );
    let own = ground.and_then(|ground| ground.own);
    let mut turned = None;
    for solid in solids.groups().into_iter().filter(|solid| solid.len() > 1) {
        let members = || solid.iter().map(|&patch| &patches[patch]);
        let corner = pool[patches[solid[0]].edges[0][0]];
        let volume: f64 = members().map(|patch| -patch.area * patch.height(&corner) / 3.0).sum();
        let skin: f64 = members().map(|patch| patch.area).sum();
        // A ground with only pits has a negative volume by rights.
        let sheet = own.filter(|own| members().flat_map(|patch| &patch.edges).any(|edge| edge[0] == own.rim));
        if sheet.map_or(volume < -skin * pool.tolerance.noise, |own| own.upside_down) {
            solid.iter().for_each(|&patch| patches[patch].flip());
            turned = turned.or(Some(corner));
        }
    }
    turned
}
