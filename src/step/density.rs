//! A painted map of how much should be built where.

use crate::geometry::{Bounds, Vec3};
use crate::random::Random;

/// The map counts twice: in where a starter is aimed, and in the cost of every step. Each takes this power of it.
const POWER: f64 = 2.0;
/// The cost of an edge where the map is 0.
const FORBIDDING: f64 = 1000.0;

#[derive(Clone, Debug)]
pub struct Density {
    columns: usize,
    cell: Vec3,
    /// By cell, from the south-west: minus the logarithm of its share of the highest, and running totals of that share.
    costs: Vec<f64>,
    totals: Vec<f64>,
}

impl Density {
    /// `rows` run from north to south, are equally long, and have a number above 0.
    pub fn new(rows: &[Vec<f64>], size: &Vec3) -> Self {
        let highest = rows.iter().flatten().fold(0.0, |highest: f64, &value| highest.max(value));
        let shares = || rows.iter().rev().flatten().map(|value| libm::pow(value / highest, POWER));
        let running = |total: &mut f64, share| {
            *total += share;
            Some(*total)
        };
        Self {
            columns: rows[0].len(),
            cell: Vec3::new(size.x / rows[0].len() as f64, size.y / rows.len() as f64, size.z),
            costs: shares().map(|share| (-libm::log(share)).min(FORBIDDING)).collect(),
            totals: shares().scan(0.0, running).collect(),
        }
    }

    pub fn cost(&self, at: &Vec3) -> f64 {
        let column = ((at.x / self.cell.x) as usize).min(self.columns - 1);
        let row = ((at.y / self.cell.y) as usize).min(self.costs.len() / self.columns - 1);
        self.costs[row * self.columns + column]
    }

    /// A cell, the denser the likelier.
    pub fn pick(&self, random: &mut Random) -> Bounds {
        let mark = self.totals[self.totals.len() - 1] * random.unit();
        let index = self.totals.partition_point(|&total| total <= mark);
        let low = Vec3::new((index % self.columns) as f64, (index / self.columns) as f64, 0.0)
            .component_mul(&self.cell);
        Bounds::between(&low, &(low + self.cell))
    }
}
