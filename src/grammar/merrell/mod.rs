//! Reads the grammar files published with Paul Merrell's "Example-Based Procedural Modeling Using Graph
//! Grammars" (2023), versions 0 to 2.

mod file;
mod graph;
mod types;

use serde_json::value::RawValue;

use super::json::{self, Table, Whole};
use super::wording::numbered;
use super::{Defaults, Grammar, Graph, Problem, Quota, Rule, Starter};

const NEWEST_VERSION: i64 = 2;

/// Reads a well-formed file of version 1 or later in one pass, since it may have megabytes. None for any other text.
pub(super) fn read_recent(text: &str) -> Option<Result<Grammar, Problem>> {
    let file: file::File = serde_json::from_str(text).ok()?;
    let Whole(version) = serde_json::from_str(file.version?.get()).ok()?;
    (file.format.is_none() && (1..=NEWEST_VERSION).contains(&version)).then(|| convert(&file, version))
}

/// `top` is the top level of `text`.
pub(super) fn read(text: &str, top: &Table<&RawValue>) -> Result<Grammar, Problem> {
    let version = match top.get("version") {
        Some(raw) => json::parse_part::<Option<Whole>>("version", raw)?.map_or(0, |version| version.0),
        None => 0,
    };
    if !(0..=NEWEST_VERSION).contains(&version) {
        let cause =
            format!("version {version} of Merrell's format is unknown; 0 to {NEWEST_VERSION} can be read");
        return Err(Problem::new("version", cause));
    }
    if version == 0 && top.get("solution").is_some() {
        let file::Wrapped { name, solution } = json::parse(text)?;
        convert(&file::File { name, ..solution }, version)
            .map_err(|problem| Problem::new(version_0_path(&problem.place), problem.cause))
    } else {
        convert(&json::parse(text)?, version)
    }
}

/// The same place, under the keys that version 0 uses.
fn version_0_path(path: &str) -> String {
    let renamed = [
        ("rules[", "transitions["),
        ("Rules[", "Transitions["),
        ("emptyGraph.faceTypes", "emptyNet.faces"),
        ("halfEdgeTypes", "connections"),
        ("].vertexTypes", "].vertices"),
        ("].edgeTypes", "].edges"),
    ];
    renamed.iter().fold(format!("solution.{path}"), |path, (new, old)| path.replace(new, old))
}

fn convert(file: &file::File, version: i64) -> Result<Grammar, Problem> {
    let dims =
        file.types.dims.map_or(Ok(3), Whole::dims).map_err(|cause| Problem::new("types.dims", cause))?;
    let mut grammar = Grammar {
        name: file.name.clone().unwrap_or_default(),
        description: String::new(),
        dims,
        faces: types::faces(&file.types, version),
        edges: types::edges(&file.types)?,
        vertices: types::vertices(&file.types)?,
        background: if dims == 2 { background(file)? } else { 0 },
        grounds: Vec::new(),
        starters: Vec::new(),
        rules: Vec::new(),
        guide: Default::default(),
        dressing: Default::default(),
        defaults: Defaults { ground_level: 1.0, ..Defaults::default() },
    };

    if file.grounded == Some(true) || file.starter_rules.is_empty() {
        for (index, rule) in file.ground_rules.iter().enumerate() {
            grammar.grounds.extend(shapes(rule, &format!("groundRules[{index}]"), &file.types)?);
        }
    }
    for (index, rule) in file.starter_rules.iter().enumerate() {
        let shapes = shapes(rule, &format!("starterRules[{index}]"), &file.types)?;
        let weight = 1.0 / shapes.len() as f64;
        for graph in shapes {
            grammar.starters.push(Starter {
                name: numbered("starter", grammar.starters.len()),
                weight,
                quota: Quota::default(),
                graph,
            });
        }
    }
    for (index, rule) in file.rules.iter().enumerate() {
        let sides = graphs(rule, 0, &format!("rules[{index}]"), &file.types)?;
        grammar.rules.push(Rule {
            name: numbered("rule", index),
            weight: 1.0,
            quota: Quota::default(),
            sides,
        });
    }
    Ok(grammar)
}

fn background(file: &file::File) -> Result<usize, Problem> {
    match file.empty_graph.as_ref().and_then(|empty| *empty.face_types.first()?) {
        None | Some(file::TypeIndex(Whole(-1))) => Ok(0),
        Some(file::TypeIndex(face)) => face
            .index(file.types.face_types.len(), "face types")
            .map_err(|cause| Problem::new("emptyGraph.faceTypes[0]", cause)),
    }
}

/// The graphs that a starter rule or a ground rule makes out of nothing.
fn shapes(rule: &file::Rule, path: &str, types: &file::Types) -> Result<Vec<Graph>, Problem> {
    match &*rule.n {
        [nothing, _, ..] if nothing.vertex_types.is_empty() => graphs(rule, 1, path, types),
        _ => Err(Problem::new(format!("{path}.n"), "expected an empty graph, then at least one shape")),
    }
}

fn graphs(rule: &file::Rule, first: usize, path: &str, types: &file::Types) -> Result<Vec<Graph>, Problem> {
    let convert = |(index, graph)| {
        graph::edge_list(graph, types)
            .map_err(|problem| Problem::new(format!("{path}.n[{index}].{}", problem.place), problem.cause))
    };
    rule.n.iter().enumerate().skip(first).map(convert).collect()
}
