//! Ambient occlusion: how much of the sky each pixel sees, judged from the depths around it.

use super::SAMPLES;
use super::depth::{DepthMap, Hit};
use crate::export::view::Point;

/// Neighbours probe different places, in a pattern that repeats after this many pixels and is then averaged.
const TILE: usize = 4;
const PROBES: usize = 8;

/// How far a probe goes at most, in pixels.
const REACH: f32 = 72.0;
const STRENGTH: f32 = 2.6;

/// For each pixel, from 0 (enclosed) to 1 (open). `normals` are by face, in the picture's axes.
pub fn openness(depths: &DepthMap, normals: &[Point]) -> Vec<f32> {
    let [width, height] = depths.view.size.map(|side| side / SAMPLES);
    let pixels = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    // One sample a pixel, so that the probes stay in the cache.
    let hits: Vec<Hit> =
        pixels().map(|(x, y)| depths.at((x * SAMPLES) as i32, (y * SAMPLES) as i32)).collect();
    let patterns = patterns();

    let probe = |((x, y), hit): ((usize, usize), &Hit)| {
        let Some(face) = hit.face() else { return 1.0 };
        let mut blocked = 0.0;
        for &[right, down] in &patterns[y % TILE * TILE + x % TILE] {
            let (column, row) = (x.wrapping_add_signed(right as isize), y.wrapping_add_signed(down as isize));
            if column < width && row < height {
                let nearer = (hits[row * width + column].z - hit.z) / SAMPLES as f32;
                let offset = Point::new(right as f32, down as f32, nearer);
                let distance = (offset.x * offset.x + offset.y * offset.y + offset.z * offset.z).sqrt();
                // What is far in front only happens to be near in the picture.
                let nearness = (1.0 - distance / (2.0 * REACH)).max(0.0);
                blocked += offset.dot(&normals[face]).max(0.0) / distance * nearness;
            }
        }
        1.0 - STRENGTH * blocked / PROBES as f32
    };
    let noisy: Vec<f32> = pixels().zip(&hits).map(probe).collect();
    let smooth = average(&average(&noisy, &hits, 1), &hits, width);
    smooth.into_iter().map(|open| open.max(0.0)).collect()
}

/// Deals the points of one spiral, which is densest at its centre, out among the pixels of a tile.
fn patterns() -> [[[i32; 2]; PROBES]; TILE * TILE] {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    std::array::from_fn(|pixel| {
        std::array::from_fn(|probe| {
            let share = (probe * TILE * TILE + pixel) as f32 / (PROBES * TILE * TILE) as f32;
            let radius = 2.0 + (REACH - 2.0) * share * share;
            let (sine, cosine) = libm::sincosf((pixel * PROBES + probe) as f32 * GOLDEN_ANGLE);
            [cosine, sine].map(|part| libm::roundf(part * radius) as i32)
        })
    })
}

/// Averages over one tile's length along rows or columns, within each face.
fn average(values: &[f32], hits: &[Hit], stride: usize) -> Vec<f32> {
    // Both ends of the window fall on the same place in the tile, so they share its weight.
    const WINDOW: [(isize, f32); TILE + 1] = [(-2, 0.5), (-1, 1.0), (0, 1.0), (1, 1.0), (2, 0.5)];
    let around = |(index, hit): (usize, &Hit)| {
        if hit.face().is_none() {
            return 1.0;
        }
        let (mut sum, mut total) = (0.0, 0.0);
        for (step, weight) in WINDOW {
            let other = index.wrapping_add_signed(step * stride as isize);
            if hits.get(other).is_some_and(|other| other.face == hit.face) {
                sum += weight * values[other];
                total += weight;
            }
        }
        sum / total
    };
    hits.iter().enumerate().map(around).collect()
}
