//! A default size for a learned grammar: room for several times the example, as densely built as that is.

use super::Lesson;
use super::graphs::Patch;
use super::types::{Typed, significant};
use crate::MAX_EDGES;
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

/// A trial asks for at most this many edges, unless the example is so large that it needs more.
const TRIAL_EDGES: u32 = 5000;

/// A size, and the edges to fill it with.
#[derive(Clone, Copy, Debug)]
pub struct Volume {
    pub size: [f64; 3],
    pub edges: u32,
}

impl Volume {
    /// This one with whatever the lesson asks for instead. It keeps its density, and at least `least` edges.
    pub fn as_asked(self, lesson: &Lesson, least: u32) -> Self {
        let mut size = self.size;
        let axes = if lesson.example.flat { 2 } else { 3 };
        size[..axes].copy_from_slice(&lesson.size.unwrap_or(self.size)[..axes]);
        let scale = size[0] * size[1] / (self.size[0] * self.size[1]);
        let as_dense = ((f64::from(self.edges) * scale) as u32).clamp(least, MAX_EDGES);
        Self { size, edges: lesson.edges.unwrap_or(as_dense) }
    }

    /// As much of it as a trial needs, as densely built: enough for `least` edges, and quick to fill.
    pub fn sample(self, suggested: Self, least: u32) -> Self {
        let edges = self.edges.clamp(least, suggested.edges.max(TRIAL_EDGES).max(least));
        let scale = libm::sqrt(f64::from(edges) / f64::from(self.edges.max(edges)));
        let side = |axis: usize| (self.size[axis] * scale).max(self.size[axis].min(suggested.size[axis]));
        // A strip that cannot get narrower gets shorter.
        let area = self.size[0] * self.size[1] * scale * scale;
        let mut size = [side(0), side(1), self.size[2]];
        let long = usize::from(size[1] > size[0]);
        if scale < 1.0 {
            size[long] = (area / size[1 - long]).max(self.size[long].min(suggested.size[long]));
        }
        Self { size, edges }
    }
}

/// Also returns the ground's level. `models` are the example and then those of the edits, each with its shape.
/// `stretch` is how much larger than they are a result may be.
pub fn suggest(models: &[(&Shape, &Typed)], patch: &Patch, stretch: f64) -> (Volume, f64) {
    let (shape, typed) = models[0];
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
    let reach = models
        .iter()
        .map(|&(shape, typed)| reach(shape, typed))
        .fold(Vec3::zeros(), |all, one| all.sup(&one));
    let [across, below, above] = (reach * stretch).into();
    let (spread, height) = match shape.ground {
        Some(_) => (copies, (below + above) * 1.05),
        None => (libm::cbrt(copies * copies), (plot.z * libm::cbrt(copies)).max(above * 1.05)),
    };
    let depth = libm::sqrt(plot.x * plot.y * spread / ASPECT);
    let least = across * 1.3;
    let size = [
        (depth * ASPECT).max(least),
        depth.max(least),
        if shape.flat { Defaults::default().size[2] } else { height },
    ];
    let volume =
        Volume { size: size.map(|side| significant(side, 3)), edges: significant(edges * copies, 2) as u32 };
    (volume, if below > height * 1e-4 { significant(below, 3) } else { 0.0 })
}

/// How wide a model is, and how far it reaches below and above its ground or its lowest point.
fn reach(shape: &Shape, typed: &Typed) -> Vec3 {
    let (low, high) = typed.corners();
    let ground = shape.ground.and_then(|face| shape.faces[face].loops.first());
    let level = ground.map_or(low.z, |ring| typed.at[ring[0]].z);
    Vec3::new((high - low).xy().max(), level - low.z, high.z - level)
}
