//! The one source of randomness. Draws never depend on the width of `usize`.

use rand_mt::Mt64;

/// A seeded stream of numbers.
#[derive(Clone, Debug)]
pub struct Random(Mt64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Mt64::new(seed))
    }

    /// Uniform in [0, 1).
    pub fn unit(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as i64 as f64 / (1u64 << 53) as f64
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// An index into a list of `count` items, which must be at least 1 and fit in 32 bits.
    pub fn index(&mut self, count: usize) -> usize {
        (((self.0.next_u64() >> 32) * count as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.index(items.len())])
    }
}
