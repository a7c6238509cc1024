//! A hierarchy of boxes. Unlike a grid it copes with a vast ground beside tiny details.

use super::limits::Work;
use crate::geometry::{Bounds, Vec3};

const LEAF: usize = 8;

/// Node `i` has the children `2i + 1` and `2i + 2`, which each take half of its items.
#[derive(Clone, Default)]
pub struct Tree {
    items: Vec<(Bounds, usize)>,
    nodes: Vec<Bounds>,
}

impl Tree {
    pub fn new(boxes: impl IntoIterator<Item = Bounds>) -> Self {
        // Padded by what rounding to single precision may have cut off.
        let pad = |one: Bounds| one.grown(2e-7 * one.min().amax().max(one.max().amax()));
        let mut tree = Self { items: boxes.into_iter().map(pad).zip(0..).collect(), nodes: Vec::new() };
        tree.build(0, 0, tree.items.len());
        tree
    }

    fn build(&mut self, node: usize, start: usize, end: usize) {
        let items = &mut self.items[start..end];
        if items.len() <= LEAF {
            return;
        }
        self.nodes.resize(self.nodes.len().max(node + 1), Bounds::EMPTY);
        self.nodes[node] = items.iter().map(|item| item.0).collect();
        let centres: Bounds =
            items.iter().map(|item| Bounds::point(&(item.0.min() + item.0.max()))).collect();
        let axis = centres.extent().imax();
        let key = |item: &(Bounds, usize)| item.0.low[axis] + item.0.high[axis];
        let half = items.len() / 2;
        items.select_nth_unstable_by(half, |a, b| key(a).total_cmp(&key(b)).then(a.1.cmp(&b.1)));
        self.build(2 * node + 1, start, start + half);
        self.build(2 * node + 2, start + half, end);
    }

    /// The items whose boxes pass a test, in rising order. Any box round one that passes must pass too.
    pub fn find(&self, work: &Work, test: impl Fn(&Bounds) -> bool) -> Vec<usize> {
        let mut found = Vec::new();
        work.add(self.descend(0, &self.items, &test, &mut found) / LEAF + found.len());
        found.sort_unstable();
        found
    }

    /// Returns the number of boxes tested.
    fn descend(
        &self,
        node: usize,
        items: &[(Bounds, usize)],
        test: &impl Fn(&Bounds) -> bool,
        found: &mut Vec<usize>,
    ) -> usize {
        if items.len() <= LEAF {
            found.extend(items.iter().filter(|item| test(&item.0)).map(|item| item.1));
            return items.len();
        }
        if !test(&self.nodes[node]) {
            return 1;
        }
        let (first, second) = items.split_at(items.len() / 2);
        1 + self.descend(2 * node + 1, first, test, found) + self.descend(2 * node + 2, second, test, found)
    }

    pub fn overlapping(&self, work: &Work, bounds: &Bounds) -> Vec<usize> {
        self.find(work, |other| other.overlaps(bounds))
    }

    /// The items whose boxes come within `margin` of a segment.
    pub fn along(&self, work: &Work, from: &Vec3, to: &Vec3, margin: f64) -> Vec<usize> {
        let (around, run) = (Bounds::between(from, to).grown(margin), to - from);
        self.find(work, |bounds| {
            bounds.overlaps(&around) && {
                // The other separating axes: the segment crossed with each of the box's own.
                let half = (bounds.extent() / 2.0).add_scalar(margin);
                let moment = run.cross(&((bounds.min() + bounds.max()) / 2.0 - from));
                [(0, 1, 2), (1, 2, 0), (2, 0, 1)]
                    .iter()
                    .all(|&(i, j, k)| moment[i].abs() <= half[j] * run[k].abs() + half[k] * run[j].abs())
            }
        })
    }
}
