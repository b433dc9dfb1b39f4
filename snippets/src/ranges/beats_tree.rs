//! A segment tree whose changes go down until a node can take them: beats, with your own nodes.
//!
//! It serves range modulo, range square root, historic maxima and their like. The cost is yours to
//! bound, by how often a node can refuse. For chmin, chmax and add, `segtree_beats` is ready.
//!
//! - Also called: amortised segment tree, general beats, range modulo, range square root
//! - Cost: O(n) to build; O(log n) an operation, and O(1) more for each refusal
//! - Verified by: lc-range-chmin-chmax-add-range-sum
//! - Trick: keeping the items in bare blocks saves 40% on lc-range-chmin-chmax-add-range-sum
//!
//! ```
//! use snippets::beats_tree::{BeatsNode, BeatsTree};
//!
//! #[derive(Clone)]
//! struct Node { sum: u64, max: u64 }
//!
//! impl BeatsNode for Node {
//!     type Item = u64;
//!
//!     fn single(item: u64) -> Self { Node { sum: item, max: item } }
//!     fn into_item(self) -> u64 { self.sum }
//!     fn combine(left: &Self, right: &Self) -> Self {
//!         Node { sum: left.sum + right.sum, max: left.max.max(right.max) }
//!     }
//! }
//!
//! let mut tree = BeatsTree::<Node>::new(vec![13, 2, 25, 9]);
//! // Modulo 7. An item that changes is at least halved, so nodes refuse seldom.
//! tree.apply(..3, |node, count| {
//!     if count == 1 {
//!         *node = Node::single(node.sum % 7);
//!     }
//!     node.max < 7
//! });
//! assert_eq!(tree.fold(..).unwrap().sum, 6 + 2 + 4 + 9);
//! ```

use super::{index_range::IndexRange, simd::vectorised};
use std::ops::Range;

/// What a node knows of its items, with any change that waits there.
pub trait BeatsNode: Clone {
    /// All that is known of one position.
    type Item: Clone;

    /// How many items a lowest node has. They are kept bare, so that far more of the tree is in
    /// cache. Longer blocks pay only with a quick [`of_items`](Self::of_items).
    const BLOCK: usize = 16;

    /// The node of one item, with no change waiting.
    fn single(item: Self::Item) -> Self;

    /// The item of a node that has only one.
    fn into_item(self) -> Self::Item;

    /// The node above two neighbours, with no change waiting.
    fn combine(left: &Self, right: &Self) -> Self;

    /// Makes the change that waits here to a `child` of `count` of its items. This node is then
    /// made anew by `combine`, so it need not forget the change. By default nothing ever waits.
    #[allow(unused_variables)]
    fn push(&self, child: &mut Self, count: usize) {}

    /// `item` after the change that waits here. Write this only if it is quicker than by `push`.
    #[inline]
    fn pushed(&self, item: Self::Item) -> Self::Item {
        let mut single = Self::single(item);
        self.push(&mut single, 1);
        single.into_item()
    }

    /// The node of one or more `items`. Write this only if it is quicker than by `combine`.
    #[inline]
    fn of_items(items: &[Self::Item]) -> Self {
        let singles = items.iter().cloned().map(Self::single);
        singles.reduce(|left, right| Self::combine(&left, &right)).expect("there is an item")
    }
}

/// A sequence of items under nodes `N`.
#[derive(Clone, Debug)]
pub struct BeatsTree<N: BeatsNode> {
    items: Vec<N::Item>,
    root: Option<N>,
    /// Pairs of siblings. Below a node of k blocks lie k - 1: those below its left child, those
    /// below its right child, and last the two children.
    pairs: Vec<[N; 2]>,
}

impl<N: BeatsNode> BeatsTree<N> {
    /// A tree of `items`. Name the type of node, as in `BeatsTree::<Node>::new(items)`.
    pub fn new(items: Vec<N::Item>) -> Self {
        let mut pairs = Vec::with_capacity(items.len() / N::BLOCK);
        Self { root: (!items.is_empty()).then(|| build(&items, &mut pairs)), items, pairs }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Offers `change` each node that makes up `range`, from left to right, with its count of
    /// items. It either brings the node up to date and returns `true`, or leaves it alone and
    /// returns `false`, to be offered its parts. A node of one item must not be refused.
    #[doc(alias("update", "apply_range"))]
    #[track_caller]
    pub fn apply(&mut self, range: impl IndexRange, mut change: impl FnMut(&mut N, usize) -> bool) {
        let range = range.within(self.len());
        if let Some(root) = self.root.as_mut().filter(|_| !range.is_empty()) {
            walk(root, &mut self.pairs, &mut self.items, range, &mut change);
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

/// How many of a node's blocks go to its left child.
#[inline]
fn left_blocks<N: BeatsNode>(len: usize) -> usize {
    len.div_ceil(N::BLOCK) / 2
}

fn build<N: BeatsNode>(items: &[N::Item], pairs: &mut Vec<[N; 2]>) -> N {
    if items.len() <= N::BLOCK {
        return N::of_items(items);
    }
    let (left, right) = items.split_at(left_blocks::<N>(items.len()) * N::BLOCK);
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
    items: &mut [N::Item],
    Range { start, end }: Range<usize>,
    take: &mut impl FnMut(&mut N, usize) -> bool,
) {
    if end - start == items.len() && take(node, items.len()) {
        return;
    }
    let Some(([left, right], below)) = below.split_last_mut() else {
        let is_taken = vectorised(
            #[inline(always)]
            || walk_block(node, items, start..end, take),
        );
        assert!(is_taken, "a node of one item was refused");
        return;
    };
    let (blocks, len) = (left_blocks::<N>(items.len()), items.len());
    let middle = blocks * N::BLOCK;
    let (left_below, right_below) = below.split_at_mut(blocks - 1);
    let (left_items, right_items) = items.split_at_mut(middle);
    node.push(left, middle);
    node.push(right, len - middle);
    if start < middle {
        walk(left, left_below, left_items, start..end.min(middle), take);
    }
    if middle < end {
        walk(right, right_below, right_items, start.saturating_sub(middle)..end - middle, take);
    }
    *node = N::combine(left, right);
}

/// [`walk`] at a lowest node. Tells whether every item was taken.
#[inline(always)]
fn walk_block<N: BeatsNode>(
    node: &mut N,
    items: &mut [N::Item],
    range: Range<usize>,
    take: &mut impl FnMut(&mut N, usize) -> bool,
) -> bool {
    items.iter_mut().for_each(|item| *item = node.pushed(item.clone()));
    let mut is_taken = true;
    for item in &mut items[range] {
        let mut single = N::single(item.clone());
        is_taken &= take(&mut single, 1);
        *item = single.into_item();
    }
    *node = N::of_items(items);
    is_taken
}
