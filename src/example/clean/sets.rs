//! Things joined into groups.

pub struct Sets(Vec<usize>);

impl Sets {
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// The lowest member of an item's group.
    pub fn first(&mut self, mut item: usize) -> usize {
        while self.0[item] != item {
            self.0[item] = self.0[self.0[item]];
            item = self.0[item];
        }
        item
    }

    pub fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.first(a), self.first(b));
        self.0[a.max(b)] = a.min(b);
    }

    /// Joins the items that share a key.
    pub fn join_by<K: Ord>(&mut self, keyed: impl IntoIterator<Item = (K, usize)>) {
        let mut keyed: Vec<_> = keyed.into_iter().collect();
        keyed.sort_unstable();
        for pair in keyed.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            self.join(pair[0].1, pair[1].1);
        }
    }

    /// Each group in rising order, by its first member.
    pub fn groups(mut self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.0.len()];
        (0..self.0.len()).for_each(|item| groups[self.first(item)].push(item));
        groups.retain(|group| !group.is_empty());
        groups
    }
}
