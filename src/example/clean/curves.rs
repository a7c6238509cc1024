//! Tells a curve from a polygon with a few sides.

use super::fault::Fault;
use super::sets::Sets;
use crate::geometry::Vec3;

/// The cosine of 21°. A 16-sided tower turns by more, and an 18-sided one by less.
const SHALLOW: f64 = 0.9336;
/// The cosine of a quarter of a degree.
const ALIKE: f64 = 0.999_99;
/// How many directions a run of shallow bends may have.
const MOST_BENDS: usize = 12;

/// A face with its normal, or a line with its direction.
pub struct Piece {
    pub direction: Vec3,
    pub at: Vec3,
}

/// `links` are the pairs of pieces that meet.
pub fn refuse(pieces: &[Piece], links: impl IntoIterator<Item = [usize; 2]>) -> Result<(), Fault> {
    let mut runs = Sets::new(pieces.len());
    for [a, b] in links {
        if pieces[a].direction.dot(&pieces[b].direction) > SHALLOW {
            runs.join(a, b);
        }
    }
    for run in runs.groups() {
        let mut seen: Vec<Vec3> = Vec::new();
        for piece in run.into_iter().map(|piece| &pieces[piece]) {
            if seen.iter().all(|other| other.dot(&piece.direction) < ALIKE) {
                seen.push(piece.direction);
            }
            if seen.len() > MOST_BENDS {
                return Err(Fault::Curved(piece.at));
            }
        }
    }
    Ok(())
}
