//! Loops against edges: every side of every edge belongs to exactly one loop, of the type that the edge names.

use std::collections::BTreeMap;

use graftwork::{Grammar, Snapshot};

/// From one vertex to the next, with the face on the left.
pub type Side = [u32; 2];

pub fn of_loop(ring: &[u32]) -> impl Iterator<Item = Side> + '_ {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

/// The sides that no face lists, which in 2D border the background.
pub fn outside(grammar: &Grammar, drawing: &Snapshot) -> Result<Vec<Side>, Vec<String>> {
    let mut unused = BTreeMap::new();
    for edge in &drawing.edges {
        let kind = &grammar.edges[edge.kind as usize];
        unused.extend(kind.left.map(|face| ([edge.from, edge.to], face)));
        unused.extend(kind.right.map(|face| ([edge.to, edge.from], face)));
    }
    let mut found = Vec::new();
    for (index, face) in drawing.faces.iter().enumerate() {
        for side in face.loops.iter().flat_map(|ring| of_loop(ring)) {
            match unused.remove(&side) {
                None => found.push(format!("face {index}: {side:?} is no side of an edge, or is used twice")),
                Some(kind) if kind != face.kind as usize => {
                    found.push(format!(
                        "face {index}: has type {}, but side {side:?} borders {kind}",
                        face.kind
                    ));
                }
                Some(_) => {}
            }
        }
    }
    for (side, &kind) in &unused {
        if drawing.dims != 2 || kind != grammar.background {
            found.push(format!("side {side:?} borders type {kind}, but is in no face"));
        }
    }
    if found.is_empty() { Ok(unused.into_keys().collect()) } else { Err(found) }
}
