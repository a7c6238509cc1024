//! A fill's colour, and the name of its material.

use std::collections::BTreeMap;

use crate::example::read::paint::Paint;
use crate::export::color::to_byte;

/// Nothing for a pattern, or for a gradient between different colours.
pub fn color(fill: &usvg::Fill, opacity: f32) -> Option<[u8; 4]> {
    let opacity = opacity * fill.opacity().get();
    let bytes =
        |color: usvg::Color, share: f32| [color.red, color.green, color.blue, to_byte(opacity * share)];
    let stops = match fill.paint() {
        usvg::Paint::Color(color) => return Some(bytes(*color, 1.0)),
        usvg::Paint::LinearGradient(gradient) => gradient.stops(),
        usvg::Paint::RadialGradient(gradient) => gradient.stops(),
        usvg::Paint::Pattern(_) => return None,
    };
    let mut colors = stops.iter().map(|stop| bytes(stop.color(), stop.opacity().get()));
    colors.next().filter(|first| colors.all(|color| color == *first))
}

/// The classes of the shapes of each colour. `None` says that they disagree.
#[derive(Default)]
pub struct Classes<'a>(BTreeMap<[u8; 4], Option<&'a str>>);

impl<'a> Classes<'a> {
    pub fn note(&mut self, color: [u8; 4], class: &'a str) {
        // Editors number the classes that they make up, such as `st0` and `cls-1`, anew on each export.
        let mut chosen =
            class.split_whitespace().filter(|word| !word.ends_with(|last: char| last.is_ascii_digit()));
        if let Some(class) = chosen.next() {
            self.0.entry(color).or_insert(Some(class)).take_if(|known| *known != class);
        }
    }

    /// Names each colour by the class that it alone has, or else by its digits.
    pub fn namer(&self) -> impl Fn([u8; 4]) -> Paint {
        let mut uses = BTreeMap::<&str, usize>::new();
        self.0.values().flatten().for_each(|class| *uses.entry(class).or_default() += 1);
        move |color| {
            let class = self.0.get(&color).copied().flatten().filter(|class| uses[class] == 1);
            let digits = format!("fill_{:08x}", u32::from_be_bytes(color));
            Paint::new(class.unwrap_or(digits.strip_suffix("ff").unwrap_or(&digits)), Some(color))
        }
    }
}
