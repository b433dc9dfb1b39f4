//! A primitive root of a 64-bit prime: a number whose powers are all the residues but 0.
//!
//! - Also called: generator
//! - Cost: factoring p - 1, and a few powers for each of its prime factors
//! - Verified by: tests only
//!
//! ```
//! use snippets::primitive_root::primitive_root;
//!
//! assert_eq!(primitive_root(998_244_353), 3);
//! ```

use super::factor::{is_prime, prime_powers};
use super::pow_mod::pow_mod;

/// The least primitive root of `prime`. That of 2 is 1.
#[track_caller]
pub fn primitive_root(prime: u64) -> u64 {
    assert!(is_prime(prime), "{prime} is not prime");
    // An order short of p - 1 would divide (p - 1) / q for some prime q.
    let powers = prime_powers(prime - 1);
    let is_root =
        |&root: &u64| powers.iter().all(|(q, _)| pow_mod(root, (prime - 1) / q, prime) != 1);
    (1..prime).find(is_root).unwrap()
}
