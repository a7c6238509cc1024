//! Checks one graph against the types.

use super::report::{Report, edge_name, port_name};
use crate::grammar::limits::{NODES, PORTS};
use crate::grammar::wording::{numbered, out_of_range, quoted, too_many};
use crate::grammar::{Grammar, Graph, Node, Port};

/// The edge at each stub, by the stub's number.
pub(super) type Stubs = Vec<Port>;

/// Reports the graph's problems, and returns its stubs if there are none.
pub(super) fn check(grammar: &Grammar, graph: &Graph, place: &str, report: &mut Report) -> Option<Stubs> {
    let before = report.0.len();
    let links = links(grammar, graph, place, report)?;
    let linked = Linked { grammar, graph, place, links };
    for node in 0..graph.nodes.len() {
        if let Err(cause) = linked.check_node(node) {
            report.add(&linked.place_of(node), cause);
        }
    }
    // The checks below walk the graph, and would only echo a fault at a node.
    if report.0.len() > before {
        return None;
    }
    if let Some(node) = linked.joint_on_a_ring() {
        report.add(
            &linked.place_of(node),
            "splices run in a ring here; they must lead from one edge to another",
        );
    } else if let Some(node) = linked.node_out_of_reach() {
        report
            .add(&linked.place_of(node), "this piece is apart from edge 1; tie them together with a splice");
    }
    let stubs = linked.stubs().map_err(|cause| report.add(place, cause)).ok();
    stubs.filter(|_| report.0.len() == before)
}

/// An edge as seen from one of its ends.
#[derive(Clone, Copy)]
struct Link {
    edge: usize,
    port: Port,
    far_node: usize,
    splice: bool,
}

/// The links at each node, if the graph is fit to be walked.
fn links(grammar: &Grammar, graph: &Graph, place: &str, report: &mut Report) -> Option<Vec<Vec<Link>>> {
    let before = report.0.len();
    if graph.edges.is_empty() {
        report
            .add(place, "it has no edges; only a starter comes from nothing, and its empty side is implied");
        return None;
    }
    if graph.nodes.len() > NODES {
        report.add(place, too_many(graph.nodes.len(), "nodes in a graph", NODES));
        return None;
    }
    let mut links = vec![Vec::new(); graph.nodes.len()];
    for (index, edge) in graph.edges.iter().enumerate() {
        let cause = if edge.kind >= grammar.edges.len() {
            out_of_range(edge.kind, grammar.edges.len(), "edge types")
        } else if edge.from.max(edge.to) >= graph.nodes.len() {
            out_of_range(edge.from.max(edge.to), graph.nodes.len(), "nodes")
        } else if edge.from == edge.to {
            "it starts and ends at the same node".into()
        } else {
            for (node, far_node, starts) in [(edge.from, edge.to, true), (edge.to, edge.from, false)] {
                let port = Port { edge: edge.kind, starts };
                links[node].push(Link {
                    edge: index,
                    port,
                    far_node,
                    splice: grammar.edges[edge.kind].splice,
                });
            }
            continue;
        };
        report.add(&format!("{place}, {}", numbered("edge", index)), cause);
    }
    (report.0.len() == before).then_some(links)
}

struct Linked<'a> {
    grammar: &'a Grammar,
    graph: &'a Graph,
    place: &'a str,
    links: Vec<Vec<Link>>,
}

impl Linked<'_> {
    /// Nodes have no names, so one is found by the first edge that mentions it.
    fn place_of(&self, node: usize) -> String {
        let within = match self.links[node].first() {
            Some(link) => {
                let end = if link.port.starts { "start" } else { "end" };
                format!(
                    "{end} of {} ({})",
                    numbered("edge", link.edge),
                    edge_name(self.grammar, link.port.edge)
                )
            }
            None => numbered("node", node),
        };
        format!("{}, {within}", self.place)
    }

    fn check_node(&self, node: usize) -> Result<(), String> {
        let links = &self.links[node];
        if links.is_empty() {
            return Err("no edge meets it".into());
        }
        if links.len() > PORTS {
            return Err(too_many(links.len(), "edges at a vertex", PORTS));
        }
        let real: Vec<Port> = links.iter().filter(|link| !link.splice).map(|link| link.port).collect();
        let splices = links.len() - real.len();
        match self.graph.nodes[node] {
            Node::Joint => match (&real[..], splices) {
                ([], 2) => Ok(()),
                ([a, b], 1..) if a.edge == b.edge && a.starts != b.starts => Ok(()),
                _ => Err(format!(
                    "a joint needs splices and one edge type both in and out, or else exactly two splices, \
                     but this has {}",
                    self.listed(links.iter().map(|link| link.port))
                )),
            },
            _ if splices > 0 => {
                Err("a splice must end in the middle of an edge, not at a vertex or a stub".into())
            }
            Node::Stub(_) if links.len() == 1 => Ok(()),
            Node::Stub(number) => Err(format!(
                "stub ${} has {} edges, and must have one",
                number.saturating_add(1),
                links.len()
            )),
            Node::Vertex(kind) => self.check_vertex(kind, real),
        }
    }

    fn check_vertex(&self, kind: usize, mut ports: Vec<Port>) -> Result<(), String> {
        let types = &self.grammar.vertices;
        let vertex = types.get(kind).ok_or_else(|| out_of_range(kind, types.len(), "vertex types"))?;
        ports.sort();
        if let Some(pair) = ports.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(format!(
                "the vertex has {} twice, so the edges overlap",
                port_name(self.grammar, pair[0])
            ));
        }
        if vertex.splice {
            return Err(format!("vertex type {} only stands for joints", quoted(&vertex.name)));
        }
        if ports.len() != vertex.ports.len() || !ports.iter().all(|port| vertex.ports.contains(port)) {
            let (found, expected) = (self.listed(ports), self.listed(vertex.ports.iter().copied()));
            return Err(format!(
                "the vertex has {found}, but its type {} has {expected}",
                quoted(&vertex.name)
            ));
        }
        Ok(())
    }

    fn listed(&self, ports: impl IntoIterator<Item = Port>) -> String {
        let names: Vec<String> =
            ports.into_iter().take(PORTS).map(|port| port_name(self.grammar, port)).collect();
        format!("[{}]", names.join(", "))
    }

    /// A joint from which a chain of splices leads back to it.
    fn joint_on_a_ring(&self) -> Option<usize> {
        let is_bend = |node: usize| self.links[node].iter().all(|link| link.splice);
        let returns = |start: usize, mut link: Link| {
            while link.far_node != start && is_bend(link.far_node) {
                let legs = &self.links[link.far_node];
                link = if legs[0].edge == link.edge { legs[1] } else { legs[0] };
            }
            link.far_node == start
        };
        // Walking from every bend would take quadratic time. A ring of bends alone holds node 0, or is a
        // separate piece.
        let mut starts = (0..self.links.len()).filter(|&node| node == 0 || !is_bend(node));
        starts.find(|&node| self.links[node].iter().any(|&link| link.splice && returns(node, link)))
    }

    fn node_out_of_reach(&self) -> Option<usize> {
        let mut reached = vec![false; self.links.len()];
        let mut pending = vec![self.graph.edges[0].from];
        while let Some(node) = pending.pop() {
            if !std::mem::replace(&mut reached[node], true) {
                pending.extend(self.links[node].iter().map(|link| link.far_node));
            }
        }
        reached.iter().position(|reached| !reached)
    }

    fn stubs(&self) -> Result<Stubs, String> {
        let mut stubs = Vec::new();
        for (node, links) in self.graph.nodes.iter().zip(&self.links) {
            if let Node::Stub(number) = *node {
                stubs.push((number, links[0].port));
            }
        }
        stubs.sort();
        match stubs.iter().enumerate().find(|&(expected, &(number, _))| number != expected) {
            Some((expected, &(number, _))) if number < expected => {
                Err(format!("two stubs are ${}", number + 1))
            }
            Some((expected, _)) => {
                Err(format!("stubs are numbered without gaps, but there is no ${}", expected + 1))
            }
            None => Ok(stubs.into_iter().map(|(_, port)| port).collect()),
        }
    }
}
