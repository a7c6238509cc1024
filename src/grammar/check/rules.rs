//! Checks what each graph is used as: a ground, a starter or the side of a rule.

use super::graph::{self, Stubs};
use super::report::{Report, edge_name};
use crate::grammar::limits::{LARGEST, SIDES};
use crate::grammar::wording::{numbered, titled, too_many};
use crate::grammar::{Grammar, Graph, Node, Port, Quota, Rule};

pub(super) fn check(grammar: &Grammar, report: &mut Report) {
    for (index, ground) in grammar.grounds.iter().enumerate() {
        let place = numbered("ground", index);
        if graph::check(grammar, ground, &place, report).is_some() && !is_ring_of_four_rims(grammar, ground) {
            report.add(&place, "a ground must be a ring of four rim edges, which have one face each");
        }
    }
    for (index, starter) in grammar.starters.iter().enumerate() {
        let place = titled("starter", index, &starter.name);
        heading(&starter.name, starter.weight, starter.quota, &place, report);
        graph::check(grammar, &starter.graph, &place, report);
        if starter.graph.nodes.iter().any(|node| matches!(node, Node::Stub(_))) {
            report.add(&place, "a starter is a whole shape, so it can have no stubs");
        }
    }
    for (index, rule) in grammar.rules.iter().enumerate() {
        let place = titled("rule", index, &rule.name);
        heading(&rule.name, rule.weight, rule.quota, &place, report);
        sides(grammar, rule, &place, report);
    }
    if grammar.grounds.is_empty() && grammar.starters.iter().all(|starter| starter.weight == 0.0) {
        report.add(
            "top level",
            "nothing to start from: there is no ground, and no starter with a weight above 0",
        );
    }
}

fn heading(name: &str, weight: f64, quota: Quota, place: &str, report: &mut Report) {
    report.name_fits(place, name);
    report.within(place, "the weight", weight, [0.0, LARGEST]);
    let [from, to] = quota.during;
    if !(0.0 <= from && from < to && to <= 1.0) {
        report.add(
            place,
            format!(r#""during" must rise from 0 or more to 1 or less, not from {from} to {to}"#),
        );
    }
}

/// `graph` has passed its own checks, so it is connected and its indices are in range.
fn is_ring_of_four_rims(grammar: &Grammar, graph: &Graph) -> bool {
    let is_corner =
        |node: &Node| matches!(*node, Node::Vertex(kind) if grammar.vertices[kind].ports.len() == 2);
    let is_rim = |kind: usize| grammar.edges[kind].left.is_some() != grammar.edges[kind].right.is_some();
    graph.edges.len() == 4
        && graph.nodes.iter().all(is_corner)
        && graph.edges.iter().all(|edge| is_rim(edge.kind))
}

fn sides(grammar: &Grammar, rule: &Rule, place: &str, report: &mut Report) {
    match rule.sides.len() {
        count @ ..2 => report.add(place, format!("a rule needs at least two sides, and this has {count}")),
        count if count > SIDES => return report.add(place, too_many(count, "sides", SIDES)),
        _ => {}
    }
    let mut model: Option<(String, Stubs)> = None;
    for (index, side) in rule.sides.iter().enumerate() {
        let side_name = numbered("side", index);
        let place = format!("{place}, {side_name}");
        let Some(stubs) = graph::check(grammar, side, &place, report) else { continue };
        let (model_name, expected) = model.get_or_insert_with(|| (side_name, stubs.clone()));
        if stubs.len() != expected.len() {
            let (here, there) = (stubs.len(), expected.len());
            report.add(&place, format!("the stubs differ: {here} here, but {there} in {model_name}"));
            continue;
        }
        for (number, (&here, &there)) in (1..).zip(stubs.iter().zip(&*expected)).filter(|(_, (a, b))| a != b)
        {
            let (here, there) = (edge_end(grammar, here), edge_end(grammar, there));
            report.add(
                &place,
                format!("the stubs differ: ${number} is {here} here, but {there} in {model_name}"),
            );
        }
    }
}

fn edge_end(grammar: &Grammar, port: Port) -> String {
    format!("the {} of {}", if port.starts { "start" } else { "end" }, edge_name(grammar, port.edge))
}
