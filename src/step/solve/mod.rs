//! Finds positions for a linkage, plane by plane (Merrell, "Example-Based Procedural Modeling Using Graph
//! Grammars", 2023). Knows nothing of the drawing.
//!
//! `order` makes every position a linear function of a few parameters, `null_space` removes those that
//! over-determined vertices use up, and `ranges` draws the rest so that every length is in range.

mod blame;
mod linkage;
mod null_space;
mod order;
mod ranges;

use blame::Blame;
use linkage::Joint;
pub use linkage::{Bar, Fence, Linkage, Root};
use order::Order;
use ranges::Ranges;

use crate::geometry::Vec3;
use crate::random::Random;
use crate::rules::Catalog;

/// Why a linkage has no solution, which tells what to free.
#[derive(Clone, Copy, Debug)]
pub enum Conflict {
    /// One of these two slots must lose its pin, as when they are in one plane at different offsets.
    Pins(usize, usize),
    /// These pinned planes cannot all be where they are.
    Planes(Blame),
}

#[derive(Clone, Debug, Default)]
pub struct Solver {
    order: Order,
    ranges: Ranges,
    /// How many of the linkage's fences are among the ranges.
    fences: usize,
}

/// The most that an edge may stray from its direction, in radians. It strays only where a grammar's
/// directions disagree too slightly to count as a constraint.
const STRAY: f64 = 5e-4;

impl Solver {
    /// Prepares to sample. Must be called again whenever the linkage gains a bar or loses a pin.
    pub fn plan(&mut self, linkage: &mut Linkage, catalog: &Catalog) -> Result<(), Conflict> {
        self.order.plan(linkage, catalog)?;
        null_space::eliminate(&mut self.order, catalog.nudge() / 2.0).map_err(Conflict::Planes)?;
        self.fences = 0;
        self.ranges.reset(&self.order.parameters, catalog.tolerance());
        for (index, bar) in linkage.bars.iter().enumerate() {
            let kind = &catalog.edges[bar.kind];
            let (row, [from, to]) = (self.ranges.blank_row(), bar.ends);
            self.order.add_along(row, to, &kind.dir);
            self.order.add_along(row, from, &-kind.dir);
            // Comfort is a preference, so it does not apply where there is no choice.
            let min = if self.ranges.last_in_row().is_some() { bar.comfortable } else { bar.min };
            let tile = kind.length.tile.filter(|_| kind.is_measured());
            let required = self.ranges.require(min, bar.max, tile, Blame::of(index));
            required.map_err(|bars| self.blame_lengths(bars, linkage, catalog))?;
        }
        Ok(())
    }

    fn fence(&mut self, fence: &Fence, linkage: &Linkage, catalog: &Catalog) -> Result<(), Conflict> {
        let row = self.ranges.blank_row();
        self.order.add_along(row, fence.joint, &fence.normal);
        if let Some(post) = fence.post {
            match &linkage.joints[post] {
                // It may have joined the linkage since the plan was made.
                Joint { fixed: true, at, .. } => row[0] -= fence.normal.dot(at),
                _ => self.order.add_along(row, post, &-fence.normal),
            }
        }
        let at_joint = linkage.bars.iter().enumerate().filter(|(_, bar)| bar.ends.contains(&fence.joint));
        let leading = at_joint.filter(|(_, bar)| catalog.edges[bar.kind].dir.dot(&fence.normal).abs() > 0.1);
        let bars = leading.map(|(index, _)| Blame::of(index)).collect();
        let required = self.ranges.require(fence.min, fence.max, None, bars);
        required.map(|_| ()).map_err(|bars| self.blame_lengths(bars, linkage, catalog))
    }

    /// Gives every joint a position, within the box up to `size` if there is one. `spread`, up to 1, is how
    /// far a length may go from its shortest, or a freed plane from where it was, as a share of its range.
    pub fn sample(
        &mut self,
        linkage: &mut Linkage,
        catalog: &Catalog,
        size: Option<&Vec3>,
        spread: f64,
        random: &mut Random,
    ) -> Result<(), Conflict> {
        for fence in &linkage.fences[std::mem::replace(&mut self.fences, linkage.fences.len())..] {
            self.fence(fence, linkage, catalog)?;
        }
        for walls in 0.. {
            match self.ranges.sample(&self.order.parameters, spread, random) {
                Ok(values) => self.order.position_all(linkage, values),
                Err(bars) => return Err(self.blame_lengths(bars, linkage, catalog)),
            }
            // A wall of the volume is fenced only once a sample goes through it: most steps are nowhere near.
            match size.and_then(|size| breached_wall(linkage, size, catalog)) {
                None => break,
                Some(wall) if walls <= linkage.joints.len() * catalog.dims => {
                    self.fence(&wall, linkage, catalog)?
                }
                Some(wall) => return Err(Conflict::Planes(self.order.blame_joint(wall.joint, linkage))),
            }
        }
        let strays = |bar: &Bar| {
            let span = linkage.joints[bar.ends[1]].at - linkage.joints[bar.ends[0]].at;
            span.cross(&catalog.edges[bar.kind].dir).norm_squared() > STRAY * STRAY * span.norm_squared()
        };
        linkage.bars.iter().position(strays).map_or(Ok(()), |bar| Err(self.blame_bars([bar; 2], linkage)))
    }

    /// Whether samples can differ.
    pub fn has_freedom(&self) -> bool {
        !self.order.parameters.is_empty()
    }

    /// Whether a bar is in the same place in every sample.
    pub fn is_rigid(&self, bar: usize, linkage: &Linkage) -> bool {
        let terms = |joint: usize| &self.order.terms[self.order.positions[joint].clone()][1..];
        linkage.bars[bar].ends.iter().all(|&end| terms(end).iter().all(|term| term.amax() < 1e-9))
    }

    /// The conflict to resolve if two bars should be somewhere else.
    pub fn blame_bars(&self, bars: [usize; 2], linkage: &Linkage) -> Conflict {
        let joints = bars.into_iter().flat_map(|bar| linkage.bars[bar].ends);
        Conflict::Planes(joints.map(|joint| self.order.blame_joint(joint, linkage)).collect())
    }

    /// The pinned planes in a blame.
    pub fn blamed(&self, blame: Blame) -> impl Iterator<Item = usize> {
        let pinned = self.order.pinned.iter().enumerate();
        pinned.filter(move |(index, _)| blame.has(*index)).map(|(_, &plane)| plane)
    }

    /// The pins that equations pass on to every parameter.
    pub fn coupled(&self) -> Blame {
        self.order.coupled
    }

    fn blame_lengths(&self, bars: Blame, linkage: &Linkage, catalog: &Catalog) -> Conflict {
        let blamed = linkage.bars.iter().enumerate().filter(|(index, _)| bars.has(*index));
        Conflict::Planes(blamed.map(|(_, bar)| self.order.blame_length(bar, linkage, catalog)).collect())
    }
}

fn breached_wall(linkage: &Linkage, size: &Vec3, catalog: &Catalog) -> Option<Fence> {
    let slack = catalog.nudge() / 100.0;
    linkage.joints.iter().enumerate().find_map(|(joint, Joint { at, .. })| {
        let axis = (0..catalog.dims).find(|&i| at[i] < -slack || at[i] > size[i] + slack)?;
        Some(Fence { joint, post: None, normal: Vec3::ith(axis, 1.0), min: 0.0, max: size[axis] })
    })
}
