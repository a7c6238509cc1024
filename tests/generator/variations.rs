//! Turns a grammar into another that is just as sound, but harder on the solver.

use graftwork::Grammar;
use graftwork::grammar::Length;
use nalgebra::{Matrix3, Vector3};
use rand_mt::Mt64;

pub fn between(random: &mut Mt64, low: f64, high: f64) -> f64 {
    low + (high - low) * f64::from(random.next_u32()) / f64::from(u32::MAX)
}

/// Nothing is at right angles any more, and directions are rounded as in Merrell's files.
pub fn skew(grammar: &mut Grammar, random: &mut Mt64) {
    let mut map = Matrix3::identity();
    for (row, column) in [(0, 1), (1, 0), (0, 2), (1, 2)].into_iter().take(2 * usize::from(grammar.dims) - 2)
    {
        map[(row, column)] = between(random, -0.4, 0.4);
    }
    let turned = |map: Matrix3<f64>, vector: [f64; 3]| {
        (map * Vector3::from(vector)).normalize().map(|x| (x * 1e4).round() / 1e4).into()
    };
    for face in &mut grammar.faces {
        face.normal = turned(map.try_inverse().unwrap().transpose(), face.normal);
    }
    for edge in grammar.edges.iter_mut().filter(|edge| edge.left.is_some() && edge.right.is_some()) {
        let stretch = (map * Vector3::from(edge.dir).normalize()).norm();
        edge.dir = turned(map, edge.dir);
        edge.length = Length {
            min: edge.length.min * stretch * 0.99,
            max: edge.length.max * stretch * 1.01,
            tile: None,
        };
    }
}

/// Edges along the axes take whole tiles, so that parts line up, touch and share planes all the time.
pub fn tile(grammar: &mut Grammar, _: &mut Mt64) {
    for edge in grammar.edges.iter_mut().filter(|edge| edge.dir.iter().filter(|&&x| x != 0.0).count() == 1) {
        if edge.length.tile.is_none() && edge.length.max - edge.length.min >= 0.5 {
            edge.length.tile = Some(0.5);
        }
    }
}

/// Slivers next to giants.
pub fn loosen(grammar: &mut Grammar, random: &mut Mt64) {
    for edge in &mut grammar.edges {
        edge.length.min *= between(random, 0.05, 1.0);
        edge.length.max *= between(random, 1.0, 4.0);
    }
}

/// The same grammar in centimetres.
pub fn enlarge(grammar: &mut Grammar, _: &mut Mt64) {
    for Length { min, max, tile } in grammar.edges.iter_mut().map(|edge| &mut edge.length) {
        (*min, *max, *tile) = (*min * 100.0, *max * 100.0, tile.map(|tile| tile * 100.0));
    }
    grammar.defaults.size = grammar.defaults.size.map(|side| side * 100.0);
    grammar.defaults.ground_level *= 100.0;
}
