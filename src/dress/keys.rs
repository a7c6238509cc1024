//! Checks which keys of one decoration go together. An error is a cause, to which the caller adds the place.

use super::numbers::{ANY, NOT_NEGATIVE, POSITIVE, at_most_one, number, numbers, span};
use super::recipe::{Placing, Spread};
use crate::geometry::Vec3;
use crate::grammar::dressing::Decoration;
use crate::grammar::limits;

pub const STRAY_WEIGHT: &str = r#""weight" is for the entries of "one_of""#;

/// What a decoration is applied to.
#[derive(Clone, Copy, PartialEq)]
pub enum On {
    Face,
    Line,
    Spot,
}

/// The spread, and what it leaves for the action.
pub fn spread(given: &Decoration, on: On) -> Result<(Option<Spread>, On), String> {
    let key = at_most_one(&[
        ("scatter", given.scatter.is_some()),
        ("grid", given.grid.is_some()),
        ("slices", given.slices.is_some()),
        ("space", given.space.is_some()),
    ])?;
    goes_with("angle", given.angle.is_some(), "slices", key)?;
    goes_with("ends", given.ends, "space", key)?;
    let (spread, fits, needs) = if let Some(density) = given.scatter {
        let density = number("scatter", density, [0.0, limits::LARGEST])?;
        (Spread::Scatter { density }, on != On::Spot, "a whole face or edge")
    } else if let Some(steps) = given.grid {
        (Spread::Grid { steps: numbers("grid", steps, POSITIVE)? }, on == On::Face, "a whole face")
    } else if let Some(step) = given.slices {
        let angle = number("angle", given.angle.unwrap_or(0.0), ANY)?.to_radians();
        (Spread::Slices { step: number("slices", step, POSITIVE)?, angle }, on == On::Face, "a whole face")
    } else if let Some(step) = given.space {
        let step = number("space", step, POSITIVE)?;
        (Spread::Space { step, ends: given.ends }, on == On::Line, "a whole edge or slice")
    } else {
        return Ok((None, on));
    };
    if !fits {
        return Err(format!("{:?} needs {needs}", key.unwrap_or_default()));
    }
    Ok((Some(spread), if given.slices.is_some() { On::Line } else { On::Spot }))
}

/// Which action it has. Only a bare weight may have none.
pub fn action_key(given: &Decoration) -> Result<Option<&'static str>, String> {
    let key = at_most_one(&[
        ("place", given.place.is_some()),
        ("sweep", given.sweep.is_some()),
        ("all", !given.all.is_empty()),
        ("one_of", !given.one_of.is_empty()),
    ])?;
    if key.is_none() && *given != (Decoration { weight: given.weight, ..Decoration::default() }) {
        return Err(r#"it needs "place", "sweep", "all" or "one_of""#.into());
    }
    goes_with("rotate", given.rotate.is_some(), "place", key)?;
    goes_with("scale", given.scale.is_some(), "place", key)?;
    goes_with("stretch", given.stretch.is_some(), "place", key)?;
    goes_with("tilt", given.tilt, "place", key)?;
    goes_with("offset", given.offset.is_some() && given.sweep.is_none(), "place", key)?;
    Ok(key)
}

fn goes_with(key: &str, is_given: bool, needed: &str, found: Option<&str>) -> Result<(), String> {
    if is_given && found != Some(needed) { Err(format!("{key:?} goes beside {needed:?}")) } else { Ok(()) }
}

pub fn inner_weight(inner: &Decoration, is_choice: bool) -> Result<f64, String> {
    let names = [&inner.faces, &inner.edges, &inner.vertices, &inner.meeting];
    if names.iter().any(|names| names.is_some()) || inner.between.is_some() || inner.only.is_some() {
        return Err("only the outermost decoration chooses faces, edges or vertices".into());
    }
    if inner.weight.is_some() && !is_choice {
        return Err(STRAY_WEIGHT.into());
    }
    number("weight", inner.weight.unwrap_or(1.0), NOT_NEGATIVE)
}

pub fn placing(given: &Decoration, prop: usize, offset: Vec3) -> Result<Placing, String> {
    Ok(Placing {
        prop,
        rotate: span("rotate", given.rotate.as_ref(), 0.0, ANY)?.map(f64::to_radians),
        scale: span("scale", given.scale.as_ref(), 1.0, POSITIVE)?,
        stretch: numbers("stretch", given.stretch.unwrap_or([1.0; 3]), POSITIVE)?.into(),
        offset,
        tilt: given.tilt,
    })
}
