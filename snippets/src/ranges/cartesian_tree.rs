//! The Cartesian tree: the least item is the root, and those before and after it are its subtrees.
//!
//! Nodes are indices. Of equal items the earlier is the higher, so every range has one least item,
//! whose [`span`](CartesianTree::span) holds it. Floats will do; a NaN panics.
//!
//! - Also called: min tree, largest rectangle in a histogram, sum of subarray minima
//! - Cost: O(n) to build, O(1) a query
//! - Verified by: lc-cartesian-tree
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

use std::ops::Range;

const NONE: u32 = u32::MAX;

/// A binary tree on fewer than 2³² indices, which are in order from left to right.
#[derive(Clone, Debug)]
pub struct CartesianTree {
    nodes: Vec<Node>,
    root: u32,
}

#[derive(Clone, Debug)]
struct Node {
    parent: u32,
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
        self.nodes.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// The highest node, unless there are no items.
    pub fn root(&self) -> Option<usize> {
        present(self.root)
    }

    /// The parent of `node`, unless it is the root.
    #[inline]
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        present(self.node(node).parent)
    }

    /// The left and the right child of `node`.
    #[doc(alias("left", "right"))]
    #[track_caller]
    pub fn children(&self, node: usize) -> [Option<usize>; 2] {
        self.node(node).children.map(present)
    }

    /// The subtree of `node`: the widest range in which it is the first least (or greatest) item.
    #[doc(alias("range", "subtree"))]
    #[track_caller]
    pub fn span(&self, node: usize) -> Range<usize> {
        let span = &self.node(node).span;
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
        let (mut nodes, mut root) = (Vec::<Node>::with_capacity(len), NONE);
        for index in 0..len as u32 {
            // The new item climbs the tree's right edge. What it passes becomes its left subtree.
            let (mut parent, mut left) = (index.checked_sub(1).unwrap_or(NONE), NONE);
            while parent != NONE && is_higher(&items[index as usize], &items[parent as usize]) {
                let passed = &mut nodes[parent as usize];
                passed.span.end = index;
                (parent, left) = (passed.parent, parent);
            }
            if left != NONE {
                nodes[left as usize].parent = index;
            }
            match present(parent) {
                Some(parent) => nodes[parent].children[1] = index,
                None => root = index,
            }
            let start = if parent == NONE { 0 } else { parent + 1 };
            nodes.push(Node { parent, children: [left, NONE], span: start..len as u32 });
        }
        Self { nodes, root }
    }

    #[inline]
    #[track_caller]
    fn node(&self, node: usize) -> &Node {
        assert!(node < self.len(), "node {node} is not in 0..{}", self.len());
        &self.nodes[node]
    }
}

#[inline]
fn present(node: u32) -> Option<usize> {
    (node != NONE).then_some(node as usize)
}
