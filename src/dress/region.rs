//! A flat area with holes, indexed so that a question about a point reads only the sides near it.

use nalgebra::Vector2;

use crate::geometry::GENERIC;

pub type Vec2 = Vector2<f64>;
pub type Side = [Vec2; 2];

/// Reading this many sides is quicker than indexing them.
const FEW_SIDES: usize = 24;

/// Whatever an odd number of its rings surround.
#[derive(Default)]
pub struct Region {
    pub sides: Vec<Side>,
    pub low: Vec2,
    pub high: Vec2,
    cell: f64,
    counts: [usize; 2],
    /// Where each cell's sides begin in `entries`, and then where the last cell's end.
    starts: Vec<u32>,
    entries: Vec<u32>,
    /// Whether each cell's probe is inside.
    probes: Vec<bool>,
}

impl Region {
    /// Becomes the region with these sides, and reuses its buffers.
    pub fn set(&mut self, sides: impl Iterator<Item = Side>) {
        self.sides.clear();
        self.sides.extend(sides);
        let corners = || self.sides.iter().map(|side| side[0]);
        self.low = corners().reduce(|low, at| low.inf(&at)).unwrap_or_default();
        self.high = corners().reduce(|high, at| high.sup(&at)).unwrap_or_default();
        let (extent, count) = (self.high - self.low, self.sides.len() as f64);
        self.cell = (extent.product() / count).sqrt().max(extent.max() / count);
        self.probes.clear();
        if self.sides.len() > FEW_SIDES && self.cell > 0.0 {
            self.counts = [0, 1].map(|axis| (extent[axis] / self.cell) as usize + 1);
            self.index();
        }
    }

    /// A counting sort of the sides by cell. Each also flips the probes to its right.
    fn index(&mut self) {
        let [columns, rows] = self.counts;
        let (mut pairs, mut flips) = (Vec::new(), vec![false; columns * rows]);
        let slack = self.cell * 1e-6;
        for (index, &side) in self.sides.iter().enumerate() {
            let [a, b] = side;
            for row in self.span(1, a.y.min(b.y) - slack, a.y.max(b.y) + slack) {
                let bottom = self.low.y + row as f64 * self.cell;
                if let Some([left, right]) = within_band(side, bottom - slack, bottom + self.cell + slack) {
                    let cells = self.span(0, left - slack, right + slack);
                    pairs.extend(cells.map(|column| ((row * columns + column) as u32, index as u32)));
                }
                if let Some(x) = x_at(side, self.probe(0, row).y) {
                    let first = ((x - self.probe(0, row).x) / self.cell).ceil() as usize;
                    if first < columns {
                        flips[row * columns + first] ^= true;
                    }
                }
            }
        }
        flips.chunks_mut(columns).for_each(|row| (1..columns).for_each(|at| row[at] ^= row[at - 1]));
        self.probes = flips;
        self.starts = vec![0; columns * rows + 1];
        pairs.iter().for_each(|&(cell, _)| self.starts[cell as usize] += 1);
        (1..self.starts.len()).for_each(|cell| self.starts[cell] += self.starts[cell - 1]);
        self.entries.resize(pairs.len(), 0);
        for (cell, side) in pairs {
            self.starts[cell as usize] -= 1;
            self.entries[self.starts[cell as usize] as usize] = side;
        }
    }

    /// A point on the border may count either way.
    pub fn contains(&self, at: Vec2) -> bool {
        if !(self.low <= at && at <= self.high) {
            return false;
        }
        if self.probes.is_empty() {
            return self.sides.iter().filter(|&&side| x_at(side, at.y).is_some_and(|x| x < at.x)).count() % 2
                == 1;
        }
        let [column, row] = [0, 1].map(|axis| *self.span(axis, at[axis], at[axis]).start());
        let (cell, path) = (row * self.counts[0] + column, [self.probe(column, row), at]);
        self.in_cells(cell, cell).fold(self.probes[cell], |inside, side| inside ^ cross(side, path))
    }

    /// Whether a side enters the box that reaches this far each way from its middle.
    pub fn border_meets(&self, middle: Vec2, reach: Vec2) -> bool {
        let (low, high) = (middle - reach, middle + reach);
        let enters = |side| within_band(side, low.y, high.y).is_some_and(|[l, r]| l <= high.x && low.x <= r);
        if self.probes.is_empty() {
            return self.sides.iter().copied().any(enters);
        }
        let (first, last) = self.span(0, low.x, high.x).into_inner();
        let mut rows = self.span(1, low.y, high.y).map(|row| row * self.counts[0]);
        rows.any(|row| self.in_cells(row + first, row + last).any(enters))
    }

    fn in_cells(&self, first: usize, last: usize) -> impl Iterator<Item = Side> {
        let entries = &self.entries[self.starts[first] as usize..self.starts[last + 1] as usize];
        entries.iter().map(|&side| self.sides[side as usize])
    }

    fn span(&self, axis: usize, from: f64, to: f64) -> std::ops::RangeInclusive<usize> {
        let cell = |at: f64| (((at - self.low[axis]) / self.cell) as usize).min(self.counts[axis] - 1);
        cell(from)..=cell(to)
    }

    /// A point of a cell that lies on no side.
    fn probe(&self, column: usize, row: usize) -> Vec2 {
        self.low + Vec2::new(column as f64 + GENERIC, row as f64 + std::f64::consts::FRAC_1_PI) * self.cell
    }
}

/// Where a side crosses a level line. Of two sides that meet on the line and go on, one does.
fn x_at([a, b]: Side, y: f64) -> Option<f64> {
    ((a.y > y) != (b.y > y)).then(|| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y))
}

/// The least and the most x of the part of a side between two heights.
pub fn within_band([a, b]: Side, bottom: f64, top: f64) -> Option<[f64; 2]> {
    if a.y.max(b.y) < bottom || top < a.y.min(b.y) {
        return None;
    }
    let clip = |end: Vec2| {
        let y = end.y.clamp(bottom, top);
        if y == end.y { end.x } else { a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y) }
    };
    let (one, other) = (clip(a), clip(b));
    Some([one.min(other), one.max(other)])
}

pub fn cross(one: Side, other: Side) -> bool {
    let parts = |[a, b]: Side, [c, d]: Side| ((b - a).perp(&(c - a)) > 0.0) != ((b - a).perp(&(d - a)) > 0.0);
    parts(one, other) && parts(other, one)
}

/// Each corner of a ring with the next.
pub fn pairs<T: Copy>(ring: &[T]) -> impl Iterator<Item = [T; 2]> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}
