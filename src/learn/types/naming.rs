//! Names and numbers for learned types, chosen so that a person can read and edit the file.

use crate::geometry::Vec3;
use crate::grammar::FaceType;

/// Of a material's name, in the name of a face type.
const STEM_CHARS: usize = 40;
/// Directions are written as whole numbers up to this, if any are within `NEAR` of them.
const LARGEST_PART: u32 = 32;
const NEAR: f64 = 2e-5;

/// As in `east`, `northwest` or `up-south`.
pub fn heading(dir: Vec3) -> String {
    let word = |part: f64, less: &'static str, more| match part {
        ..-1e-3 => less,
        1e-3.. => more,
        _ => "",
    };
    let level = [word(dir.y, "south", "north"), word(dir.x, "west", "east")].concat();
    let words = [word(dir.z, "down", "up"), &level];
    words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// As in `brick-north`. It differs from the names of the `others`.
pub fn face_name(
    material: Option<&str>,
    facing: Option<Vec3>,
    is_ground: bool,
    others: &[FaceType],
) -> String {
    let stem = material.unwrap_or(if is_ground { "ground" } else { "face" });
    let stem: String = stem.chars().take(STEM_CHARS).collect();
    let name = facing.map_or(stem.clone(), |normal| format!("{stem}-{}", heading(normal)));
    let mut choices = std::iter::once(name.clone()).chain((2..).map(|number| format!("{name}-{number}")));
    choices.find(|name| others.iter().all(|other| other.name != *name)).expect("numbers do not run out")
}

/// Small whole numbers if the direction has them, or else five decimals. Either way noise is gone.
pub fn tidy_direction(dir: Vec3) -> [f64; 3] {
    let dir = dir / dir.amax();
    let mut multiples = (1..=LARGEST_PART).map(|part| (dir * f64::from(part)).map(f64::round));
    let whole = multiples.find(|whole| (whole / whole.amax() - dir).amax() < NEAR);
    // Adding zero turns -0 into 0.
    whole.unwrap_or_else(|| dir.map(|part| (part * 1e5).round() / 1e5)).add_scalar(0.0).into()
}
