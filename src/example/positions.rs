//! The learner's messages give positions in the core's axes and units. An engine's users need the scene's.

use crate::mesh::{Axes, Convention};

/// What `Frame::describe`'s numbers follow in a message.
const OPENING: &str = "at (";

impl Convention {
    /// Rewrites each `at (x, y, z)` or `at (x, y)` of a message about an example that was added in this convention.
    /// Each coordinate passes through `tidy`, which may round it. Also returns the first position.
    pub fn restate(&self, message: &str, tidy: impl Fn(f32) -> f32) -> (String, Option<[f32; 3]>) {
        let mut pieces = message.split(OPENING);
        let (mut text, mut first) = (pieces.next().unwrap_or_default().to_owned(), None);
        for piece in pieces {
            text += OPENING;
            let Some((at, rest)) = position(piece) else {
                text += piece;
                continue;
            };
            // Scaling before narrowing keeps a round number round.
            let at = self.direction(at.map(|x| (x * f64::from(self.scale)) as f32)).map(&tidy);
            first.get_or_insert(at);
            let shown = &at.map(|x| x.to_string())[..if self.axes == Axes::Canvas { 2 } else { 3 }];
            text.extend([&shown.join(", "), ")", rest]);
        }
        (text, first)
    }
}

/// The two or three numbers that the text starts with, and what follows their closing bracket.
fn position(text: &str) -> Option<([f64; 3], &str)> {
    let (numbers, rest) = text.split_once(')')?;
    let numbers: Vec<f64> = numbers.split(", ").map(|number| number.parse().ok()).collect::<Option<_>>()?;
    match numbers[..] {
        [x, y] => Some(([x, y, 0.0], rest)),
        [x, y, z] => Some(([x, y, z], rest)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::convert::identity;

    use super::*;

    const CANVAS: Convention = Convention { axes: Axes::Canvas, scale: 12.0 };

    #[test]
    fn a_solids_position_gets_the_engines_axes() {
        let message = "at (1.5, 2, 3): a hole. Turned the solid at (0, 0, 7) round";
        let (text, first) = Convention::from(Axes::Godot).restate(message, identity);
        assert_eq!(text, "at (1.5, 3, -2): a hole. Turned the solid at (0, 7, 0) round");
        assert_eq!(first, Some([1.5, 3.0, -2.0]));
    }

    #[test]
    fn a_drawings_position_is_in_pixels_with_y_down() {
        assert_eq!(CANVAS.restate("at (8.333, -2): a curve", f32::round).0, "at (100, 24): a curve");
    }

    #[test]
    fn other_brackets_are_left_alone() {
        let message = "flat (mostly), at (1) or at (";
        assert_eq!(CANVAS.restate(message, identity), (message.into(), None));
    }
}
