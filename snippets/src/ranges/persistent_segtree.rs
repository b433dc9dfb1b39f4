//! A persistent segment tree: setting an item makes a new version, and every old one can be read.
//!
//! Versions are numbered from 0, in the order that they are made. `combine(left, right)` must be
//! associative, and need not be commutative. [`PersistentSegtree::with_len`] stores only what is
//! set, so its length may be 10¹⁸. To change ranges, see `persistent_range_tree`.
//!
//! - Also called: PST, chairman tree, dynamic segment tree, sparse segment tree, persistent array
//! - Cost: O(log n) an operation; each `set` keeps log n more nodes, of a `T` and 8 bytes
//! - Verified by: tests only
//!
//! ```
//! use snippets::persistent_segtree::PersistentSegtree;
//!
//! // Version `i` counts each value among the first `i` items.
//! let mut counts = PersistentSegtree::with_len(1_000_000_000, 0, |a, b| a + b);
//! for (version, item) in [30, 10, 40, 10, 50].into_iter().enumerate() {
//!     counts.set(version, item, counts.get(version, item) + 1);
//! }
//! assert_eq!((counts.fold(3, ..=30), counts.fold(5, ..=30)), (2, 3));
//! // The value with two before it, if the items 1..4 were sorted.
//! assert_eq!(counts.max_right_across([1, 4], 0, |[old, new]| new - old <= 2), 40);
//! ```

use super::{huge_len, index_range::IndexRange};
use std::{fmt, ops::Range};

/// Versions of a sequence under an associative operation. As a field, it is `PersistentSegtree<T>`.
#[doc(alias("PersistentSegmentTree", "DynamicSegtree"))]
#[derive(Clone)]
pub struct PersistentSegtree<T, F = fn(T, T) -> T> {
    nodes: Vec<Node<T>>,
    roots: Vec<u32>,
    len: usize,
    combine: F,
}

#[derive(Clone)]
struct Node<T> {
    fold: T,
    children: [u32; 2],
}

/// The node for any span of identities. It is its own child.
const BLANK: u32 = 0;

/// The orders in which to visit two children.
const FORWARDS: [usize; 2] = [0, 1];
const BACKWARDS: [usize; 2] = [1, 0];

impl<T: Clone, F: Fn(T, T) -> T> PersistentSegtree<T, F> {
    /// A tree whose version 0 is `items`. Combining with `identity` either way changes nothing.
    pub fn new(items: Vec<T>, identity: T, combine: F) -> Self {
        let mut tree = Self::with_len(items.len(), identity, combine);
        tree.roots[0] = tree.build(&items);
        tree
    }

    /// A tree whose version 0 is `len` items, each the identity. O(1).
    #[track_caller]
    pub fn with_len(len: usize, identity: T, combine: F) -> Self {
        let blank = Node { fold: identity, children: [BLANK; 2] };
        Self { nodes: vec![blank], roots: vec![BLANK], len: huge_len::checked(len), combine }
    }

    /// How many items each version has.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The number of the newest version.
    pub fn latest(&self) -> usize {
        self.roots.len() - 1
    }

    /// The item at `index` in `version`.
    #[track_caller]
    pub fn get(&self, version: usize, index: usize) -> T {
        self.check(index);
        self.fold(version, index..=index)
    }

    /// Makes a copy of `version` with `item` at `index`, and returns its number.
    #[doc(alias = "update")]
    #[track_caller]
    pub fn set(&mut self, version: usize, index: usize, item: T) -> usize {
        self.check(index);
        let root = self.copy_path(self.root(version), 0..self.len, index, item);
        self.roots.push(root);
        self.latest()
    }

    /// The items in `range` of `version` combined from left to right, or the identity.
    #[doc(alias("query", "prod", "all_prod", "sum"))]
    #[track_caller]
    pub fn fold(&self, version: usize, range: impl IndexRange) -> T {
        let (root, range) = (self.root(version), range.within(self.len));
        let mut fold = self.value(BLANK);
        self.first_refused([root], 0..self.len, &range, FORWARDS, &mut |[next]| {
            fold = (self.combine)(fold.clone(), next);
            true
        });
        fold
    }

    /// The greatest `end` for which `holds(fold(version, start..end))`. It must hold for the empty
    /// range, and for none longer than one where it fails.
    #[track_caller]
    pub fn max_right(
        &self,
        version: usize,
        start: usize,
        mut holds: impl FnMut(T) -> bool,
    ) -> usize {
        self.max_right_across([version], start, |[fold]| holds(fold))
    }

    /// [`max_right`](Self::max_right), where `holds` sees a range's fold in each of `versions`.
    #[track_caller]
    pub fn max_right_across<const N: usize>(
        &self,
        versions: [usize; N],
        start: usize,
        holds: impl FnMut([T; N]) -> bool,
    ) -> usize {
        self.search(versions, (start..).within(self.len), FORWARDS, holds).unwrap_or(self.len)
    }

    /// The least `start` for which `holds(fold(version, start..end))`:
    /// [`max_right`](Self::max_right) mirrored.
    #[track_caller]
    pub fn min_left(&self, version: usize, end: usize, mut holds: impl FnMut(T) -> bool) -> usize {
        let refused =
            self.search([version], (..end).within(self.len), BACKWARDS, |[fold]| holds(fold));
        refused.map_or(0, |index| index + 1)
    }

    /// The first index in `range` whose item makes `holds` fail.
    #[track_caller]
    fn search<const N: usize>(
        &self,
        versions: [usize; N],
        range: Range<usize>,
        order: [usize; 2],
        mut holds: impl FnMut([T; N]) -> bool,
    ) -> Option<usize> {
        let mut roots = [BLANK; N];
        for (root, version) in roots.iter_mut().zip(versions) {
            *root = self.root(version);
        }
        let mut folds = roots.map(|_| self.value(BLANK));
        assert!(holds(folds.clone()), "the condition must hold for an empty range");
        self.first_refused(roots, 0..self.len, &range, order, &mut |next| {
            let longer = std::array::from_fn(|i| match order {
                FORWARDS => (self.combine)(folds[i].clone(), next[i].clone()),
                _ => (self.combine)(next[i].clone(), folds[i].clone()),
            });
            let is_taken = holds(longer.clone());
            if is_taken {
                folds = longer;
            }
            is_taken
        })
    }

    /// Offers `take` the folds that make up `range`, below `nodes` that cover `span`. Those that
    /// are refused are offered again in halves, down to one item.
    fn first_refused<const N: usize>(
        &self,
        nodes: [u32; N],
        span: Range<usize>,
        range: &Range<usize>,
        order: [usize; 2],
        take: &mut impl FnMut([T; N]) -> bool,
    ) -> Option<usize> {
        let shared = span.start.max(range.start)..span.end.min(range.end);
        if shared.is_empty() || shared == span && take(nodes.map(|node| self.value(node))) {
            return None;
        } else if span.len() == 1 {
            return Some(span.start);
        }
        order.into_iter().find_map(|side| {
            let children = nodes.map(|node| self.nodes[node as usize].children[side]);
            self.first_refused(children, halves(&span)[side].clone(), range, order, take)
        })
    }

    fn build(&mut self, items: &[T]) -> u32 {
        match items {
            [] => BLANK,
            [item] => self.store(item.clone(), [BLANK; 2]),
            _ => {
                let children = halves(&(0..items.len())).map(|half| self.build(&items[half]));
                self.store_parent(children)
            }
        }
    }

    fn copy_path(&mut self, node: u32, span: Range<usize>, index: usize, item: T) -> u32 {
        if span.len() == 1 {
            return self.store(item, [BLANK; 2]);
        }
        let (halves, mut children) = (halves(&span), self.nodes[node as usize].children);
        let side = usize::from(index >= halves[1].start);
        children[side] = self.copy_path(children[side], halves[side].clone(), index, item);
        self.store_parent(children)
    }

    fn store_parent(&mut self, [left, right]: [u32; 2]) -> u32 {
        self.store((self.combine)(self.value(left), self.value(right)), [left, right])
    }

    fn store(&mut self, fold: T, children: [u32; 2]) -> u32 {
        self.nodes.push(Node { fold, children });
        u32::try_from(self.nodes.len() - 1).expect("the limit is 2^32 nodes")
    }

    fn value(&self, node: u32) -> T {
        self.nodes[node as usize].fold.clone()
    }

    #[track_caller]
    fn root(&self, version: usize) -> u32 {
        assert!(version <= self.latest(), "version {version} is not in 0..={}", self.latest());
        self.roots[version]
    }

    #[track_caller]
    fn check(&self, index: usize) {
        assert!(index < self.len, "index {index} is not in 0..{}", self.len);
    }
}

fn halves(span: &Range<usize>) -> [Range<usize>; 2] {
    let middle = span.start + span.len() / 2;
    [span.start..middle, middle..span.end]
}

/// Gives the length and each version's whole fold, as the items may be too many to list.
impl<T: fmt::Debug, F> fmt::Debug for PersistentSegtree<T, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let folds = Vec::from_iter(self.roots.iter().map(|&root| &self.nodes[root as usize].fold));
        f.debug_struct("PersistentSegtree").field("len", &self.len).field("folds", &folds).finish()
    }
}

mod laws {
    use super::{super::laws::inside::Folding, PersistentSegtree};

    impl<T: Clone, F: Fn(T, T) -> T> Folding<T> for PersistentSegtree<T, F> {
        fn identity(&self) -> Option<T> {
            Some(self.nodes[super::BLANK as usize].fold.clone())
        }

        fn combine(&self) -> &dyn Fn(T, T) -> T {
            &self.combine
        }

        fn item(&self, index: usize) -> Option<T> {
            (index < self.len()).then(|| self.get(0, index))
        }
    }
}
