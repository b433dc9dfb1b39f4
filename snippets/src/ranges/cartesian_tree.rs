//! The Cartesian tree: the least item is the root, and those before and after it are its subtrees.
//!
//! Nodes are indices. Of equal items the earlier is the higher, so every range has one least item,
//! whose [`span`](CartesianTree::span) holds it. Floats will do; a NaN panics.
//!
//! - Also called: min tree, largest rectangle in a histogram, sum of subarray minima
//! - Cost: O(n) to build, amortised O(1) a query
//! - Verified by: lc-cartesian-tree
//! - Trick: finding children and spans only on demand saves 25% on lc-cartesian-tree
//!
//! ```
//! use snippets::cartesian_tree::CartesianTree;
//!
//! let heights = [2, 1, 5, 6, 2, 3];
//! let tree = CartesianTree::minimum(&heights);
//! assert_eq!((tree.root(), tree.parent(2)), (Some(1), Some(4)));
//! assert_eq!((tree.children(1), tree.span(4)), ([Some(0), Some(4)], 2..6));
//! // The largest rectangle under the histogram.
//! assert_eq!((0..6).map(|bar| heights[bar] * tree.span(bar).len()).max(), Some(10));
//! ```

use std::{ops::Range, sync::OnceLock};

const NONE: u32 = u32::MAX;

/// A binary tree on fewer than 2³² indices, which are in order from left to right.
#[derive(Clone, Debug)]
pub struct CartesianTree {
    parents: Vec<u32>,
    root: u32,
    /// Four times the size of `parents`, so they are worked out when first asked for.
    subtrees: OnceLock<Vec<Subtree>>,
}

#[derive(Clone, Debug)]
struct Subtree {
    /// A node stands in for a child that it lacks.
    children: [u32; 2],
    span: Range<u32>,
}

impl CartesianTree {
    /// The tree with the least item at the root.
    #[doc(alias = "new")]
    #[track_caller]
    pub fn minimum<T: PartialOrd>(items: &[T]) -> Self {
        Self::build(items, T::lt)
    }

    /// The tree with the greatest item at the root.
    #[track_caller]
    pub fn maximum<T: PartialOrd>(items: &[T]) -> Self {
        Self::build(items, T::gt)
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.parents.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.parents.is_empty()
    }

    /// The highest node, unless there are no items.
    pub fn root(&self) -> Option<usize> {
        present(self.root)
    }

    /// The parent of `node`, unless it is the root.
    #[inline]
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        self.check(node);
        present(self.parents[node])
    }

    /// The left and the right child of `node`.
    #[doc(alias("left", "right"))]
    #[track_caller]
    pub fn children(&self, node: usize) -> [Option<usize>; 2] {
        self.subtree(node).children.map(|child| Some(child as usize).filter(|&it| it != node))
    }

    /// The subtree of `node`: the widest range in which it is the first least (or greatest) item.
    #[doc(alias("range", "subtree"))]
    #[track_caller]
    pub fn span(&self, node: usize) -> Range<usize> {
        let span = &self.subtree(node).span;
        span.start as usize..span.end as usize
    }

    /// Every node, children before parents: the order for a DP, as the tree may be n deep. O(n).
    #[doc(alias("order", "post_order"))]
    pub fn bottom_up(&self) -> Vec<usize> {
        let (mut order, mut next) = (Vec::from_iter(self.root()), 0);
        while let Some(&node) = order.get(next) {
            order.extend(self.children(node).into_iter().flatten());
            next += 1;
        }
        order.reverse();
        order
    }

    #[track_caller]
    fn build<T: PartialOrd>(items: &[T], is_higher: impl Fn(&T, &T) -> bool) -> Self {
        let len = items.len();
        assert!(items.iter().all(|item| item.partial_cmp(item).is_some()), "an item is NaN");
        assert!(len < NONE as usize, "{len} items are too many");
        let (mut parents, mut root) = (Vec::with_capacity(len), NONE);
        for (index, item) in (0u32..).zip(items) {
            // The new item climbs the tree's right edge. What it passes becomes its left subtree.
            let (mut parent, mut left) = (index.checked_sub(1).unwrap_or(NONE), NONE);
            while parent != NONE && is_higher(item, &items[parent as usize]) {
                (parent, left) = (parents[parent as usize], parent);
            }
            if left != NONE {
                parents[left as usize] = index;
            }
            if parent == NONE {
                root = index;
            }
            parents.push(parent);
        }
        Self { parents, root, subtrees: OnceLock::new() }
    }

    #[inline]
    #[track_caller]
    fn subtree(&self, node: usize) -> &Subtree {
        self.check(node);
        &self.subtrees.get_or_init(|| subtrees(&self.parents))[node]
    }

    #[inline]
    #[track_caller]
    fn check(&self, node: usize) {
        assert!(node < self.len(), "node {node} is not in 0..{}", self.len());
    }
}

/// A subtree starts where that of its left child does, and ends with that of its right child.
fn subtrees(parents: &[u32]) -> Vec<Subtree> {
    let leaf = |node| Subtree { children: [node; 2], span: node..node + 1 };
    let mut subtrees = Vec::from_iter((0..parents.len() as u32).map(leaf));
    for (node, &parent) in (0..).zip(parents).filter(|&(_, &parent)| parent != NONE) {
        subtrees[parent as usize].children[usize::from(node > parent)] = node;
    }
    for node in 0..parents.len() {
        subtrees[node].span.start = subtrees[subtrees[node].children[0] as usize].span.start;
    }
    for node in (0..parents.len()).rev() {
        subtrees[node].span.end = subtrees[subtrees[node].children[1] as usize].span.end;
    }
    subtrees
}

#[inline]
fn present(node: u32) -> Option<usize> {
    (node != NONE).then_some(node as usize)
}
