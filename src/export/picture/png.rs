//! Paints a picture into pixels, and encodes them.

use std::io;

use tiny_skia::{FillRule, LineCap, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::{Picture, Pixel, Shape, font};
use crate::export::color::{Color, PAPER, to_byte};

impl Picture {
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let mut canvas = Canvas::new(self.size)?;
        self.shapes.iter().for_each(|shape| canvas.draw(shape));
        canvas.to_png()
    }
}

/// Opaque pixels, blank to begin with.
pub struct Canvas(Pixmap);

impl Canvas {
    pub fn new([width, height]: [usize; 2]) -> io::Result<Self> {
        let pixmap = Pixmap::new(width as u32, height as u32);
        let mut canvas = Self(pixmap.ok_or_else(|| io::Error::other("the picture is too large"))?);
        canvas.pixels().fill(PAPER.map(to_byte));
        Ok(canvas)
    }

    /// Red, green, blue and opacity, row by row.
    pub fn pixels(&mut self) -> &mut [[u8; 4]] {
        self.0.data_mut().as_chunks_mut().0
    }

    pub fn draw(&mut self, shape: &Shape) {
        let mut path = PathBuilder::new();
        let color = match shape {
            Shape::Lines { segments, width, color } => return self.stroke(segments, *width, *color),
            Shape::Fill { loops, color } => {
                loops.iter().for_each(|ring| trace(&mut path, ring));
                color
            }
            Shape::Disc { centre, radius, color } => {
                path.push_circle(centre.x, centre.y, *radius);
                color
            }
            Shape::Text { text, centre, size, color } => {
                font::trace(&mut path, text, *centre, *size);
                color
            }
        };
        if let Some(path) = path.finish() {
            self.0.fill_path(&path, &paint(*color), FillRule::Winding, Transform::identity(), None);
        }
    }

    fn stroke(&mut self, segments: &[[Pixel; 2]], width: f32, color: Color) {
        /// Bounds the memory and the sorting that one path needs.
        const BATCH: usize = 512;
        // On a hairline, round ends would only add length, and so darken a crowded picture.
        let line_cap = if width > 1.0 { LineCap::Round } else { LineCap::Butt };
        let stroke = Stroke { width, line_cap, ..Stroke::default() };
        for batch in segments.chunks(BATCH) {
            let mut path = PathBuilder::new();
            batch.iter().for_each(|segment| trace(&mut path, segment));
            if let Some(path) = path.finish() {
                self.0.stroke_path(&path, &paint(color), &stroke, Transform::identity(), None);
            }
        }
    }

    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let pixels = self.0.data().as_chunks().0.iter();
        let opaque: Vec<[u8; 3]> = pixels.map(|&[red, green, blue, _]| [red, green, blue]).collect();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.0.width(), self.0.height());
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(opaque.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}

fn trace(path: &mut PathBuilder, points: &[Pixel]) {
    if let Some((first, rest)) = points.split_first() {
        path.move_to(first.x, first.y);
        rest.iter().for_each(|point| path.line_to(point.x, point.y));
    }
}

fn paint(color: Color) -> Paint<'static> {
    let [red, green, blue, opacity] = color.map(to_byte);
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}
