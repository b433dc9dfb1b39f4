//! A lazy segment tree over up to 10¹⁸ items that start alike, online, with no compression.
//!
//! It is called like `range_tree`, and takes any of `range_operations`, or your own. It keeps runs
//! of equal items in a balanced tree, so its memory does not grow with the length. For negative
//! positions, add an offset. The fold of all the items must fit their type.
//!
//! - Also called: dynamic lazy segment tree, sparse lazy segment tree, implicit segment tree
//! - Cost: O(log n) an operation; a change keeps at most four more nodes
//! - Verified by: lc-range-affine-range-sum-large-array
//!
//! ```
//! use snippets::{huge_range_tree::HugeRangeTree, range_operations::AddMax};
//!
//! let mut guests: HugeRangeTree<u32, AddMax> = HugeRangeTree::filled(1_000_000_000, 0, AddMax);
//! guests.apply(100..900_000_000, 2);
//! guests.apply(500_000_000.., 3);
//! assert_eq!((guests.fold(..), guests.get(999_999_999)), (5, 3));
//! assert_eq!(guests.max_right(0, |most| most < 5), 500_000_000);
//! ```

// They come with the tree, in a pasted block too.
pub use super::range_operations::{AddMax, AddMin, AddSum, AffineSum};
pub use super::range_operations::{AssignMax, AssignMin, AssignSum};

use super::lazy_subtree::{parts, repeated, Below, Subtree, LEFT, RIGHT};
use super::range_operations::{Changes, Operations};
use super::{huge_len, index_range::IndexRange};
use std::{fmt, mem, ops::Range};

/// A long sequence of items `T` under the operations `O`, as in `HugeRangeTree<i64, AddSum>`.
#[doc(alias("DynamicLazySegtree", "SparseLazySegtree"))]
#[derive(Clone)]
pub struct HugeRangeTree<T, O: Operations<T>> {
    root: Node<T, O::Waiting>,
    operations: O,
}

/// An AVL tree: the heights of two siblings differ by at most 1.
#[derive(Clone)]
struct Node<T, C> {
    fold: T,
    len: usize,
    body: Body<T, C>,
}

#[derive(Clone)]
enum Body<T, C> {
    /// Copies of one item.
    Run(T),
    /// The node has had `change`, and its children have not.
    Fork { children: Box<[Node<T, C>; 2]>, change: C, height: u8 },
}

impl<T: Clone, O: Operations<T, Fold = T>> HugeRangeTree<T, O> {
    /// A tree of `len` copies of `item`. Where `usize` has 32 bits, a length past 2³¹ panics.
    #[doc(alias("new", "with_len"))]
    #[track_caller]
    pub fn filled(len: usize, item: T, operations: O) -> Self {
        Self { root: Node::run(item, huge_len::checked(len), &operations), operations }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.root.len
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The item at `index`.
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.fold(self.only(index))
    }

    /// Replaces the item at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, item: T) {
        self.edit(self.only(index), |node, operations| {
            *node = Node::run(item.clone(), 1, operations)
        });
    }

    /// Makes `change` to every item in `range`: the number to add or assign, or an affine `(a, b)`.
    #[doc(alias("update", "apply_range", "add", "assign"))]
    #[track_caller]
    pub fn apply(&mut self, range: impl IndexRange, change: O::Change) {
        let change = change.into();
        self.edit(range.within(self.len()), |node, operations| node.give(&change, operations));
    }

    /// The sum, minimum or other fold of the items in `range`, or the identity if there are none.
    #[doc(alias("query", "prod", "all_prod", "sum", "min", "max"))]
    #[track_caller]
    pub fn fold(&self, range: impl IndexRange) -> T {
        self.root.fold(range.within(self.len()), &self.operations)
    }

    /// The greatest `end` for which `holds(fold(start..end))`. It must hold for the empty range,
    /// and for none longer than one where it fails.
    #[track_caller]
    pub fn max_right(&self, start: usize, holds: impl FnMut(T) -> bool) -> usize {
        start + self.root.reach(LEFT, (start..).within(self.len()).start, &self.operations, holds)
    }

    /// The least `start` for which `holds(fold(start..end))`: [`max_right`](Self::max_right)
    /// mirrored.
    #[track_caller]
    pub fn min_left(&self, end: usize, holds: impl FnMut(T) -> bool) -> usize {
        let skipped = self.len() - (..end).within(self.len()).end;
        end - self.root.reach(RIGHT, skipped, &self.operations, holds)
    }

    /// Calls `action` on the nodes that make up `range`, which no run then straddles.
    fn edit(&mut self, range: Range<usize>, action: impl Fn(&mut Node<T, O::Waiting>, &O)) {
        self.root.cut(range.start, &self.operations);
        self.root.cut(range.end, &self.operations);
        self.root.edit(range, &action, &self.operations);
    }

    #[track_caller]
    fn only(&self, index: usize) -> Range<usize> {
        assert!(index < self.len(), "index {index} is not in 0..{}", self.len());
        index..index + 1
    }
}

impl<T: Clone, C: Clone> Node<T, C> {
    fn run(item: T, len: usize, operations: &impl Operations<T, Fold = T>) -> Self {
        Self { fold: repeated(&item, len, operations), len, body: Body::Run(item) }
    }

    fn height(&self) -> u8 {
        match self.body {
            Body::Run(_) => 0,
            Body::Fork { height, .. } => height,
        }
    }

    fn give(&mut self, new: &C, operations: &impl Operations<T, Fold = T, Waiting = C>) {
        self.fold = operations.apply(new.clone(), self.fold.clone(), self.len);
        match &mut self.body {
            Body::Run(item) => *item = operations.apply(new.clone(), item.clone(), 1),
            Body::Fork { change, .. } => {
                *change =
                    operations.compose(Changes { earlier: change.clone(), later: new.clone() })
            }
        }
    }

    /// The children, with the change that waited here. They may be edited until `pull`.
    fn push(&mut self, operations: &impl Operations<T, Fold = T, Waiting = C>) -> &mut [Self; 2] {
        let Body::Fork { children, change, .. } = &mut self.body else {
            unreachable!("a run is neither edited in part nor rotated")
        };
        let change = mem::replace(change, operations.no_change());
        children.iter_mut().for_each(|child| child.give(&change, operations));
        children
    }

    fn pull(&mut self, operations: &impl Operations<T, Fold = T>) {
        if let Body::Fork { children, height, .. } = &mut self.body {
            let [left, right] = &**children;
            self.fold = operations.combine(left.fold.clone(), right.fold.clone());
            (self.len, *height) = (left.len + right.len, left.height().max(right.height()) + 1);
        }
    }

    fn edit<O: Operations<T, Fold = T, Waiting = C>>(
        &mut self,
        range: Range<usize>,
        action: &impl Fn(&mut Self, &O),
        operations: &O,
    ) {
        if range.is_empty() {
            return;
        } else if range.len() == self.len {
            return action(self, operations);
        }
        let [left, right] = self.push(operations);
        let [left_part, right_part] = parts(range, left.len);
        left.edit(left_part, action, operations);
        right.edit(right_part, action, operations);
        self.pull(operations);
    }

    /// Makes a run start at `index`. No item changes.
    fn cut(&mut self, index: usize, operations: &impl Operations<T, Fold = T, Waiting = C>) {
        if index == 0 || index == self.len {
            return;
        }
        match &mut self.body {
            Body::Run(item) => {
                let runs =
                    [index, self.len - index].map(|len| Self::run(item.clone(), len, operations));
                let (children, change) = (Box::new(runs), operations.no_change());
                self.body = Body::Fork { children, change, height: 1 };
            }
            Body::Fork { children, height, .. } => {
                let side = usize::from(index >= children[LEFT].len);
                children[side].cut(index - side * children[LEFT].len, operations);
                *height = (*height).max(children[side].height() + 1);
                if children[side].height() > children[1 - side].height() + 1 {
                    self.balance(side, operations);
                }
            }
        }
    }

    /// Mends a node whose child on `side` is too tall, by a single or double rotation.
    fn balance(&mut self, side: usize, operations: &impl Operations<T, Fold = T, Waiting = C>) {
        let tall = &mut self.push(operations)[side];
        let below = tall.push(operations);
        if below[1 - side].height() > below[side].height() {
            tall.rotate(1 - side, operations);
        }
        self.rotate(side, operations);
    }

    /// With `side` on the left, turns ((a, b), c) into (a, (b, c)).
    fn rotate(&mut self, side: usize, operations: &impl Operations<T, Fold = T, Waiting = C>) {
        let children = self.push(operations);
        children.reverse();
        let [left, right] = children;
        let (outer, fork) = if side == LEFT { (left, right) } else { (right, left) };
        // Now it is (c, (a, b)), so `a` and `c` trade places, and then `c` and `b`.
        let below = fork.push(operations);
        mem::swap(outer, &mut below[side]);
        below.reverse();
        fork.pull(operations);
        self.pull(operations);
    }
}

impl<T: Clone, C: Clone> Subtree<T, C> for &Node<T, C> {
    fn len(self) -> usize {
        self.len
    }

    fn whole_fold(self) -> T {
        self.fold.clone()
    }

    fn below(self) -> Below<T, C, Self> {
        match &self.body {
            Body::Run(item) => Below::Run(item.clone()),
            Body::Fork { children, change, .. } => {
                Below::Fork(change.clone(), [&children[LEFT], &children[RIGHT]])
            }
        }
    }
}

/// Gives the length and the whole fold, as the items may be too many to list.
impl<T: fmt::Debug, O: Operations<T>> fmt::Debug for HugeRangeTree<T, O> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Node { len, fold, .. } = &self.root;
        f.debug_struct("HugeRangeTree").field("len", len).field("fold", fold).finish()
    }
}

mod laws {
    use super::{super::laws::inside::Changing, HugeRangeTree, Operations};

    impl<T: Clone, O: Operations<T, Fold = T>> Changing<T> for HugeRangeTree<T, O> {
        type Operations = O;

        fn operations(&self) -> &O {
            &self.operations
        }

        fn item(&self, index: usize) -> Option<T> {
            (index < self.len()).then(|| self.get(index))
        }
    }
}
