//! Lagrange interpolation: the polynomial through given points, or just its value at one more.
//!
//! Through n points there is one polynomial of n terms. The differences of their `x` need
//! inverses, as distinct residues of a prime have.
//!
//! - Also called: polynomial interpolation, sum of k-th powers
//! - Cost: O(n log² n) for the polynomial; O(n) for a value, from points at 0, 1, 2…
//! - Verified by: tests only
//!
//! ```
//! use snippets::lagrange::{extrapolate, interpolate};
//! use snippets::modint::ModInt;
//!
//! type Mint = ModInt<1_000_000_007>;
//! // 1² + 2² + … + x² has degree 3, so four values fix it.
//! assert_eq!(extrapolate(&[0, 1, 5, 14].map(Mint::new), 100), Mint::new(338_350));
//! let points = [(1, 2), (3, 10), (-2, 5)].map(|(x, y)| (Mint::new(x), Mint::new(y)));
//! assert_eq!(interpolate(&points), [1, 0, 1].map(Mint::new));
//! ```

use super::{binomial::Binomials, convolution::convolve, modint::ModInt};
use super::{multipoint::ProductTree, polynomial::derivative};

/// The value at `x`, a residue or an integer, of the polynomial that is `values[i]` at each `i`.
#[track_caller]
pub fn extrapolate<const M: u32, const ID: usize>(
    values: &[ModInt<M, ID>],
    x: impl Into<ModInt<M, ID>>,
) -> ModInt<M, ID> {
    let (count, modulus) = (values.len(), ModInt::<M, ID>::modulus());
    assert!(
        count <= modulus as usize || modulus == 1,
        "{count} points cannot differ modulo {modulus}"
    );
    let (x, last) = (x.into(), count.saturating_sub(1));
    let table = Binomials::<ModInt<M, ID>>::new(last);
    // Each value's weight is the product of (x - j) / (i - j) over every other j. Those before i
    // are gathered in `earlier`, and those after it multiply the sum as they come.
    let (mut sum, mut earlier) = (ModInt::default(), ModInt::new(1));
    for (i, &value) in values.iter().enumerate() {
        let term = value * earlier * table.inverse_factorial(i) * table.inverse_factorial(last - i);
        sum = sum * (x - i) + if (last - i) % 2 == 0 { term } else { -term };
        earlier *= x - i;
    }
    sum
}

/// The coefficients, lowest first, of the polynomial through each `(x, y)`: as many as the points.
#[track_caller]
pub fn interpolate<const M: u32, const ID: usize>(
    points: &[(ModInt<M, ID>, ModInt<M, ID>)],
) -> Vec<ModInt<M, ID>> {
    let xs: Vec<_> = points.iter().map(|&(x, _)| x).collect();
    let tree = ProductTree::new(&xs);
    // At each x, the slope of the whole product is the product of its differences from the others.
    let mut weights = tree.evaluate(&derivative(&tree.product));
    for (weight, &(x, y)) in weights.iter_mut().zip(points) {
        assert!(weight.value() != 0 || ModInt::<M, ID>::modulus() == 1, "x = {x} is repeated");
        *weight = y * weight.inverse();
    }
    weighted_sum(&tree, &weights)
}

/// The sum over the tree's points `p` of `weight · product / (x - p)`.
fn weighted_sum<const M: u32, const ID: usize>(
    tree: &ProductTree<M, ID>,
    weights: &[ModInt<M, ID>],
) -> Vec<ModInt<M, ID>> {
    if let Some([left, right]) = tree.halves.as_deref() {
        let (left_weights, right_weights) = weights.split_at(left.points.len());
        let from_left = convolve(&weighted_sum(left, left_weights), &right.product);
        let from_right = convolve(&weighted_sum(right, right_weights), &left.product);
        return from_left.into_iter().zip(from_right).map(|(x, y)| x + y).collect();
    }
    let mut sum = vec![ModInt::default(); weights.len()];
    for (&point, &weight) in tree.points.iter().zip(weights) {
        // Synthetic division gives the quotient's terms from the top.
        let mut quotient_term = ModInt::default();
        for (total, &term) in sum.iter_mut().zip(&tree.product[1..]).rev() {
            quotient_term = quotient_term.mul_add(point, term);
            *total = quotient_term.mul_add(weight, *total);
        }
    }
    sum
}
