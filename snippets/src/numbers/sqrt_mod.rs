//! Square roots modulo a 64-bit prime.
//!
//! - Also called: Tonelli–Shanks, quadratic residue, discrete square root
//! - Cost: O(log p), and O(k²) more where 2ᵏ divides p - 1
//! - Verified by: lc-sqrt-mod
//!
//! ```
//! use snippets::sqrt_mod::sqrt_mod;
//!
//! assert_eq!((sqrt_mod(10, 13), sqrt_mod(5, 13)), (Some(6), None));
//! ```

use super::montgomery::{Montgomery, Residue};

/// The least `x` with `x * x ≡ value`; the other root is `prime - x`. A modulus that is not prime
/// may get a panic or a false `None`.
#[doc(alias("modsqrt", "mod_sqrt"))]
#[track_caller]
pub fn sqrt_mod(value: u64, prime: u64) -> Option<u64> {
    assert!(prime == 2 || prime > 2 && prime % 2 == 1, "{prime} is not prime");
    if prime == 2 || value % prime == 0 {
        return Some(value % prime);
    }
    let ring = Montgomery::new(prime);
    let twos = (prime - 1).trailing_zeros();
    let value = ring.residue(value);
    let half_power = ring.pow(value, prime >> twos >> 1);
    // `root² == value * error` throughout, and each round lowers the error's order to a lesser
    // power of two.
    let mut root = ring.times(half_power, value);
    let mut error = ring.times(half_power, root);
    let mut order = log_order(&ring, error, twos)?;
    if order > 0 {
        let (mut fix, mut fix_order) = (root_of_unity(&ring, twos), twos);
        while order > 0 {
            fix = (order + 1..fix_order).fold(fix, |fix, _| ring.times(fix, fix));
            root = ring.times(root, fix);
            (fix, fix_order) = (ring.times(fix, fix), order);
            error = ring.times(error, fix);
            order = log_order(&ring, error, order)?;
        }
    }
    let root = ring.value(root);
    Some(root.min(prime - root))
}

/// How many squarings take `x` to 1, if fewer than `limit` do.
fn log_order(ring: &Montgomery, x: Residue, limit: u32) -> Option<u32> {
    let squares = std::iter::successors(Some(x), |&x| Some(ring.times(x, x)));
    (0..limit).zip(squares).find(|&(_, square)| square == ring.one()).map(|(count, _)| count)
}

/// A residue of order 2^`twos`: the right power of any number that is not a square.
#[track_caller]
fn root_of_unity(ring: &Montgomery, twos: u32) -> Residue {
    let prime = ring.modulus();
    let mut powers = (2..).map(|base| ring.pow(ring.residue(base), prime >> twos));
    let root = powers.find(|&power| log_order(ring, power, twos).is_none()).unwrap();
    assert!(ring.pow(root, 1 << (twos - 1)) == ring.residue(prime - 1), "{prime} is not prime");
    root
}
