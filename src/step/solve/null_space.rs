//! Satisfies the equations that plane-by-plane order leaves over: vertices of four or more planes, and edges
//! of fixed length. The solutions are one point plus the null space, whose basis becomes the parameters.

use nalgebra::{DMatrix, DVector};

use super::blame::Blame;
use super::order::Order;
use crate::geometry::Vec3;

/// A pivot below this is not a constraint, but the rounding of a few directions to four digits.
const NEGLIGIBLE: f64 = 4e-4;

/// Equations that no parameter affects may miss by `slack`.
pub fn eliminate(order: &mut Order, slack: f64) -> Result<(), Blame> {
    if order.equations.is_empty() {
        return Ok(());
    }
    let (rows, columns) = (order.equations.len(), order.parameters.len());
    let equation = |row: usize| &order.coefficients[order.equations[row].0.clone()];
    let is_constant = |row: usize| equation(row)[1..].iter().all(|x| x.abs() < NEGLIGIBLE);
    if let Some(row) = (0..rows).find(|&row| is_constant(row) && equation(row)[0].abs() > slack) {
        return Err(order.equations[row].1);
    }
    if (0..rows).all(is_constant) {
        return Ok(());
    }

    // P A Q = L U. The first `rank` columns of A Q are solved for, and the others stay free.
    let matrix =
        DMatrix::from_fn(rows, columns, |row, column| *equation(row).get(column + 1).unwrap_or(&0.0));
    let (p, l, u, q) = matrix.full_piv_lu().unpack();
    let rank = (0..u.nrows()).take_while(|&i| u[(i, i)].abs() >= NEGLIGIBLE).count();
    let mut target = DVector::from_fn(rows, |row, _| -equation(row)[0]);
    p.permute_rows(&mut target);
    let mut solved = target.rows(0, rank).into_owned();
    l.view((0, 0), (rank, rank)).solve_lower_triangular_mut(&mut solved);
    let missed = l.columns(0, rank) * &solved - target;
    if missed.amax() > slack {
        // The equation that is missed, and those that it is a combination of.
        let mut shares = l.view((missed.iamax(), 0), (1, rank)).transpose();
        l.view((0, 0), (rank, rank)).tr_solve_lower_triangular_mut(&mut shares);
        let mut blames = DVector::from_fn(rows, |row, _| row);
        p.permute_rows(&mut blames);
        let involved = (0..rank).filter(|&row| shares[row].abs() > NEGLIGIBLE).chain([missed.iamax()]);
        return Err(involved.map(|row| order.equations[blames[row]].1).collect());
    }
    let (pivots, mut basis) = (u.view((0, 0), (rank, rank)), -u.view((0, rank), (rank, columns - rank)));
    pivots.solve_upper_triangular_mut(&mut solved);
    pivots.solve_upper_triangular_mut(&mut basis);
    let mut original = DVector::from_fn(columns, |column, _| column);
    q.permute_rows(&mut original);

    if original.iter().take(rank).any(|&column| order.parameters[column].roam.is_none()) {
        order.coupled = order.equations.iter().map(|equation| equation.1).collect();
    }

    // The free parameters keep their order, so the tightest are still drawn first.
    let mut free: Vec<_> = (rank..columns).collect();
    free.sort_unstable_by_key(|&column| original[column]);
    for position in &mut order.positions {
        let (old, start) = (position.clone(), order.terms.len());
        let term =
            |terms: &[Vec3], column: usize| *terms[old.clone()].get(original[column] + 1).unwrap_or(&ZERO);
        let combine = |terms: &[Vec3], own: Vec3, weight: &dyn Fn(usize) -> f64| {
            (0..rank).fold(own, |sum, pivot| sum + term(terms, pivot) * weight(pivot))
        };
        order.terms.push(combine(&order.terms, order.terms[old.start], &|pivot| solved[pivot]));
        for &column in free.iter().filter(|_| old.len() > 1) {
            let own = term(&order.terms, column);
            order.terms.push(combine(&order.terms, own, &|pivot| basis[(pivot, column - rank)]));
        }
        *position = start..order.terms.len();
    }
    for (kept, &column) in free.iter().enumerate() {
        order.parameters[kept] = order.parameters[original[column]];
    }
    order.parameters.truncate(free.len());
    Ok(())
}

const ZERO: Vec3 = Vec3::new(0.0, 0.0, 0.0);
