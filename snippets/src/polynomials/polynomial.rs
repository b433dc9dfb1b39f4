//! Polynomials of residues: value, derivative, division with remainder, and a product of many.
//!
//! A polynomial is a slice of coefficients, lowest first. Any modulus will do.
//!
//! - Also called: Horner's rule, polynomial long division, polynomial mod
//! - Cost: O(n) a value or derivative, O(n log n) a division, O(n log² n) a product of many
//! - Verified by: tests only
//!
//! ```
//! use snippets::{modint::ModInt, polynomial};
//!
//! type Mint = ModInt<998_244_353>;
//! let f = polynomial::product((1..=3).map(|k| [k, 1].map(Mint::new)));
//! assert_eq!(f, [6, 11, 6, 1].map(Mint::new));
//! assert_eq!(polynomial::evaluate(&f, 10), Mint::new(11 * 12 * 13));
//! let (quotient, remainder) = polynomial::div_rem(&f, &[-10, 1].map(Mint::new));
//! assert_eq!(quotient, [171, 16, 1].map(Mint::new));
//! assert_eq!(remainder, [Mint::new(11 * 12 * 13)]);
//! ```

use super::series_inverse::{inverse, multiply};
use super::{convolution::convolve, modint::ModInt};
use std::{cmp::Reverse, collections::BinaryHeap, mem::take};

/// The value of `f` at `x`, a residue or an integer.
#[doc(alias = "eval")]
pub fn evaluate<const M: u32, const ID: usize>(
    f: &[ModInt<M, ID>],
    x: impl Into<ModInt<M, ID>>,
) -> ModInt<M, ID> {
    let x = x.into();
    f.iter().rev().fold(ModInt::default(), |value, &term| value.mul_add(x, term))
}

/// The derivative of `f`, which is one term shorter.
#[doc(alias = "diff")]
pub fn derivative<const M: u32, const ID: usize>(f: &[ModInt<M, ID>]) -> Vec<ModInt<M, ID>> {
    (1..f.len()).map(|degree| f[degree] * degree).collect()
}

/// The quotient and remainder of `a` by `b`, each without leading zeros: 0 is empty. The highest
/// term of `b` that is not 0 must have an inverse.
#[doc(alias = "divmod")]
#[track_caller]
pub fn div_rem<const M: u32, const ID: usize>(
    a: &[ModInt<M, ID>],
    b: &[ModInt<M, ID>],
) -> (Vec<ModInt<M, ID>>, Vec<ModInt<M, ID>>) {
    let (a, b) = (trimmed(a), trimmed(b));
    // Modulo 1 every polynomial is 0, which has an inverse there.
    if ModInt::<M, ID>::modulus() == 1 {
        return (Vec::new(), Vec::new());
    }
    assert!(!b.is_empty(), "the divisor is 0");
    // Read from the top, the remainder comes last and leaves the quotient's terms alone.
    let len = (a.len() + 1).saturating_sub(b.len());
    let from_top = |f: &[ModInt<M, ID>]| Vec::from_iter(f.iter().rev().take(len.max(1)).copied());
    let mut quotient = multiply(&from_top(a), &inverse(&from_top(b), len), len);
    quotient.reverse();

    let multiple = multiply(&quotient, b, b.len() - 1);
    let mut remainder: Vec<_> = a.iter().zip(multiple).map(|(&x, y)| x - y).collect();
    remainder.truncate(trimmed(&remainder).len());
    (quotient, remainder)
}

/// The product of all `factors`: 1 if there are none, and empty if one is.
#[track_caller]
pub fn product<const M: u32, const ID: usize>(
    factors: impl IntoIterator<Item = impl AsRef<[ModInt<M, ID>]>>,
) -> Vec<ModInt<M, ID>> {
    let mut factors: Vec<_> = factors.into_iter().map(|f| f.as_ref().to_vec()).collect();
    // Always joining the two shortest, a term takes part in O(log n) products.
    let mut by_len: BinaryHeap<_> = factors.iter().map(|f| Reverse(f.len())).zip(0..).collect();
    while let Some((_, i)) = by_len.pop() {
        let shortest: Vec<_> = take(&mut factors[i]);
        let Some((_, j)) = by_len.pop() else { return shortest };
        factors[j] = convolve(&shortest, &factors[j]);
        by_len.push((Reverse(factors[j].len()), j));
    }
    vec![ModInt::new(1)]
}

fn trimmed<const M: u32, const ID: usize>(f: &[ModInt<M, ID>]) -> &[ModInt<M, ID>] {
    &f[..f.iter().rposition(|term| term.value() != 0).map_or(0, |top| top + 1)]
}
