//! Checks the numbers in a dressing. An error is a cause, to which the caller adds the place.

use crate::grammar::dressing::{Color, Several};
use crate::grammar::limits::{SIZE, SMALLEST};

pub const ANY: [f64; 2] = [-SIZE, SIZE];
pub const NOT_NEGATIVE: [f64; 2] = [0.0, SIZE];
pub const POSITIVE: [f64; 2] = [SMALLEST, SIZE];

/// The most decorations with those inside them, the most walls, and the most props.
pub const MAX_ENTRIES: usize = 1_000;

/// The most sides of a part or a sweep.
pub const MAX_SIDES: u32 = 64;

pub fn number(key: &str, value: f64, [low, high]: [f64; 2]) -> Result<f64, String> {
    if (low..=high).contains(&value) {
        return Ok(value);
    }
    let shown = format!("{value:?}");
    Err(format!("{key:?} must be from {low} to {high}, not {}", shown.trim_end_matches(".0")))
}

pub fn numbers<const N: usize>(key: &str, values: [f64; N], range: [f64; 2]) -> Result<[f64; N], String> {
    values.iter().try_for_each(|&value| number(key, value, range).map(drop)).map(|()| values)
}

/// The least and the most.
pub fn span(
    key: &str,
    given: Option<&Several<f64>>,
    default: f64,
    range: [f64; 2],
) -> Result<[f64; 2], String> {
    match *given.map_or(&[default][..], |given| &given.0) {
        [only] => numbers(key, [only; 2], range),
        [least, most] if least <= most => numbers(key, [least, most], range),
        _ => Err(format!("{key:?} must be one number, or the least and then the most")),
    }
}

/// None if the key was left out.
pub fn sides(given: u32) -> Result<Option<u32>, String> {
    (given > 0).then(|| number("sides", given.into(), [3.0, MAX_SIDES.into()]).map(|_| given)).transpose()
}

pub fn color(given: Option<Color>) -> Result<Option<[f32; 4]>, String> {
    given.map(|color| Ok(numbers("color", color.0, [0.0, 1.0])?.map(|channel| channel as f32))).transpose()
}

/// The one key of these that is given, if any.
pub fn at_most_one<'a>(keys: &[(&'a str, bool)]) -> Result<Option<&'a str>, String> {
    let mut given = keys.iter().filter(|(_, is_given)| *is_given).map(|(key, _)| *key);
    match (given.next(), given.next()) {
        (Some(one), Some(other)) => Err(format!("{one:?} and {other:?} cannot be given together")),
        (one, _) => Ok(one),
    }
}
