//! Moves planes as little as it can until all those of each vertex pass through one point.
//!
//! Three planes always do. Each further one is an equation in the planes' offsets and the directions' angles,
//! and so is each pair of edges that must be parallel. Gauss-Newton solves them, with conjugate gradients.

use nalgebra::{DVector, Matrix3};

use super::directions::Directions;
use super::fault::Fault;
use crate::geometry::Vec3;

const NEWTON_STEPS: usize = 24;
const GRADIENT_STEPS: usize = 400;
/// The error to aim for, and the error to put up with, as shares of the model's size.
const EXACT: f64 = 1e-13;
const GOOD_ENOUGH: f64 = 1e-10;

/// A plane.
pub struct Support {
    pub direction: usize,
    pub anchor: Vec3,
}

pub struct Scaffold {
    pub directions: Directions,
    pub supports: Vec<Support>,
    /// Where each vertex was found, and its planes.
    pub vertices: Vec<(Vec3, Vec<usize>)>,
    /// Triples of directions whose normals must lie in one plane.
    pub sheaves: Vec<[usize; 3]>,
    pub size: f64,
}

/// An error, and how it changes with each unknown: the planes' offsets, then the angles times the size.
struct Equation {
    error: f64,
    terms: Vec<(usize, f64)>,
    at: Vec3,
}

impl Scaffold {
    /// The vertices' positions.
    pub fn settle(&mut self) -> Result<Vec<Vec3>, Fault> {
        let mut steps = 0;
        loop {
            let (positions, equations) = self.evaluate();
            let worst = equations.iter().max_by(|a, b| a.error.abs().total_cmp(&b.error.abs()));
            let aim = self.size * if steps < NEWTON_STEPS { EXACT } else { GOOD_ENOUGH };
            match worst {
                Some(worst) if worst.error.abs() >= aim || worst.error.is_nan() => {
                    if steps == NEWTON_STEPS {
                        return Err(Fault::TooFine(worst.at));
                    }
                }
                _ => return Ok(positions),
            }
            steps += 1;
            let unknowns = self.supports.len() + self.directions.angle_count();
            let change = least_change(&equations, unknowns, EXACT * self.size / 2.0);
            let (offsets, angles) = change.as_slice().split_at(self.supports.len());
            let normals = self.directions.normals();
            for (support, offset) in self.supports.iter_mut().zip(offsets) {
                support.anchor += normals[support.direction] * *offset;
            }
            angles.iter().enumerate().for_each(|(angle, by)| self.directions.turn(angle, by / self.size));
        }
    }

    fn evaluate(&self) -> (Vec<Vec3>, Vec<Equation>) {
        let (normals, gradients) = (self.directions.normals(), self.directions.gradients());
        let turning = |direction: usize, lever: Vec3| {
            let term = move |&(angle, change): &(usize, Vec3)| {
                (self.supports.len() + angle, change.dot(&lever) / self.size)
            };
            gradients[direction].iter().map(term)
        };
        let normal = |support: usize| normals[self.supports[support].direction];
        let height = |support: usize, at: &Vec3| normal(support).dot(&(at - self.supports[support].anchor));
        let (mut positions, mut equations) = (Vec::new(), Vec::new());
        for (found, supports) in &self.vertices {
            let (basis, inverse) = firmest(supports, normal);
            let gaps = Vec3::from_fn(|row, _| basis.get(row).map_or(0.0, |&support| -height(support, found)));
            let at = found + inverse * gaps;
            positions.push(at);
            for &extra in supports.iter().filter(|support| !basis.contains(support)) {
                let shares = inverse.tr_mul(&normal(extra));
                let mut terms = Vec::new();
                for (support, share) in
                    basis.iter().copied().zip(shares.iter().copied()).chain([(extra, -1.0)])
                {
                    let Support { direction, anchor } = self.supports[support];
                    terms.push((support, share));
                    terms.extend(turning(direction, (anchor - at) * share));
                }
                equations.push(Equation { error: height(extra, &at), terms, at });
            }
        }
        for &sheaf in &self.sheaves {
            let [a, b, c] = sheaf.map(|direction| normals[direction]);
            let levers = [b.cross(&c), c.cross(&a), a.cross(&b)].map(|lever| lever * self.size);
            let terms =
                sheaf.into_iter().zip(levers).flat_map(|(direction, lever)| turning(direction, lever));
            let at = self
                .supports
                .iter()
                .find(|support| support.direction == sheaf[2])
                .map(|support| support.anchor);
            equations.push(Equation {
                error: a.dot(&levers[0]),
                terms: terms.collect(),
                at: at.unwrap_or_default(),
            });
        }
        (positions, equations)
    }
}

/// Up to three planes that cross most squarely, and the inverse of the matrix of their normals. With fewer,
/// as at the end of a line, the matrix is filled up with a direction in which the vertex stays put.
fn firmest(supports: &[usize], normal: impl Fn(usize) -> Vec3) -> (Vec<usize>, Matrix3<f64>) {
    let best = |score: &dyn Fn(Vec3) -> f64| {
        let scored = supports.iter().map(|&support| (score(normal(support)), support));
        scored.filter(|one| one.0 > 1e-4).max_by(|a, b| a.0.total_cmp(&b.0)).map(|one| one.1)
    };
    let a = normal(supports[0]);
    let second = best(&|other| a.cross(&other).norm());
    let b = second.map_or_else(|| crate::geometry::Basis::new(a).u, &normal);
    let free = a.cross(&b).normalize();
    let third = best(&|other| free.dot(&other).abs());
    let rows = [a, b, third.map_or(free, &normal)].map(|row| row.transpose());
    let basis = [Some(supports[0]), second, third].into_iter().map_while(|support| support).collect();
    (basis, Matrix3::from_rows(&rows).try_inverse().unwrap_or_default())
}

/// The smallest change that takes away most of the errors.
fn least_change(equations: &[Equation], unknowns: usize, aim: f64) -> DVector<f64> {
    let effect = |change: &DVector<f64>| {
        let sum = |equation: &Equation| {
            equation.terms.iter().map(|&(unknown, rate)| rate * change[unknown]).sum::<f64>()
        };
        DVector::from_iterator(equations.len(), equations.iter().map(sum))
    };
    let blame = |errors: &DVector<f64>| {
        let mut blame = DVector::zeros(unknowns);
        for (equation, error) in equations.iter().zip(errors) {
            equation.terms.iter().for_each(|&(unknown, rate)| blame[unknown] += rate * error);
        }
        blame
    };
    let mut left = DVector::from_iterator(equations.len(), equations.iter().map(|equation| -equation.error));
    // Going further would chase the errors of linearising.
    let aim = aim.max(left.amax() * 1e-3);
    let mut change = DVector::zeros(unknowns);
    let mut heading = blame(&left);
    let mut slope = heading.norm_squared();
    let flat = slope * 1e-16;
    for _ in 0..GRADIENT_STEPS {
        if left.amax() <= aim || slope <= flat {
            break;
        }
        let moved = effect(&heading);
        let stride = slope / moved.norm_squared();
        change += &heading * stride;
        left -= moved * stride;
        let gradient = blame(&left);
        heading = &gradient + heading * (gradient.norm_squared() / slope);
        slope = gradient.norm_squared();
    }
    change
}
