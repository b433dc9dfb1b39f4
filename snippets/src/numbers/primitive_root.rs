//! A primitive root of a 64-bit prime: a number whose powers are all the residues but 0.
//!
//! - Also called: generator
//! - Cost: expected O(p^¼) to factor p - 1 by Pollard's rho, and a few powers for each of its prime factors
//! - Verified by: tests only
//!
//! ```
//! use snippets::primitive_root::primitive_root;
//!
//! assert_eq!(primitive_root(998_244_353), 3);
//! ```

use super::factoring::{factors, is_prime};
use super::montgomery::Montgomery;

/// The least primitive root of `prime`. That of 2 is 1.
#[track_caller]
pub fn primitive_root(prime: u64) -> u64 {
    assert!(is_prime(prime), "{prime} is not prime");
    if prime == 2 {
        return 1;
    }
    // An order short of p - 1 would divide (p - 1) / q for some prime q.
    let mut divisors = factors(prime - 1, |_| None);
    divisors.dedup();
    let ring = Montgomery::new(prime);
    let is_root = |root| divisors.iter().all(|q| ring.pow(root, (prime - 1) / q) != ring.one());
    (2..prime).find(|&root| is_root(ring.residue(root))).unwrap()
}
