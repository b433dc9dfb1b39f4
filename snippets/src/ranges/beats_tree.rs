//! A segment tree whose changes go down until a node can take them: beats, with your own nodes.
//!
//! It serves range modulo, range square root, historic maxima and their like. The cost is yours to
//! bound, by how often a node can refuse. For chmin, chmax and add, `segtree_beats` is ready.
//!
//! - Also called: amortised segment tree, segment tree beats framework, range modulo, range square root
//! - Cost: O(n) to build; O(log n) an operation, and O(1) for each refusal; memory for 2n nodes
//! - Verified by: lc-range-chmin-chmax-add-range-sum
//!
//! ```
//! use snippets::beats_tree::{BeatsNode, BeatsTree};
//!
//! #[derive(Clone)]
//! struct Node { sum: u64, max: u64 }
//!
//! impl BeatsNode for Node {
//!     fn combine(left: &Self, right: &Self) -> Self {
//!         Node { sum: left.sum + right.sum, max: left.max.max(right.max) }
//!     }
//! }
//!
//! let leaf = |item| Node { sum: item, max: item };
//! let mut tree = BeatsTree::new([13, 2, 25, 9].map(leaf).to_vec());
//! // Modulo 7. An item that changes is at least halved, so nodes refuse seldom.
//! tree.apply(..3, |node, count| {
//!     if count == 1 {
//!         *node = leaf(node.sum % 7);
//!     }
//!     node.max < 7
//! });
//! assert_eq!(tree.fold(..).unwrap().sum, 6 + 2 + 4 + 9);
//! ```

use super::index_range::IndexRange;
use std::ops::Range;

/// What a node knows of its items, with any change that waits there.
pub trait BeatsNode: Clone {
    /// The node above two neighbours, with no change waiting.
    fn combine(left: &Self, right: &Self) -> Self;

    /// Makes the change that waits here to a `child` of `count` items. This node is then made anew by
    /// `combine`, so it need not forget the change. By default nothing ever waits.
    #[allow(unused_variables)]
    fn push(&self, child: &mut Self, count: usize) {}
}

/// A sequence of items, each as a node `N` of its own.
#[derive(Clone, Debug)]
pub struct BeatsTree<N> {
    root: Option<N>,
    /// Pairs of siblings. Below a node of k items lie k - 1: those below its left child, those below
    /// its right child, and last the two children.
    pairs: Vec<[N; 2]>,
}

impl<N: BeatsNode> BeatsTree<N> {
    /// A tree of `leaves`, one for each item.
    pub fn new(leaves: Vec<N>) -> Self {
        let mut pairs = Vec::with_capacity(leaves.len());
        Self { root: (!leaves.is_empty()).then(|| build(&leaves, &mut pairs)), pairs }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.pairs.len() + usize::from(self.root.is_some())
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.root.is_none()
    }

    /// Offers `change` each node that makes up `range`, from left to right, with its count of items.
    /// It either brings the node up to date and returns `true`, or leaves it alone and returns
    /// `false`, to be offered the children. A node of one item must not be refused.
    #[doc(alias("update", "apply_range"))]
    #[track_caller]
    pub fn apply(&mut self, range: impl IndexRange, mut change: impl FnMut(&mut N, usize) -> bool) {
        let range = range.within(self.len());
        if let Some(root) = self.root.as_mut().filter(|_| !range.is_empty()) {
            walk(root, &mut self.pairs, range, &mut change);
        }
    }

    /// The nodes that make up `range`, combined; or `None` if it is empty.
    #[doc(alias("query", "prod"))]
    #[track_caller]
    pub fn fold(&mut self, range: impl IndexRange) -> Option<N> {
        let mut fold = None;
        self.apply(range, |node, _| {
            fold = Some(fold.as_ref().map_or_else(|| node.clone(), |left| N::combine(left, node)));
            true
        });
        fold
    }
}

fn build<N: BeatsNode>(leaves: &[N], pairs: &mut Vec<[N; 2]>) -> N {
    if let [leaf] = leaves {
        return leaf.clone();
    }
    let (left, right) = leaves.split_at(leaves.len() / 2);
    let (left, right) = (build(left, pairs), build(right, pairs));
    let node = N::combine(&left, &right);
    pairs.push([left, right]);
    node
}

/// Offers `take` the nodes of `range`, which is not empty, under `node` and the pairs `below` it.
#[track_caller]
fn walk<N: BeatsNode>(
    node: &mut N,
    below: &mut [[N; 2]],
    Range { start, end }: Range<usize>,
    take: &mut impl FnMut(&mut N, usize) -> bool,
) {
    let len = below.len() + 1;
    if end - start == len && take(node, len) {
        return;
    }
    let ([left, right], below) = below.split_last_mut().expect("a node of one item was refused");
    let middle = len / 2;
    let (below_left, below_right) = below.split_at_mut(middle - 1);
    node.push(left, middle);
    node.push(right, len - middle);
    if start < middle {
        walk(left, below_left, start..end.min(middle), take);
    }
    if middle < end {
        walk(right, below_right, start.saturating_sub(middle)..end - middle, take);
    }
    *node = N::combine(left, right);
}
