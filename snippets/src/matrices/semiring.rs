//! What a matrix can hold: numbers, residues, `bool`, min-plus and max-plus costs, or your own type.
//!
//! Integers and costs panic where they would overflow.
//!
//! - Also called: tropical, min-plus, max-plus
//! - Cost: O(1) an operation
//! - Verified by: lc-matrix-product
//!
//! ```
//! use snippets::{matrix::Matrix, semiring::MinPlus};
//!
//! // The cheapest walk of exactly three edges.
//! let mut costs = Matrix::zeros(2, 2);
//! for (from, to, cost) in [(0, 1, 5), (1, 0, 2)] {
//!     costs[from][to] = MinPlus(cost);
//! }
//! let walks = costs.pow(3);
//! assert_eq!((walks[0][1].cost(), walks[0][0].cost()), (Some(12), None));
//! ```

use super::simd::vectorised;

/// A sum that commutes and a product that distributes over it, both associative.
pub trait Semiring: Clone {
    /// What changes no sum, and is any product with it.
    fn zero() -> Self;

    /// What changes no product.
    fn one() -> Self;

    /// The sum.
    fn plus(&self, other: &Self) -> Self;

    /// The product.
    fn times(&self, other: &Self) -> Self;

    /// Adds `factor` times `other` to `row`. A type may know a quicker way.
    #[inline(always)]
    fn add_scaled(row: &mut [Self], factor: &Self, other: &[Self]) {
        for (sum, term) in row.iter_mut().zip(other) {
            *sum = sum.plus(&factor.times(term));
        }
    }

    /// Turns `zeros` into the product of `a` and `b`, which has `columns` columns. Each is laid out
    /// row by row, and none is empty. A type may know a quicker way.
    fn multiply_matrices(a: &[Self], b: &[Self], columns: usize, zeros: &mut [Self]) {
        vectorised(
            #[inline(always)]
            || {
                for (row, factors) in zeros.chunks_mut(columns).zip(a.chunks(b.len() / columns)) {
                    for (factor, other) in factors.iter().zip(b.chunks(columns)) {
                        Self::add_scaled(row, factor, other);
                    }
                }
            },
        );
    }
}

/// The cost of a way, where a sum takes the cheaper and a product joins two end to end. Its zero,
/// `i64::MAX`, is no way at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MinPlus(pub i64);

/// As [`MinPlus`], but a sum takes the dearer. Its zero is `i64::MIN`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MaxPlus(pub i64);

impl MinPlus {
    /// The cost, if there is a way.
    #[inline]
    pub fn cost(self) -> Option<i64> {
        (self != Self::zero()).then_some(self.0)
    }
}

impl MaxPlus {
    /// The cost, if there is a way.
    #[inline]
    pub fn cost(self) -> Option<i64> {
        (self != Self::zero()).then_some(self.0)
    }
}

/// The cost of two ways end to end, or else `no_way`.
#[inline]
fn joined(a: Option<i64>, b: Option<i64>, no_way: i64) -> i64 {
    a.zip(b).map_or(no_way, |(a, b)| fitting(a.checked_add(b).filter(|&sum| sum != no_way)))
}

#[inline]
fn fitting<T>(result: Option<T>) -> T {
    result.expect("a matrix entry overflows")
}

/// Takes the types, their zero and one, and closures for the sum and the product.
macro_rules! semiring {
    ($($Type:ty)+: $zero:expr, $one:expr, $plus:expr, $times:expr) => {$(
        impl Semiring for $Type {
            #[inline]
            fn zero() -> Self {
                $zero
            }

            #[inline]
            fn one() -> Self {
                $one
            }

            #[inline]
            fn plus(&self, other: &Self) -> Self {
                $plus(*self, *other)
            }

            #[inline]
            fn times(&self, other: &Self) -> Self {
                $times(*self, *other)
            }
        }
    )+};
}

semiring!(u32 u64 u128 usize i32 i64 i128: 0, 1,
    |a: Self, b| fitting(a.checked_add(b)),
    |a: Self, b| fitting(a.checked_mul(b)));
semiring!(f64: 0.0, 1.0, |a, b| a + b, |a, b| a * b);
semiring!(bool: false, true, |a, b| a | b, |a, b| a & b);
semiring!(MinPlus: Self(i64::MAX), Self(0),
    |a: Self, b: Self| Self(a.0.min(b.0)),
    |a: Self, b: Self| Self(joined(a.cost(), b.cost(), i64::MAX)));
semiring!(MaxPlus: Self(i64::MIN), Self(0),
    |a: Self, b: Self| Self(a.0.max(b.0)),
    |a: Self, b: Self| Self(joined(a.cost(), b.cost(), i64::MIN)));

mod fractions {
    use super::super::fraction::Fraction;

    impl super::Semiring for Fraction {
        fn zero() -> Self {
            0.into()
        }

        fn one() -> Self {
            1.into()
        }

        fn plus(&self, other: &Self) -> Self {
            *self + other
        }

        fn times(&self, other: &Self) -> Self {
            *self * other
        }
    }
}

mod residues {
    use super::super::{modint::ModInt, residue_rows, residue_tiles, winograd};

    impl<const M: u32, const ID: usize> super::Semiring for ModInt<M, ID> {
        fn zero() -> Self {
            Self::default()
        }

        fn one() -> Self {
            Self::new(1)
        }

        fn plus(&self, other: &Self) -> Self {
            *self + other
        }

        fn times(&self, other: &Self) -> Self {
            *self * other
        }

        fn add_scaled(row: &mut [Self], factor: &Self, other: &[Self]) {
            residue_rows::add_scaled(row, *factor, other);
        }

        fn multiply_matrices(a: &[Self], b: &[Self], columns: usize, zeros: &mut [Self]) {
            if winograd::suits(a, b, columns) {
                winograd::multiply(a, b, columns, zeros);
            } else {
                residue_tiles::multiply(a, b, columns, zeros);
            }
        }
    }
}
