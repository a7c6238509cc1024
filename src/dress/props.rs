//! The meshes of props, built from their parts.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use nalgebra::Rotation3;

use super::numbers::{self, ANY, NOT_NEGATIVE, POSITIVE, at_most_one, number, numbers};
use super::solids::{Solids, Target, section, surface_for};
use crate::geometry::Vec3;
use crate::grammar::dressing::{Dressing, Part};
use crate::grammar::{Problem, wording};
use crate::mesh::{Mesh, NO_FACE};

/// The most parts in a prop.
const MAX_PARTS: usize = 256;

/// The width and the height of each ring of a ball, as shares of its size.
const BALL: [[f64; 2]; 4] = [[0.45, 0.0], [1.0, 0.3], [0.92, 0.7], [0.4, 1.0]];

/// The props that every dressing has, unless it gives its own of the same name. A unit is a metre.
pub fn builtin_props() -> &'static BTreeMap<String, Vec<Part>> {
    static PROPS: LazyLock<BTreeMap<String, Vec<Part>>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("props.json")).expect("the built-in props are valid")
    });
    &PROPS
}

/// The mesh of a dressing's own prop or else of a built-in one, in core coordinates. None if there is no
/// such prop, or it has no parts.
pub fn prop_mesh(dressing: &Dressing, name: &str) -> Result<Option<Mesh>, Problem> {
    let parts = dressing.props.get(name).or_else(|| builtin_props().get(name)).map_or(&[][..], Vec::as_slice);
    let place = format!("dressing, prop {}", wording::quoted(name));
    if parts.len() > MAX_PARTS {
        return Err(Problem::new(place, wording::too_many(parts.len(), "parts", MAX_PARTS)));
    }
    let mut surfaces = Vec::new();
    let mut shapes = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let surface = surface_for(&mut surfaces, part.material.as_deref().unwrap_or(name), part.color);
        let shape = surface.and_then(|surface| Ok((Target { surface, face: NO_FACE }, rings(part)?)));
        shapes.push(shape.map_err(|cause| Problem::new(format!("{place}, part {}", index + 1), cause))?);
    }
    let mut solids = Solids::new(surfaces);
    for (target, mut rings) in shapes {
        rings.windows(2).for_each(|pair| solids.tube(target, &pair[0], &pair[1]));
        rings[0].reverse();
        solids.polygon(target, &rings[0]);
        solids.polygon(target, &rings[rings.len() - 1]);
    }
    Ok((!parts.is_empty()).then(|| solids.into_mesh()))
}

/// A part's sections, from its bottom to its top.
fn rings(part: &Part) -> Result<Vec<Vec<Vec3>>, String> {
    let sizes = [("box", part.cuboid), ("prism", part.prism), ("cone", part.cone), ("ball", part.ball)];
    at_most_one(&sizes.map(|(key, size)| (key, size.is_some())))?;
    let given = sizes.into_iter().find_map(|(key, size)| Some((key, size?)));
    let (shape, size) = given.ok_or(r#"it needs "box", "prism", "cone" or "ball""#)?;
    let size = Vec3::from(numbers(shape, size, POSITIVE)?);
    at_most_one(&[(shape, shape == "box"), ("sides", part.sides > 0)])?;
    at_most_one(&[(shape, matches!(shape, "cone" | "ball")), ("taper", part.taper.is_some())])?;

    let section = section((shape != "box").then_some(numbers::sides(part.sides)?.unwrap_or(6)));
    let top = if shape == "cone" { 0.0 } else { number("taper", part.taper.unwrap_or(1.0), NOT_NEGATIVE)? };
    let levels = if shape == "ball" { &BALL[..] } else { &[[1.0, 0.0], [top, 1.0]] };
    let at = Vec3::from(numbers("at", part.at, ANY)?);
    let [x, y, z] = numbers("turn", part.turn, ANY)?.map(f64::to_radians);
    let turn = Rotation3::from_euler_angles(x, y, z);
    let ring = |&[width, height]: &[f64; 2]| {
        let corner = |&[x, y]: &[f64; 2]| Vec3::new(x * width, y * width, height).component_mul(&size);
        section.iter().map(|point| at + turn * corner(point)).collect()
    };
    Ok(levels.iter().map(ring).collect())
}
