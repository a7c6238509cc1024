//! From the text of a `.graft` file to a grammar: names become indices, and defaults are filled in.

use serde_json::value::RawValue;

use super::document::{self, Document, FORMAT};
use super::edge_list::GraphReader;
use super::ground;
use super::names::Names;
use crate::grammar::json::{self, List, Number, OneOrList, Table, Whole};
use crate::grammar::wording::{numbered, quoted, titled};
use crate::grammar::{
    Defaults, EdgeType, FaceType, Grammar, Length, Port, Problem, Quota, Rule, Starter, VertexType,
};

/// `top` is the top level of `text`.
pub fn read(text: &str, top: &Table<&RawValue>) -> Result<Grammar, Problem> {
    // First, because a newer format would otherwise be refused for its new keys.
    if let Some(raw) = top.get("format") {
        match json::parse_part::<Whole>("format", raw)?.0 {
            FORMAT => {}
            newer if newer > FORMAT => {
                let cause =
                    format!("{newer} is newer than this release can read ({FORMAT}); update Graftwork");
                return Err(Problem::new("format", cause));
            }
            other => return Err(Problem::new("format", format!("must be {FORMAT}, not {other}"))),
        }
    }
    resolve(&json::parse(text)?)
}

pub(super) fn resolve(document: &Document) -> Result<Grammar, Problem> {
    let at = |place: &'static str| move |cause| Problem::new(place, cause);
    let dims = document.dims.dims().map_err(at("dims"))?;
    let defaults = defaults(document.defaults.as_ref(), dims).map_err(at("defaults"))?;

    let faces = table("face type", &document.faces, |name, face| face_type(name, face, dims))?;
    let face_names = Names::new("face type", faces.iter().map(|face| &face.name));
    let background = match &document.background {
        Some(name) => face_names.index(name),
        None => implied_background(&faces, dims).ok_or_else(|| {
            r#"name the face type of the empty plane here, or call that type "outside""#.into()
        }),
    };
    let background = background.map_err(at("background"))?;

    let mut edges =
        table("edge type", &document.edges, |name, edge| edge_type(name, edge, dims, &face_names))?;
    if let Some(OneOrList::One(face)) = &document.ground {
        edges.extend(ground::rims(face_names.index(face).map_err(at("ground"))?));
    }
    let edge_names = Names::new("edge type", edges.iter().map(|edge| &edge.name));

    let listed = table("vertex type", entries(&document.vertices), |name, vertex| {
        vertex_type(name, vertex, &edge_names)
    })?;
    let mut graphs = GraphReader::new(&edges, &edge_names, listed);
    let grounds = match &document.ground {
        None => Vec::new(),
        Some(OneOrList::One(_)) => vec![graphs.read(&[ground::RING.into()], "ground")?],
        Some(OneOrList::List(rings)) => {
            each(rings, |index, ring| graphs.read(ring, &numbered("ground", index)))?
        }
    };
    let starters = each(entries(&document.starters), |index, entry| starter(index, entry, &mut graphs))?;
    let rules = each(entries(&document.rules), |index, entry| rule(index, entry, &mut graphs))?;
    let vertices = graphs.into_vertex_types();

    let name = document.name.clone().unwrap_or_default();
    let description = document.description.clone().unwrap_or_default();
    Ok(Grammar {
        name,
        description,
        dims,
        faces,
        edges,
        vertices,
        background,
        grounds,
        starters,
        rules,
        defaults,
        guide: document.guide.clone().unwrap_or_default(),
        dressing: document.dressing.clone().unwrap_or_default(),
    })
}

/// Not simply the first face type, or a formatter that sorts keys would change what a grammar builds.
pub(super) fn implied_background(faces: &[FaceType], dims: u8) -> Option<usize> {
    if dims != 2 || faces.len() < 2 { Some(0) } else { faces.iter().position(|face| face.name == "outside") }
}

/// The entries of a list or table that may be left out.
fn entries<T>(collection: &Option<impl std::ops::Deref<Target = [T]>>) -> &[T] {
    collection.as_deref().unwrap_or_default()
}

fn each<T, U>(
    list: &[T],
    mut convert: impl FnMut(usize, &T) -> Result<U, Problem>,
) -> Result<Vec<U>, Problem> {
    list.iter().enumerate().map(|(index, entry)| convert(index, entry)).collect()
}

fn table<T, U>(
    noun: &str,
    table: &[(String, T)],
    convert: impl Fn(String, &T) -> Result<U, String>,
) -> Result<Vec<U>, Problem> {
    each(table, |_, (name, entry)| {
        convert(name.clone(), entry).map_err(|cause| Problem::new(format!("{noun} {}", quoted(name)), cause))
    })
}

/// Three numbers, or in 2D also two, with `z` as the third.
fn vector(key: &str, numbers: &[Number], dims: u8, z: f64) -> Result<[f64; 3], String> {
    match numbers {
        [x, y] if dims == 2 => Ok([x.0, y.0, z]),
        [x, y, z] => Ok([x.0, y.0, z.0]),
        _ => Err(format!("\"{key}\" needs {dims} numbers, and has {}", numbers.len())),
    }
}

fn defaults(given: Option<&document::Defaults>, dims: u8) -> Result<Defaults, String> {
    let usual = Defaults::default();
    let Some(given) = given else { return Ok(usual) };
    let count = |Whole(count)| {
        u32::try_from(count)
            .map_err(|_| format!("the number of edges must be from 1 to {}, not {count}", u32::MAX))
    };
    Ok(Defaults {
        size: given.size.as_ref().map_or(Ok(usual.size), |size| vector("size", size, dims, usual.size[2]))?,
        edges: given.edges.map(count).transpose()?,
        ground_level: given.ground_level.map_or(usual.ground_level, |level| level.0),
        scatter: given.scatter.map_or(usual.scatter, |share| share.0),
    })
}

fn face_type(name: String, face: &document::Face, dims: u8) -> Result<FaceType, String> {
    let normal = match &face.normal {
        Some(normal) => vector("normal", normal, 3, 0.0)?,
        None if dims == 2 => [0.0, 0.0, 1.0],
        None => return Err(r#"in 3D a face type needs a "normal""#.into()),
    };
    let color = face.color.as_ref().map(color).transpose()?;
    Ok(FaceType { name, normal, color, material: face.material.clone() })
}

pub(in crate::grammar) fn color(given: &OneOrList<String, Number>) -> Result<[f64; 4], String> {
    let channels = match given {
        OneOrList::One(text) => hex_channels(text).unwrap_or_default(),
        OneOrList::List(numbers) => numbers.iter().map(|number| number.0).collect(),
    };
    match channels[..] {
        [red, green, blue] => Ok([red, green, blue, 1.0]),
        [red, green, blue, opacity] => Ok([red, green, blue, opacity]),
        _ => Err(r##""color" must be "#rrggbb", "#rrggbbaa", or three or four numbers from 0 to 1"##.into()),
    }
}

fn hex_channels(text: &str) -> Option<Vec<f64>> {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let channel = |pair: &[u8]| Some(f64::from(digit(pair.first()?)? * 16 + digit(pair.get(1)?)?) / 255.0);
    text.strip_prefix('#')?.as_bytes().chunks(2).map(channel).collect()
}

fn edge_type(name: String, edge: &document::Edge, dims: u8, faces: &Names) -> Result<EdgeType, String> {
    let splice = edge.splice.is_some();
    if splice && (edge.left.is_some() || edge.right.is_some()) {
        return Err(
            r#"a splice lies within the face that "splice" names, and has no "left" or "right""#.into()
        );
    }
    let face = |side: &Option<String>| {
        side.as_ref().or(edge.splice.as_ref()).map(|name| faces.index(name)).transpose()
    };
    let (min, max) = match &edge.length {
        None => (Length::default().min, Length::default().max),
        Some(OneOrList::One(fixed)) => (fixed.0, fixed.0),
        Some(OneOrList::List(range)) => match range[..] {
            [min, max] => (min.0, max.0),
            _ => return Err(r#""length" must be [shortest, longest], or one number"#.into()),
        },
    };
    Ok(EdgeType {
        name,
        dir: vector("dir", &edge.dir, dims, 0.0)?,
        left: face(&edge.left)?,
        right: face(&edge.right)?,
        length: Length { min, max, tile: edge.tile.map(|tile| tile.0) },
        splice,
    })
}

fn vertex_type(name: String, vertex: &document::Vertex, edges: &Names) -> Result<VertexType, String> {
    let mut ports = Vec::new();
    for (names, starts) in [(&vertex.ending, false), (&vertex.starting, true)] {
        for name in entries(names) {
            ports.push(Port { edge: edges.index(name)?, starts });
        }
    }
    ports.sort();
    let desirability = vertex.desirability.unwrap_or_default().0;
    Ok(VertexType { name, ports, splice: vertex.splice == Some(true), desirability })
}

fn starter(index: usize, starter: &document::Starter, graphs: &mut GraphReader) -> Result<Starter, Problem> {
    let name = starter.name.clone().unwrap_or_else(|| numbered("starter", index));
    let graph = graphs.read(&starter.edges, &titled("starter", index, &name))?;
    let quota = quota(&starter.during, starter.limit)
        .map_err(|cause| Problem::new(titled("starter", index, &name), cause))?;
    Ok(Starter { name, quota, weight: starter.weight.map_or(1.0, |weight| weight.0), graph })
}

fn rule(index: usize, rule: &document::Rule, graphs: &mut GraphReader) -> Result<Rule, Problem> {
    let name = rule.name.clone().unwrap_or_else(|| numbered("rule", index));
    let place = titled("rule", index, &name);
    let sides =
        each(&rule.sides, |index, side| graphs.read(side, &format!("{place}, {}", numbered("side", index))))?;
    let quota = quota(&rule.during, rule.limit).map_err(|cause| Problem::new(&place, cause))?;
    Ok(Rule { name, quota, weight: rule.weight.map_or(1.0, |weight| weight.0), sides })
}

fn quota(during: &Option<List<Number>>, limit: Option<Whole>) -> Result<Quota, String> {
    let during = match during.as_deref() {
        None => Quota::default().during,
        Some([from, to]) => [from.0, to.0],
        Some(_) => return Err(r#""during" must be two numbers, such as [0, 0.5] for the first half"#.into()),
    };
    let count = |Whole(count)| {
        u32::try_from(count).map_err(|_| format!("the limit must be from 0 to {}, not {count}", u32::MAX))
    };
    Ok(Quota { during, limit: limit.map(count).transpose()? })
}
