//! Writes a picture as SVG.

use std::io::{self, Write};

use super::font::BASELINE_DROP;
use super::{Picture, Pixel, Shape, printable};
use crate::export::color::{Color, PAPER, to_byte};
use crate::export::number::push_float;

/// Keeps each attribute far below the 10 MB that XML readers accept.
const SEGMENTS_PER_PATH: usize = 4096;

impl Picture {
    pub fn to_svg(&self) -> io::Result<Vec<u8>> {
        let [width, height] = self.size;
        let size = format!(r#"width="{width}" height="{height}""#);
        let mut out = Vec::new();
        write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" "#)?;
        write!(out, r#"stroke-linecap="round" text-anchor="middle" "#)?;
        writeln!(out, r#"font-family="Hack, 'DejaVu Sans Mono', Menlo, Consolas, monospace">"#)?;
        writeln!(out, "<title>{}</title>", escape(&self.title))?;
        writeln!(out, "<rect {size} {}/>", paint("fill", PAPER))?;
        for shape in &self.shapes {
            write_shape(&mut out, shape)?;
        }
        writeln!(out, "</svg>")?;
        Ok(out)
    }
}

fn write_shape(out: &mut Vec<u8>, shape: &Shape) -> io::Result<()> {
    match shape {
        Shape::Fill { loops, color } => {
            write!(out, r#"<path {} d=""#, paint("fill", *color))?;
            for ring in loops {
                trace(out, ring);
                out.push(b'Z');
            }
            writeln!(out, r#""/>"#)
        }
        Shape::Lines { segments, width, color } => segments.chunks(SEGMENTS_PER_PATH).try_for_each(|batch| {
            write!(out, r#"<path fill="none" {} stroke-width="{width:.3}" d=""#, paint("stroke", *color))?;
            batch.iter().for_each(|segment| trace(out, segment));
            writeln!(out, r#""/>"#)
        }),
        Shape::Disc { centre, radius, color } => {
            let [x, y] = rounded(centre);
            writeln!(out, r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, paint("fill", *color))
        }
        Shape::Text { text, centre, size, color } => {
            let [x, y] = rounded(&(centre + Pixel::y() * BASELINE_DROP * *size));
            let (fill, text) = (paint("fill", *color), escape(text));
            writeln!(out, r#"<text x="{x}" y="{y}" font-size="{size}" {fill}>{text}</text>"#)
        }
    }
}

fn trace(out: &mut Vec<u8>, points: &[Pixel]) {
    for (index, point) in points.iter().enumerate() {
        let [x, y] = rounded(point);
        out.push(if index == 0 { b'M' } else { b'L' });
        push_float(out, x);
        out.push(b' ');
        push_float(out, y);
    }
}

/// A hundredth of a pixel leaves room to zoom in, and prints briefly.
fn rounded(point: &Pixel) -> [f32; 2] {
    [point.x, point.y].map(|value| libm::roundf(value * 100.0) / 100.0)
}

fn paint(attribute: &str, color: Color) -> String {
    let [red, green, blue, opacity] = color.map(to_byte);
    let solid = format!(r##"{attribute}="#{red:02x}{green:02x}{blue:02x}""##);
    if opacity == u8::MAX { solid } else { format!(r#"{solid} {attribute}-opacity="{:.3}""#, color[3]) }
}

/// For the content of an element; names never go into attributes.
fn escape(text: &str) -> String {
    printable(text).collect::<String>().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
