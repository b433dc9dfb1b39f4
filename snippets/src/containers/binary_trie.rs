//! A binary trie: a multiset of integers that finds the least, greatest or k-th xor with a mask.
//!
//! Keys and masks are of one integer type, and lie in `0..2⁶⁴`. A mask of 0 gives plain order
//! statistics. To xor every key with a number, keep it aside and xor it into each key and mask.
//!
//! - Also called: xor trie, 01-trie, maximum xor, Patricia trie
//! - Cost: O(bits) an operation, in about 16 bytes a key
//! - Verified by: lc-set-xor-min
//! - Trick: sorted buckets for leaves, and skipping bits that do not fork, save 70% on lc-set-xor-min
//!
//! ```
//! use snippets::binary_trie::BinaryTrie;
//!
//! let mut trie: BinaryTrie<u32> = [0b001, 0b100, 0b111].into_iter().collect();
//! assert_eq!((trie.min_xor(0b110), trie.max_xor(0b110)), (Some(0b001), Some(0b111)));
//! assert!(trie.remove(0b111));
//! assert_eq!((trie.kth_xor(0b110, 0), trie.count_xor_below(0b110, 3)), (Some(0b010), 1));
//! ```

use std::{marker::PhantomData, ops::Range};

/// A bucket that grows past this forks. It stands in for levels that would miss the cache.
const BUCKET_LIMIT: usize = 64;

/// Fewer than 2³² keys of type `T`, which may repeat.
#[derive(Clone, Debug)]
pub struct BinaryTrie<T> {
    /// The root is first.
    nodes: Vec<Node>,
    key_type: PhantomData<T>,
}

#[derive(Clone, Debug)]
enum Node {
    /// In ascending order. Only copies of one key can pass the limit.
    Bucket(Vec<u64>),
    Fork(Fork),
}

/// Keys that match `key` above `bit`, which chooses between two neighbouring nodes.
#[derive(Clone, Copy, Debug)]
struct Fork {
    key: u64,
    bit: u32,
    len: u32,
    first_child: usize,
}

/// The keys that share some high bits: a run of a bucket, or all below a fork.
#[derive(Clone, Copy)]
enum Part<'a> {
    Run(&'a [u64]),
    Fork(&'a Fork),
}

impl Part<'_> {
    fn len(self) -> usize {
        match self {
            Self::Run(keys) => keys.len(),
            Self::Fork(fork) => fork.len as usize,
        }
    }

    /// A number with the shared bits.
    fn key(self) -> u64 {
        match self {
            Self::Run(keys) => keys.first().copied().unwrap_or(0),
            Self::Fork(fork) => fork.key,
        }
    }
}

impl<T: TryInto<u64> + TryFrom<u64>> BinaryTrie<T> {
    /// An empty trie.
    pub fn new() -> Self {
        Self { nodes: vec![Node::Bucket(Vec::new())], key_type: PhantomData }
    }

    /// How many keys there are, counting each copy.
    #[doc(alias = "size")]
    pub fn len(&self) -> usize {
        self.part(0).len()
    }

    /// Whether there are no keys.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds a copy of `key`.
    #[track_caller]
    pub fn insert(&mut self, key: T) {
        let (key, first_child, mut at) = (bits(key), self.nodes.len(), 0);
        let (bit, children) = loop {
            match &mut self.nodes[at] {
                Node::Fork(fork) => match highest_difference(fork.key, key) {
                    Some(bit) if bit > fork.bit => {
                        let (old, new) = (Node::Fork(*fork), Node::Bucket(vec![key]));
                        break (bit, if side(key, bit) == 0 { [new, old] } else { [old, new] });
                    }
                    _ => {
                        fork.len += 1;
                        at = fork.first_child + side(key, fork.bit);
                    }
                },
                Node::Bucket(keys) => {
                    keys.insert(keys.partition_point(|&other| other <= key), key);
                    if keys.len() <= BUCKET_LIMIT {
                        return;
                    }
                    let Some((bit, runs)) = split_run(keys) else { return };
                    break (bit, runs.map(|run| Node::Bucket(run.to_vec())));
                }
            }
        };
        self.nodes.extend(children);
        let len = (self.part(first_child).len() + self.part(first_child + 1).len()) as u32;
        self.nodes[at] = Node::Fork(Fork { key, bit, len, first_child });
    }

    /// Removes one copy of `key`, and tells whether there was one.
    #[doc(alias = "erase")]
    #[track_caller]
    pub fn remove(&mut self, key: T) -> bool {
        let (key, mut at) = (bits(key), 0);
        let Some(last_copy) = self.places(key).next_back() else { return false };
        loop {
            match &mut self.nodes[at] {
                Node::Fork(fork) => {
                    fork.len -= 1;
                    at = fork.first_child + side(key, fork.bit);
                }
                Node::Bucket(keys) => {
                    keys.remove(last_copy);
                    return true;
                }
            }
        }
    }

    /// How many copies of `key` there are.
    #[track_caller]
    pub fn count(&self, key: T) -> usize {
        self.places(bits(key)).len()
    }

    /// Whether `key` is present.
    #[track_caller]
    pub fn contains(&self, key: T) -> bool {
        self.count(key) > 0
    }

    /// The least `key ^ mask`. To get the key, xor with `mask` again.
    #[doc(alias("xor_min", "min_element"))]
    #[track_caller]
    pub fn min_xor(&self, mask: T) -> Option<T> {
        self.kth_xor(mask, 0)
    }

    /// The greatest `key ^ mask`.
    #[doc(alias("xor_max", "max_element"))]
    #[track_caller]
    pub fn max_xor(&self, mask: T) -> Option<T> {
        self.kth_xor(mask, self.len().saturating_sub(1))
    }

    /// The `key ^ mask` that has `k` before it in ascending order.
    #[doc(alias = "kth_element")]
    #[track_caller]
    pub fn kth_xor(&self, mask: T, mut k: usize) -> Option<T> {
        let (mask, mut part) = (bits(mask), self.part(0));
        if k >= part.len() {
            return None;
        }
        while let Some((bit, halves)) = self.split(part) {
            part = halves[side(mask, bit)];
            if k >= part.len() {
                (k, part) = (k - part.len(), halves[side(!mask, bit)]);
            }
        }
        T::try_from(part.key() ^ mask).ok()
    }

    /// How many keys have `key ^ mask < bound`.
    #[track_caller]
    pub fn count_xor_below(&self, mask: T, bound: T) -> usize {
        let (mask, bound) = (bits(mask), bits(bound));
        let (mut part, mut count) = (self.part(0), 0);
        while let Some((bit, halves)) = self.split(part) {
            if highest_difference(part.key() ^ mask, bound) > Some(bit) {
                break;
            }
            count += side(bound, bit) * halves[side(mask, bit)].len();
            part = halves[side(mask ^ bound, bit)];
        }
        // The keys that are left all fall on one side of the bound.
        count + if part.key() ^ mask < bound { part.len() } else { 0 }
    }

    /// Where the copies of `key` are in their bucket.
    fn places(&self, key: u64) -> Range<usize> {
        let mut at = 0;
        loop {
            match &self.nodes[at] {
                Node::Fork(fork) => at = fork.first_child + side(key, fork.bit),
                Node::Bucket(keys) => {
                    let start = keys.partition_point(|&other| other < key);
                    return start..keys.partition_point(|&other| other <= key);
                }
            }
        }
    }

    fn part(&self, node: usize) -> Part<'_> {
        match &self.nodes[node] {
            Node::Bucket(keys) => Part::Run(keys),
            Node::Fork(fork) => Part::Fork(fork),
        }
    }

    /// The next bit that parts the keys, if any does, and those with a 0 and a 1 there.
    #[inline]
    fn split<'a>(&'a self, part: Part<'a>) -> Option<(u32, [Part<'a>; 2])> {
        match part {
            Part::Run(keys) => split_run(keys).map(|(bit, runs)| (bit, runs.map(Part::Run))),
            Part::Fork(&Fork { bit, first_child, .. }) => {
                Some((bit, [self.part(first_child), self.part(first_child + 1)]))
            }
        }
    }
}

#[inline]
fn split_run(keys: &[u64]) -> Option<(u32, [&[u64]; 2])> {
    let bit = highest_difference(*keys.first()?, *keys.last()?)?;
    let (zeros, ones) = keys.split_at(keys.partition_point(|&key| side(key, bit) == 0));
    Some((bit, [zeros, ones]))
}

#[inline]
fn highest_difference(a: u64, b: u64) -> Option<u32> {
    (a ^ b).checked_ilog2()
}

#[inline]
fn side(key: u64, bit: u32) -> usize {
    (key >> bit & 1) as usize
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
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = T>>(keys: I) -> Self {
        let mut trie = Self::new();
        trie.extend(keys);
        trie
    }
}

impl<T: TryInto<u64> + TryFrom<u64>> From<Vec<T>> for BinaryTrie<T> {
    #[track_caller]
    fn from(keys: Vec<T>) -> Self {
        Self::from_iter(keys)
    }
}

impl<T: TryInto<u64> + TryFrom<u64>> Extend<T> for BinaryTrie<T> {
    #[track_caller]
    fn extend<I: IntoIterator<Item = T>>(&mut self, keys: I) {
        for key in keys {
            self.insert(key);
        }
    }
}
