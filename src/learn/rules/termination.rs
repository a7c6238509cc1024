//! Proves that shrinking ends: each kind of corner has a weight, and every rule loses some.
//!
//! Counting vertices would not do. Cutting a corridor and capping both ends adds some, and is still progress.

use std::collections::BTreeMap;

/// The weights are found by the perceptron rule, which gets there if they exist, but cannot tell that they do not.
const MAX_PASSES: usize = 32;

/// By kind of corner, how many more a rule's big side has than its small side.
type Loss = Vec<(usize, i64)>;

#[derive(Debug)]
pub struct Termination {
    weights: Vec<i64>,
    losses: Vec<Loss>,
}

impl Termination {
    pub fn new(kinds: usize) -> Self {
        Self { weights: vec![1; kinds], losses: Vec::new() }
    }

    /// Takes a rule from the corners `big` to the corners `small`, if all rules can then still lose weight.
    pub fn admit(&mut self, big: impl Iterator<Item = usize>, small: impl Iterator<Item = usize>) -> bool {
        let mut loss = BTreeMap::new();
        big.for_each(|kind| *loss.entry(kind).or_insert(0) += 1);
        small.for_each(|kind| *loss.entry(kind).or_insert(0) -= 1);
        if loss.values().all(|&count| count <= 0) {
            return false;
        }
        self.losses.push(loss.into_iter().collect());
        let mut weights = self.weights.clone();
        for _ in 0..MAX_PASSES {
            let mut settled = true;
            for loss in self.losses.iter().rev() {
                if loss.iter().map(|&(kind, count)| weights[kind] * count).sum::<i64>() < 1 {
                    loss.iter().for_each(|&(kind, count)| weights[kind] = (weights[kind] + count).max(1));
                    settled = false;
                }
            }
            if settled {
                self.weights = weights;
                return true;
            }
        }
        self.losses.pop();
        false
    }
}
