//! And, or and xor convolutions: term `k` sums `a[i] · b[j]` wherever `i` and `j` combine to `k`.
//!
//! Terms are residues, `f64`s, or integers of up to 64 bits, for which only the result must fit.
//! With `f64`s, every term errs by a few roundings of `Σ|a| · Σ|b|`, however small it is itself.
//! The result's length is the least power of two that holds both inputs, or 0 if one is empty.
//!
//! - Also called: FWHT, fast Walsh–Hadamard transform, xor convolution
//! - Cost: O(n log n), for up to 2³⁰ terms
//! - Verified by: lc-bitwise-xor-convolution
//!
//! ```
//! use snippets::bitwise_convolution::{convolve_and, convolve_or, convolve_xor};
//!
//! let (a, b) = ([1, 2], [10, 0, 0, 100]);
//! assert_eq!(convolve_and(&a, &b), [130, 200, 0, 0]);
//! assert_eq!(convolve_or(&a, &b), [10, 20, 0, 300]);
//! assert_eq!(convolve_xor(&a, &b), [10, 20, 200, 100]);
//! ```

use super::subset_sums::{along_each_bit, subset_sums, superset_sums};
use super::subset_sums::{undo_subset_sums, undo_superset_sums};
use std::ops::{Add, Sub};

/// Term `k` sums `a[i] · b[j]` wherever `i & j == k`.
#[doc(alias = "and_convolution")]
#[track_caller]
pub fn convolve_and<T: Coefficient>(a: &[T], b: &[T]) -> Vec<T> {
    let mut product = pointwise_product(a, b, superset_sums);
    undo_superset_sums(&mut product);
    T::narrow(product, 1).expect(OVERFLOW)
}

/// Term `k` sums `a[i] · b[j]` wherever `i | j == k`.
#[doc(alias = "or_convolution")]
#[track_caller]
pub fn convolve_or<T: Coefficient>(a: &[T], b: &[T]) -> Vec<T> {
    let mut product = pointwise_product(a, b, subset_sums);
    undo_subset_sums(&mut product);
    T::narrow(product, 1).expect(OVERFLOW)
}

/// Term `k` sums `a[i] · b[j]` wherever `i ^ j == k`. A modulus must be odd.
#[doc(alias = "xor_convolution")]
#[track_caller]
pub fn convolve_xor<T: Coefficient>(a: &[T], b: &[T]) -> Vec<T> {
    let mut product = pointwise_product(a, b, walsh_hadamard);
    walsh_hadamard(&mut product);
    let len = product.len().max(1) as u32;
    T::narrow(product, len).expect(OVERFLOW)
}

/// Makes value `k` the sum of all values `i`, negated where `i & k` has an odd count of bits.
/// Doing it twice multiplies them by their count, which must be a power of two or 0.
#[doc(alias("fwht", "hadamard"))]
#[track_caller]
pub fn walsh_hadamard<T: Copy + Add<Output = T> + Sub<Output = T>>(values: &mut [T]) {
    assert!(values.len().count_ones() <= 1, "the length {} is not a power of two", values.len());
    along_each_bit(values, |x, y| (*x, *y) = (*x + *y, *x - *y));
}

const OVERFLOW: &str = "a coefficient does not fit in its type";

#[track_caller]
fn pointwise_product<T: Coefficient>(
    a: &[T],
    b: &[T],
    transform: fn(&mut [T::Wide]),
) -> Vec<T::Wide> {
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    let len = a.len().max(b.len()).next_power_of_two();
    assert!(len <= 1 << 30, "{len} terms are over the limit, 2^30");
    let [mut a, b] = [a, b].map(|terms| {
        let mut wide: Vec<_> = terms.iter().map(|term| term.widen()).collect();
        wide.resize(len, T::Wide::default());
        transform(&mut wide);
        wide
    });
    for (x, y) in a.iter_mut().zip(b) {
        *x = T::times(*x, y).expect(OVERFLOW);
    }
    a
}

/// A number that can be convolved.
pub trait Coefficient: Copy {
    /// What the transforms work in: it has negatives, and room for sums of 2³⁰ terms.
    type Wide: Copy + Default + Add<Output = Self::Wide> + Sub<Output = Self::Wide>;

    /// The same number.
    fn widen(self) -> Self::Wide;

    /// The product, or `None` if it is too large to be a sum of coefficients.
    fn times(a: Self::Wide, b: Self::Wide) -> Option<Self::Wide>;

    /// Each of `values` over `divisor`, a power of two that divides them; `None` if one overflows.
    fn narrow(values: Vec<Self::Wide>, divisor: u32) -> Option<Vec<Self>>;
}

macro_rules! integer_coefficients {
    ($($Integer:ty)+) => {$(
        impl Coefficient for $Integer {
            type Wide = i128;

            fn widen(self) -> i128 {
                self as i128
            }

            fn times(a: i128, b: i128) -> Option<i128> {
                a.checked_mul(b).filter(|product| product.unsigned_abs() < 1 << (64 + 30))
            }

            fn narrow(values: Vec<i128>, divisor: u32) -> Option<Vec<Self>> {
                values.iter().map(|value| (value >> divisor.ilog2()).try_into().ok()).collect()
            }
        }
    )+};
}

integer_coefficients!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

impl Coefficient for f64 {
    type Wide = Self;

    fn widen(self) -> Self {
        self
    }

    fn times(a: Self, b: Self) -> Option<Self> {
        Some(a * b)
    }

    fn narrow(values: Vec<Self>, divisor: u32) -> Option<Vec<Self>> {
        Some(values.into_iter().map(|value| value / f64::from(divisor)).collect())
    }
}

mod residues {
    use super::super::modint::ModInt;

    impl<const M: u32, const ID: usize> super::Coefficient for ModInt<M, ID> {
        type Wide = Self;

        fn widen(self) -> Self {
            self
        }

        fn times(a: Self, b: Self) -> Option<Self> {
            Some(a * b)
        }

        #[track_caller]
        fn narrow(values: Vec<Self>, divisor: u32) -> Option<Vec<Self>> {
            let reciprocal = Self::new(divisor).inverse();
            Some(values.into_iter().map(|value| value * reciprocal).collect())
        }
    }
}
