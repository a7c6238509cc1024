//! A default size for a learned grammar: room for several times the example, as densely built as that is.

use super::graphs::Patch;
use super::types::{Typed, significant};
use crate::example::Shape;
use crate::geometry::{Bounds, Vec3};
use crate::grammar::Defaults;

/// About as many edges as one picture shows well, in 2D and in 3D.
const EDGES: [f64; 2] = [1200.0, 2600.0];
/// A result is at least and at most this many times the example.
const COPIES: (f64, f64) = (4.0, 36.0);
/// Width over depth.
const ASPECT: f64 = 1.35;
/// The room round the example, as a share of the size of its parts.
const MARGIN: f64 = 0.7;

/// `stretch` is how much taller than in the example a shape may be.
pub fn suggest(shape: &Shape, typed: &Typed, patch: &Patch, stretch: f64) -> Defaults {
    // From the first vertex, since a model may be far from the origin and a box has few digits.
    let bounds =
        |part: &[usize]| part.iter().map(|&at| Bounds::point(&(typed.at[at] - typed.at[0]))).collect();
    let parts: Vec<Bounds> = patch.parts().iter().map(|part| bounds(part)).collect();
    let whole: Bounds = parts.iter().copied().collect();
    let margin = parts.iter().map(|part| part.extent().max()).sum::<f64>() / parts.len() as f64 * MARGIN;
    let mut plot = whole.extent().add_scalar(margin);
    if let Some([x, y]) = shape.plot {
        plot = plot.inf(&Vec3::new(x, y, f64::MAX)).sup(&whole.extent());
    }

    let edges = typed.graph.edges.len() as f64;
    let copies = (EDGES[usize::from(!shape.flat)] / edges).clamp(COPIES.0, COPIES.1);
    let ground = shape.ground.and_then(|face| shape.faces[face].loops.first()).filter(|_| !shape.flat);
    let level =
        ground.map_or(0.0, |ring| (typed.at[ring[0]].z - typed.at[0].z - whole.min().z).max(0.0) * stretch);
    let (spread, height) = match shape.ground {
        Some(_) => (copies, whole.extent().z * stretch * 1.05),
        None => (libm::cbrt(copies * copies), plot.z * libm::cbrt(copies)),
    };
    let depth = libm::sqrt(plot.x * plot.y * spread / ASPECT);
    let least = whole.extent().xy().max() * stretch * 1.3;
    let size = [
        (depth * ASPECT).max(least),
        depth.max(least),
        if shape.flat { Defaults::default().size[2] } else { height },
    ];
    Defaults {
        size: size.map(|side| significant(side, 3)),
        edges: Some(significant(edges * copies, 2) as u32),
        ground_level: if level > height * 1e-4 { significant(level, 3) } else { 0.0 },
        ..Defaults::default()
    }
}
