//! Reads an SVG drawing of straight lines and plain fills.

mod fill;
mod links;
mod outline;
mod size;
mod source;

use usvg::{Group, Node};

use super::collector::Collector;
use crate::example::{Example, Polygon, Stroke};
use crate::export::color::to_byte;
use crate::grammar::{Problem, json};
use fill::Classes;
use outline::{Border, Line, Transform};
use source::Source;

const CURVED: &str = "it is curved; redraw it with straight lines and sharp corners";
const SHADED: &str = "it is filled with a gradient or pattern; give it one flat colour";
const CLIPPED: &str = "a clip may hide part of it; release the clip, or cut the shapes to it";
const MASKED: &str = "it has a mask; release the mask, or cut the shapes to it";

/// A frame has four. Every point in a clip is tested against each.
const MAX_CLIP_CORNERS: usize = 64;

pub fn read(bytes: &[u8]) -> Result<Example, Problem> {
    let text = json::decode(bytes)?;
    // XML allows nothing ahead of its declaration, but pasted text often has a blank line there.
    let declared = Some(text.trim_start()).filter(|text| text.starts_with("<?xml"));
    let document = source::parse_xml(declared.unwrap_or(&text))?;
    let source = Source::new(&document)?;
    let mut painter = Painter {
        source: &source,
        collector: Collector::default(),
        colors: Vec::new(),
        classes: Classes::default(),
    };
    let y_up = Transform::new_nonuniform_scaling(&[1.0, -1.0].into());
    painter.group(source.tree.root(), Context { transform: y_up, opacity: 1.0, id: "" })?;

    let Painter { mut collector, colors, classes, .. } = painter;
    // A page of another colour is the drawing's ground.
    let begins_white = colors.first().is_some_and(|color| color[..3].iter().all(|&part| part >= 0xf0));
    let name = classes.namer();
    let materials: Vec<_> = colors.into_iter().map(|color| collector.material(name(color))).collect();
    collector.polygons.iter_mut().zip(materials).for_each(|(polygon, material)| polygon.material = material);
    if begins_white {
        drop_paper(&mut collector, source.page);
    }
    collector.into_drawing()
}

/// A first fill that covers the page, and reaches out beyond all else on every side, is the paper.
fn drop_paper(collector: &mut Collector, [[left, top], [right, bottom]]: [[f64; 2]; 2]) {
    let Some((first, others)) = collector.polygons.split_first() else { return };
    let [ring] = &first.rings[..] else { return };
    if ring.len() != 4 || (others.is_empty() && collector.strokes.is_empty()) {
        return;
    }
    let border = Border::new(ring);
    let page = [[left, top], [right, top], [right, bottom], [left, bottom]];
    if page.iter().all(|&[x, y]| border.holds(&[x, -y, 0.0]))
        && collector.strokes.iter().all(|stroke| stroke.layer > 0)
        && points(others, &collector.strokes).all(|point| border.surrounds(point))
    {
        collector.polygons.remove(0);
        collector.strokes.iter_mut().for_each(|stroke| stroke.layer -= 1);
    }
}

fn points<'a>(polygons: &'a [Polygon], strokes: &'a [Stroke]) -> impl Iterator<Item = &'a [f64; 3]> {
    polygons
        .iter()
        .flat_map(|polygon| &polygon.rings)
        .chain(strokes.iter().map(|stroke| &stroke.points))
        .flatten()
}

/// What an element takes from the groups round it.
#[derive(Clone, Copy)]
struct Context<'a> {
    transform: Transform,
    opacity: f32,
    /// Of the nearest element that has one. What a `<use>` copies has none.
    id: &'a str,
}

impl<'a> Context<'a> {
    fn named(self, id: &'a str) -> Self {
        if id.is_empty() { self } else { Self { id, ..self } }
    }
}

struct Painter<'a> {
    source: &'a Source<'a>,
    collector: Collector,
    /// Of each polygon. Materials can be named only once every class is known.
    colors: Vec<[u8; 4]>,
    classes: Classes<'a>,
}

impl Painter<'_> {
    fn group(&mut self, group: &Group, outer: Context) -> Result<(), Problem> {
        let transform = outer.transform * outline::transform(group.transform());
        let context = Context { transform, opacity: outer.opacity * group.opacity().get(), ..outer };
        // usvg wraps a shape that has a clip or mask in a group without an id.
        let context = match group.children() {
            [only] => context.named(only.id()).named(group.id()),
            _ => context.named(group.id()),
        };
        let (polygons, strokes) = (self.collector.polygons.len(), self.collector.strokes.len());
        for child in group.children() {
            match child {
                Node::Group(inner) => self.group(inner, context)?,
                Node::Path(path) if path.is_visible() => self.path(path, context.named(path.id()))?,
                _ => {}
            }
        }

        let painted = || points(&self.collector.polygons[polygons..], &self.collector.strokes[strokes..]);
        if painted().next().is_none() {
            return Ok(());
        }
        if group.mask().is_some() {
            return Err(self.source.problem(context.id, MASKED));
        }
        for clip in std::iter::successors(group.clip_path(), |clip| clip.clip_path()) {
            let border = border(clip.root(), transform * outline::transform(clip.transform()));
            if !border.is_some_and(|border| painted().all(|point| border.holds(point))) {
                return Err(self.source.problem(context.id, CLIPPED));
            }
        }
        Ok(())
    }

    fn path(&mut self, path: &usvg::Path, context: Context) -> Result<(), Problem> {
        let shows = |opacity: usvg::Opacity| to_byte(context.opacity * opacity.get()) > 0;
        let fill = path.fill().filter(|fill| shows(fill.opacity()));
        let stroked = path.stroke().is_some_and(|stroke| shows(stroke.opacity()));
        if fill.is_none() && !stroked {
            return Ok(());
        }
        let fault = |cause| self.source.problem(context.id, cause);
        let lines = outline::lines(path.data(), &context.transform).ok_or_else(|| fault(CURVED))?;
        let rings: Vec<Line> = lines.iter().filter_map(outline::ring).collect();
        if let Some(fill) = fill.filter(|_| !rings.is_empty()) {
            let color = fill::color(fill, context.opacity).ok_or_else(|| fault(SHADED))?;
            let even_odd = fill.rule() == usvg::FillRule::EvenOdd;
            self.collector.add_polygon(Polygon { rings, even_odd, material: 0 })?;
            self.colors.push(color);
            self.classes.note(color, self.source.class(context.id).unwrap_or_default());
        }
        lines.into_iter().filter(|_| stroked).try_for_each(|line| self.collector.add_stroke(line))
    }
}

/// The border of a clip that is one simple outline, such as the frame that editors put round a drawing.
fn border(clip: &Group, outer: Transform) -> Option<Border> {
    let transform = outer * outline::transform(clip.transform());
    match clip.children() {
        _ if clip.clip_path().is_some() => None,
        [Node::Group(inner)] => border(inner, transform),
        [Node::Path(path)] => {
            let [line] = &outline::lines(path.data(), &transform)?[..] else { return None };
            outline::ring(line).filter(|ring| ring.len() <= MAX_CLIP_CORNERS).map(|ring| Border::new(&ring))
        }
        _ => None,
    }
}
