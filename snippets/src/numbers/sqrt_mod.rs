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

use super::factoring::is_prime;
use super::montgomery::{Montgomery, Residue};

/// The least `x` with `x * x ≡ value`; the other root is `prime - x`.
///
/// A modulus that is not prime panics, unless it has no small factor and passes for a prime with
/// this value. Then `None` is still true, and a root is a root, if not always the least.
#[doc(alias("modsqrt", "mod_sqrt"))]
#[track_caller]
pub fn sqrt_mod(value: u64, prime: u64) -> Option<u64> {
    // A full test would take longer than the root does.
    let least_factor = [2, 3, 5, 7].into_iter().find(|small| prime % small == 0);
    assert!(prime > 1 && least_factor.unwrap_or(prime) == prime, "{prime} is not prime");
    debug_assert!(is_prime(prime), "{prime} is not prime");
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
    let mut order = log_order(&ring, error, twos);
    if order == twos {
        return None;
    } else if order > 0 {
        let (mut fix, mut fix_order) = (root_of_unity(&ring, twos), twos);
        while order > 0 {
            fix = (order + 1..fix_order).fold(fix, |fix, _| ring.times(fix, fix));
            root = ring.times(root, fix);
            (fix, fix_order) = (ring.times(fix, fix), order);
            error = ring.times(error, fix);
            order = log_order(&ring, error, order - 1);
        }
    }
    let root = ring.value(root);
    Some(root.min(prime - root))
}

/// How many squarings take `x` to 1. Under a prime at most `limit` do, and the last is of -1, as in
/// Miller and Rabin's test. That makes Euler's criterion a proof under any modulus.
#[track_caller]
fn log_order(ring: &Montgomery, mut x: Residue, limit: u32) -> u32 {
    if x == ring.one() {
        return 0;
    }
    let minus_one = ring.minus(Residue::default(), ring.one());
    for squarings in 0..limit {
        if x == minus_one {
            return squarings + 1;
        }
        x = ring.times(x, x);
    }
    panic!("{} is not prime", ring.modulus())
}

/// A residue of order 2^`twos`: the right power of any number that is not a square.
#[track_caller]
fn root_of_unity(ring: &Montgomery, twos: u32) -> Residue {
    let mut base = 2;
    loop {
        let power = ring.pow(ring.residue(base), ring.modulus() >> twos);
        if log_order(ring, power, twos) == twos {
            return power;
        }
        base += 1;
    }
}
