//! Disjoint sets whose joins can be undone, newest first.
//!
//! - Also called: union-find with rollback, undoable DSU
//! - Cost: O(log n) an operation, and O(1) for each join undone
//! - Verified by: lc-persistent-unionfind, lc-dynamic-graph-vertex-add-component-sum
//!
//! ```
//! use snippets::rollback_dsu::RollbackDsu;
//!
//! let mut dsu = RollbackDsu::new(4);
//! dsu.join(0, 1);
//! let before = dsu.checkpoint();
//! dsu.join(1, 2);
//! dsu.join(2, 3);
//! dsu.undo();
//! assert_eq!((dsu.size(0), dsu.count()), (3, 2));
//! dsu.rollback(before);
//! assert!(dsu.same(0, 1) && !dsu.same(1, 2));
//! ```

/// A partition of `0..len` into groups. Paths are never shortened, so a join changes two links.
#[doc(alias("RollbackUF", "RollbackUnionFind"))]
#[derive(Clone, Debug)]
pub struct RollbackDsu {
    /// An item's parent or, at a root, minus the group's size.
    links: Vec<i32>,
    /// For each join, the root that was given a parent and its old link, unless nothing changed.
    history: Vec<Option<(u32, i32)>>,
    count: usize,
}

impl RollbackDsu {
    /// `len` groups of one item each. `len` is below 2³¹.
    #[track_caller]
    pub fn new(len: usize) -> Self {
        assert!(i32::try_from(len).is_ok(), "{len} items are too many: the limit is 2^31 - 1");
        Self { links: vec![-1; len], history: Vec::new(), count: len }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    /// How many groups there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The item that stands for the group of `item`, until that group next changes.
    #[doc(alias("find", "leader"))]
    #[inline]
    #[track_caller]
    pub fn root(&self, mut item: usize) -> usize {
        assert!(item < self.len(), "index {item} is not in 0..{}", self.len());
        while let Ok(parent) = usize::try_from(self.links[item]) {
            item = parent;
        }
        item
    }

    /// Whether `a` and `b` are in one group.
    #[doc(alias = "connected")]
    #[inline]
    #[track_caller]
    pub fn same(&self, a: usize, b: usize) -> bool {
        self.root(a) == self.root(b)
    }

    /// How many items the group of `item` has.
    #[track_caller]
    pub fn size(&self, item: usize) -> usize {
        -self.links[self.root(item)] as usize
    }

    /// Joins the groups of `a` and `b`, and tells whether they were apart.
    #[doc(alias("union", "unite", "merge"))]
    #[inline]
    #[track_caller]
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        let (large, small) = if self.links[a] <= self.links[b] { (a, b) } else { (b, a) };
        self.history.push((a != b).then_some((small as u32, self.links[small])));
        if a != b {
            self.links[large] += self.links[small];
            self.links[small] = large as i32;
            self.count -= 1;
        }
        a != b
    }

    /// Takes back the last call of [`join`](Self::join), even one that changed nothing.
    #[track_caller]
    pub fn undo(&mut self) {
        if let Some((small, link)) = self.history.pop().expect("there is no join to undo") {
            let large = std::mem::replace(&mut self.links[small as usize], link);
            self.links[large as usize] -= link;
            self.count += 1;
        }
    }

    /// How many calls of [`join`](Self::join) stand: a state to [`rollback`](Self::rollback) to.
    #[doc(alias("time", "snapshot"))]
    pub fn checkpoint(&self) -> usize {
        self.history.len()
    }

    /// Undoes every join since `checkpoint`.
    #[track_caller]
    pub fn rollback(&mut self, checkpoint: usize) {
        let joins = self.checkpoint();
        assert!(checkpoint <= joins, "checkpoint {checkpoint} is not in 0..={joins}");
        (checkpoint..joins).for_each(|_| self.undo());
    }
}
