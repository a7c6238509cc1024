//! Checks by brute force that a grammar can grow a drawing, by shrinking that to starters. It shares no code
//! with the learner.

use std::collections::{BTreeMap, BTreeSet};

use graftwork::grammar::{Graph, Node};
use graftwork::{Grammar, Snapshot};

/// An edge type, and whether the edge starts here.
type Port = (usize, bool);
/// By node, where each of its edges leads.
type Links = BTreeMap<usize, BTreeMap<Port, usize>>;

/// Stubs are nodes from this number up, and vertices that a rule adds come after them.
const STUBS: usize = 1 << 20;
const ADDED: usize = 1 << 21;

pub fn is_derivable(grammar: &Grammar, drawing: &Snapshot) -> bool {
    let inner = drawing.edges.iter().filter(|edge| grammar.edges[edge.kind as usize].left.is_some());
    let whole = links(inner.map(|edge| (edge.from as usize, edge.kind as usize, edge.to as usize)));
    let starters = grammar.starters.iter().flat_map(|starter| parts(&fused(&starter.graph, grammar)));
    let mut known = starters.map(|shape| (shape, true)).collect();
    let rules: Vec<_> =
        grammar.rules.iter().map(|rule| [0, 1].map(|side| fused(&rule.sides[side], grammar))).collect();
    parts(&whole).into_iter().all(|part| shrinks(part, &rules, &mut known))
}

/// The corners of a drawing, each as the directions and face materials of its edges.
pub fn corners(grammar: &Grammar, drawing: &Snapshot) -> BTreeSet<Vec<String>> {
    let mut corners = vec![Vec::new(); drawing.vertices.len()];
    for edge in &drawing.edges {
        let kind = &grammar.edges[edge.kind as usize];
        let [from, to] =
            [edge.from, edge.to].map(|end| nalgebra::Vector3::from(drawing.vertices[end as usize].at));
        let dir = (to - from).normalize().map(|part| (part * 100.0).round() as i32);
        for (end, dir) in [(edge.from, dir), (edge.to, -dir)] {
            corners[end as usize].push(format!("{dir:?} {:?} {:?}", kind.left, kind.right));
        }
    }
    corners.iter_mut().for_each(|corner| corner.sort());
    corners.into_iter().collect()
}

fn links(edges: impl Iterator<Item = (usize, usize, usize)>) -> Links {
    let mut links = Links::new();
    for (from, kind, to) in edges {
        links.entry(from).or_default().insert((kind, true), to);
        links.entry(to).or_default().insert((kind, false), from);
    }
    links
}

/// Without splices and joints.
fn fused(graph: &Graph, grammar: &Grammar) -> Links {
    let real = || graph.edges.iter().filter(|edge| !grammar.edges[edge.kind].splice);
    let name = |node: usize| if let Node::Stub(stub) = graph.nodes[node] { STUBS + stub } else { node };
    links(real().filter(|edge| graph.nodes[edge.from] != Node::Joint).map(|edge| {
        let mut to = edge.to;
        while graph.nodes[to] == Node::Joint {
            to = real().find(|next| next.from == to).unwrap().to;
        }
        (name(edge.from), edge.kind, name(to))
    }))
}

/// The connected parts, each numbered in the one way that makes equal graphs equal.
fn parts(links: &Links) -> Vec<Links> {
    let walk = |root: usize| {
        let (mut order, mut numbers, mut done) = (vec![root], BTreeMap::from([(root, 0)]), 0);
        while let Some(node) = order.get(done).copied() {
            for &next in links[&node].values() {
                numbers.entry(next).or_insert_with(|| (order.push(next), order.len() - 1).1);
            }
            done += 1;
        }
        let renumbered = |node: &usize| links[node].iter().map(|(&port, far)| (port, numbers[far])).collect();
        (order.iter().map(renumbered).enumerate().collect::<Links>(), order)
    };
    let (mut left, mut parts): (BTreeSet<_>, _) = (links.keys().copied().collect(), Vec::new());
    while let Some(&root) = left.first() {
        let members = walk(root).1;
        members.iter().for_each(|node| _ = left.remove(node));
        let ports = |node: &usize| links[node].keys().copied().collect::<Vec<_>>();
        let least = members.iter().map(ports).min();
        parts
            .extend(members.iter().filter(|node| Some(ports(node)) == least).map(|&root| walk(root).0).min());
    }
    parts
}

fn shrinks(shape: Links, rules: &[[Links; 2]], known: &mut BTreeMap<Links, bool>) -> bool {
    if let Some(&answer) = known.get(&shape) {
        return answer;
    }
    known.insert(shape.clone(), false);
    let places = rules.iter().flat_map(|rule| shape.keys().map(move |&root| (rule, root)));
    let mut results = places.filter_map(|([small, big], root)| rewrite(&shape, big, small, root));
    let answer = results.any(|result| parts(&result).into_iter().all(|part| shrinks(part, rules, known)));
    known.insert(shape, answer);
    answer
}

fn rewrite(shape: &Links, big: &Links, small: &Links, root: usize) -> Option<Links> {
    let first = *big.keys().next()?;
    let (mut found, mut pending) = (BTreeMap::from([(first, root)]), vec![first]);
    // Each stub is a node in the middle of an edge for now, with the shape on one side and `small` on the other.
    let mut result = shape.clone();
    let mut stubs = BTreeMap::new();
    while let Some(node) = pending.pop() {
        let here = found[&node];
        let own = result.remove(&here).filter(|own| own.keys().eq(big[&node].keys()))?;
        for (&port, &far) in &big[&node] {
            if far >= STUBS {
                stubs.insert((here, port), (far, own[&port]));
            } else if *found.entry(far).or_insert_with(|| (pending.push(far), own[&port]).1) != own[&port] {
                return None;
            }
        }
    }
    let name = |node: usize| if node >= STUBS { node } else { ADDED + node };
    for (&node, own) in small {
        result.insert(name(node), own.iter().map(|(&port, &far)| (port, name(far))).collect());
    }
    for (&(_, (kind, starts)), &(stub, beyond)) in &stubs {
        let beyond = stubs.get(&(beyond, (kind, !starts))).map_or(beyond, |other| other.0);
        result.get_mut(&stub)?.insert((kind, starts), beyond);
        result.get_mut(&beyond)?.insert((kind, !starts), stub);
    }
    for (&(_, (kind, _)), (stub, _)) in &stubs {
        let middle = result.remove(stub)?;
        let (from, to) = (middle[&(kind, false)], middle[&(kind, true)]);
        result.get_mut(&from)?.insert((kind, true), to);
        result.get_mut(&to)?.insert((kind, false), from);
    }
    Some(result)
}
