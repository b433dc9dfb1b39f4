//! A binary trie: a multiset of integers that finds the least, greatest or k-th xor with a mask.
//!
//! Keys and masks are of any one integer type, and lie in `0..2⁶⁴`. A mask of 0 gives plain order
//! statistics. To xor every key with a number, keep that number aside and xor it into each argument.
//!
//! - Also called: xor trie, 01-trie, maximum xor, Patricia trie
//! - Cost: O(bits) an operation, in 48 bytes for each distinct key ever inserted
//! - Verified by: lc-set-xor-min
//!
//! ```
//! use snippets::binary_trie::BinaryTrie;
//!
//! let mut trie: BinaryTrie<u32> = [0b001, 0b100, 0b111].into_iter().collect();
//! assert_eq!((trie.min_xor(0b110), trie.max_xor(0b110)), (Some(0b001), Some(0b111)));
//! assert!(trie.remove(0b111));
//! assert_eq!((trie.kth_xor(0b110, 0), trie.count_xor_below(0b110, 3)), (Some(0b010), 1));
//! ```

use std::marker::PhantomData;

/// Fewer than 2³¹ keys of type `T`, which may repeat.
#[derive(Clone, Debug)]
pub struct BinaryTrie<T> {
    /// The root is first. Only forks and leaves are kept, so random keys are log n deep.
    nodes: Vec<Node>,
    key_type: PhantomData<T>,
}

/// The keys that match `key` above their `low_bits`. The highest of those bits chooses a child.
#[derive(Clone, Copy, Debug)]
struct Node {
    key: u64,
    low_bits: u32,
    count: u32,
    /// The children are neighbours.
    first_child: u32,
}

impl Node {
    fn leaf(key: u64, count: u32) -> Self {
        Self { key, low_bits: 0, count, first_child: 0 }
    }

    fn is_leaf(&self) -> bool {
        self.low_bits == 0
    }

    /// How many low bits hold every difference from `key`.
    fn differing_bits(&self, key: u64) -> u32 {
        u64::BITS - (self.key ^ key).leading_zeros()
    }

    fn side(&self, key: u64) -> usize {
        (key >> (self.low_bits - 1) & 1) as usize
    }

    fn child(&self, key: u64) -> usize {
        self.first_child as usize + self.side(key)
    }
}

impl<T: TryInto<u64> + TryFrom<u64>> BinaryTrie<T> {
    /// An empty trie.
    pub fn new() -> Self {
        Self { nodes: vec![Node::leaf(0, 0)], key_type: PhantomData }
    }

    /// How many keys there are, counting each copy.
    pub fn len(&self) -> usize {
        self.nodes[0].count as usize
    }

    /// Whether there are no keys.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds a copy of `key`.
    #[track_caller]
    pub fn insert(&mut self, key: T) {
        let (key, first_child) = (bits(key), self.nodes.len() as u32);
        let mut node = &mut self.nodes[0];
        while node.differing_bits(key) <= node.low_bits {
            node.count += 1;
            if node.is_leaf() {
                return;
            }
            let child = node.child(key);
            node = &mut self.nodes[child];
        }
        // The key parts from this node's keys, so a fork takes the node's place.
        let (old, new) = (*node, Node::leaf(key, 1));
        *node = Node { key, low_bits: old.differing_bits(key), count: old.count + 1, first_child };
        let children = if node.side(key) == 0 { [new, old] } else { [old, new] };
        self.nodes.extend(children);
    }

    /// Removes one copy of `key`, and tells whether there was one.
    #[track_caller]
    pub fn remove(&mut self, key: T) -> bool {
        let (key, mut at) = (bits(key), 0);
        if self.copies(key) == 0 {
            return false;
        }
        loop {
            self.nodes[at].count -= 1;
            if self.nodes[at].is_leaf() {
                return true;
            }
            at = self.nodes[at].child(key);
        }
    }

    /// How many copies of `key` there are.
    #[track_caller]
    pub fn count(&self, key: T) -> usize {
        self.copies(bits(key))
    }

    /// Whether `key` is present.
    #[track_caller]
    pub fn contains(&self, key: T) -> bool {
        self.count(key) > 0
    }

    /// The least `key ^ mask`. To get the key, xor with `mask` again.
    #[track_caller]
    pub fn min_xor(&self, mask: T) -> Option<T> {
        self.kth_xor(mask, 0)
    }

    /// The greatest `key ^ mask`.
    #[track_caller]
    pub fn max_xor(&self, mask: T) -> Option<T> {
        self.kth_xor(mask, self.len().saturating_sub(1))
    }

    /// The `key ^ mask` that has `k` before it in ascending order.
    #[track_caller]
    pub fn kth_xor(&self, mask: T, mut k: usize) -> Option<T> {
        let (mask, mut node) = (bits(mask), &self.nodes[0]);
        if k >= self.len() {
            return None;
        }
        while !node.is_leaf() {
            let agreeing = &self.nodes[node.child(mask)];
            if k < agreeing.count as usize {
                node = agreeing;
            } else {
                k -= agreeing.count as usize;
                node = &self.nodes[node.child(!mask)];
            }
        }
        T::try_from(node.key ^ mask).ok()
    }

    /// How many keys have `key ^ mask < bound`.
    #[track_caller]
    pub fn count_xor_below(&self, mask: T, bound: T) -> usize {
        let (mask, bound) = (bits(mask), bits(bound));
        let (mut node, mut count) = (&self.nodes[0], 0);
        while !node.is_leaf() && node.differing_bits(mask ^ bound) <= node.low_bits {
            if node.side(bound) == 1 {
                count += self.nodes[node.child(mask)].count;
            }
            node = &self.nodes[node.child(mask ^ bound)];
        }
        // The keys that are left all fall on one side of the bound.
        if node.key ^ mask < bound {
            count += node.count;
        }
        count as usize
    }

    fn copies(&self, key: u64) -> usize {
        let mut node = &self.nodes[0];
        while !node.is_leaf() {
            node = &self.nodes[node.child(key)];
        }
        if node.key == key {
            node.count as usize
        } else {
            0
        }
    }
}

#[track_caller]
fn bits(number: impl TryInto<u64>) -> u64 {
    let Ok(bits) = number.try_into() else { panic!("a trie's numbers must lie in 0..2^64") };
    bits
}

impl<T: TryInto<u64> + TryFrom<u64>> Default for BinaryTrie<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: TryInto<u64> + TryFrom<u64>> FromIterator<T> for BinaryTrie<T> {
    fn from_iter<I: IntoIterator<Item = T>>(keys: I) -> Self {
        let mut trie = Self::new();
        keys.into_iter().for_each(|key| trie.insert(key));
        trie
    }
}
