//! Checks a dressing against its grammar, and turns its names into indices.

use std::collections::BTreeMap;

use super::chance::Chance;
use super::extrude::Heights;
use super::names::{Choice, Names};
use super::numbers::{self, ANY, MAX_SIDES, NOT_NEGATIVE, POSITIVE, at_most_one, number, numbers, span};
use super::prop_mesh;
use super::recipe::{Action, Placing, Recipe, Spread, Sweeping};
use super::solids::{section, surface_for};
use crate::Grammar;
use crate::geometry::{Bounds, Vec3};
use crate::grammar::dressing::{Decoration, Dressing, Sweep};
use crate::grammar::{Problem, limits, wording};
use crate::mesh::{Mesh, Surface, Triangulator, group_face_types};

/// The most decorations with those inside them, the most walls, and the most props.
pub const MAX_ENTRIES: usize = 1_000;

const STRAY_WEIGHT: &str = r#""weight" is for the entries of "one_of""#;

pub struct Plan {
    pub decorations: Vec<(Choice, Recipe)>,
    pub props: Vec<Prop>,
    /// Empty: the grammar's own, then those of walls and sweeps.
    pub surfaces: Vec<Surface>,
    pub heights: Option<Heights>,
}

pub struct Prop {
    pub name: String,
    pub mesh: Option<Mesh>,
    /// The middle of the box round the mesh, and half its sides.
    pub middle: Vec3,
    pub reach: Vec3,
}

/// What a decoration is applied to.
#[derive(Clone, Copy, PartialEq)]
enum On {
    Face,
    Line,
    Spot,
}

impl Plan {
    pub fn new(grammar: &Grammar) -> Result<Self, Problem> {
        let dressing = &grammar.dressing;
        let decorations = dressing.decorations.iter().map(count).sum();
        for (count, plural) in [(decorations, "decorations"), (dressing.props.len(), "props")] {
            if count > MAX_ENTRIES {
                return Err(Problem::new("dressing", wording::too_many(count, plural, MAX_ENTRIES)));
            }
        }
        dressing.props.keys().try_for_each(|name| prop_mesh(dressing, name).map(drop))?;

        let names = Names::new(grammar);
        let (mut surfaces, floors) = group_face_types(grammar);
        let heights = dressing
            .extrude
            .as_ref()
            .map(|given| Heights::new(grammar, given, &names, floors, &mut surfaces));
        let mut plan =
            Self { heights: heights.transpose()?, decorations: Vec::new(), props: Vec::new(), surfaces };
        let mut uses = BTreeMap::new();
        for (index, given) in dressing.decorations.iter().enumerate() {
            let place = format!("dressing, decoration {}", index + 1);
            let choice = names.choice(given).map_err(|cause| Problem::new(&place, cause))?;
            if given.weight.is_some() {
                return Err(Problem::new(place, STRAY_WEIGHT));
            }
            let on = match choice {
                Choice::Faces(_) => On::Face,
                Choice::Edges(_) => On::Line,
                Choice::Vertices(_) => On::Spot,
            };
            // By what it places, so that neither its numbers nor its place in the list move anything.
            let salt =
                Chance::default().with(dressing.seed.into()).with_text(first_prop(given).unwrap_or(""));
            let salt = salt.with(*uses.entry(salt).and_modify(|count| *count += 1).or_insert(0));
            let recipe = plan.recipe(dressing, given, on, salt, &place)?;
            plan.decorations.push((choice, recipe));
        }
        Ok(plan)
    }

    fn recipe(
        &mut self,
        dressing: &Dressing,
        given: &Decoration,
        on: On,
        salt: Chance,
        place: &str,
    ) -> Result<Recipe, Problem> {
        let here = |cause: String| Problem::new(place, cause);
        let (spread, on) = spread(given, on).map_err(here)?;
        let margin = number("margin", given.margin.unwrap_or(0.0), NOT_NEGATIVE).map_err(here)?;
        let offset = numbers("offset", given.offset.unwrap_or_default(), ANY).map_err(here)?.into();
        let key = action_key(given).map_err(here)?;

        let (mut recipes, mut sums) = (Vec::new(), Vec::new());
        for (index, inner) in given.all.iter().chain(&given.one_of).enumerate() {
            let place = format!("{place}, {} {}", key.unwrap_or_default(), index + 1);
            let weight =
                inner_weight(inner, key == Some("one_of")).map_err(|cause| Problem::new(&place, cause))?;
            sums.push(sums.last().unwrap_or(&0.0) + weight);
            recipes.push(self.recipe(dressing, inner, on, salt.with(index as u64), &place)?);
        }
        let action = if let Some(name) = &given.place {
            let prop = self.prop(dressing, name, place)?;
            Action::Place(placing(given, prop, offset).map_err(here)?)
        } else if let Some(sweep) = &given.sweep {
            if on != On::Line {
                return Err(here(r#""sweep" needs a whole edge, or the "slices" of a face"#.into()));
            }
            Action::Sweep(self.sweeping(sweep, offset).map_err(here)?)
        } else if key != Some("one_of") {
            Action::All(recipes)
        } else if sums.last() > Some(&0.0) {
            Action::OneOf(recipes, sums)
        } else {
            return Err(here(r#""one_of" needs a weight above 0"#.into()));
        };
        Ok(Recipe { salt, margin, spread, action })
    }

    fn prop(&mut self, dressing: &Dressing, name: &str, place: &str) -> Result<usize, Problem> {
        if let Some(known) = self.props.iter().position(|prop| prop.name == name) {
            return Ok(known);
        }
        if name.is_empty() || name.chars().count() > limits::NAME_CHARS {
            let cause = format!("a prop's name must have from 1 to {} characters", limits::NAME_CHARS);
            return Err(Problem::new(place, cause));
        }
        let mesh = prop_mesh(dressing, name)?;
        let bounds = mesh.as_ref().map_or(Bounds::point(&Vec3::zeros()), |mesh| {
            let corners = mesh.surfaces.iter().flat_map(|surface| &surface.positions);
            corners.map(|at| Bounds::point(&at.map(f64::from).into())).collect()
        });
        let reach = bounds.extent() / 2.0;
        self.props.push(Prop { name: name.into(), mesh, middle: bounds.min() + reach, reach });
        Ok(self.props.len() - 1)
    }

    fn sweeping(&mut self, given: &Sweep, offset: Vec3) -> Result<Sweeping, String> {
        at_most_one(&[("size", given.size.is_some()), ("profile", !given.profile.is_empty())])?;
        at_most_one(&[("sides", given.sides > 0), ("profile", !given.profile.is_empty())])?;
        let mut corners = given.profile.clone();
        if let Some(size) = given.size {
            let [width, height] = numbers("size", size, POSITIVE)?;
            corners =
                section(numbers::sides(given.sides)?).iter().map(|[y, z]| [y * width, z * height]).collect();
        }
        corners.dedup();
        if corners.len() > 1 && corners.first() == corners.last() {
            corners.pop();
        }
        if !(3..=MAX_SIDES as usize).contains(&corners.len()) {
            return Err(format!(r#"a sweep needs a "size", or a "profile" of 3 to {MAX_SIDES} corners"#));
        }
        corners.iter().try_for_each(|&corner| numbers("profile", corner, ANY).map(drop))?;
        let turned =
            corners.iter().zip(corners.iter().cycle().skip(1)).map(|(a, b)| a[0] * b[1] - a[1] * b[0]);
        if turned.sum::<f64>() < 0.0 {
            corners.reverse();
        }
        let mut triangulator = Triangulator::default();
        let (_, cap) =
            triangulator.run(&[(0..corners.len() as u32).collect()], |corner| corners[corner as usize]);
        if cap.len() + 2 != corners.len() || crosses_itself(&corners) {
            return Err(r#"the "profile" must enclose an area, and not cross itself"#.into());
        }
        Ok(Sweeping {
            surface: surface_for(
                &mut self.surfaces,
                given.material.as_deref().unwrap_or("trim"),
                given.color,
            )?,
            profile: corners.iter().map(|&[y, z]| Vec3::new(0.0, y, z) + offset).collect(),
            cap: cap.to_vec(),
            overhang: number("overhang", given.overhang, NOT_NEGATIVE)?,
        })
    }
}

fn crosses_itself(corners: &[[f64; 2]]) -> bool {
    let side = |index: usize| [index, (index + 1) % corners.len()].map(|end| corners[end].into());
    let is_apart = |one: usize, other: usize| other > one + 1 && other - one + 1 < corners.len();
    let mut pairs = (0..corners.len()).flat_map(|other| (0..other).map(move |one| (one, other)));
    pairs.any(|(one, other)| is_apart(one, other) && super::region::cross(side(one), side(other)))
}

fn count(given: &Decoration) -> usize {
    1 + given.all.iter().chain(&given.one_of).map(count).sum::<usize>()
}

fn first_prop(given: &Decoration) -> Option<&str> {
    given.place.as_deref().or_else(|| given.all.iter().chain(&given.one_of).find_map(first_prop))
}

/// The spread, and what it leaves for the action.
fn spread(given: &Decoration, on: On) -> Result<(Option<Spread>, On), String> {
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
fn action_key(given: &Decoration) -> Result<Option<&'static str>, String> {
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

fn inner_weight(inner: &Decoration, is_choice: bool) -> Result<f64, String> {
    let names = [&inner.faces, &inner.edges, &inner.vertices, &inner.meeting];
    if names.iter().any(|names| names.is_some()) || inner.between.is_some() || inner.only.is_some() {
        return Err("only the outermost decoration chooses faces, edges or vertices".into());
    }
    if inner.weight.is_some() && !is_choice {
        return Err(STRAY_WEIGHT.into());
    }
    number("weight", inner.weight.unwrap_or(1.0), NOT_NEGATIVE)
}

fn placing(given: &Decoration, prop: usize, offset: Vec3) -> Result<Placing, String> {
    Ok(Placing {
        prop,
        rotate: span("rotate", given.rotate.as_ref(), 0.0, ANY)?.map(f64::to_radians),
        scale: span("scale", given.scale.as_ref(), 1.0, POSITIVE)?,
        stretch: numbers("stretch", given.stretch.unwrap_or([1.0; 3]), POSITIVE)?.into(),
        offset,
        tilt: given.tilt,
    })
}
