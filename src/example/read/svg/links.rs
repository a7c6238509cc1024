//! Which elements an element refers to: what it copies, and its clips, masks and paints.

use std::collections::BTreeMap;

use simplecss::{AttributeOperator, PseudoClass, StyleSheet};
use usvg::roxmltree::{Document, Node};

pub struct Links<'a> {
    by_id: BTreeMap<&'a str, Node<'a, 'a>>,
    /// Only the rules that refer to something.
    styles: StyleSheet<'a>,
}

impl<'a> Links<'a> {
    pub fn new(document: &'a Document<'a>) -> Self {
        let (mut by_id, mut styles) = (BTreeMap::new(), StyleSheet::new());
        for node in document.descendants() {
            if let Some(id) = node.attribute("id") {
                by_id.entry(id).or_insert(node);
            }
            if node.tag_name().name() == "style" {
                styles.parse_more(node.text().unwrap_or_default());
            }
        }
        styles.rules.retain(|rule| rule.declarations.iter().any(|style| style.value.contains("url(")));
        Self { by_id, styles }
    }

    pub fn targets(&self, node: Node<'a, 'a>) -> impl Iterator<Item = Node<'a, 'a>> {
        let hrefs =
            node.attributes().filter(move |link| link.name() == "href" && node.tag_name().name() != "a");
        let rules = self.styles.rules.iter().filter(move |rule| rule.selector.matches(&Styled(node)));
        let styles = rules.flat_map(|rule| &rule.declarations).map(|style| style.value);
        let values = node.attributes().map(|attribute| attribute.value()).chain(styles);
        let urls =
            values.flat_map(|value| value.split("url(").skip(1)).filter_map(|url| url.split(')').next());
        let links = hrefs.map(|link| link.value()).chain(urls);
        links.filter_map(|link| {
            self.by_id.get(link.trim_matches([' ', '"', '\'']).strip_prefix('#')?).copied()
        })
    }
}

struct Styled<'a>(Node<'a, 'a>);

impl simplecss::Element for Styled<'_> {
    fn parent_element(&self) -> Option<Self> {
        self.0.parent_element().map(Self)
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.0.prev_sibling_element().map(Self)
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.0.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
