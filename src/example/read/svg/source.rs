//! An SVG's text, prepared for usvg, which forgets where elements were and scales the drawing to its page.

use std::collections::BTreeMap;
use std::ops::Range;

use usvg::roxmltree::{Document, Node};

use super::size;
use crate::example::read::whole_file;
use crate::grammar::Problem;

const DRAWN: [&str; 9] = ["circle", "ellipse", "g", "line", "path", "polygon", "polyline", "rect", "use"];

/// Arrowheads and filters are no part of a shape. A pattern must not inherit itself as its own paint.
const OVERRIDES: &str = "
    * { marker-start: none !important; marker-mid: none !important; marker-end: none !important }
    * { filter: none !important }
    pattern { fill: black !important; stroke: none !important }";

pub struct Source<'a> {
    document: &'a Document<'a>,
    /// Every drawn element, by the id that it has in the tree.
    elements: BTreeMap<String, Node<'a, 'a>>,
    pub tree: usvg::Tree,
    /// The page's least and greatest corners, in user units.
    pub page: [[f64; 2]; 2],
}

pub fn parse_xml(text: &str) -> Result<Document<'_>, Problem> {
    size::check_nesting(text)?;
    // Illustrator declares entities.
    let options = usvg::roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    Document::parse_with_options(text, options).map_err(|error| whole_file(format!("broken XML: {error}")))
}

impl<'a> Source<'a> {
    pub fn new(document: &'a Document<'a>) -> Result<Self, Problem> {
        let root = document.root_element();
        if root.tag_name().name() != "svg" {
            return Err(whole_file("it is not an SVG drawing: its outer element is not <svg>"));
        }
        size::check_copies(document)?;

        let mut edits = Vec::new();
        let view_box = view_box(root);
        if let Some([_, _, width, height]) = view_box {
            let sizes =
                root.attributes().filter(|size| matches!(size.name(), "viewBox" | "width" | "height"));
            edits.push((after_name(root), format!(r#" width="{width}" height="{height}""#)));
            edits.extend(sizes.map(|size| (size.range(), String::new())));
        }
        let mut elements = BTreeMap::new();
        // The text of an element that comes from an entity is ahead of the root.
        let drawn =
            |node: &Node| DRAWN.contains(&node.tag_name().name()) && node.range().start > root.range().start;
        for node in root.descendants().filter(drawn) {
            let id = node.attribute("id").map(String::from).unwrap_or_else(|| {
                let id = format!("graftwork:{}", node.id().get());
                edits.push((after_name(node), format!(r#" id="{id}""#)));
                id
            });
            elements.entry(id).or_insert(node);
        }

        let tree = usvg::Tree::from_str(&edited(document.input_text(), edits), &options())
            .map_err(|error| whole_file(format!("the drawing cannot be read: {error}")))?;
        let [x, y, width, height] =
            view_box.unwrap_or([0.0, 0.0, tree.size().width(), tree.size().height()].map(f64::from));
        Ok(Self { document, elements, tree, page: [[x, y], [x + width, y + height]] })
    }

    /// The class of the shape with this id, or of the one that a `<use>` with this id copies.
    pub fn class(&self, id: &str) -> Option<&'a str> {
        let copied = |node: &Node| {
            let link = node.attributes().find(|link| link.name() == "href")?;
            self.elements.get(link.value().trim().strip_prefix('#')?).copied()
        };
        let shape =
            std::iter::successors(self.elements.get(id).copied(), copied).take(size::MAX_DEPTH).last()?;
        shape.attribute("class").filter(|_| !matches!(shape.tag_name().name(), "g" | "use"))
    }

    /// A fault in the element with this id.
    pub fn problem(&self, id: &str, cause: &str) -> Problem {
        let Some(node) = self.elements.get(id) else { return whole_file(cause) };
        let line = self.document.text_pos_at(node.range().start).row;
        let id = node.attribute("id").map(|id| format!(" id={id:?}")).unwrap_or_default();
        Problem::new(format!("<{}{id}> on line {line}", node.tag_name().name()), cause)
    }
}

fn options() -> usvg::Options<'static> {
    let no_images = usvg::ImageHrefResolver {
        resolve_data: Box::new(|_, _, _| None),
        resolve_string: Box::new(|_, _| None),
    };
    usvg::Options {
        image_href_resolver: no_images,
        style_sheet: Some(OVERRIDES.into()),
        ..Default::default()
    }
}

fn view_box(root: Node) -> Option<[f64; 4]> {
    let words = root.attribute("viewBox")?.split([',', ' ']).filter(|word| !word.is_empty());
    let numbers: Vec<f64> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    numbers.try_into().ok().filter(|&[_, _, width, height]: &[f64; 4]| width > 0.0 && height > 0.0)
}

/// Where another attribute can go.
fn after_name(node: Node) -> Range<usize> {
    let tag = &node.document().input_text()[node.range()];
    let at = node.range().start + tag.find([' ', '\t', '\r', '\n', '/', '>']).unwrap_or_default();
    at..at
}

/// The edits are in order, and do not overlap.
fn edited(text: &str, edits: Vec<(Range<usize>, String)>) -> String {
    let (mut result, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        result.extend([&text[done..range.start], &replacement]);
        done = range.end;
    }
    result + &text[done..]
}
