//! Refuses an SVG that would exhaust the stack or memory while the libraries expand it.

use usvg::roxmltree::{Document, Node};

use super::links::Links;
use crate::example::read::collector::{MAX_SHAPES, too_detailed};
use crate::example::read::files::MAX_BYTES;
use crate::example::read::whole_file;
use crate::grammar::Problem;

/// Drawings have a dozen levels or so, and the libraries recurse on each.
pub const MAX_DEPTH: usize = 128;

fn too_deep() -> Problem {
    whole_file(format!("elements are nested more than {MAX_DEPTH} deep, or refer to one another in a circle"))
}

/// Runs ahead of the XML parser, which has no such limit.
pub fn check_nesting(mut text: &str) -> Result<(), Problem> {
    let mut depth = 0_usize;
    while let Some((_, tag)) = text.split_once('<') {
        let unparsed = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
        if let Some((_, end)) = unparsed.iter().find(|(start, _)| tag.starts_with(start)) {
            text = tag.split_once(end).unwrap_or_default().1;
            continue;
        }
        text = tag;
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with('!') && !closes_itself(tag) {
            depth += 1;
        }
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
    }
    Ok(())
}

fn closes_itself(tag: &str) -> bool {
    let mut quote = None;
    let end = tag.find(|letter| {
        match quote {
            None if letter == '"' || letter == '\'' => quote = Some(letter),
            Some(open) if letter == open => quote = None,
            _ => {}
        }
        letter == '<' || (letter == '>' && quote.is_none())
    });
    end.is_some_and(|end| tag[..end].ends_with('/'))
}

/// Measures the drawing as if each element held a copy of those that it refers to.
pub fn check_copies(document: &Document) -> Result<(), Problem> {
    let links = Links::new(document);
    let (mut elements, mut bytes) = (0, 0);
    let mut waiting = vec![(document.root_element(), 1)];
    while let Some((node, depth)) = waiting.pop() {
        elements += 1;
        bytes += node.attributes().map(|attribute| attribute.value().len() as u64).sum::<u64>();
        if depth > MAX_DEPTH {
            return Err(too_deep());
        }
        if elements > MAX_SHAPES || bytes > MAX_BYTES {
            return Err(too_detailed());
        }
        waiting.extend(
            node.children().filter(Node::is_element).chain(links.targets(node)).map(|next| (next, depth + 1)),
        );
    }
    Ok(())
}
