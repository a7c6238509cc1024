//! Narrows the lists by type to one region, so that every match and host is drawn from there. It costs in
//! proportion to the region, not to the drawing.

use super::index::{delist, enlist};
use super::{Drawing, EdgeId, SheetId, VertexId};
use crate::geometry::Prism;
use crate::rules::Catalog;

/// What was set aside, by type.
pub struct Elsewhere {
    vertices: Vec<Vec<VertexId>>,
    edges: Vec<Vec<EdgeId>>,
    sheets: Vec<Vec<SheetId>>,
    /// How many of the drawing's edges no step in the region can change.
    pub edge_count: usize,
}

impl Drawing {
    /// Keeps listed the edges that lie wholly in the region, the vertices that have no others, the sheets near it,
    /// and the rim, which tells that there is a ground. Until `widen`, no step may cut anything else.
    pub fn narrow(&mut self, region: &Prism, catalog: &Catalog) -> Elsewhere {
        let (mut edges, mut sheets) = (Vec::new(), Vec::new());
        self.index.edges.query(&region.bounds, |_, edge| edges.push(edge));
        self.index.sheets.query(&region.bounds.grown(catalog.gap()), |_, sheet| sheets.push(sheet));
        edges.retain(|&edge| {
            !catalog.edges[self.edges[edge].kind as usize].is_rim() && region.covers(&self.segment(edge))
        });
        // The order must not depend on the spatial index, nor on sheets' ids, which a saved run does not keep.
        edges.sort_unstable();
        sheets.sort_unstable_by_key(|&id| (self.sheets[id].face, self.sheets[id].rank));
        let mut vertices: Vec<_> = edges.iter().flat_map(|&edge| self.edges[edge].ends).collect();
        vertices.sort_unstable();
        vertices.dedup();
        vertices.retain(|&id| {
            self.vertices[id].halves.iter().all(|half| edges.binary_search(&half.edge()).is_ok())
        });
        let edge_count = self.edges.len() - edges.len();
        let rims = catalog.edges.iter().zip(&self.index.edges_of).filter(|(kind, _)| kind.is_rim());
        edges.extend(rims.flat_map(|(_, list)| list));

        let Self { index, vertices: all_vertices, edges: all_edges, sheets: all_sheets, .. } = self;
        Elsewhere {
            vertices: split(&mut index.vertices_of, &vertices, all_vertices, |each| {
                (each.kind, &mut each.rank)
            }),
            edges: split(&mut index.edges_of, &edges, all_edges, |each| (each.kind, &mut each.rank)),
            sheets: split(&mut index.sheets_of, &sheets, all_sheets, |each| (each.face, &mut each.rank)),
            edge_count,
        }
    }

    /// Lists everything again.
    pub fn widen(&mut self, elsewhere: Elsewhere) {
        join(&mut self.index.vertices_of, elsewhere.vertices, &mut self.vertices, |each| &mut each.rank);
        join(&mut self.index.edges_of, elsewhere.edges, &mut self.edges, |each| &mut each.rank);
        join(&mut self.index.sheets_of, elsewhere.sheets, &mut self.sheets, |each| &mut each.rank);
    }
}

/// Leaves only `kept` in the lists, and returns lists of the rest. `entry` gives an item's type and its rank.
fn split<I: Copy, T>(
    lists: &mut Vec<Vec<I>>,
    kept: &[I],
    items: &mut impl std::ops::IndexMut<I, Output = T>,
    entry: fn(&mut T) -> (u32, &mut u32),
) -> Vec<Vec<I>> {
    let empty = vec![Vec::new(); lists.len()];
    let mut rest = std::mem::replace(lists, empty);
    for &id in kept {
        let (kind, &mut rank) = entry(&mut items[id]);
        *entry(&mut items[delist(&mut rest[kind as usize], rank)]).1 = rank;
        *entry(&mut items[id]).1 = enlist(&mut lists[kind as usize], id);
    }
    rest
}

fn join<I: Copy, T>(
    lists: &mut Vec<Vec<I>>,
    rest: Vec<Vec<I>>,
    items: &mut impl std::ops::IndexMut<I, Output = T>,
    rank: fn(&mut T) -> &mut u32,
) {
    for (near, list) in std::mem::replace(lists, rest).into_iter().zip(lists) {
        near.into_iter().for_each(|id| *rank(&mut items[id]) = enlist(list, id));
    }
}
