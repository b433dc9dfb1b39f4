//! A priority queue, least key first, that can swallow another and add to all its keys at once.
//!
//! As in `MinHeap`, only keys are compared, and they may be floats; a NaN panics. For the greatest
//! first, negate them or wrap them in `Reverse`. A clone takes O(1) and shares its memory, so old
//! versions can be kept, as for the k shortest walks.
//!
//! - Also called: leftist heap, mergeable heap, skew heap, pairing heap, persistent heap, lazy heap
//! - Cost: O(log n) to push, pop or meld; O(1) to peek, clone or add to all
//! - Verified by: tests only
//!
//! ```
//! use snippets::meldable_heap::MeldableHeap;
//! use std::mem::take;
//!
//! let mut heaps = vec![MeldableHeap::new(); 2];
//! heaps[0].push(5, "parent");
//! heaps[1].push(1, "child");
//! heaps[1].add_to_all(10);
//! let child = take(&mut heaps[1]);
//! heaps[0].meld(child);
//! assert_eq!((heaps[0].pop(), heaps[0].peek()), (Some((5, "parent")), Some((11, "child"))));
//! ```

use std::fmt::{self, Debug, Formatter};
use std::ops::Add;
use std::rc::Rc;

/// Entries `(key, item)` in a leftist tree. Where no item is wanted, it is `()`.
#[derive(Clone)]
#[doc(alias("LeftistHeap", "SkewHeap", "PairingHeap"))]
pub struct MeldableHeap<K, T = ()> {
    root: Tree<K, T>,
    len: usize,
    /// Known once `add_to_all` is called, so that keys need no `+` otherwise.
    add: Option<fn(K, K) -> K>,
}

type Tree<K, T> = Option<Rc<Node<K, T>>>;

#[derive(Clone)]
struct Node<K, T> {
    key: K,
    item: T,
    /// What is still to be added to all the keys below.
    pending: Option<K>,
    /// The length of the path to the right, which is the shortest way down: at most log₂ (n + 1).
    rank: u8,
    left: Tree<K, T>,
    right: Tree<K, T>,
}

impl<K: Copy + PartialOrd, T: Copy> MeldableHeap<K, T> {
    /// An empty heap.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many entries there are.
    #[doc(alias = "size")]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no entry.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// An entry with the least key.
    #[doc(alias("top", "min"))]
    pub fn peek(&self) -> Option<(K, T)> {
        self.root.as_ref().map(|node| (node.key, node.item))
    }

    /// Adds an entry.
    #[doc(alias = "insert")]
    #[track_caller]
    pub fn push(&mut self, key: K, item: T) {
        assert!(key.partial_cmp(&key).is_some(), "a key is NaN");
        let node = Node { key, item, pending: None, rank: 1, left: None, right: None };
        self.meld(Self { root: Some(Rc::new(node)), len: 1, add: None });
    }

    /// Takes the entry that [`peek`](Self::peek) shows.
    pub fn pop(&mut self) -> Option<(K, T)> {
        let mut root = self.root.take()?;
        let node = self.open(&mut root);
        self.root = self.merge(node.left.take(), node.right.take());
        self.len -= 1;
        Some((node.key, node.item))
    }

    /// Adds every entry of `other`. To get that out of a `Vec`, use `std::mem::take`.
    #[doc(alias("merge", "append", "join", "union"))]
    #[track_caller]
    pub fn meld(&mut self, mut other: Self) {
        self.len = self.len.checked_add(other.len).expect("the number of entries overflows");
        self.add = self.add.or(other.add);
        let root = self.root.take();
        self.root = self.merge(root, other.root.take());
    }

    /// Adds `amount` to every key that is in the heap now.
    #[doc(alias("add", "apply", "shift"))]
    #[track_caller]
    pub fn add_to_all(&mut self, amount: K)
    where
        K: Add<Output = K>,
    {
        self.add = Some(K::add);
        shift(&mut self.root, amount, K::add);
    }

    fn merge(&self, a: Tree<K, T>, b: Tree<K, T>) -> Tree<K, T> {
        let (mut top, other) = match (a, b) {
            (Some(a), Some(b)) if b.key < a.key => (b, a),
            (Some(a), Some(b)) => (a, b),
            (a, b) => return a.or(b),
        };
        let node = self.open(&mut top);
        node.right = self.merge(node.right.take(), Some(other));
        let rank = |tree: &Tree<K, T>| tree.as_ref().map_or(0, |node| node.rank);
        if rank(&node.left) < rank(&node.right) {
            std::mem::swap(&mut node.left, &mut node.right);
        }
        node.rank = rank(&node.right) + 1;
        Some(top)
    }

    /// The node, no longer shared with a clone, and with its children's keys up to date.
    fn open<'a>(&self, node: &'a mut Rc<Node<K, T>>) -> &'a mut Node<K, T> {
        let node = Rc::make_mut(node);
        if let Some((amount, add)) = node.pending.take().zip(self.add) {
            shift(&mut node.left, amount, add);
            shift(&mut node.right, amount, add);
        }
        node
    }
}

#[track_caller]
fn shift<K: Copy + PartialOrd, T: Copy>(tree: &mut Tree<K, T>, amount: K, add: fn(K, K) -> K) {
    if let Some(node) = tree.as_mut().map(Rc::make_mut) {
        node.key = add(node.key, amount);
        assert!(node.key.partial_cmp(&node.key).is_some(), "a key is NaN");
        node.pending = Some(node.pending.map_or(amount, |pending| add(pending, amount)));
    }
}

impl<K, T> Default for MeldableHeap<K, T> {
    fn default() -> Self {
        Self { root: None, len: 0, add: None }
    }
}

/// A path to the left may hold every node, which is too deep for the usual recursion.
impl<K, T> Drop for MeldableHeap<K, T> {
    fn drop(&mut self) {
        let (mut next, mut waiting) = (self.root.take(), Vec::new());
        while let Some(shared) = next.take().or_else(|| waiting.pop()) {
            if let Some(node) = Rc::into_inner(shared) {
                next = node.left;
                waiting.extend(node.right);
            }
        }
    }
}

/// Lists the entries, least key first.
impl<K: Copy + PartialOrd + Debug, T: Copy + Debug> Debug for MeldableHeap<K, T> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let mut rest = self.clone();
        formatter.debug_list().entries(std::iter::from_fn(|| rest.pop())).finish()
    }
}
