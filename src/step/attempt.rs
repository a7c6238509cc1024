//! Runs the stages of an attempt in order, and owns the buffers that they reuse.

use super::check::{Checker, Margins};
use super::commit::Committer;
use super::freeing::Freeing;
use super::glue::Glue;
use super::matcher::{Anchor, Matcher};
use super::scope::{Backing, Scope};
use super::site::Site;
use super::solve::{Root, Solver};
use super::{Context, Rejection, Style, ground};
use crate::drawing::{Drawing, SheetId};
use crate::geometry::{GENERIC, Prism, Segment, Vec3};
use crate::random::Random;
use crate::rules::{Host, Pattern};

#[derive(Clone, Debug, Default)]
pub struct Stepper {
    matcher: Matcher,
    pub(super) site: Site,
    pub(super) glue: Glue,
    pub(super) scope: Scope,
    pub(super) solver: Solver,
    pub(super) freeing: Freeing,
    pub(super) checker: Checker,
    committer: Committer,
    /// How many times the latest attempt freed old vertices.
    pub rounds: usize,
}

/// What an attempt reads and changes.
pub struct Workpiece<'a> {
    pub drawing: &'a mut Drawing,
    pub random: &'a mut Random,
    pub context: Context<'a>,
    pub style: Style,
}

impl Stepper {
    pub fn lay_ground(&mut self, pattern: &Pattern, work: &mut Workpiece) -> Result<(), Rejection> {
        self.matcher.clear();
        self.attempt(&Pattern::default(), pattern, Vec3::zeros(), work, |this, work| {
            ground::lay(&mut this.scope.linkage, &work.drawing.size, &work.context);
            this.checker.prepare(&this.scope, work.drawing, &work.context)?;
            let gap = work.context.catalog.gap();
            this.check(Margins { inner: gap, outer: gap }, work)
        })?;
        work.drawing.ground = work.drawing.sheets.iter().next().map_or(SheetId::NONE, |(id, _)| id);
        Ok(())
    }

    /// `bearings` lead from the starter's first footprint to each.
    pub fn add(
        &mut self,
        pattern: &Pattern,
        bearings: &[Vec3],
        work: &mut Workpiece,
    ) -> Result<(), Rejection> {
        let reach = if bearings.len() > 1 { 2.0 * longest(pattern, &work.context) } else { 0.0 };
        self.site.find(pattern, (bearings, reach), work.drawing, &work.context, work.random)?;
        self.matcher.clear();
        self.attempt(&Pattern::default(), pattern, self.site.point, work, |this, work| {
            let mut hosts = this.site.hosts.iter().map(|host| host.0);
            back_holes(&mut this.scope, &this.glue, pattern, work, |_, _| hosts.next())?;
            let first = pattern.footprints().flat_map(|hole| pattern.corners(hole)).next();
            this.scope.linkage.roots.push(Root::At(first.unwrap_or(0), this.site.point));
            this.place(pattern, work)
        })
    }

    /// Replaces `from` with `to`, which is empty to remove a starter.
    pub fn replace(
        &mut self,
        from: &Pattern,
        anchor: Anchor,
        to: &Pattern,
        work: &mut Workpiece,
    ) -> Result<(), Rejection> {
        let reach = if from.splices.is_empty() { 0.0 } else { 2.0 * longest(to, &work.context) };
        self.matcher.find((from, anchor), reach, work.drawing, &work.context, work.random)?;
        let strays = |region: &Prism| {
            self.matcher.edges.iter().any(|&edge| !region.covers(&work.drawing.segment(edge)))
        };
        if work.context.zones.region.as_ref().is_some_and(strays) {
            return Err(Rejection::NoRoom);
        }
        let first = work.drawing.segment(self.matcher.edges[0]);
        let origin = first.at(GENERIC);
        self.attempt(from, to, origin, work, |this, work| {
            // A footprint stays on the face that the old one was on. Failing that, it goes on the face below.
            let (matched, catalog) = (&this.matcher.edges, work.context.catalog);
            let mut old: smallvec::SmallVec<[_; 2]> =
                from.footprints().filter(|_| !to.holes.is_empty()).collect();
            back_holes(&mut this.scope, &this.glue, to, work, |face, drawing| {
                if let Some(index) = old.iter().position(|hole| hole.face == face) {
                    let half = old.remove(index).halves[0];
                    return Some(drawing.sheet(matched[half / 2].half(half % 2)));
                }
                let down = -catalog.faces[face].basis.normal;
                drawing.cast_to_face(catalog, face, &origin, &down)
            })?;
            // A whole shape is replaced in place: its first edge starts where the old one's did.
            if let Some(bar) = this.scope.linkage.bars.first().filter(|_| from.stubs.is_empty()) {
                this.scope.linkage.roots.push(Root::At(bar.ends[0], first.from));
            }
            this.solve(work)
        })
    }

    /// The edges that the latest sample laid, and those that it lifted.
    pub fn last_change(&self) -> [Vec<Segment>; 2] {
        let change = &self.checker.change;
        [change.laid(), change.lifted()].map(|strokes| strokes.iter().map(|stroke| stroke.segment).collect())
    }

    /// Glues `to` in place of the match, and keeps the result if `position` finds valid positions.
    fn attempt(
        &mut self,
        from: &Pattern,
        to: &Pattern,
        origin: Vec3,
        work: &mut Workpiece,
        position: impl FnOnce(&mut Self, &mut Workpiece) -> Result<(), Rejection>,
    ) -> Result<(), Rejection> {
        self.rounds = 0;
        self.glue.rewrite(from, &self.matcher, to, work.drawing);
        let outcome = if self.glue.is_complete() {
            self.scope.open(work.drawing, origin, longest(to, &work.context), &work.style, &work.context);
            position(self, work)
        } else {
            Err(Rejection::Lengths)
        };
        match outcome {
            Ok(()) => self.committer.commit(&self.scope, &self.checker, work.drawing),
            Err(_) => work.drawing.undo(),
        }
        outcome
    }
}

/// Ties each hole of an inserted pattern to its host. `find` gives the sheet for each footprint in turn.
fn back_holes(
    scope: &mut Scope,
    glue: &Glue,
    pattern: &Pattern,
    work: &Workpiece,
    mut find: impl FnMut(usize, &Drawing) -> Option<SheetId>,
) -> Result<(), Rejection> {
    for hole in &pattern.holes {
        let backing = match hole.host {
            Host::Beside(half) => Backing::SameAs(glue.half(half)),
            Host::Outside if work.context.catalog.dims == 2 => continue,
            Host::Outside => Backing::Sheet(find(hole.face, work.drawing).ok_or(Rejection::NoHost)?),
        };
        scope.back(glue.half(hole.halves[0]), hole.face, backing, work.drawing, &work.context);
    }
    Ok(())
}

fn longest(pattern: &Pattern, context: &Context) -> f64 {
    pattern.edges.iter().map(|edge| context.lengths[edge.kind].max).fold(0.0, f64::max)
}
