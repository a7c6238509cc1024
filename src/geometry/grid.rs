//! A uniform grid of boxes: the spatial index.

use std::array::from_fn;

use super::{Bounds, Vec3};

/// Items listed in every cell that their box overlaps. What lies outside the grid goes in its outer cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    cells: Vec<Vec<(Bounds, T)>>,
    counts: [usize; 3],
    per_unit: [f32; 3],
    stride: f64,
}

impl<T: Copy + PartialEq> Grid<T> {
    /// Covers the box from the origin to `size` with cells no smaller than `cell`.
    pub fn new(size: &Vec3, cell: &Vec3) -> Self {
        let counts: [usize; 3] = from_fn(|i| ((size[i] / cell[i]) as usize).max(1));
        let per_unit = from_fn(|i| (counts[i] as f64 / size[i].max(cell[i])) as f32);
        Self { cells: vec![Vec::new(); counts.iter().product()], counts, per_unit, stride: cell.x }
    }

    pub fn insert(&mut self, bounds: Bounds, item: T) {
        for_cells(self.counts, self.cell(&bounds.low), self.cell(&bounds.high), |index, _| {
            self.cells[index].push((bounds, item));
        });
    }

    /// `bounds` must be those that the item was inserted with.
    pub fn remove(&mut self, bounds: Bounds, item: T) {
        for_cells(self.counts, self.cell(&bounds.low), self.cell(&bounds.high), |index, _| {
            let cell = &mut self.cells[index];
            let found = cell.iter().rposition(|entry| entry.1 == item);
            cell.swap_remove(found.expect("an item is removed with the bounds it was inserted with"));
        });
    }

    /// Visits each item whose box overlaps `bounds` once, in no particular order.
    pub fn query(&self, bounds: &Bounds, mut visit: impl FnMut(&Bounds, T)) {
        let first = self.cell(&bounds.low);
        for_cells(self.counts, first, self.cell(&bounds.high), |index, cell| {
            for (other, item) in &self.cells[index] {
                // An item that reaches back into an earlier cell of this query was visited there.
                let seen = |i: usize| cell[i] > first[i] && other.low[i] * self.per_unit[i] < cell[i] as f32;
                if other.overlaps(bounds) && !(0..3).any(seen) {
                    visit(other, *item);
                }
            }
        });
    }

    /// The item that `hit` puts nearest along a ray, within `reach`. Works outwards a cell at a time.
    pub fn cast<H>(
        &self,
        origin: &Vec3,
        dir: &Vec3,
        reach: f64,
        slack: f64,
        mut hit: impl FnMut(T) -> Option<(f64, H)>,
    ) -> Option<(f64, H)> {
        let mut nearest: Option<(f64, H)> = None;
        let mut done = 0.0;
        while done < nearest.as_ref().map_or(reach, |nearest| nearest.0) {
            let next = reach.min(done + self.stride);
            let piece = Bounds::between(&(origin + dir * done), &(origin + dir * next)).grown(slack);
            self.query(&piece, |_, item| {
                let limit = nearest.as_ref().map_or(reach, |nearest| nearest.0);
                if let Some(found) = hit(item).filter(|found| found.0 > 0.0 && found.0 < limit) {
                    nearest = Some(found);
                }
            });
            done = next;
        }
        nearest
    }

    fn cell(&self, at: &[f32; 4]) -> [usize; 3] {
        from_fn(|i| ((at[i] * self.per_unit[i]) as u32 as usize).min(self.counts[i] - 1))
    }
}

fn for_cells(
    counts: [usize; 3],
    first: [usize; 3],
    last: [usize; 3],
    mut visit: impl FnMut(usize, [usize; 3]),
) {
    for z in first[2]..last[2] + 1 {
        for y in first[1]..last[1] + 1 {
            for x in first[0]..last[0] + 1 {
                visit((z * counts[1] + y) * counts[0] + x, [x, y, z]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn a_query_finds_each_overlapping_box_once() {
        let mut random = Random::new(2);
        let mut point = || Vec3::from_fn(|_, _| random.index(25) as f64 / 2.0 - 1.0);
        let boxes: Vec<_> = (0..200).map(|_| Bounds::between(&point(), &point())).collect();
        let mut grid = Grid::new(&Vec3::repeat(10.0), &Vec3::repeat(2.0));
        boxes.iter().enumerate().for_each(|(i, bounds)| grid.insert(*bounds, i));
        boxes.iter().enumerate().take(50).for_each(|(i, bounds)| grid.remove(*bounds, i));
        for bounds in &boxes {
            let mut found = Vec::new();
            grid.query(bounds, |_, i| found.push(i));
            found.sort_unstable();
            assert_eq!(found, (50..200).filter(|&i| boxes[i].overlaps(bounds)).collect::<Vec<_>>());
        }
    }
}
