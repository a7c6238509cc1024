//! Makes a grammar's edge directions and face normals agree exactly. Files round them to four digits.

use super::used::Used;
use crate::geometry::Vec3;
use crate::grammar::{Grammar, Problem};

/// Directions closer than this, in radians, were meant to be parallel: twice the error of four digits.
pub const SAME: f64 = 2e-4;
/// The most that an edge may lean out of its face, in radians. Three digits are just enough.
const LEAN: f64 = 1e-3;
const MAX_SWEEPS: usize = 1000;

/// Distinct unit vectors, counting opposites as one.
#[derive(Clone, Debug, Default)]
pub struct Axes(pub Vec<Vec3>);

impl Axes {
    /// The index of the axis along `vector`, which is added if new, and which way `vector` runs on it.
    pub fn intern(&mut self, vector: &Vec3, tolerance: f64) -> (usize, f64) {
        let parallel = |axis: &Vec3| axis.cross(vector).norm_squared() < tolerance * tolerance;
        let index = self.0.iter().position(parallel).unwrap_or_else(|| {
            self.0.push(*vector);
            self.0.len() - 1
        });
        (index, self.0[index].dot(vector).signum())
    }
}

/// Unit normals by face type and unit directions by edge type.
pub struct Directions {
    pub normals: Vec<Vec3>,
    pub dirs: Vec<Vec3>,
}

pub fn reconcile(grammar: &Grammar, used: &Used, problems: &mut Vec<Problem>) -> Directions {
    let (mut normals, mut dirs) = (Axes::default(), Axes::default());
    let normal = |given| if grammar.dims == 2 { Vec3::z() } else { tidy(given) };
    let faces: Vec<_> = grammar.faces.iter().map(|face| normals.intern(&normal(face.normal), SAME)).collect();
    let edges: Vec<_> = grammar.edges.iter().map(|edge| dirs.intern(&tidy(edge.dir), SAME)).collect();

    let mut incidences = Vec::new();
    for ((edge, &(dir, _)), _) in grammar.edges.iter().zip(&edges).zip(&used.edges).filter(|(_, used)| **used)
    {
        for face in [edge.left, edge.right].into_iter().flatten() {
            let lean = normals.0[faces[face].0].dot(&dirs.0[dir]).abs();
            if lean <= LEAN {
                incidences.push((faces[face].0, dir));
            } else {
                let (degrees, face) = (libm::asin(lean.min(1.0)).to_degrees(), &grammar.faces[face].name);
                let cause =
                    format!("its direction leans {degrees:.2}° out of the plane of face type {face:?}");
                problems.push(Problem::new(format!("edge type {:?}", edge.name), cause));
            }
        }
    }
    incidences.sort_unstable();
    incidences.dedup();
    for _ in 0..MAX_SWEEPS {
        let errors =
            incidences.iter().map(|&(normal, dir)| square_up(&mut normals.0[normal], &mut dirs.0[dir]));
        if errors.fold(0.0, f64::max) < 1e-15 {
            break;
        }
    }
    let signed =
        |axes: &Axes, uses: &[(usize, f64)]| uses.iter().map(|&(i, sign)| axes.0[i] * sign).collect();
    Directions { normals: signed(&normals, &faces), dirs: signed(&dirs, &edges) }
}

/// Of unit length, with rounding noise in a component made exactly zero.
fn tidy(given: [f64; 3]) -> Vec3 {
    let given = Vec3::from(given);
    (given / given.amax()).map(|x| if x.abs() < 1e-5 { 0.0 } else { x }).normalize()
}

/// Turns two vectors the least that makes them perpendicular, and returns by how much they were not.
/// Zero components stay zero, so level stays level and upright stays upright.
fn square_up(a: &mut Vec3, b: &mut Vec3) -> f64 {
    let error = a.dot(b);
    if error != 0.0 {
        let towards = |own: &Vec3, other: &Vec3| own.zip_map(other, |x, y| if x == 0.0 { 0.0 } else { y });
        let (for_a, for_b) = (towards(a, b), towards(b, a));
        let step = error / (for_a.norm_squared() + for_b.norm_squared());
        (*a, *b) = ((*a - for_a * step).normalize(), (*b - for_b * step).normalize());
    }
    error.abs()
}
