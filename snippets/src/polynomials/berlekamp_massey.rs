//! The shortest linear recurrence that given terms obey, modulo a prime.
//!
//! The first 2d terms are enough to find a recurrence of d coefficients.
//!
//! - Also called: Berlekamp–Massey, BM, find linear recurrence, LFSR
//! - Cost: O(n d), for n terms and d coefficients
//! - Verified by: lc-find-linear-recurrence
//! - Trick: reducing a dot product only once saves 64% on lc-find-linear-recurrence
//!
//! ```
//! use snippets::{berlekamp_massey::berlekamp_massey, modint::ModInt};
//!
//! type Mint = ModInt<1_000_000_007>;
//! let pell = [0, 1, 2, 5, 12, 29].map(Mint::new);
//! let coefficients = berlekamp_massey(&pell);
//! assert_eq!(coefficients, [2, 1].map(Mint::new));
//! assert_eq!(snippets::linear_recurrence::kth_term(&pell, &coefficients, 7), Mint::new(169));
//! ```

use super::{modint::ModInt, residue_rows::add_scaled, simd::vectorised};

/// The fewest `c` such that `terms[i] = c[0] · terms[i - 1] + c[1] · terms[i - 2] + …` for every
/// `i` from `c.len()`. The last of them may be 0.
#[track_caller]
pub fn berlekamp_massey<const M: u32, const ID: usize>(
    terms: &[ModInt<M, ID>],
) -> Vec<ModInt<M, ID>> {
    let backwards: Vec<_> = terms.iter().rev().copied().collect();
    // The weights under which a term and those before it sum to 0.
    let mut weights = vec![ModInt::new(1)];
    // The weights before they last grew, how many terms ago that was, and 1 / their error then.
    let (mut old, mut age, mut over_old_error) = (weights.clone(), 0, ModInt::<M, ID>::new(1));
    for latest in (0..terms.len()).rev() {
        age += 1;
        let error = dot_product(&weights, &backwards[latest..]);
        if error.value() == 0 {
            continue;
        }
        // Shifted by their age, the old weights sum to 0 at every term but this one.
        let factor = -error * over_old_error;
        if age + old.len() <= weights.len() {
            add_scaled(&mut weights[age..], factor, &old);
        } else {
            let outgrown = weights.clone();
            weights.resize(age + old.len(), ModInt::default());
            add_scaled(&mut weights[age..], factor, &old);
            (old, age, over_old_error) = (outgrown, 0, error.inverse());
        }
    }
    weights[1..].iter().map(|&weight| -weight).collect()
}

/// Sums the products' halves apart, so that nothing overflows or is reduced until the end.
fn dot_product<const M: u32, const ID: usize>(
    a: &[ModInt<M, ID>],
    b: &[ModInt<M, ID>],
) -> ModInt<M, ID> {
    let (low, high) = vectorised(
        #[inline(always)]
        || {
            let (mut low, mut high) = (0, 0);
            for (x, y) in a.iter().zip(b) {
                let product = u64::from(x.value()) * u64::from(y.value());
                low += product % (1 << 32);
                high += product >> 32;
            }
            (low, high)
        },
    );
    ModInt::new(high) * (1u64 << 32) + low
}
