//! Random numbers that depend only on what they are for, and not on what was drawn before.

use crate::geometry::{GENERIC, Vec3};

/// A hash of all that has been mixed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(u64);

impl Chance {
    /// One step of SplitMix64 (Steele, Lea and Flood, 2014).
    pub fn with(self, value: u64) -> Self {
        let bits = (self.0.rotate_left(23) ^ value).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(bits ^ (bits >> 31))
    }

    pub fn and(self, other: Self) -> Self {
        self.with(other.0)
    }

    pub fn with_text(self, text: &str) -> Self {
        text.bytes().fold(self.with(text.len() as u64), |chance, byte| chance.with(byte.into()))
    }

    /// Mixes in which whole step a number lies in. Round numbers are far from the borders between steps.
    pub fn with_step(self, steps: f64) -> Self {
        self.with((steps + GENERIC).floor() as i64 as u64)
    }

    /// Ignores rounding, so that a vertex that was solved again and stayed is the same vertex.
    pub fn with_point(self, at: &Vec3) -> Self {
        at.iter().fold(self, |chance, x| chance.with_step(x * 65_536.0))
    }

    /// From 0 up to 1. Each `draw` is independent of the others.
    pub fn unit(self, draw: u64) -> f64 {
        (self.with(draw).0 >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn between(self, draw: u64, [low, high]: [f64; 2]) -> f64 {
        low + (high - low) * self.unit(draw)
    }
}
