//! All the xors of a set of 64-bit numbers: membership, greatest, least and k-th.
//!
//! - Also called: linear basis, Gaussian elimination over GF(2), maximum xor subset
//! - Cost: O(64) an operation
//! - Verified by: tests only
//!
//! ```
//! use snippets::xor_basis::XorBasis;
//!
//! let mut basis = XorBasis::from_iter([0b110, 0b011]);
//! assert!(!basis.insert(0b101));
//! assert_eq!((basis.len(), basis.max(), basis.kth(1)), (2, 0b110, Some(0b011)));
//! assert_eq!((basis.contains(1), basis.max_xor(1)), (false, 0b111));
//! ```

/// The xors of all subsets of what was inserted. The empty subset counts, so 0 is one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct XorBasis {
    /// Ascending, and none has the highest bit of another.
    vectors: Vec<u64>,
}

impl XorBasis {
    /// A basis of nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `value`, and tells whether it was not yet one of the xors.
    #[doc(alias("add", "push"))]
    pub fn insert(&mut self, value: u64) -> bool {
        let fresh = self.min_xor(value);
        if fresh > 0 {
            self.vectors.iter_mut().for_each(|vector| *vector = (*vector ^ fresh).min(*vector));
            self.vectors.insert(self.vectors.partition_point(|&vector| vector < fresh), fresh);
        }
        fresh > 0
    }

    /// Whether `value` is one of the xors.
    pub fn contains(&self, value: u64) -> bool {
        self.min_xor(value) == 0
    }

    /// The greatest of the xors.
    pub fn max(&self) -> u64 {
        self.max_xor(0)
    }

    /// The greatest that `value` becomes with one of the xors.
    pub fn max_xor(&self, value: u64) -> u64 {
        !self.min_xor(!value)
    }

    /// The least that `value` becomes with one of the xors.
    pub fn min_xor(&self, value: u64) -> u64 {
        self.vectors.iter().fold(value, |least, vector| least.min(least ^ vector))
    }

    /// The xor that has `k` lesser ones.
    #[doc(alias = "nth")]
    pub fn kth(&self, k: u64) -> Option<u64> {
        let chosen = self.vectors.iter().enumerate().filter(|(bit, _)| k >> bit & 1 == 1);
        (u128::from(k) < 1 << self.len()).then(|| chosen.fold(0, |xor, (_, vector)| xor ^ vector))
    }

    /// The rank: there are 2 to this power of different xors.
    #[doc(alias = "rank")]
    pub fn len(&self) -> usize {
        self.vectors.len()
    }

    /// Whether 0 is the only xor.
    pub fn is_empty(&self) -> bool {
        self.vectors.is_empty()
    }

    /// The basis itself, ascending. To merge two, extend one with the other's.
    pub fn iter(&self) -> std::iter::Copied<std::slice::Iter<'_, u64>> {
        self.vectors.iter().copied()
    }
}

impl Extend<u64> for XorBasis {
    fn extend<I: IntoIterator<Item = u64>>(&mut self, values: I) {
        for value in values {
            self.insert(value);
        }
    }
}

impl FromIterator<u64> for XorBasis {
    fn from_iter<I: IntoIterator<Item = u64>>(values: I) -> Self {
        let mut basis = Self::new();
        basis.extend(values);
        basis
    }
}
