//! A counter: how many times each key occurs, as keys come and go.
//!
//! Keys come out in any order, which differs from run to run; `multiset` keeps them sorted.
//!
//! - Also called: frequency map, histogram, bag, unordered multiset
//! - Cost: expected O(1) an operation
//! - Verified by: tests only
//!
//! ```
//! use snippets::counter::Counter;
//!
//! let mut letters: Counter<_> = "banana".chars().collect();
//! assert_eq!((letters.count('a'), letters[&'z']), (3, 0));
//! letters.remove('b');
//! assert_eq!((letters.len(), letters.distinct()), (5, 2));
//! assert_eq!(letters.most_common(), [(&'a', 3), (&'n', 2)]);
//! ```

use super::hash::HashMap;
use std::borrow::Borrow;
use std::cmp::Reverse;
use std::collections::hash_map;
use std::hash::Hash;
use std::ops::Index;

/// Keys with their counts. A key whose count falls to zero is forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counter<K: Hash + Eq> {
    counts: HashMap<K, usize>,
    len: usize,
}

impl<K: Hash + Eq> Counter<K> {
    /// An empty counter.
    pub fn new() -> Self {
        Self { counts: HashMap::new(), len: 0 }
    }

    /// The sum of all counts.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no key.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many different keys there are.
    pub fn distinct(&self) -> usize {
        self.counts.len()
    }

    /// How many times `key` occurs. So says `counter[&key]`.
    #[doc(alias = "get")]
    pub fn count(&self, key: impl Borrow<K>) -> usize {
        self[key.borrow()]
    }

    /// Whether `key` occurs.
    pub fn contains(&self, key: impl Borrow<K>) -> bool {
        self.count(key) > 0
    }

    /// Counts `key` once more.
    #[doc(alias = "add")]
    #[track_caller]
    pub fn insert(&mut self, key: K) {
        self.insert_many(key, 1);
    }

    /// Counts `key` another `times`.
    #[track_caller]
    pub fn insert_many(&mut self, key: K, times: usize) {
        self.len = self.len.checked_add(times).expect("the sum of the counts overflows");
        if times > 0 {
            *self.counts.entry(key).or_insert(0) += times;
        }
    }

    /// Counts `key` once less, and tells whether it was there.
    #[doc(alias = "erase")]
    pub fn remove(&mut self, key: impl Borrow<K>) -> bool {
        self.remove_many(key, 1) == 1
    }

    /// Removes `key` up to `times`, and tells how many times that was.
    pub fn remove_many(&mut self, key: impl Borrow<K>, times: usize) -> usize {
        let removed = match self.counts.get_mut(key.borrow()) {
            Some(count) if *count > times => {
                *count -= times;
                times
            }
            _ => self.counts.remove(key.borrow()).unwrap_or(0),
        };
        self.len -= removed;
        removed
    }

    /// Forgets every key.
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// Each different key.
    pub fn keys(&self) -> hash_map::Keys<'_, K, usize> {
        self.counts.keys()
    }

    /// The count of each different key.
    pub fn values(&self) -> hash_map::Values<'_, K, usize> {
        self.counts.values()
    }

    /// Each key with its count.
    pub fn iter(&self) -> hash_map::Iter<'_, K, usize> {
        self.counts.iter()
    }

    /// Each key with its count, from the most frequent down, and then from the least key up.
    pub fn most_common(&self) -> Vec<(&K, usize)>
    where
        K: Ord,
    {
        let mut counts: Vec<_> = self.iter().map(|(key, &count)| (key, count)).collect();
        counts.sort_unstable_by_key(|&(key, count)| (Reverse(count), key));
        counts
    }
}

impl<K: Hash + Eq> Default for Counter<K> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Hash + Eq + Borrow<Q>, Q: Hash + Eq + ?Sized> Index<&Q> for Counter<K> {
    type Output = usize;

    fn index(&self, key: &Q) -> &usize {
        self.counts.get(key).unwrap_or(&0)
    }
}

impl<K: Hash + Eq> Extend<K> for Counter<K> {
    fn extend<I: IntoIterator<Item = K>>(&mut self, keys: I) {
        keys.into_iter().for_each(|key| self.insert(key));
    }
}

impl<K: Hash + Eq> FromIterator<K> for Counter<K> {
    fn from_iter<I: IntoIterator<Item = K>>(keys: I) -> Self {
        let mut counter = Self::new();
        counter.extend(keys);
        counter
    }
}

impl<K: Hash + Eq, const N: usize> From<[K; N]> for Counter<K> {
    fn from(keys: [K; N]) -> Self {
        Self::from_iter(keys)
    }
}

impl<K: Hash + Eq> IntoIterator for Counter<K> {
    type Item = (K, usize);
    type IntoIter = hash_map::IntoIter<K, usize>;

    fn into_iter(self) -> Self::IntoIter {
        self.counts.into_iter()
    }
}

impl<'a, K: Hash + Eq> IntoIterator for &'a Counter<K> {
    type Item = (&'a K, &'a usize);
    type IntoIter = hash_map::Iter<'a, K, usize>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
