//! From the names in a dressing to the types that they stand for.

use std::collections::BTreeMap;

use super::numbers::at_most_one;
use crate::Grammar;
use crate::geometry::Vec3;
use crate::grammar::dressing::{Decoration, Lie, Several};
use crate::grammar::{EdgeType, wording};
use crate::mesh::surface_names;

/// The sine of a tilt that still counts as none: about one degree.
const TILT: f64 = 0.02;

/// Which types a decoration goes on.
pub enum Choice {
    Faces(Vec<bool>),
    /// For a chosen edge type, whether its props turn their backs to its right face and not its left.
    Edges(Vec<Option<bool>>),
    Vertices(Vec<bool>),
}

/// The types of one kind that each name stands for.
struct Table {
    noun: &'static str,
    count: usize,
    types: BTreeMap<String, Vec<usize>>,
}

impl Table {
    fn new<'a>(noun: &'static str, names: impl ExactSizeIterator<Item = &'a String>) -> Self {
        let count = names.len();
        Self {
            noun,
            count,
            types: names.enumerate().map(|(kind, name)| (name.clone(), vec![kind])).collect(),
        }
    }

    fn choose(&self, names: &[String]) -> Result<Vec<bool>, String> {
        if names.is_empty() {
            return Err(format!("a list must name at least one {}", self.noun));
        }
        let mut chosen = vec![false; self.count];
        for name in names {
            let found: Vec<_> = match (self.types.get(name), name.strip_suffix('*')) {
                (None, Some(stem)) => {
                    let later = self.types.range(stem.to_owned()..);
                    later.take_while(|(other, _)| other.starts_with(stem)).map(|(_, types)| types).collect()
                }
                (exact, _) => exact.into_iter().collect(),
            };
            if found.is_empty() {
                return Err(wording::unknown(self.noun, name, self.types.keys().map(String::as_str)));
            }
            found.into_iter().flatten().for_each(|&kind| chosen[kind] = true);
        }
        Ok(chosen)
    }

    /// Every type, if no names are given.
    fn choose_or_all(&self, names: Option<&Several<String>>) -> Result<Vec<bool>, String> {
        names.map_or_else(|| Ok(vec![true; self.count]), |names| self.choose(&names.0))
    }
}

pub struct Names<'a> {
    grammar: &'a Grammar,
    faces: Table,
    edges: Table,
    vertices: Table,
}

impl<'a> Names<'a> {
    pub fn new(grammar: &'a Grammar) -> Self {
        let mut faces = Table::new("face type or material", grammar.faces.iter().map(|kind| &kind.name));
        for (index, (kind, surface)) in grammar.faces.iter().zip(surface_names(grammar)).enumerate() {
            for name in kind.material.clone().into_iter().chain(surface) {
                faces.types.entry(name).or_default().push(index);
            }
        }
        let edges = Table::new("edge type", grammar.edges.iter().map(|kind| &kind.name));
        let vertices = Table::new("vertex type", grammar.vertices.iter().map(|kind| &kind.name));
        Self { grammar, faces, edges, vertices }
    }

    /// The value for each face type. Of two names for one type, the one that stands for fewer types wins.
    pub fn by_face(&self, values: &BTreeMap<String, f64>) -> Result<Vec<Option<f64>>, String> {
        let mut best = vec![(usize::MAX, None); self.faces.count];
        for (name, &value) in values {
            let chosen = self.faces.choose(std::slice::from_ref(name))?;
            let breadth = chosen.iter().filter(|&&is_chosen| is_chosen).count();
            for (best, _) in best.iter_mut().zip(chosen).filter(|(best, chosen)| *chosen && breadth < best.0)
            {
                *best = (breadth, Some(value));
            }
        }
        Ok(best.into_iter().map(|(_, value)| value).collect())
    }

    /// As [`Choice::Edges`] has them. "*" also stands for the nothing beyond a rim.
    pub fn edges(
        &self,
        types: Option<&Several<String>>,
        between: Option<&[Several<String>; 2]>,
    ) -> Result<Vec<Option<bool>>, String> {
        let side = |index: usize| {
            let names = between.map(|sides| &sides[index]);
            let takes_rims = names.is_none_or(|names| names.0.iter().any(|name| name == "*"));
            let chosen = self.faces.choose_or_all(names)?;
            Ok::<_, String>(move |face: Option<usize>| face.map_or(takes_rims, |face| chosen[face]))
        };
        let (first, second) = (side(0)?, side(1)?);
        let way = |(kind, is_chosen): (&EdgeType, bool)| {
            let ways = [(false, kind.left, kind.right), (true, kind.right, kind.left)];
            let fits = ways.into_iter().find(|&(_, back, front)| first(back) && second(front));
            fits.filter(|_| is_chosen && !kind.splice).map(|(is_reversed, ..)| is_reversed)
        };
        Ok(self.grammar.edges.iter().zip(self.edges.choose_or_all(types)?).map(way).collect())
    }

    pub fn choice(&self, given: &Decoration) -> Result<Choice, String> {
        let only = given.only.as_ref().map_or(&[][..], |only| &only.0);
        let edges = if given.edges.is_some() { "edges" } else { "between" };
        let vertices = if given.vertices.is_some() { "vertices" } else { "meeting" };
        let key = at_most_one(&[
            ("faces", given.faces.is_some()),
            (edges, given.edges.is_some() || given.between.is_some()),
            (vertices, given.vertices.is_some() || given.meeting.is_some()),
        ])?;
        match key {
            Some("faces") => {
                let mut chosen = self.faces.choose_or_all(given.faces.as_ref())?;
                for (chosen, kind) in chosen.iter_mut().zip(&self.grammar.faces) {
                    for &lie in only {
                        *chosen &= face_lies(lie, kind.unit_normal()[2])?;
                    }
                }
                Ok(Choice::Faces(chosen))
            }
            Some("edges" | "between") => {
                let mut chosen = self.edges(given.edges.as_ref(), given.between.as_ref())?;
                for (chosen, kind) in chosen.iter_mut().zip(&self.grammar.edges) {
                    for &lie in only {
                        *chosen = self.edge_lies(lie, kind)?.then_some(*chosen).flatten();
                    }
                }
                Ok(Choice::Edges(chosen))
            }
            Some(_) if given.only.is_some() => Err(r#""only" is for faces and edges"#.into()),
            Some(_) => self.vertices(given).map(Choice::Vertices),
            None => Err(r#"it needs "faces", "edges", "between", "vertices" or "meeting""#.into()),
        }
    }

    fn vertices(&self, given: &Decoration) -> Result<Vec<bool>, String> {
        let mut chosen = self.vertices.choose_or_all(given.vertices.as_ref())?;
        let Some(Several(names)) = &given.meeting else { return Ok(chosen) };
        let allowed = self.faces.choose(names)?;
        let each: Result<Vec<_>, _> = names.chunks(1).map(|name| self.faces.choose(name)).collect();
        let each = each?;
        for (chosen, kind) in chosen.iter_mut().zip(&self.grammar.vertices) {
            let edges = kind.ports.iter().map(|port| &self.grammar.edges[port.edge]);
            let faces = edges.flat_map(|edge| [edge.left, edge.right]).flatten();
            *chosen &= faces.clone().all(|face| allowed[face])
                && each.iter().all(|wanted| faces.clone().any(|face| wanted[face]));
        }
        Ok(chosen)
    }

    fn edge_lies(&self, lie: Lie, kind: &EdgeType) -> Result<bool, String> {
        let dir = Vec3::from(kind.dir).normalize();
        let normal =
            |face: Option<usize>| face.map(|face| Vec3::from(self.grammar.faces[face].unit_normal()));
        let fold = normal(kind.left).zip(normal(kind.right)).map_or(0.0, |(l, r)| l.cross(&r).dot(&dir));
        let (is_level, is_upright) = (dir.z.abs() < TILT, dir.xy().norm() < TILT);
        Ok(match lie {
            Lie::Level => is_level,
            Lie::Upright => is_upright,
            Lie::Sloping => !is_level && !is_upright,
            Lie::Convex => fold > TILT,
            Lie::Concave => fold < -TILT,
            Lie::Upward | Lie::Downward => return Err(r#""upward" and "downward" are for faces"#.into()),
        })
    }
}

/// `rise` is the z of the unit normal.
fn face_lies(lie: Lie, rise: f64) -> Result<bool, String> {
    let (is_level, is_upright) = (1.0 - rise * rise < TILT * TILT, rise.abs() < TILT);
    Ok(match lie {
        Lie::Level => is_level,
        Lie::Upright => is_upright,
        Lie::Sloping => !is_level && !is_upright,
        Lie::Upward => rise >= TILT,
        Lie::Downward => rise <= -TILT,
        Lie::Convex | Lie::Concave => return Err(r#""convex" and "concave" are for edges"#.into()),
    })
}
