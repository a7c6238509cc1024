//! A shaded three-quarter view of a 3D drawing, made without a GPU.

pub mod depth;
mod occlusion;
mod outline;
mod scene;
mod sun;

use std::io;

use super::color::{Color, PAPER, to_byte, to_linear, to_srgb};
use super::picture::{Canvas, Shape, line_width};
use super::view::{Point, THREE_QUARTER, View};
use crate::mesh::Mesh;
use crate::{Grammar, Snapshot};
use depth::DepthMap;
use scene::Scene;
use sun::Sun;

/// Each pixel has this many samples each way.
const SAMPLES: usize = 2;

// Warm sun and cool sky, in linear light. Together they show a sunlit face in about its own colour.
const SUNLIGHT: Point = Point::new(0.80, 0.73, 0.60);
const SKYLIGHT: Point = Point::new(0.50, 0.55, 0.64);
/// What the ground throws back at faces that look down or sideways.
const BOUNCE: Point = Point::new(0.54, 0.50, 0.46);

const OUTLINE_COLOR: Color = [0.17, 0.15, 0.16, 0.8];

/// One pixel: the widest line that is drawn with exact coverage.
const OUTLINE_WIDTH: f32 = 1.0;

pub fn to_png(grammar: &Grammar, snapshot: &Snapshot, mesh: Mesh) -> io::Result<Vec<u8>> {
    let scene = Scene::new(grammar, snapshot, mesh);
    let view = View::of_drawing(THREE_QUARTER, scene.points.iter().copied());
    let depths = DepthMap::new(view.magnified(SAMPLES), scene.triangles());
    let normals: Vec<_> = scene.looks.iter().map(|look| view.turn(look.normal)).collect();

    let mut canvas = Canvas::new(view.size)?;
    let covered = shade(&mut canvas, &scene, &depths, &occlusion::openness(&depths, &normals));
    let segments = outline::visible_parts(&scene, &depths, &normals);
    let width =
        if covered == 0 { OUTLINE_WIDTH } else { line_width(&segments, covered as f32, OUTLINE_WIDTH) };
    canvas.draw(&Shape::Lines { segments, width, color: OUTLINE_COLOR });
    canvas.to_png()
}

/// Paints the pixels that show a face, and counts them.
fn shade(canvas: &mut Canvas, scene: &Scene, depths: &DepthMap, openness: &[f32]) -> usize {
    const LEVELS: usize = 4095;
    let byte_of_level: Vec<_> =
        (0..=LEVELS).map(|level| to_byte(to_srgb(level as f32 / LEVELS as f32))).collect();
    let paper = Point::from_fn(|channel, _| to_linear(PAPER[channel]));
    let sun = Sun::new(scene);
    let radiance = |[x, y]: [i32; 2], open: f32| {
        let Some(face) = depths.at(x, y).face() else { return paper };
        let look = &scene.looks[face];
        let direct = sun.light(depths.view.unproject(depths.point(x, y)), look.normal);
        let ambient = BOUNCE + (SKYLIGHT - BOUNCE) * (0.5 + 0.5 * look.normal.z);
        // Some light always finds its way into a corner, and a little of the sun's is lost there too.
        let light = SUNLIGHT * (direct * (0.65 + 0.35 * open)) + ambient * (0.2 + 0.8 * open);
        look.albedo.component_mul(&light)
    };

    let width = depths.view.size[0] / SAMPLES;
    let mut covered = 0;
    for (row, (pixels, openness)) in canvas.pixels().chunks_mut(width).zip(openness.chunks(width)).enumerate()
    {
        for (column, (pixel, &open)) in pixels.iter_mut().zip(openness).enumerate() {
            let samples: [[i32; 2]; SAMPLES * SAMPLES] = std::array::from_fn(|sample| {
                [column * SAMPLES + sample % SAMPLES, row * SAMPLES + sample / SAMPLES].map(|at| at as i32)
            });
            let faces = samples.map(|[x, y]| depths.at(x, y).face());
            let color = if faces.iter().any(|&face| face != faces[0]) {
                samples.iter().map(|&sample| radiance(sample, open)).sum::<Point>() / samples.len() as f32
            } else if faces[0].is_some() {
                radiance(samples[0], open)
            } else {
                continue;
            };
            for (byte, linear) in pixel.iter_mut().zip(&color) {
                *byte = byte_of_level[((linear * LEVELS as f32 + 0.5) as u32 as usize).min(LEVELS)];
            }
            covered += 1;
        }
    }
    covered
}
