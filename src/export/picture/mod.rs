//! A flat picture, described once and written as SVG or PNG.

mod font;
mod png;
mod svg;

use super::color::Color;

pub use font::text_width;
pub use png::Canvas;

/// A position in pixels: x to the right, y down.
pub type Pixel = nalgebra::Vector2<f32>;

/// Shapes on paper. Later ones cover earlier ones.
pub struct Picture {
    pub title: String,
    pub size: [usize; 2],
    pub shapes: Vec<Shape>,
}

pub enum Shape {
    /// Everything that the loops wind around.
    Fill {
        loops: Vec<Vec<Pixel>>,
        color: Color,
    },
    /// Segments with round ends.
    Lines {
        segments: Vec<[Pixel; 2]>,
        width: f32,
        color: Color,
    },
    Disc {
        centre: Pixel,
        radius: f32,
        color: Color,
    },
    /// One line, centred on a point.
    Text {
        text: String,
        centre: Pixel,
        size: f32,
        color: Color,
    },
}

/// The width, up to `widest`, at which lines leave most of an area of `pixels` uncovered.
pub fn line_width(segments: &[[Pixel; 2]], pixels: f32, widest: f32) -> f32 {
    const COVERAGE: f64 = 0.11;
    let length: f64 = segments.iter().map(|[from, to]| f64::from((to - from).norm())).sum();
    widest.min((COVERAGE * f64::from(pixels) / length) as f32)
}

/// Replaces what neither a font nor XML can show.
fn printable(text: &str) -> impl Iterator<Item = char> {
    let hidden = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.chars().map(move |letter| if hidden(letter) { ' ' } else { letter })
}
