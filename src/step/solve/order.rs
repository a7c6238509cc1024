//! Decides the planes of a linkage one after another.
//!
//! From a placed joint, a bar leads to the next. If a decided plane crosses the bar there, that places the
//! joint. If not, the bar's length becomes a new parameter. Either way the joint's other planes pass through
//! it and are now decided; any that were decided already leave an equation.

use std::ops::Range;

use super::blame::Blame;
use super::{Bar, Conflict, Linkage, Root};
use crate::geometry::Vec3;
use crate::rules::Catalog;

/// A bar crosses a plane if the cosine between it and the normal is more than this.
const CROSSES: f64 = 1e-5;

/// The length of a bar, or else a coordinate of a part that nothing holds in place.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// The value that a cramped step stays close to, if any.
    pub home: Option<f64>,
    /// The greatest size of a coordinate.
    pub roam: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
enum Plane {
    Open,
    Pinned { offset: f64, by: usize },
    Through(usize),
}

/// How a joint came by its position.
#[derive(Clone, Copy)]
enum Reached {
    /// Where a bar meets this slot's plane.
    Plane(usize),
    FixedLength(Blame),
    FreeLength,
}

/// A linear function that must be zero, as a range of `Order::coefficients`, and the pins behind it.
pub type Equation = (Range<usize>, Blame);

/// Linear functions list their constant first, and may leave out trailing zeros.
#[derive(Clone, Debug, Default)]
pub struct Order {
    pub parameters: Vec<Parameter>,
    /// Each joint's position, as a range of `terms`. Empty until it is placed.
    pub positions: Vec<Range<usize>>,
    pub terms: Vec<Vec3>,
    pub equations: Vec<Equation>,
    pub coefficients: Vec<f64>,
    /// The pins in the equations that have been solved for parameters, other than a root's.
    pub coupled: Blame,
    /// The planes that are pinned.
    pub pinned: Vec<usize>,
    /// By plane: how it is decided, and the pins that it depends on.
    planes: Vec<Plane>,
    blames: Vec<Blame>,
    pending: Vec<usize>,
    row: Vec<f64>,
}

impl Order {
    pub fn plan(&mut self, linkage: &mut Linkage, catalog: &Catalog) -> Result<(), Conflict> {
        linkage.flatten();
        self.pin_planes(linkage, catalog.tolerance())?;
        self.parameters.clear();
        self.terms.clear();
        self.equations.clear();
        self.coupled = Blame::default();
        self.coefficients.clear();
        self.positions.clear();
        for joint in &linkage.joints {
            let start = self.terms.len();
            self.terms.extend(joint.home.filter(|_| joint.fixed));
            self.positions.push(start..self.terms.len());
        }
        self.pending.clear();
        self.pending.extend(0..linkage.bars.len());
        loop {
            match self.follow_planes(linkage, catalog) {
                Some(bar) => self.open_length(bar, linkage, catalog),
                None if self.pending.is_empty() => break,
                None => self.place_root(linkage, catalog),
            }
        }
        for bar in &linkage.bars {
            if bar.max - bar.min <= catalog.tolerance() {
                let dir = catalog.edges[bar.kind].dir;
                self.measure(bar.ends[0], Plane::Through(bar.ends[1]), &dir);
                self.row[0] -= bar.min;
                self.equate_row(catalog, self.blame_length(bar, linkage, catalog));
            }
        }
        Ok(())
    }

    pub fn position_all(&self, linkage: &mut Linkage, values: &[f64]) {
        for (joint, position) in linkage.joints.iter_mut().zip(&self.positions) {
            let terms = &self.terms[position.clone()];
            joint.at = terms[1..].iter().zip(values).fold(terms[0], |at, (term, &value)| at + term * value);
        }
    }

    /// Adds a joint's position along `dir` to a linear function.
    pub fn add_along(&self, row: &mut [f64], joint: usize, dir: &Vec3) {
        let terms = &self.terms[self.positions[joint].clone()];
        row.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term.dot(dir));
    }

    /// The pins that a joint's position depends on.
    pub fn blame_joint(&self, joint: usize, linkage: &Linkage) -> Blame {
        linkage.joints[joint].slots.clone().map(|slot| self.blames[linkage.plane(slot)]).collect()
    }

    /// The pins that a bar's length depends on. Between parallel planes, that is those planes alone.
    pub fn blame_length(&self, bar: &Bar, linkage: &Linkage, catalog: &Catalog) -> Blame {
        let along = &catalog.edges[bar.kind].axes;
        let (mut across, mut all, mut axis, mut parallel) = (Blame::default(), Blame::default(), None, true);
        for slot in bar.ends.iter().flat_map(|&end| linkage.joints[end].slots.clone()) {
            let (own, blame) = (linkage.slots[slot].axis, self.blames[linkage.plane(slot)]);
            all = all.and(blame);
            if !along.contains(&own) {
                across = across.and(blame);
                parallel &= *axis.get_or_insert(own) == own;
            }
        }
        if parallel { across } else { all }
    }

    fn pin_planes(&mut self, linkage: &Linkage, tolerance: f64) -> Result<(), Conflict> {
        self.planes.clear();
        self.planes.resize(linkage.slots.len(), Plane::Open);
        self.blames.clear();
        self.blames.resize(linkage.slots.len(), Blame::default());
        self.pinned.clear();
        for (slot, pin) in linkage.slots.iter().enumerate().filter_map(|(i, slot)| Some((i, slot.pin?))) {
            match &mut self.planes[linkage.plane(slot)] {
                Plane::Pinned { offset, by } if (*offset - pin).abs() > tolerance => {
                    return Err(Conflict::Pins(*by, slot));
                }
                Plane::Pinned { .. } => {}
                plane => {
                    *plane = Plane::Pinned { offset: pin, by: slot };
                    self.blames[linkage.plane(slot)] = Blame::of(self.pinned.len());
                    self.pinned.push(linkage.plane(slot));
                }
            }
        }
        Ok(())
    }

    fn is_placed(&self, joint: usize) -> bool {
        !self.positions[joint].is_empty()
    }

    /// Places every joint that decided planes fix. Returns the bar whose length should be chosen next: the
    /// tightest, since looser ones can then adapt to it.
    fn follow_planes(&mut self, linkage: &Linkage, catalog: &Catalog) -> Option<usize> {
        loop {
            let (mut kept, mut progress) = (0, false);
            let mut tightest: Option<(f64, usize)> = None;
            for i in 0..self.pending.len() {
                let index = self.pending[i];
                let (bar, kind) = (&linkage.bars[index], &catalog.edges[linkage.bars[index].kind]);
                let placed = [self.is_placed(bar.ends[0]), self.is_placed(bar.ends[1])];
                if placed[0] != placed[1] {
                    let far = bar.ends[usize::from(placed[0])];
                    if let Some(slot) = self.crossing_plane(far, &kind.dir, linkage, catalog) {
                        let near = bar.ends[usize::from(placed[1])];
                        self.run_to_plane(near, &kind.dir, slot, linkage, catalog);
                        self.decide_planes(far, &kind.axes, Reached::Plane(slot), linkage, catalog);
                        progress = true;
                        continue;
                    }
                    let slack = if kind.length.tile.is_some() { 0.0 } else { bar.max - bar.comfortable };
                    tightest = tightest.filter(|best| best.0 <= slack).or(Some((slack, index)));
                }
                self.pending[kept] = index;
                kept += usize::from(!(placed[0] && placed[1]));
            }
            self.pending.truncate(kept);
            if !progress {
                return tightest.map(|best| best.1);
            }
        }
    }

    /// The decided plane at a joint that crosses `dir` most squarely.
    fn crossing_plane(
        &self,
        joint: usize,
        dir: &Vec3,
        linkage: &Linkage,
        catalog: &Catalog,
    ) -> Option<usize> {
        let mut best = (CROSSES, None);
        for slot in linkage.joints[joint].slots.clone() {
            if !matches!(self.planes[linkage.plane(slot)], Plane::Open) {
                let cosine = catalog.axes[linkage.slots[slot].axis].dot(dir).abs();
                if cosine > best.0 {
                    best = (cosine, Some(slot));
                }
            }
        }
        best.1
    }

    /// Sets `row` to the distance from a placed joint to a decided plane, along its normal.
    fn measure(&mut self, joint: usize, plane: Plane, normal: &Vec3) {
        let mut row = std::mem::take(&mut self.row);
        row.clear();
        row.resize(self.parameters.len() + 1, 0.0);
        match plane {
            Plane::Pinned { offset, .. } => row[0] = offset,
            Plane::Through(other) => self.add_along(&mut row, other, normal),
            Plane::Open => {}
        }
        self.add_along(&mut row, joint, &-normal);
        self.row = row;
    }

    /// Places a slot's joint where the line from `near` along `dir` meets the slot's plane.
    fn run_to_plane(&mut self, near: usize, dir: &Vec3, slot: usize, linkage: &Linkage, catalog: &Catalog) {
        let (far, normal) = (linkage.slots[slot].joint, catalog.axes[linkage.slots[slot].axis]);
        self.measure(near, self.planes[linkage.plane(slot)], &normal);
        let (start, step) = (self.copy_position(near, far), dir / normal.dot(dir));
        self.terms[start..].iter_mut().zip(&self.row).for_each(|(term, &distance)| *term += step * distance);
    }

    fn open_length(&mut self, index: usize, linkage: &Linkage, catalog: &Catalog) {
        let (bar, kind) = (&linkage.bars[index], &catalog.edges[linkage.bars[index].kind]);
        let side = usize::from(self.is_placed(bar.ends[1]));
        let (near, far) = (bar.ends[side], bar.ends[1 - side]);
        let dir = kind.dir * if side == 0 { 1.0 } else { -1.0 };
        let start = self.copy_position(near, far);
        if bar.max - bar.min <= catalog.tolerance() {
            self.terms[start] += dir * bar.min;
            let blame = self.blame_length(bar, linkage, catalog);
            self.decide_planes(far, &kind.axes, Reached::FixedLength(blame), linkage, catalog);
        } else {
            let before = linkage.joints[near].home.zip(linkage.joints[far].home);
            let home = before.map(|(near, far)| dir.dot(&(far - near))).or(bar.sized.then_some(bar.min));
            self.parameters.push(Parameter { home, roam: None });
            self.terms.push(dir);
            self.positions[far].end += 1;
            self.decide_planes(far, &kind.axes, Reached::FreeLength, linkage, catalog);
        }
    }

    fn place_root(&mut self, linkage: &Linkage, catalog: &Catalog) {
        let ready = |root: &&Root| match **root {
            Root::At(joint, _) | Root::Towards(joint, _) => !self.is_placed(joint),
            Root::Near(joint, other, _) => !self.is_placed(joint) && self.is_placed(other),
        };
        let anywhere = &[Vec3::x(), Vec3::y(), Vec3::z()][..catalog.dims];
        let (joint, free, roam): (usize, &[Vec3], f64) = match linkage.roots.iter().find(ready).copied() {
            Some(Root::At(joint, at)) => (self.fix_position(joint, at), &[], 0.0),
            Some(Root::Towards(joint, at)) => (self.fix_position(joint, at), anywhere, 0.0),
            Some(Root::Near(joint, other, face)) => {
                self.copy_position(other, joint);
                (joint, &[catalog.faces[face].basis.u, catalog.faces[face].basis.v], linkage.roam)
            }
            None => {
                let joint = linkage.bars[self.pending[0]].ends[0];
                let at = linkage.joints[joint].home.unwrap_or(linkage.origin);
                (self.fix_position(joint, at), anywhere, linkage.roam)
            }
        };
        for &dir in free {
            self.parameters.push(Parameter { home: Some(0.0), roam: Some(roam) });
            self.terms.push(dir);
        }
        self.positions[joint].end = self.terms.len();
        self.decide_planes(joint, &[], Reached::FreeLength, linkage, catalog);
    }

    /// Starts a position with a term for every parameter so far, and returns where its terms begin.
    fn copy_position(&mut self, from: usize, to: usize) -> usize {
        let start = self.terms.len();
        self.terms.extend_from_within(self.positions[from].clone());
        self.pad_position(to, start);
        start
    }

    fn fix_position(&mut self, joint: usize, at: Vec3) -> usize {
        self.terms.push(at);
        self.pad_position(joint, self.terms.len() - 1);
        joint
    }

    fn pad_position(&mut self, joint: usize, start: usize) {
        self.terms.resize(start + self.parameters.len() + 1, Vec3::zeros());
        self.positions[joint] = start..self.terms.len();
    }

    /// `along` are the planes of the bar that led to the joint, which it is on by construction.
    fn decide_planes(
        &mut self,
        joint: usize,
        along: &[usize],
        reached: Reached,
        linkage: &Linkage,
        catalog: &Catalog,
    ) {
        let inherited = self.blame_joint(joint, linkage);
        // The first plane that a free length decides can be anywhere, whatever is pinned.
        let (mut blame, met) = match reached {
            Reached::Plane(slot) => (inherited, Some(slot)),
            Reached::FixedLength(blame) => (inherited.and(blame), None),
            Reached::FreeLength => (Blame::default(), None),
        };
        for slot in linkage.joints[joint].slots.clone() {
            let (plane, axis) = (linkage.plane(slot), linkage.slots[slot].axis);
            if matches!(self.planes[plane], Plane::Open) {
                (self.planes[plane], self.blames[plane]) = (Plane::Through(joint), blame);
                blame = blame.and(inherited);
            } else if met != Some(slot) && !along.contains(&axis) {
                self.measure(joint, self.planes[plane], &catalog.axes[axis]);
                self.equate_row(catalog, inherited);
            }
        }
    }

    /// Requires `row` to be zero, unless it already is.
    fn equate_row(&mut self, catalog: &Catalog, blame: Blame) {
        if self.row[0].abs() > catalog.tolerance() || self.row[1..].iter().any(|x| x.abs() > 1e-9) {
            let start = self.coefficients.len();
            self.coefficients.extend_from_slice(&self.row);
            self.equations.push((start..self.coefficients.len(), blame));
        }
    }
}
