//! Groups face types into named surfaces.

use std::collections::{BTreeMap, BTreeSet};

use super::palette::{self, Role};
use crate::Grammar;

/// What becomes one surface of a mesh.
#[derive(Default)]
pub struct Look {
    pub name: String,
    pub color: [f32; 4],
    pub face_types: Vec<u32>,
}

/// Gives a look for each pair of material and colour, and each face type's place among them.
pub fn group_face_types(grammar: &Grammar) -> (Vec<Look>, Vec<Option<usize>>) {
    let material = |kind: usize| grammar.faces[kind].material.as_deref().filter(|name| !name.is_empty());
    let mut surfaces: Vec<Look> = Vec::new();
    let mut surface_of_look = BTreeMap::new();
    let mut colors_of_material = BTreeMap::new();
    let mut surface_of_type = Vec::new();
    for (kind, color) in palette::face_colors(grammar).into_iter().enumerate() {
        surface_of_type.push(color.map(|color| {
            let index =
                *surface_of_look.entry((material(kind), color.map(f32::to_bits))).or_insert_with(|| {
                    *colors_of_material.entry(material(kind)).or_insert(0) += 1;
                    surfaces.push(Look { color, ..Look::default() });
                    surfaces.len() - 1
                });
            surfaces[index].face_types.push(kind as u32);
            index
        }));
    }

    let roles = palette::roles(grammar);
    let name = |surface: &Look| {
        let first = surface.face_types[0] as usize;
        let part = part_name(grammar, &roles, &surface.face_types);
        match material(first) {
            Some(name) if colors_of_material[&Some(name)] == 1 => name.to_owned(),
            Some(name) => format!("{name}_{part}"),
            None => part.to_owned(),
        }
    };
    let names = unique_names(surfaces.iter().map(name));
    for (surface, name) in surfaces.iter_mut().zip(names) {
        surface.name = name;
    }
    (surfaces, surface_of_type)
}

/// For each face type, the name of the surface that it goes into, so that materials can be chosen before a run.
/// The 2D background has none.
pub fn surface_names(grammar: &Grammar) -> Vec<Option<String>> {
    let (surfaces, surface_of_type) = group_face_types(grammar);
    surface_of_type.into_iter().map(|index| Some(surfaces[index?].name.clone())).collect()
}

/// Several 3D types go by the role that they share; anything else by its first type.
fn part_name<'a>(grammar: &'a Grammar, roles: &[Role], face_types: &[u32]) -> &'a str {
    let first = face_types[0] as usize;
    let share_role = face_types.iter().all(|&kind| roles[kind as usize] == roles[first]);
    let name = &grammar.faces[first].name;
    if name.is_empty() || (grammar.dims == 3 && face_types.len() > 1 && share_role) {
        roles[first].name()
    } else {
        name
    }
}

/// Adds `_2`, `_3` and so on to names that are already taken.
pub fn unique_names(wanted: impl Iterator<Item = String>) -> Vec<String> {
    let mut taken = BTreeSet::new();
    let mut last_number = BTreeMap::new();
    let claim = |stem: String| {
        let mut name = stem.clone();
        while !taken.insert(name.clone()) {
            let number = last_number.entry(stem.clone()).or_insert(1_usize);
            *number += 1;
            name = format!("{stem}_{number}");
        }
        name
    };
    wanted.map(claim).collect()
}
