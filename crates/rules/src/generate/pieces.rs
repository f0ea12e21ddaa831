//! Disjoint sets (union-find) whose latest joins can be undone.

/// Keeps track of which items have been joined into one piece.
pub(crate) struct Pieces {
    /// For each item, the next one on the way to the root of its piece.
    parents: Vec<u32>,
    /// For each root, how many items its piece has.
    sizes: Vec<u32>,
    /// The former roots that were joined to others since the last commit.
    joined: Vec<usize>,
}

impl Pieces {
    /// Makes `count` items, each of which is a piece by itself.
    pub(crate) fn new(count: usize) -> Self {
        Self {
            parents: (0..count as u32).collect(),
            sizes: vec![1; count],
            joined: Vec::new(),
        }
    }

    /// The item that stands for the piece of `item`.
    pub(super) fn root(&self, mut item: usize) -> usize {
        while self.parents[item] as usize != item {
            item = self.parents[item] as usize;
        }
        item
    }

    /// How many items the piece of `item` has.
    pub(super) fn size(&self, item: usize) -> u32 {
        self.sizes[self.root(item)]
    }

    /// Joins the pieces of two items. Returns whether they were apart.
    pub(crate) fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        if one == other {
            return false;
        }
        let (small, large) = match self.sizes[one] < self.sizes[other] {
            true => (one, other),
            false => (other, one),
        };
        self.parents[small] = large as u32;
        self.sizes[large] += self.sizes[small];
        self.joined.push(small);
        true
    }

    /// Makes the joins so far final.
    pub(super) fn commit(&mut self) {
        self.joined.clear();
    }

    /// Undoes the joins since the last commit.
    pub(super) fn roll_back(&mut self) {
        while let Some(small) = self.joined.pop() {
            self.sizes[self.parents[small] as usize] -= self.sizes[small];
            self.parents[small] = small as u32;
        }
    }
}
