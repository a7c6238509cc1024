//! Puts pieces together as one side, with a splice across the face that each pair of them shares.
//!
//! ```text
//!   <----+----  the rest      A path follows one piece, turns left along the splice, and left again along
//!        |                    the other. The two turns must add up to what the rule's big side turns there,
//!   -----+--->  a piece       which decides the edges that the splice may join.
//! ```

use std::f64::consts::TAU;

use super::pieces::{Cut, Piece, Pieces};
use crate::learn::graphs::{End, Patch, Side, Splice, Strand};
use crate::learn::types::Alphabet;
use crate::rules::Label;

/// How far the two turns may be from half a circle in all, as they are where the edges face each other.
const MAX_SLANT: f64 = 0.4;

/// An edge of a path, and the wraps up to it.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    strand: Strand,
    label: Label,
    wraps: i32,
}

/// The side that `cuts` make for `whole`. None if a splice would have to bend.
pub fn assemble(whole: &Piece, cuts: &[Cut], pieces: &Pieces, alphabet: &Alphabet) -> Option<Side> {
    let stubs = whole.stubs.iter().map(|stub| (stub.label, End::Stub(0))).collect();
    let mut side = Side { stubs, ..Side::default() };
    let mut paths = vec![Vec::new(); whole.stubs.len()];
    for cut in cuts.iter().rev() {
        place(&pieces.list[cut.piece], cut, &mut side, &mut paths, alphabet);
        let Some((before, entering)) = cut.before else { continue };
        let last = cut.run[cut.run.len() - 1];
        let (rest, closing) = (std::mem::take(&mut paths[before]), std::mem::take(&mut paths[last]));
        let shift = entering - closing[closing.len() - 1].wraps;
        let (i, j, splice) =
            best_splice(&rest, &closing, |a, b| f64::from(shift + b.wraps - a.wraps), alphabet)?;
        side.splices.push(splice);
        let joined = |head: &[Stretch], tail: &[Stretch], shift: i32| {
            let tail = tail.iter().map(|stretch| Stretch { wraps: stretch.wraps + shift, ..*stretch });
            head.iter().copied().chain(tail).collect()
        };
        paths[before] = joined(&rest[..=i], &closing[j..], shift);
        paths[last] = joined(&closing[..=j], &rest[i..], 1 - shift);
    }
    Some(side)
}

/// A whole shape, with splices between its holes of one face type, so that it stands on one face with them all.
pub fn tie_footprints(shape: &Patch, alphabet: &Alphabet) -> Side {
    let mut side = Side::whole(shape.clone(), [], alphabet);
    let mut holes: Vec<Vec<Stretch>> = Vec::new();
    for first in shape.ports() {
        let mut ring = Vec::new();
        for (port, wraps) in shape.path(first, alphabet) {
            ring.push(Stretch { strand: End::Port(port), label: shape.label(port, alphabet), wraps });
            // Each loop is taken from its lowest port only.
            match shape.link(port) {
                Some(next) if next > first => continue,
                Some(next) if next == first && wraps < 0 => holes.push(ring),
                _ => {}
            }
            break;
        }
    }
    for (index, hole) in holes.iter().enumerate() {
        let face = |hole: &[Stretch]| alphabet.face(hole[0].label);
        let host = holes[..index].iter().find(|other| face(other) == face(hole));
        let wraps = |a: &Stretch, b: &Stretch| -(alphabet.angle(b.label) - alphabet.angle(a.label)).floor();
        side.splices
            .extend(host.and_then(|host| best_splice(host, hole, wraps, alphabet)).map(|best| best.2));
    }
    side
}

/// Adds a piece to the side, and notes the path from each of its stubs.
fn place(piece: &Piece, cut: &Cut, side: &mut Side, paths: &mut [Vec<Stretch>], alphabet: &Alphabet) {
    let first = side.body.append(&piece.body);
    for (offset, &number) in cut.run.iter().enumerate() {
        let stub = piece.stubs[(cut.first + offset) % cut.run.len()];
        paths[number] = vec![Stretch { strand: End::Stub(number), label: stub.label.twin(), wraps: 0 }];
        if piece.body.len() == 0 {
            side.stubs[number].1 = End::Stub(cut.run[1 - offset]);
            continue;
        }
        let port = stub.port.at(first + stub.port.vertex());
        side.stubs[number].1 = End::Port(port);
        let onward = side.body.path(port, alphabet);
        paths[number].extend(onward.map(|(port, wraps)| Stretch {
            strand: End::Port(port),
            label: side.body.label(port, alphabet),
            wraps,
        }));
    }
}

/// The edges of two paths that face each other most squarely, and the splice between them. `wraps` is what the
/// splice must add between two edges.
fn best_splice(
    from: &[Stretch],
    to: &[Stretch],
    wraps: impl Fn(&Stretch, &Stretch) -> f64,
    alphabet: &Alphabet,
) -> Option<(usize, usize, Splice)> {
    let turn = |&(i, j): &(usize, usize)| {
        alphabet.angle(to[j].label) - alphabet.angle(from[i].label) + wraps(&from[i], &to[j])
    };
    let slant = |pair: &(usize, usize)| ((turn(pair) - 0.5).abs() * 1e6).round() as u32;
    let pairs = (0..from.len()).flat_map(|i| (0..to.len()).map(move |j| (i, j)));
    let (i, j) = pairs.min_by_key(slant).filter(|pair| (turn(pair) - 0.5).abs() < MAX_SLANT)?;
    let (label, face) = (from[i].label, alphabet.face(from[i].label));
    let (sin, cos) = libm::sincos(turn(&(i, j)) / 2.0 * TAU);
    let dir = alphabet.catalog.dir(label) * cos + alphabet.catalog.inward(label, face) * sin;
    Some((i, j, Splice { ends: [from[i].strand, to[j].strand], face, dir }))
}
