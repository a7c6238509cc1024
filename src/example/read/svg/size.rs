//! Refuses an SVG that would exhaust the stack or memory while the libraries expand it.

use std::collections::BTreeMap;

use usvg::roxmltree::{Document, Node};

use crate::example::read::collector::{MAX_SHAPES, too_detailed};
use crate::example::read::files::MAX_BYTES;
use crate::example::read::whole_file;
use crate::grammar::Problem;

/// Drawings have a dozen levels or so, and the libraries recurse on each.
const MAX_DEPTH: usize = 128;

fn too_deep() -> Problem {
    whole_file(format!("elements are nested more than {MAX_DEPTH} deep, or a <use> is inside what it copies"))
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

/// Measures the drawing as if each `<use>` were replaced by what it copies.
pub fn check_copies(document: &Document) -> Result<(), Problem> {
    let mut by_id = BTreeMap::new();
    for (id, node) in document.descendants().filter_map(|node| Some((node.attribute("id")?, node))) {
        by_id.entry(id).or_insert(node);
    }
    let copied = |node: Node| {
        let link = node.attributes().find(|link| node.tag_name().name() == "use" && link.name() == "href")?;
        by_id.get(link.value().trim().strip_prefix('#')?).copied()
    };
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
            node.children().filter(Node::is_element).chain(copied(node)).map(|next| (next, depth + 1)),
        );
    }
    Ok(())
}
