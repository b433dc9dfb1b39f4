//! The coefficients of `f(x + c)`, from those of `f(x)`.
//!
//! By the binomial theorem, `k! · shifted[k]` sums `i! · f[i] · cⁱ⁻ᵏ / (i - k)!`: one convolution.
//!
//! - Also called: Taylor shift, polynomial shift, translate a polynomial
//! - Cost: O(n log n)
//! - Verified by: lc-polynomial-taylor-shift
//!
//! ```
//! use snippets::{modint::ModInt, taylor_shift::taylor_shift};
//!
//! type Mint = ModInt<998_244_353>;
//! // (x - 3)² + 1
//! assert_eq!(taylor_shift(&[1, 0, 1].map(Mint::new), -3), [10, -6, 1].map(Mint::new));
//! ```

use super::{binomial::Binomials, convolution::convolve, modint::ModInt};

/// `f(x + c)`, lowest term first like `f`, and as long. `c` is a residue or an integer. Every number
/// below the length of `f` needs an inverse, as under a prime modulus that is no less.
#[track_caller]
pub fn taylor_shift<const M: u32, const ID: usize>(
    f: &[ModInt<M, ID>],
    c: impl Into<ModInt<M, ID>>,
) -> Vec<ModInt<M, ID>> {
    let (len, modulus, c) = (f.len(), ModInt::<M, ID>::modulus(), c.into());
    let fits = len <= modulus as usize || modulus == 1;
    assert!(fits, "{len} terms need a division by the modulus, {modulus}");
    let table = Binomials::<ModInt<M, ID>>::new(len.saturating_sub(1));
    let from_top = Vec::from_iter((0..len).rev().map(|i| f[i] * table.factorial(i)));
    let powers = std::iter::successors(Some(ModInt::new(1)), |power| Some(c * power));
    let weights = (0..len).zip(powers).map(|(i, power)| table.inverse_factorial(i) * power);
    let sums = convolve(&from_top, &Vec::from_iter(weights));
    (0..len).map(|k| sums[len - 1 - k] * table.inverse_factorial(k)).collect()
}
