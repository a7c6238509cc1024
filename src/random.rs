//! The one source of randomness. Draws never depend on the width of `usize`.

use rand_mt::Mt64;

/// The twister is seeded afresh after this many draws, so that a place in the stream is just a count.
const BLOCK: u64 = 1 << 16;

/// A seeded stream of numbers.
#[derive(Clone, Debug)]
pub struct Random {
    twister: Mt64,
    seed: u64,
    draws: u64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self::resume(seed, 0)
    }

    /// The stream after this many draws.
    pub fn resume(seed: u64, draws: u64) -> Self {
        let block = draws / BLOCK;
        let mut twister = if block == 0 { Mt64::new(seed) } else { Mt64::new_with_key([seed, block]) };
        (0..draws % BLOCK).for_each(|_| _ = twister.next_u64());
        Self { twister, seed, draws }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn draws(&self) -> u64 {
        self.draws
    }

    fn draw(&mut self) -> u64 {
        let bits = self.twister.next_u64();
        self.draws = self.draws.wrapping_add(1);
        if self.draws.is_multiple_of(BLOCK) {
            self.begin_block();
        }
        bits
    }

    #[cold]
    fn begin_block(&mut self) {
        *self = Self::resume(self.seed, self.draws);
    }

    /// Uniform in [0, 1).
    pub fn unit(&mut self) -> f64 {
        (self.draw() >> 11) as i64 as f64 / (1u64 << 53) as f64
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// An index into a list of `count` items, which must be at least 1 and fit in 32 bits.
    pub fn index(&mut self, count: usize) -> usize {
        (((self.draw() >> 32) * count as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.index(items.len())])
    }
}
