//! A fast `HashMap` and `HashSet` that crafted keys cannot slow, with std's interface.
//!
//! They are std's tables with a cheaper hash function, and have std's methods through `Deref`.
//! Each table draws a secret seed, so no test prepared beforehand can make keys collide, and the
//! order of iteration differs from run to run. The hash is no source of secrets.
//!
//! - Also called: hash table, dictionary, unordered_map, FxHashMap, custom hash, anti-hash
//! - Cost: expected O(1) an operation, and one multiplication for each eight bytes of a key
//! - Verified by: lc-aho-corasick
//! - Trick: the cheaper hash saves 49% on lc-discrete-logarithm-mod
//!
//! ```
//! use snippets::hash::{HashMap, HashSet};
//!
//! let mut visits = HashMap::new();
//! for cell in [(0, 1), (2, 2), (0, 1)] {
//!     *visits.entry(cell).or_insert(0) += 1;
//! }
//! assert_eq!(visits[&(0, 1)], 2);
//!
//! let words: HashSet<_> = "to be or not to be".split(' ').collect();
//! assert_eq!((words.len(), words.contains("or")), (4, true));
//! ```

use super::fast_hasher::FastHasher;
use std::borrow::Borrow;
use std::collections::{self, hash_map, hash_set};
use std::fmt::{self, Debug, Formatter};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Deref, DerefMut, Index, Sub};

/// Std's map with a [`FastHasher`]. Unlike an alias, it has `new` and `with_capacity`.
#[doc(alias("FxHashMap", "unordered_map", "gp_hash_table"))]
#[derive(Clone)]
pub struct HashMap<K, V>(collections::HashMap<K, V, FastHasher>);

/// Std's set with a [`FastHasher`].
#[doc(alias("FxHashSet", "unordered_set"))]
#[derive(Clone)]
pub struct HashSet<K>(collections::HashSet<K, FastHasher>);

/// What `Deref` cannot pass on to the table of std that a map or set wraps.
macro_rules! wrap_table {
    ($Table:ident<$($T:ident),+> of $Item:ty, in $module:ident) => {
        impl<$($T),+> $Table<$($T),+> {
            /// An empty table, which allocates nothing yet.
            pub fn new() -> Self {
                Self::with_capacity(0)
            }

            /// An empty table with room for `capacity` keys.
            pub fn with_capacity(capacity: usize) -> Self {
                Self(collections::$Table::with_capacity_and_hasher(capacity, FastHasher::default()))
            }
        }

        impl<$($T),+> Default for $Table<$($T),+> {
            fn default() -> Self {
                Self::new()
            }
        }

        impl<$($T),+> Deref for $Table<$($T),+> {
            type Target = collections::$Table<$($T),+, FastHasher>;

            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }

        impl<$($T),+> DerefMut for $Table<$($T),+> {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.0
            }
        }

        impl<$($T: Debug),+> Debug for $Table<$($T),+> {
            fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }

        impl<$($T: PartialEq),+> PartialEq for $Table<$($T),+> where K: Hash + Eq {
            fn eq(&self, other: &Self) -> bool {
                self.0 == other.0
            }
        }

        impl<$($T: Eq),+> Eq for $Table<$($T),+> where K: Hash {}

        impl<$($T),+> FromIterator<$Item> for $Table<$($T),+> where K: Hash + Eq {
            fn from_iter<I: IntoIterator<Item = $Item>>(items: I) -> Self {
                Self(items.into_iter().collect())
            }
        }

        impl<$($T),+, const N: usize> From<[$Item; N]> for $Table<$($T),+> where K: Hash + Eq {
            fn from(items: [$Item; N]) -> Self {
                Self::from_iter(items)
            }
        }

        impl<$($T),+, A> Extend<A> for $Table<$($T),+>
        where
            collections::$Table<$($T),+, FastHasher>: Extend<A>,
        {
            fn extend<I: IntoIterator<Item = A>>(&mut self, items: I) {
                self.0.extend(items);
            }
        }

        impl<$($T),+> IntoIterator for $Table<$($T),+> {
            type Item = $Item;
            type IntoIter = $module::IntoIter<$($T),+>;

            fn into_iter(self) -> Self::IntoIter {
                self.0.into_iter()
            }
        }

        impl<'a, $($T),+> IntoIterator for &'a $Table<$($T),+> {
            type Item = <Self::IntoIter as Iterator>::Item;
            type IntoIter = $module::Iter<'a, $($T),+>;

            fn into_iter(self) -> Self::IntoIter {
                self.0.iter()
            }
        }
    };
}

wrap_table!(HashMap<K, V> of (K, V), in hash_map);
wrap_table!(HashSet<K> of K, in hash_set);

// Through `DerefMut`, an argument could not read the table, as in `ids.insert(key, ids.len())`.
impl<K: Hash + Eq, V> HashMap<K, V> {
    /// Sets the value of `key`, and returns the one it had.
    #[inline]
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        self.0.insert(key, value)
    }

    /// The place of `key`, to read, fill or change.
    #[inline]
    pub fn entry(&mut self, key: K) -> hash_map::Entry<'_, K, V> {
        self.0.entry(key)
    }

    /// The keys, in any order.
    pub fn into_keys(self) -> hash_map::IntoKeys<K, V> {
        self.0.into_keys()
    }

    /// The values, in any order.
    pub fn into_values(self) -> hash_map::IntoValues<K, V> {
        self.0.into_values()
    }
}

impl<K: Hash + Eq> HashSet<K> {
    /// Adds `key`, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, key: K) -> bool {
        self.0.insert(key)
    }
}

impl<K: Hash + Eq + Borrow<Q>, Q: Hash + Eq + ?Sized, V> Index<&Q> for HashMap<K, V> {
    type Output = V;

    #[inline]
    #[track_caller]
    fn index(&self, key: &Q) -> &V {
        self.get(key).expect("the key is not in the map")
    }
}

impl<'a, K, V> IntoIterator for &'a mut HashMap<K, V> {
    type Item = (&'a K, &'a mut V);
    type IntoIter = hash_map::IterMut<'a, K, V>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter_mut()
    }
}

macro_rules! set_operators {
    ($($Operator:ident $method:ident),+) => {$(
        impl<K: Hash + Eq + Clone> $Operator for &HashSet<K> {
            type Output = HashSet<K>;

            fn $method(self, other: Self) -> HashSet<K> {
                HashSet($Operator::$method(&self.0, &other.0))
            }
        }
    )+};
}

set_operators!(BitAnd bitand, BitOr bitor, BitXor bitxor, Sub sub);
