//! Typed 32-bit ids, and the containers that they index.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

pub trait Id: Copy {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(u32);

        impl $name {
            /// Names nothing.
            pub const NONE: Self = Self(u32::MAX);
        }

        impl Id for $name {
            fn new(index: usize) -> Self {
                Self(index as u32)
            }

            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

ids!(VertexId, EdgeId, HalfId, SheetId);

impl EdgeId {
    /// Side 0 runs along the edge and side 1 against it.
    pub fn half(self, side: usize) -> HalfId {
        HalfId(self.0 * 2 + side as u32)
    }
}

impl HalfId {
    pub fn edge(self) -> EdgeId {
        EdgeId(self.0 / 2)
    }

    pub fn side(self) -> usize {
        self.0 as usize % 2
    }

    pub fn twin(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Items that keep their ids while others come and go.
#[derive(Clone, Debug)]
pub struct Arena<I, T> {
    items: Vec<T>,
    free: Vec<I>,
    /// How many slots there were at the last `settle`.
    settled: usize,
}

impl<I: Id, T> Arena<I, T> {
    pub fn new() -> Self {
        Self { items: Vec::new(), free: Vec::new(), settled: 0 }
    }

    /// `count` copies of an item, with every id below the total that is not in `free`.
    pub fn filled(item: T, count: usize, free: Vec<I>) -> Self
    where
        T: Clone,
    {
        Self { items: vec![item; count + free.len()], free, settled: 0 }
    }

    /// The ids that will be used next, last first.
    pub fn free(&self) -> &[I] {
        &self.free
    }

    pub fn insert(&mut self, item: T) -> I {
        if let Some(id) = self.free.pop() {
            self.items[id.index()] = item;
            id
        } else {
            self.items.push(item);
            I::new(self.items.len() - 1)
        }
    }

    pub fn remove(&mut self, id: I) {
        self.free.push(id);
    }

    /// Takes back the latest insertion since `settle`, as if it had never been.
    pub fn retract(&mut self, id: I) {
        if id.index() < self.settled {
            self.free.push(id);
        } else {
            self.items.pop();
        }
    }

    pub fn settle(&mut self) {
        self.settled = self.items.len();
    }

    pub fn len(&self) -> usize {
        self.items.len() - self.free.len()
    }

    /// One more than the highest index in use.
    pub fn span(&self) -> usize {
        self.items.len()
    }

    /// Every item, in order of id.
    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        let mut live = vec![true; self.items.len()];
        self.free.iter().for_each(|id| live[id.index()] = false);
        self.items.iter().enumerate().filter(move |(i, _)| live[*i]).map(|(i, item)| (I::new(i), item))
    }
}

/// What lies in a free slot is no part of the state.
impl<I: Id + PartialEq, T: PartialEq> PartialEq for Arena<I, T> {
    fn eq(&self, other: &Self) -> bool {
        self.free == other.free && self.iter().eq(other.iter())
    }
}

impl<I: Id, T> Index<I> for Arena<I, T> {
    type Output = T;

    fn index(&self, id: I) -> &T {
        &self.items[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Arena<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.items[id.index()]
    }
}

/// Numbers noted against a few ids during one attempt, and forgotten in constant time.
#[derive(Clone, Debug)]
pub struct Marks<I> {
    /// A mark counts only if it carries the current epoch.
    marks: Vec<(u32, u32)>,
    epoch: u32,
    id: PhantomData<I>,
}

impl<I> Default for Marks<I> {
    fn default() -> Self {
        Self { marks: Vec::new(), epoch: 1, id: PhantomData }
    }
}

impl<I: Id> Marks<I> {
    pub fn clear(&mut self) {
        match self.epoch.checked_add(1) {
            Some(epoch) => self.epoch = epoch,
            None => *self = Self::default(),
        }
    }

    pub fn get(&self, id: I) -> Option<usize> {
        self.marks.get(id.index()).filter(|mark| mark.0 == self.epoch).map(|mark| mark.1 as usize)
    }

    pub fn has(&self, id: I) -> bool {
        self.get(id).is_some()
    }

    pub fn set(&mut self, id: I, value: usize) {
        if id.index() >= self.marks.len() {
            self.marks.resize(id.index() + 64, (0, 0));
        }
        self.marks[id.index()] = (self.epoch, value as u32);
    }
}
