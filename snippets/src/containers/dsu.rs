//! Disjoint sets (union-find): join groups of items, and ask which group an item is in.
//!
//! - Also called: DSU, disjoint set union, merge-find
//! - Cost: amortised O(α(n)) an operation, in 4 bytes an item
//! - Verified by: lc-unionfind, lc-minimum-spanning-tree
//!
//! ```
//! use snippets::dsu::Dsu;
//!
//! let mut dsu = Dsu::new(4);
//! assert!(dsu.join(0, 2));
//! assert!(!dsu.join(2, 0));
//! assert!(dsu.same(0, 2) && !dsu.same(0, 1));
//! assert_eq!((dsu.size(2), dsu.count()), (2, 3));
//! assert_eq!(dsu.groups(), [vec![0, 2], vec![1], vec![3]]);
//! ```

/// A partition of `0..len` into groups, each a tree.
#[doc(alias("UnionFind", "DisjointSet", "UF"))]
#[derive(Clone, Debug)]
pub struct Dsu {
    /// An item's parent or, at a root, minus the group's size.
    links: Vec<i32>,
    group_count: usize,
}

impl Dsu {
    /// `len` groups of one item each. `len` is below 2³¹.
    #[track_caller]
    pub fn new(len: usize) -> Self {
        assert!(i32::try_from(len).is_ok(), "{len} items are too many: the limit is 2^31 - 1");
        Self { links: vec![-1; len], group_count: len }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The item that stands for the group of `item`, until that group is next joined.
    #[doc(alias("find", "leader", "find_set"))]
    #[inline]
    #[track_caller]
    pub fn root(&mut self, mut item: usize) -> usize {
        assert!(item < self.len(), "the index is {item}, but the items are 0..{}", self.len());
        while let Ok(parent) = usize::try_from(self.links[item]) {
            let Ok(grandparent) = usize::try_from(self.links[parent]) else { return parent };
            self.links[item] = grandparent as i32;
            item = grandparent;
        }
        item
    }

    /// Joins the groups of `a` and `b`, and tells whether they were apart.
    #[doc(alias("union", "unite", "merge"))]
    #[inline]
    #[track_caller]
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (large, small) = if self.links[a] <= self.links[b] { (a, b) } else { (b, a) };
            self.links[large] += self.links[small];
            self.links[small] = large as i32;
            self.group_count -= 1;
        }
        a != b
    }

    /// Whether `a` and `b` are in one group.
    #[doc(alias("connected", "same_set", "is_same", "equiv"))]
    #[inline]
    #[track_caller]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.root(a) == self.root(b)
    }

    /// How many items the group of `item` has.
    #[track_caller]
    pub fn size(&mut self, item: usize) -> usize {
        let root = self.root(item);
        -self.links[root] as usize
    }

    /// How many groups there are.
    #[doc(alias("components", "num_groups"))]
    pub fn count(&self) -> usize {
        self.group_count
    }

    /// Every group in ascending order, sorted by its least item. O(n).
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        let mut groups = Vec::with_capacity(self.group_count);
        let mut places = vec![None; self.links.len()];
        for item in 0..self.links.len() {
            let place = *places[self.root(item)].get_or_insert_with(|| {
                groups.push(Vec::with_capacity(self.size(item)));
                groups.len() - 1
            });
            groups[place].push(item);
        }
        groups
    }
}
