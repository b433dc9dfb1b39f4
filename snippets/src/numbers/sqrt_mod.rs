//! Square roots modulo a 64-bit prime.
//!
//! Under a prime of the form 4k + 3 the root is a power. Under the others it is a term of a Lucas
//! sequence, by Müller's form of Cipolla's method, which the twos in p - 1 do not slow.
//!
//! - Also called: Tonelli–Shanks, Cipolla, quadratic residue, discrete square root
//! - Cost: O(log p)
//! - Verified by: lc-sqrt-mod
//! - Trick: against Tonelli and Shanks's method it saves 48% on lc-sqrt-mod, under 998244353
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
    let value = value % prime;
    if value < 2 {
        return Some(value);
    } else if is_no_square(value, prime) {
        return None;
    }
    let ring = Montgomery::new(prime);
    let value = ring.residue(value);
    let root = if prime % 4 == 3 { ring.pow(value, prime / 4 + 1) } else { muller(&ring, value) };
    assert!(ring.times(root, root) == value, "{prime} is not prime");
    let root = ring.value(root);
    Some(root.min(prime - root))
}

/// Whether the Jacobi symbol is -1, by quadratic reciprocity. Under any odd modulus that proves
/// that `value` is no square.
fn is_no_square(mut value: u64, mut modulus: u64) -> bool {
    // Bit 1 counts the changes of sign.
    let mut flips = 0;
    while value > 0 {
        let twos = value.trailing_zeros();
        value >>= twos;
        // A two changes it under a modulus of 8k ± 3, and a swap does if both are 4k + 3.
        flips ^= u64::from(twos << 1) & (modulus ^ modulus >> 1);
        flips ^= if value < modulus { value & modulus } else { 0 };
        (value, modulus) = (value.abs_diff(modulus), value.min(modulus));
    }
    modulus == 1 && flips & 2 != 0
}

/// A root of a `square` under a prime p of the form 4k + 1.
///
/// Let u be t times that root, with u² - 4 no square. Then `x + 1/x = u` has a solution in the field
/// of p² elements, with `x^((p + 1) / 2) = ±1`. So `x²ᵏ + 1/x²ᵏ` is ±u, and needs only u².
#[track_caller]
fn muller(ring: &Montgomery, square: Residue) -> Residue {
    let prime = ring.modulus();
    let (two, mut t) = (ring.residue(2), 1);
    let first = loop {
        let first = ring.minus(ring.times(square, ring.residue(t * t)), two);
        if is_no_square(ring.value(ring.minus(first, two)), prime) {
            break first;
        }
        t += 1;
        // Under a prime every second try succeeds. Another modulus might let none, or share a factor
        // with a `t` from 11.
        assert!(t != 11 || is_prime(prime), "{prime} is not prime");
    };
    // Terms n and n + 1 of `x²ⁿ + 1/x²ⁿ`, as n takes the bits of k from the top.
    let (mut term, mut next) = (two, first);
    for bit in (2..=prime.ilog2()).rev().map(|position| prime >> position & 1 == 1) {
        let between = ring.minus(ring.times(term, next), first);
        let halfway = if bit { next } else { term };
        let doubled = ring.minus(ring.times(halfway, halfway), two);
        (term, next) = if bit { (between, doubled) } else { (doubled, between) };
    }
    // To divide by so small a number, add the modulus until that leaves no remainder.
    let mut multiple = u128::from(ring.value(term));
    while multiple % u128::from(t) != 0 {
        multiple += u128::from(prime);
    }
    ring.residue((multiple / u128::from(t)) as u64)
}
