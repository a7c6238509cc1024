//! Text as outlines, from a font that is built in.

use tiny_skia::PathBuilder;
use ttf_parser::{Face, OutlineBuilder};

use super::{Pixel, printable};

/// The width of every letter, as a share of the text's size. It suits other monospaced fonts too.
const ADVANCE: f32 = 0.602;

/// From the middle of a digit down to the baseline, as a share of the text's size.
pub const BASELINE_DROP: f32 = 0.365;

pub fn text_width(letters: usize, size: f32) -> f32 {
    letters as f32 * ADVANCE * size
}

/// Adds a line of text to a path. A letter that the font lacks becomes a box.
pub fn trace(path: &mut PathBuilder, text: &str, centre: Pixel, size: f32) {
    let font = Face::parse(epaint_default_fonts::HACK_REGULAR, 0).expect("the built-in font is valid");
    let origin = centre + Pixel::new(-text_width(text.chars().count(), size) / 2.0, BASELINE_DROP * size);
    let mut pen = Pen { path, origin, scale: size / f32::from(font.units_per_em()) };
    for letter in printable(text) {
        font.outline_glyph(font.glyph_index(letter).unwrap_or_default(), &mut pen);
        pen.origin.x += text_width(1, size);
    }
}

struct Pen<'a> {
    path: &'a mut PathBuilder,
    origin: Pixel,
    scale: f32,
}

impl Pen<'_> {
    fn place(&self, x: f32, y: f32) -> Pixel {
        self.origin + Pixel::new(x, -y) * self.scale
    }
}

impl OutlineBuilder for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.place(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.place(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, to) = (self.place(x1, y1), self.place(x, y));
        self.path.quad_to(control.x, control.y, to.x, to.y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second, to) = (self.place(x1, y1), self.place(x2, y2), self.place(x, y));
        self.path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
