//! Works out how faces join up round a vertex from the directions of its edges alone.
//!
//! ```text
//!    next ^
//!         | \  angle        A loop arrives through `port` with its face on the left, and leaves
//!         o <----- port     by the first edge of that face clockwise from it.
//! ```

use std::f64::consts::{PI, TAU};

use crate::geometry::{Basis, Vec3};

/// A face type and its plane.
type Side = Option<(usize, Basis)>;
/// An edge seen from the vertex: its direction, the face on its left and the face on its right.
pub type Spoke = (Vec3, Side, Side);

#[derive(Clone, Copy, Debug)]
pub struct Corner {
    /// The port that the loop leaves by.
    pub next: usize,
    /// How far it turns, in whole circles to the left. An outline's turns add up to 1 and a hole's to -1.
    pub turn: f64,
}

pub enum Fault {
    Overlap(usize, usize),
    Unclosed { port: usize, face: usize },
}

impl Fault {
    pub fn describe<'a>(self, edge: impl Fn(usize) -> &'a str, face: impl Fn(usize) -> &'a str) -> String {
        match self {
            Self::Overlap(a, b) => {
                format!("edges {:?} and {:?} leave it in the same direction", edge(a), edge(b))
            }
            Self::Unclosed { port, face: kind } => format!(
                "face type {:?} lies beside edge {:?} but not beside the next edge round the vertex; \
                 check \"left\" and \"right\" of the edges that meet here",
                face(kind),
                edge(port)
            ),
        }
    }
}

pub fn corners(spokes: &[Spoke], dims: usize) -> Result<Vec<Corner>, Fault> {
    let mut entered = vec![false; spokes.len()];
    let mut corners = Vec::new();
    for (port, &(dir, _, right)) in spokes.iter().enumerate() {
        if let Some(other) = spokes[..port].iter().position(|other| (other.0 - dir).norm() < 1e-6) {
            return Err(Fault::Overlap(other, port));
        }
        let Some((face, basis)) = right else {
            corners.push(Corner { next: port, turn: 0.0 });
            continue;
        };
        let borders = |other: usize| spokes[other].1.is_some_and(|left| left.0 == face);
        let angle = |other: usize| {
            let angle = basis.angle(&dir) - basis.angle(&spokes[other].0);
            if angle > 0.0 { angle } else { angle + TAU }
        };
        let in_plane = (0..spokes.len()).filter(|&other| dims == 2 || borders(other));
        match in_plane.min_by(|&a, &b| angle(a).total_cmp(&angle(b))) {
            Some(next) if borders(next) && !entered[next] => {
                entered[next] = true;
                corners.push(Corner { next, turn: (PI - angle(next)) / TAU });
            }
            _ => return Err(Fault::Unclosed { port, face }),
        }
    }
    match (0..spokes.len())
        .find_map(|port| spokes[port].1.filter(|_| !entered[port]).map(|left| (port, left.0)))
    {
        Some((port, face)) => Err(Fault::Unclosed { port, face }),
        None => Ok(corners),
    }
}
