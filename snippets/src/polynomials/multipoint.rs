//! The values of one polynomial at many points, under any modulus.
//!
//! The value at `p` is the remainder by `x - p`. Remainders are handed down a tree of products of
//! those, so each is about as short as the list of points below it.
//!
//! - Also called: multipoint evaluation, subproduct tree, remainder tree
//! - Cost: O(n log² n), for n terms and n points
//! - Verified by: tests only
//!
//! ```
//! use snippets::{modint::ModInt, multipoint::evaluate_all};
//!
//! type Mint = ModInt<998_244_353>;
//! let values = evaluate_all(&[1, 0, 1].map(Mint::new), &[0, 3, -1].map(Mint::new));
//! assert_eq!(values, [1, 10, 2].map(Mint::new));
//! ```

use super::polynomial::{div_rem, evaluate};
use super::{convolution::convolve, modint::ModInt};

/// The value of `f`, whose lowest term is first, at each of `points`.
#[doc(alias("multipoint_eval", "multipoint_evaluation"))]
#[track_caller]
pub fn evaluate_all<const M: u32, const ID: usize>(
    f: &[ModInt<M, ID>],
    points: &[ModInt<M, ID>],
) -> Vec<ModInt<M, ID>> {
    ProductTree::new(points).evaluate(f)
}

/// Halves the points down to a few, so it is only O(log n) deep.
pub(super) struct ProductTree<'a, const M: u32, const ID: usize> {
    pub(super) points: &'a [ModInt<M, ID>],
    /// The product of `x - p` over the points.
    pub(super) product: Vec<ModInt<M, ID>>,
    pub(super) halves: Option<Box<[Self; 2]>>,
}

impl<'a, const M: u32, const ID: usize> ProductTree<'a, M, ID> {
    /// At up to this many points, Horner's rule is quicker than more divisions.
    const FEW: usize = 32;

    #[track_caller]
    pub(super) fn new(points: &'a [ModInt<M, ID>]) -> Self {
        if points.len() <= Self::FEW {
            let one = ModInt::new(1);
            let product = points.iter().fold(vec![one], |f, &p| convolve(&f, &[-p, one]));
            return Self { points, product, halves: None };
        }
        let (left, right) = points.split_at(points.len() / 2);
        let halves = [Self::new(left), Self::new(right)];
        let product = convolve(&halves[0].product, &halves[1].product);
        Self { points, product, halves: Some(Box::new(halves)) }
    }

    #[track_caller]
    pub(super) fn evaluate(&self, f: &[ModInt<M, ID>]) -> Vec<ModInt<M, ID>> {
        match self.halves.as_deref() {
            Some([left, right]) if f.len() > Self::FEW => {
                let mut values = left.evaluate(&div_rem(f, &left.product).1);
                values.extend(right.evaluate(&div_rem(f, &right.product).1));
                values
            }
            _ => self.points.iter().map(|&point| evaluate(f, point)).collect(),
        }
    }
}
