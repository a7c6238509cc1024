//! In 2D, the sides that no face lists must border the one unbounded region.

use std::collections::BTreeSet;

use graftwork::Snapshot;
use nalgebra::Vector3;

use super::faces::{Flat, NO_AREA};
use super::plane::{View, area_vector};
use super::sides::Side;

pub fn faults(drawing: &Snapshot, faces: &[Flat], outside: &[Side]) -> Vec<String> {
    let view = View { drawing, normal: Vector3::z() };
    let mut found = Vec::new();
    let mut untraced: BTreeSet<Side> = outside.iter().copied().collect();
    while let Some(first) = untraced.pop_first() {
        let after = |side: &Side| view.next(*side, outside).filter(|next| untraced.remove(next));
        let ring: Vec<Side> = std::iter::successors(Some(first), after).collect();
        if area_vector(drawing, &ring).z > NO_AREA {
            found.push(format!("the region left of {first:?} is bounded, but is not listed"));
        }
        let host = faces.iter().position(|face| ring.iter().any(|&side| face.covers_left_of(side, view)));
        if let Some(host) = host {
            found.push(format!("the shape at {first:?} lies in face {host}, but is not one of its holes"));
        }
    }
    found
}
