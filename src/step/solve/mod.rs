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
pub use linkage::{Bar, Linkage, Root};
use order::Order;
use ranges::Ranges;

use crate::geometry::Vec3;
use crate::random::Random;
use crate::rules::Catalog;

/// Why a linkage has no solution, which tells what to free.
#[derive(Clone, Copy, Debug)]
pub enum Conflict {
    /// These two slots are in one plane, and are pinned at different offsets.
    Pins(usize, usize),
    /// These pinned planes cannot all be where they are.
    Planes(Blame),
}

#[derive(Clone, Debug, Default)]
pub struct Solver {
    order: Order,
    ranges: Ranges,
}

/// The most that an edge may stray from its direction, in radians. It strays only where a grammar's
/// directions disagree too slightly to count as a constraint.
const STRAY: f64 = 2e-4;

impl Solver {
    /// Prepares to sample. Must be called again whenever the linkage changes.
    pub fn plan(&mut self, linkage: &mut Linkage, catalog: &Catalog) -> Result<(), Conflict> {
        self.order.plan(linkage, catalog)?;
        null_space::eliminate(&mut self.order, catalog.nudge() / 2.0).map_err(Conflict::Planes)?;
        self.ranges.reset(&self.order.parameters, catalog.tolerance());
        for bar in &linkage.bars {
            let kind = &catalog.edges[bar.kind];
            let (row, [from, to]) = (self.ranges.blank_row(), bar.ends);
            self.order.add_along(row, to, &kind.dir);
            self.order.add_along(row, from, &-kind.dir);
            let tile = kind.length.tile.filter(|_| kind.is_measured());
            let blame = self.order.blame_length(bar, linkage, catalog);
            self.ranges.require(bar.min, bar.max, tile, blame).map_err(Conflict::Planes)?;
        }
        Ok(())
    }

    /// The pinned planes in a blame.
    pub fn blamed(&self, blame: Blame) -> impl Iterator<Item = usize> {
        self.order
            .pinned
            .iter()
            .enumerate()
            .filter(move |(index, _)| blame.has(*index))
            .map(|(_, &plane)| plane)
    }

    /// The pins that equations pass on to every parameter.
    pub fn coupled(&self) -> Blame {
        self.order.equations.iter().map(|equation| equation.1).collect()
    }

    /// The conflict to resolve if two bars should be somewhere else.
    pub fn blame_bars(&self, bars: [usize; 2], linkage: &Linkage) -> Conflict {
        let joints = bars.into_iter().flat_map(|bar| linkage.bars[bar].ends);
        Conflict::Planes(joints.map(|joint| self.order.blame_joint(joint, linkage)).collect())
    }

    /// Whether a bar is in the same place in every sample.
    pub fn is_rigid(&self, bar: usize, linkage: &Linkage) -> bool {
        let terms = |joint: usize| &self.order.terms[self.order.positions[joint].clone()][1..];
        linkage.bars[bar].ends.iter().all(|&end| terms(end).iter().all(|term| term.amax() < 1e-9))
    }

    /// Whether samples can differ.
    pub fn has_freedom(&self) -> bool {
        !self.order.parameters.is_empty()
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
        for walls in 0.. {
            let values =
                self.ranges.sample(&self.order.parameters, spread, random).map_err(Conflict::Planes)?;
            for (index, joint) in linkage.joints.iter_mut().enumerate() {
                joint.at = self.order.position(index, values);
            }
            // Walls are added only once a sample goes through one: most steps are nowhere near.
            let Some((joint, axis, wall)) = size.and_then(|size| outside(linkage, size, catalog)) else {
                break;
            };
            if walls > linkage.joints.len() * catalog.dims {
                return Err(Conflict::Planes(self.order.blame_joint(joint, linkage)));
            }
            self.order.add_along(self.ranges.blank_row(), joint, &Vec3::ith(axis, 1.0));
            self.ranges
                .require(0.0, wall, None, self.order.blame_joint(joint, linkage))
                .map_err(Conflict::Planes)?;
        }
        let strays = |bar: &Bar| {
            let span = linkage.joints[bar.ends[1]].at - linkage.joints[bar.ends[0]].at;
            span.cross(&catalog.edges[bar.kind].dir).norm_squared() > STRAY * STRAY * span.norm_squared()
        };
        linkage.bars.iter().position(strays).map_or(Ok(()), |bar| Err(self.blame_bars([bar; 2], linkage)))
    }
}

/// A joint that is out of the volume, the axis on which it is, and the volume's size there.
fn outside(linkage: &Linkage, size: &Vec3, catalog: &Catalog) -> Option<(usize, usize, f64)> {
    let slack = catalog.nudge() / 100.0;
    linkage.joints.iter().enumerate().find_map(|(index, joint)| {
        let axis = (0..catalog.dims).find(|&i| joint.at[i] < -slack || joint.at[i] > size[i] + slack)?;
        Some((index, axis, size[axis]))
    })
}
