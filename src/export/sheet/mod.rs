//! A picture of a grammar's rules: one card for each, in a grid.

mod layout;
mod sketch;

use std::path::Path;

use super::color::Color;
use super::picture::{Picture, Pixel, Shape, text_width};
use super::{ExportError, Format, Staging};
use crate::grammar::Node;
use crate::mesh::{LINE_COLOR, rgb};
use crate::{Grammar, Sketch};
use sketch::Sketcher;

// Lengths are in pixels. A cell holds one sketch, and a card is as many cells wide as its rule has sides.
const LEAST_CELL: f32 = 250.0;
const LARGEST_CELL: f32 = 500.0;
const CELL_PER_STUB: f32 = 36.0;
const GUTTER: f32 = 12.0;
const PAGE_MARGIN: f32 = 24.0;
const HEADING_HEIGHT: f32 = 44.0;
const HEADING_SIZE: f32 = 22.0;
const TITLE_HEIGHT: f32 = 32.0;
const TITLE_SIZE: f32 = 14.0;
const ARROW_REACH: f32 = 15.0;

/// A sheet of this many cells across fits a screen; longer sheets also grow wider.
const USUAL_COLUMNS: usize = 6;

const CARD_COLOR: Color = rgb(0xffffff);
const TITLE_COLOR: Color = rgb(0xeee9df);
const BORDER_COLOR: Color = rgb(0xdcd5c8);
const ARROW_COLOR: Color = rgb(0x8d8778);

/// One rule or starter on a sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetRow {
    /// Shown above it, and shortened to fit.
    pub title: String,
    /// The sides of a rule, or the one graph of a starter.
    pub sketches: Vec<Sketch>,
}

/// Saves a picture of rules as `.svg` or `.png`, with the guarantees of [`save`](super::save).
pub fn save_rule_sheet(
    path: impl AsRef<Path>,
    grammar: &Grammar,
    rows: &[SheetRow],
) -> Result<(), ExportError> {
    let mut staging = Staging::new();
    staging.add_bytes(&path, &encode_rule_sheet(&path, grammar, rows)?)?;
    staging.commit().map(drop)
}

/// What [`save_rule_sheet`] would write, without touching the disk.
pub fn encode_rule_sheet(
    path: impl AsRef<Path>,
    grammar: &Grammar,
    rows: &[SheetRow],
) -> Result<Vec<u8>, ExportError> {
    let path = path.as_ref();
    let format = Format::among(Format::PICTURES, path)?;
    let sheet = draw(grammar, rows);
    if format == Format::Svg { sheet.to_svg() } else { sheet.to_png() }.map_err(ExportError::writing(path))
}

fn draw(grammar: &Grammar, rows: &[SheetRow]) -> Picture {
    let cell = cell_size(rows);
    let spans = || rows.iter().map(|row| row.sketches.len().max(1));
    let cells: usize = spans().sum();
    // Most rules have two sides, so an even number of columns leaves no gaps.
    let even = cells.isqrt().next_multiple_of(2).max(USUAL_COLUMNS);
    let columns = spans().fold(even.min(cells.max(2)), usize::max);
    let width = columns as f32 * cell + 2.0 * PAGE_MARGIN;

    let heading_centre = Pixel::new(width / 2.0, (PAGE_MARGIN + HEADING_HEIGHT) / 2.0);
    let mut shapes = vec![label(&grammar.name, heading_centre, HEADING_SIZE, width - 2.0 * PAGE_MARGIN)];
    let sketcher = Sketcher::new(grammar);
    let (mut column, mut top) = (0, PAGE_MARGIN + HEADING_HEIGHT);
    for (row, span) in rows.iter().zip(spans()) {
        if column + span > columns {
            (column, top) = (0, top + cell);
        }
        let corner = Pixel::new(PAGE_MARGIN + column as f32 * cell + GUTTER / 2.0, top);
        draw_card(
            &mut shapes,
            &sketcher,
            row,
            corner,
            Pixel::new(span as f32 * cell - GUTTER, cell - GUTTER),
        );
        column += span;
    }
    Picture {
        title: grammar.name.clone(),
        size: [width as usize, (top + cell + PAGE_MARGIN) as usize],
        shapes,
    }
}

/// Stubs have the largest marks, so the sketch with most of them sets the size.
fn cell_size(rows: &[SheetRow]) -> f32 {
    let stubs =
        |sketch: &Sketch| sketch.graph.nodes.iter().filter(|node| matches!(node, Node::Stub(_))).count();
    let most = rows.iter().flat_map(|row| &row.sketches).map(stubs).max().unwrap_or(0);
    (most as f32 * CELL_PER_STUB).clamp(LEAST_CELL, LARGEST_CELL)
}

fn draw_card(shapes: &mut Vec<Shape>, sketcher: &Sketcher, row: &SheetRow, corner: Pixel, size: Pixel) {
    let cell = size.y + GUTTER;
    let title = Pixel::new(size.x, TITLE_HEIGHT);
    shapes.extend([
        rectangle(corner.add_scalar(-1.0), size.add_scalar(2.0), BORDER_COLOR),
        rectangle(corner, size, CARD_COLOR),
        rectangle(corner, title, TITLE_COLOR),
        label(&row.title, corner + title / 2.0, TITLE_SIZE, size.x - GUTTER),
    ]);
    let room = Pixel::new(cell - GUTTER - ARROW_REACH, size.y - TITLE_HEIGHT);
    let places = layout::lay_out(&row.sketches, sketcher.is_flat(), room);
    for (side, (sketch, at)) in row.sketches.iter().zip(&places).enumerate() {
        let centre =
            corner + Pixel::new((side as f32 + 0.5) * cell - GUTTER / 2.0, TITLE_HEIGHT + room.y / 2.0);
        sketcher.draw(shapes, &sketch.graph, at, centre);
        if side > 0 {
            shapes.push(double_arrow(centre - Pixel::x() * cell / 2.0));
        }
    }
}

fn rectangle(corner: Pixel, size: Pixel, color: Color) -> Shape {
    let ring = vec![corner, corner + Pixel::x() * size.x, corner + size, corner + Pixel::y() * size.y];
    Shape::Fill { loops: vec![ring], color }
}

fn double_arrow(centre: Pixel) -> Shape {
    let at = |x: f32, y: f32| centre + Pixel::new(x, y) * ARROW_REACH;
    let mut segments = vec![[at(-1.0, 0.0), at(1.0, 0.0)]];
    for end in [-1.0, 1.0] {
        segments.extend([-0.4, 0.4].map(|barb| [at(end, 0.0), at(end * 0.55, barb)]));
    }
    Shape::Lines { segments, width: 2.0, color: ARROW_COLOR }
}

fn label(text: &str, centre: Pixel, size: f32, room: f32) -> Shape {
    let letters = (room / text_width(1, size)) as usize;
    let fits = text.chars().count() <= letters;
    let text = if fits { text.to_owned() } else { text.chars().take(letters - 1).chain(['…']).collect() };
    Shape::Text { text, centre, size, color: LINE_COLOR }
}
