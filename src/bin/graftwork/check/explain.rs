//! A valid grammar in words and numbers.

use graftwork::Grammar;
use graftwork::grammar::{Graph, Node};

use super::entries::Entry;
use crate::terminal::{counted, table};

pub fn explain(grammar: &Grammar, starters: &[Entry], rules: &[Entry]) -> Vec<String> {
    let mut lines = vec![grammar.name.clone()];
    if !grammar.description.is_empty() {
        lines.push(grammar.description.clone());
    }
    lines.push(String::new());
    let facts = [
        ("dimensions", grammar.dims.to_string()),
        ("default size", default_size(grammar)),
        ("types", types(grammar)),
        ("ground", ground(grammar)),
        ("starters", starter_count(grammar.starters.len(), starters.len())),
        ("rules", rules.len().to_string()),
    ];
    lines.extend(facts.map(|(label, fact)| format!("{label:14}{fact}")));
    for (heading, entries) in [("starter", starters), ("rule", rules)] {
        if !entries.is_empty() {
            let rows = entries.iter().map(|entry| row(entry, grammar));
            lines.push(String::new());
            lines.extend(table(&[heading, "weight", "vertices", "stubs", "splices"], 1, rows));
        }
    }
    lines
}

fn default_size(grammar: &Grammar) -> String {
    let sides: Vec<_> = grammar.defaults.size.iter().take(grammar.dims.into()).map(f64::to_string).collect();
    let goal = match grammar.defaults.edges {
        Some(edges) => format!("steered to {}", counted(edges.into(), "edge")),
        None => "filled".into(),
    };
    format!("{}, {goal}", sides.join(" x "))
}

fn types(grammar: &Grammar) -> String {
    let splices = grammar.edges.iter().filter(|edge| edge.splice).count();
    let vertices = grammar.vertices.iter().filter(|vertex| !vertex.splice).count();
    let (faces, edges) = (grammar.faces.len(), grammar.edges.len() - splices);
    format!("{faces} face, {edges} edge, {splices} splice, {vertices} vertex")
}

fn ground(grammar: &Grammar) -> String {
    let face = |ground: &Graph| {
        let rim = &grammar.edges[ground.edges.first()?.kind];
        Some(format!("{:?}", grammar.faces[rim.left.or(rim.right)?].name))
    };
    let faces: Vec<_> = grammar.grounds.iter().filter_map(face).collect();
    match (faces.join(" or "), grammar.dims) {
        (faces, _) if faces.is_empty() => "none".into(),
        (faces, 2) => faces,
        (faces, _) => format!("{faces} at z = {}", grammar.defaults.ground_level),
    }
}

fn starter_count(listed: usize, distinct: usize) -> String {
    if listed == distinct {
        return listed.to_string();
    }
    format!("{listed}, of {}; repeats add their weights to those below", counted(distinct as u64, "shape"))
}

fn row(entry: &Entry, grammar: &Grammar) -> Vec<String> {
    let by_side = |count: &dyn Fn(&Graph) -> usize| {
        entry.graphs.iter().map(|graph| count(graph).to_string()).collect::<Vec<_>>().join(" <> ")
    };
    let vertices = |graph: &Graph| graph.nodes.iter().filter(|node| matches!(node, Node::Vertex(_))).count();
    let splices = |graph: &Graph| graph.edges.iter().filter(|edge| grammar.edges[edge.kind].splice).count();
    // Every side has the same stubs.
    let stubs = entry.graphs[0].nodes.iter().filter(|node| matches!(node, Node::Stub(_))).count();
    // Shares such as a third would otherwise fill the line with digits.
    let weight: f64 = format!("{:.3e}", entry.weight).parse().unwrap_or(entry.weight);
    vec![entry.name.into(), weight.to_string(), by_side(&vertices), stubs.to_string(), by_side(&splices)]
}
