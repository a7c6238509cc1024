//! Explains why parts of a grammar that is well formed are never used.

use super::Stats;
use super::rulebook::Compiled;
use super::settings::{Job, dimensions};
use crate::geometry::Vec3;
use crate::grammar::Problem;
use crate::rules::{Action, Pattern, Production};
use crate::step::Rejection;

/// The types that some run can produce.
struct Reached {
    vertices: Vec<bool>,
    edges: Vec<bool>,
    faces: Vec<bool>,
}

pub(super) fn warnings(compiled: &Compiled) -> Vec<Problem> {
    let Compiled { productions, survey, .. } = compiled;
    let mut warnings = Vec::new();
    for (source, found) in productions.sources.iter().zip(&survey.findings) {
        let unsolvable = (!found.drawable).then_some("no lengths within their ranges close its loops; check the ranges, and the digits of the directions");
        let cause = source.pattern.flaw.as_deref().or(unsolvable);
        warnings.extend(cause.map(|cause| Problem::new(&source.place, format!("it is never used: {cause}"))));
    }

    let reached = reach(compiled);
    let mut reported = vec![false; productions.sources.len()];
    for production in productions.list.iter().filter(|p| !matches!(p.action, Action::Remove(_))) {
        let source =
            if matches!(production.action, Action::Add(_)) { production.to } else { production.from };
        if let Some(missing) = reached.lacks(production, compiled).filter(|_| !reported[source]) {
            reported[source] = true;
            let cause = format!("it is never used: no run can produce the {missing} that it needs");
            warnings.push(Problem::new(&productions.sources[source].place, cause));
        }
    }
    warnings
}

pub(super) fn why_no_start(compiled: &Compiled, job: &Job, stats: &Stats) -> Problem {
    let Compiled { catalog, productions, survey, .. } = compiled;
    let starters = productions.list.iter().filter(|p| matches!(p.action, Action::Add(_)));
    let needs = starters.filter(|starter| can_begin_with(starter, compiled)).map(|starter| {
        let pattern = productions.pattern(starter.to);
        let clearance =
            pattern.edges.iter().map(|edge| job.lengths[edge.kind].clearance(0.0)).fold(f64::MAX, f64::min);
        let margin = if pattern.holes.is_empty() { 0.0 } else { 2.0 * clearance };
        survey.findings[starter.to].smallest + Vec3::new(margin, margin, job.ground_level)
    });
    let Some(needed) = needs.min_by(|a, b| a.sum().total_cmp(&b.sum())) else {
        let none = || Problem::new("starters", "none can begin a drawing, and no rule applies");
        return warnings(compiled).into_iter().next().unwrap_or_else(none);
    };
    let crossings = stats.tallies.iter().map(|tally| tally.rejected(Rejection::Crossing)).sum::<u64>();
    if crossings * 2 > stats.attempts && (0..catalog.dims).all(|axis| needed[axis] * 1.5 < job.size[axis]) {
        return Problem::new(
            "starters",
            "each that can begin a drawing crosses or touches itself, whatever its lengths",
        );
    }
    let needed = dimensions(&needed.map(|side| (side * 1000.0).round() / 1000.0), catalog.dims);
    job.size_problem(format!(
        "the volume is too small for any starter; the smallest needs more than {needed}"
    ))
}

/// Whether a starter needs no more than the ground, or the empty volume.
fn can_begin_with(starter: &Production, compiled: &Compiled) -> bool {
    let Compiled { grammar, catalog, productions, .. } = compiled;
    let rims = grammar.grounds.iter().flat_map(|ground| &ground.edges);
    let mut bare: Vec<_> = rims.flat_map(|rim| catalog.edges[rim.kind].faces).flatten().collect();
    if catalog.dims == 2 && bare.is_empty() {
        bare.push(grammar.background);
    }
    compiled.is_usable(starter)
        && productions.pattern(starter.to).footprints().all(|hole| bare.contains(&hole.face))
}

fn reach(compiled: &Compiled) -> Reached {
    let Compiled { grammar, catalog, productions, .. } = compiled;
    let mut reached = Reached {
        vertices: vec![false; catalog.vertices.len()],
        edges: vec![false; catalog.edges.len()],
        faces: (0..catalog.faces.len()).map(|face| catalog.dims == 2 && face == grammar.background).collect(),
    };
    let mut waiting: Vec<_> = productions.list.iter().filter(|p| compiled.is_usable(p)).collect();
    loop {
        let before = waiting.len();
        waiting.retain(|production| {
            let waits = reached.lacks(production, compiled).is_some();
            if !waits {
                reached.add(productions.pattern(production.to), compiled);
            }
            waits
        });
        if waiting.len() == before {
            return reached;
        }
    }
}

impl Reached {
    fn add(&mut self, pattern: &Pattern, compiled: &Compiled) {
        pattern.vertices.iter().for_each(|vertex| self.vertices[vertex.kind] = true);
        for edge in &pattern.edges {
            self.edges[edge.kind] = true;
            compiled.catalog.edges[edge.kind]
                .faces
                .iter()
                .flatten()
                .for_each(|&face| self.faces[face] = true);
        }
    }

    /// A type that a production needs and that has not been reached.
    fn lacks(&self, production: &Production, compiled: &Compiled) -> Option<String> {
        let Compiled { grammar, productions, .. } = compiled;
        let (from, to) = (productions.pattern(production.from), productions.pattern(production.to));
        let edge = from.edges.iter().find(|edge| !self.edges[edge.kind]);
        let vertex = from.vertices.iter().find(|vertex| !self.vertices[vertex.kind]);
        let host = to.footprints().find(|hole| !self.faces[hole.face]);
        let edge = edge.map(|edge| format!("edge type {:?}", grammar.edges[edge.kind].name));
        edge.or_else(|| vertex.map(|vertex| format!("vertex type {:?}", grammar.vertices[vertex.kind].name)))
            .or_else(|| host.map(|hole| format!("face of type {:?}", grammar.faces[hole.face].name)))
    }
}
