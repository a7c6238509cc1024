//! What a patch looks like from outside. Patches with the same boundary can replace one another.
//!
//! Come in at a stub and keep the face on the left: that *path* goes out at the next stub.

use super::{Patch, Port};
use crate::learn::types::Alphabet;
use crate::rules::Label;

/// A stub, and the path that comes in there.
#[derive(Clone, Copy, Debug)]
pub struct Stub {
    pub port: Port,
    /// Of the half-edge that leads out.
    pub label: Label,
    pub wraps: i32,
}

#[derive(Clone, Debug, Default)]
pub struct Boundary {
    /// Each ring of stubs, in the order in which paths join them.
    pub cycles: Vec<Vec<Stub>>,
    /// The face types of the closed loops that run clockwise, sorted, and of those that do not.
    pub holes: Vec<usize>,
    pub outlines: Vec<usize>,
}

impl Patch {
    /// None if a closed loop would cross itself.
    pub fn boundary(&self, alphabet: &Alphabet) -> Option<Boundary> {
        let mut boundary = Boundary::default();
        let mut entered = vec![0_u32; self.len()];
        let mut enter = |port: Port| {
            let bit = 1 << port.port();
            let is_new = entered[port.vertex()] & bit == 0;
            entered[port.vertex()] |= bit;
            is_new
        };
        for mut port in self.stubs() {
            let mut cycle = Vec::new();
            while enter(port) {
                let (mut last, mut wraps) = (port, 0);
                for step in self.path(port, alphabet) {
                    (last, wraps) = step;
                    self.link(last).map(&mut enter);
                }
                cycle.push(Stub { port, label: self.label(port, alphabet), wraps });
                port = last;
            }
            boundary.cycles.extend((!cycle.is_empty()).then_some(cycle));
        }
        for first in self.ports() {
            if enter(first) {
                let mut steps = self.path(first, alphabet);
                let (last, wraps) = steps.find(|step| !self.link(step.0).is_some_and(&mut enter))?;
                let face = alphabet.face(self.label(last, alphabet));
                match wraps {
                    1 => boundary.outlines.push(face),
                    -1 => boundary.holes.push(face),
                    _ => return None,
                }
            }
        }
        boundary.holes.sort_unstable();
        Some(boundary)
    }

    /// Comes in through a port, and gives each port that it then leaves by, with the wraps so far. It ends at a
    /// stub or never.
    pub fn path(&self, entrance: Port, alphabet: &Alphabet) -> impl Iterator<Item = (Port, i32)> {
        let turn = |port: Port, wraps: i32| {
            let (next, more) = alphabet.corner(self.kind(port.vertex()), port.port());
            (Port::new(port.vertex(), next), wraps + more)
        };
        std::iter::successors(Some(turn(entrance, 0)), move |&(port, wraps)| {
            Some(turn(self.link(port)?, wraps))
        })
    }
}

impl Boundary {
    /// The stubs of a connected patch that can be a side of a rule: a disc, which in 3D may have holes.
    pub fn of_disc(&self, patch: &Patch, alphabet: &Alphabet) -> Option<&[Stub]> {
        let [stubs] = &self.cycles[..] else { return None };
        let is_disc = patch.len() + self.holes.len() + self.outlines.len() == patch.edge_count() + 1;
        (is_disc && (self.holes.is_empty() || !alphabet.is_flat())).then_some(stubs)
    }
}
