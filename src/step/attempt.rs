//! Runs the stages of an attempt in order, and owns the buffers that they reuse.

use super::check::{Checker, Clash, Margins};
use super::commit::Committer;
use super::freeing::Freeing;
use super::glue::Glue;
use super::matcher::{Anchor, Matcher};
use super::scope::{Backing, Scope};
use super::site::Site;
use super::solve::{Conflict, Root, Solver};
use super::{Context, Rejection, Style, fence, ground};
use crate::drawing::{Drawing, SheetId};
use crate::geometry::{GENERIC, Segment, Vec3};
use crate::random::Random;
use crate::rules::{Host, Pattern};

/// Samples that may cross something before an attempt is given up. Each is less bold than the last.
const SAMPLES: usize = 4;
const RESTRAINT: f64 = 0.6;
const FENCED_RESTRAINT: f64 = 0.85;
/// Old vertices that one attempt may move.
const MAX_DISTURBED: usize = 48;

#[derive(Clone, Debug, Default)]
pub struct Stepper {
    matcher: Matcher,
    site: Site,
    glue: Glue,
    scope: Scope,
    solver: Solver,
    freeing: Freeing,
    checker: Checker,
    committer: Committer,
    /// How many times the latest attempt freed old vertices.
    pub rounds: usize,
}

/// How a rewrite's samples have gone so far.
struct Effort {
    spread: f64,
    samples: usize,
    rejection: Rejection,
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
        // A whole shape is replaced in place: its first edge starts where the old one's did.
        let along = if from.stubs.is_empty() { 0.0 } else { GENERIC };
        let origin = work.drawing.segment(self.matcher.edges[0]).at(along);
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

    /// Samples a starter's shape, and a place for it.
    fn place(&mut self, pattern: &Pattern, work: &mut Workpiece) -> Result<(), Rejection> {
        let catalog = work.context.catalog;
        self.solver.plan(&mut self.scope.linkage, catalog).map_err(|_| Rejection::Lengths)?;
        self.checker.prepare(&self.scope, work.drawing, &work.context)?;
        let (mut spread, mut outcome) = (work.style.spread, Ok(()));
        for _ in 0..SAMPLES {
            let linkage = &mut self.scope.linkage;
            self.solver
                .sample(linkage, catalog, None, spread, work.random)
                .map_err(|_| Rejection::Lengths)?;
            let outer = self.scope.clearance.max(self.site.spacing(linkage, &work.style, &work.context));
            outcome = self.site.place(linkage, pattern, outer, work.drawing, &work.context, work.random);
            outcome = outcome.and_then(|()| self.check(Margins { inner: self.scope.clearance, outer }, work));
            if outcome.is_ok() {
                break;
            }
            spread *= RESTRAINT;
        }
        outcome
    }

    /// Samples positions for a rewrite, freeing a plane whenever there are none to sample.
    fn solve(&mut self, work: &mut Workpiece) -> Result<(), Rejection> {
        let mut effort = Effort { spread: work.style.spread, samples: 0, rejection: Rejection::Lengths };
        self.freeing.budget = MAX_DISTURBED;
        for round in 0..=work.style.rounds {
            self.rounds = round;
            let conflict = match self.solver.plan(&mut self.scope.linkage, work.context.catalog) {
                Ok(()) => match self.sample(&mut effort, work)? {
                    Some(conflict) => conflict,
                    None => return Ok(()),
                },
                Err(conflict) => conflict,
            };
            let (scope, random) = (&mut self.scope, &mut *work.random);
            if round == work.style.rounds
                || !self.freeing.free(conflict, &self.solver, scope, work.drawing, &work.context, random)
            {
                break;
            }
        }
        Err(effort.rejection)
    }

    /// Samples the present plan until a sample is valid, or there is a conflict that freeing may resolve.
    fn sample(&mut self, effort: &mut Effort, work: &mut Workpiece) -> Result<Option<Conflict>, Rejection> {
        let (catalog, clearance, before) = (work.context.catalog, self.scope.clearance, effort.samples);
        let mut obstacle = None;
        loop {
            let (linkage, size) = (&mut self.scope.linkage, Some(&work.drawing.size));
            match self.solver.sample(linkage, catalog, size, effort.spread, work.random) {
                Err(conflict) if effort.samples == before => return Ok(Some(conflict)),
                Err(_) => return obstacle.map(Some).ok_or(effort.rejection),
                Ok(()) if effort.samples == before => {
                    self.checker.prepare(&self.scope, work.drawing, &work.context)?
                }
                Ok(()) => {}
            }
            let Err(rejection) = self.check(Margins { inner: clearance, outer: clearance }, work) else {
                return Ok(None);
            };
            (effort.rejection, effort.samples) = (rejection, effort.samples + 1);
            let (linkage, clash) = (&self.scope.linkage, self.checker.clash);
            // Where pins hold the clashing parts, or all parts, sampling again would change nothing.
            let is_rigid = |bar| self.solver.is_rigid(bar, linkage);
            match clash {
                _ if effort.samples == SAMPLES || linkage.bars.is_empty() => return Err(rejection),
                Some(Clash::Bars(a, b)) if is_rigid(a) && is_rigid(b) => {
                    return Ok(Some(self.solver.blame_bars([a, b], linkage)));
                }
                None if !self.solver.has_freedom() => {
                    return Ok(Some(self.solver.blame_bars([0, self.scope.new_bars - 1], linkage)));
                }
                _ => {}
            }
            obstacle = clash.and_then(|clash| {
                fence::put_up(clash, clearance, &mut self.scope, work.drawing, &work.context)
            });
            if obstacle.is_none() && !self.solver.has_freedom() {
                return Err(rejection);
            }
            effort.spread *= if obstacle.is_some() { FENCED_RESTRAINT } else { RESTRAINT };
        }
    }

    fn check(&mut self, margins: Margins, work: &Workpiece) -> Result<(), Rejection> {
        self.checker.check(&self.scope, &self.glue.cut, margins, work.drawing, &work.context)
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
