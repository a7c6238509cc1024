//! Checks a dressing against its grammar, and turns its names into indices.

use std::collections::BTreeMap;

use super::chance::Chance;
use super::extrude::Heights;
use super::keys::{On, STRAY_WEIGHT, action_key, inner_weight, placing, spread};
use super::names::{Choice, Names};
use super::numbers::{ANY, MAX_ENTRIES, NOT_NEGATIVE, number, numbers};
use super::props::prop_mesh;
use super::recipe::{Action, Recipe};
use super::sweep::Sweeping;
use crate::Grammar;
use crate::geometry::{Bounds, Vec3};
use crate::grammar::dressing::{Decoration, Dressing};
use crate::grammar::{Problem, limits, wording};
use crate::mesh::{Mesh, Surface, group_face_types};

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
            Action::Sweep(Sweeping::new(sweep, offset, &mut self.surfaces).map_err(here)?)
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
}

fn count(given: &Decoration) -> usize {
    1 + given.all.iter().chain(&given.one_of).map(count).sum::<usize>()
}

fn first_prop(given: &Decoration) -> Option<&str> {
    given.place.as_deref().or_else(|| given.all.iter().chain(&given.one_of).find_map(first_prop))
}
