//! A persistent lazy segment tree: changing a range makes a new version, and every old one stays.
//!
//! It is called like `range_tree`, with a version first, and takes any of `range_operations`, or
//! your own. Versions are numbered from 0, in the order that they are made. A range can also be
//! copied from one version to another. [`PersistentRangeTree::filled`] takes a length up to 10¹⁸.
//!
//! - Also called: persistent lazy propagation, range copy, persistent dynamic segment tree
//! - Cost: O(log n) an operation; a version keeps up to 4 log n nodes: a `T`, a change and 4 bytes
//! - Verified by: lc-persistent-range-affine-range-sum
//!
//! ```
//! use snippets::{persistent_range_tree::PersistentRangeTree, range_operations::AddSum};
//!
//! let mut sums = PersistentRangeTree::new(vec![3i64, 1, 4, 1], AddSum);
//! let raised = sums.apply(0, 1.., 10);
//! let mixed = sums.copy_range(raised, 0, 2..);
//! assert_eq!([0, raised, mixed].map(|version| sums.fold(version, ..)), [9, 39, 19]);
//! ```

// They come with the tree, in a pasted block too.
pub use super::range_operations::{AddMax, AddMin, AddSum, AffineSum};
pub use super::range_operations::{AssignMax, AssignMin, AssignSum};

use super::lazy_subtree::{parts, Below, Subtree, LEFT, RIGHT};
use super::range_operations::{Changes, Operations};
use super::{huge_len, index_range::IndexRange};
use std::{array, fmt, ops::Range};

/// Versions of a sequence under the operations `O`, as in `PersistentRangeTree<i64, AddSum>`.
#[doc(alias = "PersistentLazySegtree")]
#[derive(Clone)]
pub struct PersistentRangeTree<T, O: Operations<T>> {
    /// Pairs of siblings, which never change once they are stored, and so are shared freely.
    pairs: Vec<[Node<T, O::Waiting>; 2]>,
    roots: Vec<Node<T, O::Waiting>>,
    len: usize,
    operations: O,
}

#[derive(Clone)]
struct Node<T, C> {
    fold: T,
    /// What this node has had and its children have not.
    change: C,
    /// An index in `pairs`, unless the node is one item.
    children: u32,
}

impl<T: Clone, O: Operations<T, Fold = T>> PersistentRangeTree<T, O> {
    /// A tree whose version 0 is `items`.
    pub fn new(items: Vec<T>, operations: O) -> Self {
        let mut tree = Self { pairs: Vec::new(), roots: Vec::new(), len: items.len(), operations };
        let root = tree.build(&items);
        tree.roots.push(root);
        tree
    }

    /// A tree whose version 0 is `len` copies of `item`. O(log² n).
    #[doc(alias = "with_len")]
    #[track_caller]
    pub fn filled(len: usize, item: T, operations: O) -> Self {
        let len = huge_len::checked(len);
        let mut tree = Self { pairs: Vec::new(), roots: Vec::new(), len, operations };
        let root = tree.build_copies(len, &item);
        tree.roots.push(root);
        tree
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
        self.fold(version, self.only(index))
    }

    /// Makes a copy of `version` with `item` at `index`, and returns its number.
    #[track_caller]
    pub fn set(&mut self, version: usize, index: usize, item: T) -> usize {
        let roots = [self.root(version).clone()];
        self.add_version(roots, self.only(index), |tree, _, _| tree.leaf(item.clone()))
    }

    /// Makes a copy of `version` with `change` made to every item in `range`, and returns its
    /// number.
    #[doc(alias("update", "apply_range", "add", "assign"))]
    #[track_caller]
    pub fn apply(&mut self, version: usize, range: impl IndexRange, change: O::Change) -> usize {
        let (roots, change) = ([self.root(version).clone()], change.into());
        self.add_version(roots, range.within(self.len), |tree, [node], len| {
            tree.changed(&node, len, &change)
        })
    }

    /// Makes a copy of `version` whose items in `range` are those of the version `source`, and
    /// returns its number.
    #[track_caller]
    pub fn copy_range(&mut self, version: usize, source: usize, range: impl IndexRange) -> usize {
        let roots = [self.root(version).clone(), self.root(source).clone()];
        self.add_version(roots, range.within(self.len), |_, [_, source], _| source)
    }

    /// The sum, minimum or other fold of `range` in `version`, or the identity if it is empty.
    #[doc(alias("query", "prod", "all_prod", "sum", "min", "max"))]
    #[track_caller]
    pub fn fold(&self, version: usize, range: impl IndexRange) -> T {
        self.view(version).fold(range.within(self.len), &self.operations)
    }

    /// The greatest `end` for which `holds(fold(version, start..end))`. It must hold for the empty
    /// range, and for none longer than one where it fails.
    #[track_caller]
    pub fn max_right(&self, version: usize, start: usize, holds: impl FnMut(T) -> bool) -> usize {
        let skipped = (start..).within(self.len).start;
        start + self.view(version).reach(LEFT, skipped, &self.operations, holds)
    }

    /// The least `start` for which `holds(fold(version, start..end))`:
    /// [`max_right`](Self::max_right) mirrored.
    #[track_caller]
    pub fn min_left(&self, version: usize, end: usize, holds: impl FnMut(T) -> bool) -> usize {
        let skipped = self.len - (..end).within(self.len).end;
        end - self.view(version).reach(RIGHT, skipped, &self.operations, holds)
    }

    fn add_version<const N: usize>(
        &mut self,
        roots: [Node<T, O::Waiting>; N],
        range: Range<usize>,
        replace: impl Fn(&Self, [Node<T, O::Waiting>; N], usize) -> Node<T, O::Waiting>,
    ) -> usize {
        let root = self.rebuild(roots, self.len, range, &replace);
        self.roots.push(root);
        self.latest()
    }

    /// A copy of the first of `nodes`, which are at one place in several versions and have `len`
    /// items. Each node that makes up `range` is what `replace` makes of those at its place.
    fn rebuild<const N: usize>(
        &mut self,
        nodes: [Node<T, O::Waiting>; N],
        len: usize,
        range: Range<usize>,
        replace: &impl Fn(&Self, [Node<T, O::Waiting>; N], usize) -> Node<T, O::Waiting>,
    ) -> Node<T, O::Waiting> {
        if range.is_empty() {
            return nodes[0].clone();
        } else if range.len() == len {
            return replace(self, nodes, len);
        }
        let lens = halves(len);
        let [left_part, right_part] = parts(range, lens[LEFT]);
        let children = |side: usize| {
            array::from_fn(|version| {
                let Node { change, children, .. } = &nodes[version];
                self.changed(&self.pairs[*children as usize][side], lens[side], change)
            })
        };
        let (lefts, rights) = (children(LEFT), children(RIGHT));
        let left = self.rebuild(lefts, lens[LEFT], left_part, replace);
        let right = self.rebuild(rights, lens[RIGHT], right_part, replace);
        self.fork(left, right)
    }

    fn changed(
        &self,
        node: &Node<T, O::Waiting>,
        len: usize,
        change: &O::Waiting,
    ) -> Node<T, O::Waiting> {
        let fold = self.operations.apply(change.clone(), node.fold.clone(), len);
        let changes = Changes { earlier: node.change.clone(), later: change.clone() };
        Node { fold, change: self.operations.compose(changes), children: node.children }
    }

    fn build(&mut self, items: &[T]) -> Node<T, O::Waiting> {
        match items {
            [] => self.leaf(self.operations.identity()),
            [item] => self.leaf(item.clone()),
            _ => {
                let (left, right) = items.split_at(halves(items.len())[LEFT]);
                let (left, right) = (self.build(left), self.build(right));
                self.fork(left, right)
            }
        }
    }

    fn build_copies(&mut self, len: usize, item: &T) -> Node<T, O::Waiting> {
        if len <= 1 {
            return self.build(&vec![item.clone(); len]);
        }
        let [left_len, right_len] = halves(len);
        let left = self.build_copies(left_len, item);
        let right =
            if left_len == right_len { left.clone() } else { self.build_copies(right_len, item) };
        self.fork(left, right)
    }

    fn leaf(&self, item: T) -> Node<T, O::Waiting> {
        Node { fold: item, change: self.operations.no_change(), children: 0 }
    }

    fn fork(
        &mut self,
        left: Node<T, O::Waiting>,
        right: Node<T, O::Waiting>,
    ) -> Node<T, O::Waiting> {
        let fold = self.operations.combine(left.fold.clone(), right.fold.clone());
        let children = u32::try_from(self.pairs.len()).expect("the limit is 2^32 pairs of nodes");
        self.pairs.push([left, right]);
        Node { fold, change: self.operations.no_change(), children }
    }

    #[track_caller]
    fn view(&self, version: usize) -> View<'_, T, O::Waiting> {
        View { pairs: &self.pairs, node: self.root(version), len: self.len }
    }

    #[track_caller]
    fn root(&self, version: usize) -> &Node<T, O::Waiting> {
        assert!(version <= self.latest(), "version {version} is not in 0..={}", self.latest());
        &self.roots[version]
    }

    #[track_caller]
    fn only(&self, index: usize) -> Range<usize> {
        assert!(index < self.len, "index {index} is not in 0..{}", self.len);
        index..index + 1
    }
}

/// The lengths of a node's children. The left is a power of two, so that copies share their nodes.
#[inline]
fn halves(len: usize) -> [usize; 2] {
    let left = 1 << (len - 1).ilog2();
    [left, len - left]
}

#[derive(Clone)]
struct View<'a, T, C> {
    pairs: &'a [[Node<T, C>; 2]],
    node: &'a Node<T, C>,
    len: usize,
}

impl<T: Clone, C: Clone> Copy for View<'_, T, C> {}

impl<T: Clone, C: Clone> Subtree<T, C> for View<'_, T, C> {
    fn len(self) -> usize {
        self.len
    }

    fn whole_fold(self) -> T {
        self.node.fold.clone()
    }

    fn below(self) -> Below<T, C, Self> {
        if self.len == 1 {
            return Below::Run(self.node.fold.clone());
        }
        let (pair, lens) = (&self.pairs[self.node.children as usize], halves(self.len));
        let child = |side: usize| Self { node: &pair[side], len: lens[side], ..self };
        Below::Fork(self.node.change.clone(), [child(LEFT), child(RIGHT)])
    }
}

/// Gives the length and each version's whole fold, as the items may be too many to list.
impl<T: fmt::Debug, O: Operations<T>> fmt::Debug for PersistentRangeTree<T, O> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let folds = Vec::from_iter(self.roots.iter().map(|root| &root.fold));
        f.debug_struct("PersistentRangeTree")
            .field("len", &self.len)
            .field("folds", &folds)
            .finish()
    }
}

mod laws {
    use super::{super::laws::inside::Changing, Operations, PersistentRangeTree};

    impl<T: Clone, O: Operations<T, Fold = T>> Changing<T> for PersistentRangeTree<T, O> {
        type Operations = O;

        fn operations(&self) -> &O {
            &self.operations
        }

        fn item(&self, index: usize) -> Option<T> {
            (index < self.len()).then(|| self.get(0, index))
        }
    }
}
