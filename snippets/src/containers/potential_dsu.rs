//! Disjoint sets with differences: record `a - b = d` for unknown values, and ask what follows.
//!
//! `T` is a signed integer in which every difference fits, a float, a `ModInt` (modulo 2 for "same
//! or opposite"), or a group of your own with `+`, `-` and a default of zero. That need not be
//! commutative: a difference `d` of `a` from `b` means `a = b + d`. Floats contradict each other
//! only by more than their roundings explain; for measured values, see `relate_within`.
//!
//! - Also called: weighted union-find, union-find with potential, weighted DSU, parity DSU
//! - Cost: amortised O(α(n)) an operation
//! - Verified by: lc-unionfind-with-potential
//!
//! ```
//! use snippets::potential_dsu::PotentialDsu;
//!
//! let mut heights = PotentialDsu::<i64>::new(4);
//! assert!(heights.relate(0, 1, 5) && heights.relate(1, 2, -2));
//! assert!(!heights.relate(0, 2, 4));
//! assert_eq!((heights.difference(2, 0), heights.difference(0, 3)), (Some(-3), None));
//! ```

use std::any::Any;
use std::ops::{Add, Sub};

/// A partition of `0..len` into groups, in each of which all differences are known.
#[doc(alias("WeightedUnionFind", "WeightedDsu"))]
#[derive(Clone, Debug)]
pub struct PotentialDsu<T> {
    nodes: Vec<Node<T>>,
    /// For floats, how far rounding may have moved each offset. Otherwise it is empty.
    errors: Vec<f64>,
    count: usize,
}

#[derive(Clone, Copy, Debug)]
struct Node<T> {
    /// The parent or, at a root, minus the group's size.
    link: i32,
    /// The difference from the parent, and zero at a root.
    offset: T,
}

impl<T: Copy + Default + PartialEq + Add<Output = T> + Sub<Output = T> + 'static> PotentialDsu<T> {
    /// `len` groups of one item each. `len` is below 2³¹.
    #[track_caller]
    pub fn new(len: usize) -> Self {
        assert!(i32::try_from(len).is_ok(), "{len} items are too many: the limit is 2^31 - 1");
        let errors = rounding(T::default()).map_or(Vec::new(), |zero| vec![zero; len]);
        Self { nodes: vec![Node { link: -1, offset: T::default() }; len], errors, count: len }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// How many groups there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Records that the value of `a` minus that of `b` is `difference`, which joins their groups.
    /// If that contradicts what is known, it changes nothing and returns `false`.
    #[doc(alias("join", "union", "unite", "merge"))]
    #[inline]
    #[track_caller]
    pub fn relate(&mut self, a: usize, b: usize, difference: T) -> bool {
        let ((a_root, a_offset), (b_root, b_offset)) = (self.locate(a), self.locate(b));
        let error = rounding(difference).map(|own| own + self.error(a) + self.error(b));
        assert!(error.map_or(true, f64::is_finite), "a difference is infinite or NaN");
        if a_root == b_root {
            let known = T::default() - b_offset + a_offset;
            return match error {
                Some(error) => magnitude(known - difference) <= Some(error),
                None => known == difference,
            };
        }
        let gap = b_offset + difference - a_offset;
        let (large, small, offset) = if self.nodes[a_root].link <= self.nodes[b_root].link {
            (a_root, b_root, T::default() - gap)
        } else {
            (b_root, a_root, gap)
        };
        self.nodes[large].link += self.nodes[small].link;
        self.nodes[small] = Node { link: large as i32, offset };
        if let Some(error) = error {
            self.errors[small] = error;
        }
        self.count -= 1;
        true
    }

    /// The value of `a` minus that of `b`, if they are in one group.
    #[doc(alias = "diff")]
    #[inline]
    #[track_caller]
    pub fn difference(&mut self, a: usize, b: usize) -> Option<T> {
        let ((a_root, a_offset), (b_root, b_offset)) = (self.locate(a), self.locate(b));
        (a_root == b_root).then(|| T::default() - b_offset + a_offset)
    }

    /// The item that stands for the group of `item`, until that group is next joined.
    #[doc(alias("find", "leader"))]
    #[track_caller]
    pub fn root(&mut self, item: usize) -> usize {
        self.locate(item).0
    }

    /// Whether `a` and `b` are in one group.
    #[doc(alias = "connected")]
    #[track_caller]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.root(a) == self.root(b)
    }

    /// How many items the group of `item` has.
    #[track_caller]
    pub fn size(&mut self, item: usize) -> usize {
        let root = self.root(item);
        -self.nodes[root].link as usize
    }

    /// The root of `item`, and the item's difference from it. Halves the path on the way.
    #[inline]
    #[track_caller]
    fn locate(&mut self, mut item: usize) -> (usize, T) {
        assert!(item < self.len(), "index {item} is not in 0..{}", self.len());
        let mut total = T::default();
        while let Ok(parent) = usize::try_from(self.nodes[item].link) {
            let Node { link, offset } = self.nodes[parent];
            let offset = offset + self.nodes[item].offset;
            total = offset + total;
            let Ok(grandparent) = usize::try_from(link) else { return (parent, total) };
            self.nodes[item] = Node { link, offset };
            if let Some(own) = rounding(offset) {
                self.errors[item] += self.errors[parent] + own;
            }
            item = grandparent;
        }
        (item, total)
    }

    /// How far rounding may have moved the difference of a float `item` from its root.
    fn error(&self, mut item: usize) -> f64 {
        let mut error = 0.0;
        while let Ok(parent) = usize::try_from(self.nodes[item].link) {
            error += self.errors[item] + rounding(self.nodes[item].offset).unwrap_or(0.0);
            item = parent;
        }
        error
    }
}

impl PotentialDsu<f64> {
    /// Like [`relate`](Self::relate), but what is known may be off by up to `tolerance`.
    #[track_caller]
    pub fn relate_within(&mut self, a: usize, b: usize, difference: f64, tolerance: f64) -> bool {
        match self.difference(a, b) {
            Some(known) if (known - difference).abs() <= tolerance => true,
            _ => self.relate(a, b, difference),
        }
    }
}

/// The absolute value of a float, and `None` for a type whose sums are exact.
#[inline]
fn magnitude(number: impl Any) -> Option<f64> {
    let number: &dyn Any = &number;
    let single = number.downcast_ref::<f32>().map(|&single| single.into());
    number.downcast_ref().copied().or(single).map(f64::abs)
}

/// How far a few roundings may have moved a float.
#[inline]
fn rounding<T: Any>(number: T) -> Option<f64> {
    let epsilon = if std::mem::size_of::<T>() == 4 { f32::EPSILON.into() } else { f64::EPSILON };
    Some(2.0 * epsilon * magnitude(number)?)
}
