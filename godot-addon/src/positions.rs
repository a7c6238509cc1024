//! The learner's messages give positions in the core's axes and units. Users need the scene's.

use godot::prelude::Vector3;
use graftwork::mesh::Convention;

use crate::space;

const OPENING: &str = "at (";

/// Rewrites each `at (x, y)` in `canvas`'s pixels and each `at (x, y, z)` with y up. Also returns the first.
pub fn to_scene(message: &str, canvas: Convention) -> (String, Option<Vector3>) {
    let mut parts = message.split(OPENING);
    let (mut text, mut first) = (parts.next().unwrap_or_default().to_owned(), None);
    for part in parts {
        text += OPENING;
        match convert(part, canvas) {
            Some((position, rewritten)) => {
                first.get_or_insert(position);
                text += &rewritten;
            }
            None => text += part,
        }
    }
    (text, first)
}

/// None unless the text starts with two or three numbers and a closing bracket.
fn convert(text: &str, canvas: Convention) -> Option<(Vector3, String)> {
    let (numbers, rest) = text.split_once(')')?;
    let numbers: Vec<f64> = numbers.split(", ").map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let position = match numbers[..] {
        // Scaling leaves noise in the last digits, and nobody looks for less than a pixel.
        [x, y] => canvas.point([x, y, 0.0]).map(|pixels| pixels.round() + 0.0),
        [x, y, z] => space::convention().point([x, y, z]),
        _ => return None,
    };
    let shown: Vec<_> = position[..numbers.len()].iter().map(f32::to_string).collect();
    Some((Vector3::from_array(position), format!("{}){rest}", shown.join(", "))))
}

#[cfg(test)]
mod tests {
    use graftwork::mesh::Axes;

    use super::*;

    const CANVAS: Convention = Convention { axes: Axes::Canvas, scale: 12.0 };

    #[test]
    fn a_solids_position_gets_y_up() {
        let (text, first) = to_scene("at (1.5, 2, 3): a hole. Turned the solid at (0, 0, 7) round", CANVAS);
        assert_eq!(text, "at (1.5, 3, -2): a hole. Turned the solid at (0, 7, 0) round");
        assert_eq!(first, Some(Vector3::new(1.5, 3.0, -2.0)));
    }

    #[test]
    fn a_drawings_position_is_in_pixels_with_y_down() {
        assert_eq!(to_scene("at (8.333, -2): a curve", CANVAS).0, "at (100, 24): a curve");
    }

    #[test]
    fn other_brackets_are_left_alone() {
        let message = "flat (mostly), at (1) or at (";
        assert_eq!(to_scene(message, CANVAS), (message.into(), None));
    }
}
