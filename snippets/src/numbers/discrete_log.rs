//! Discrete logarithms under any modulus up to 10¹⁴, prime or not.
//!
//! - Also called: baby-step giant-step, BSGS, modular logarithm
//! - Cost: O(√modulus) time, in up to 80√modulus bytes
//! - Verified by: lc-discrete-logarithm-mod
//! - Trick: `FastHasher` saves 50% on lc-discrete-logarithm-mod, against std's
//!
//! ```
//! use snippets::discrete_log::discrete_log;
//!
//! assert_eq!((discrete_log(2, 24, 1000), discrete_log(2, 3, 1000)), (Some(10), None));
//! ```

use super::fast_hasher::FastHasher;
use super::gcd::gcd;
use super::pow_mod::{mul_mod, pow_mod};
use std::{collections::HashMap, iter::successors};

/// The least `k` for which `base` to the power of `k` is congruent to `target`. 0⁰ is 1.
#[doc(alias("modLog", "mod_log", "bsgs"))]
#[track_caller]
pub fn discrete_log(base: u64, target: u64, mut modulus: u64) -> Option<u64> {
    assert!((1..=10u64.pow(14)).contains(&modulus), "the modulus {modulus} is not in 1..=10^14");
    // The question is `start * base^(k - taken) ≡ target`. Taking one base at a time into `start`
    // lets the factors that it shares with the modulus cancel.
    let (mut start, mut target, mut taken) = (1 % modulus, target % modulus, 0);
    while start != target {
        let shared = gcd(base, modulus);
        if shared == 1 {
            return baby_step_giant_step(start, base, target, modulus).map(|rest| taken + rest);
        } else if target % shared != 0 {
            return None;
        }
        (target, modulus, taken) = (target / shared, modulus / shared, taken + 1);
        start = mul_mod(start, base / shared, modulus);
    }
    Some(taken)
}

/// The least positive `k` with `start * base^k ≡ target`, where `base` has an inverse. It is
/// `giant * stride - baby`, for the least `giant` and then the greatest `baby`.
fn baby_step_giant_step(start: u64, base: u64, target: u64, modulus: u64) -> Option<u64> {
    let stride = (modulus as f64).sqrt() as u64 + 1;
    let steps = |first, ratio| successors(Some(first), move |&x| Some(mul_mod(x, ratio, modulus)));
    let mut babies = HashMap::with_capacity_and_hasher(2 * stride as usize, FastHasher::default());
    babies.extend(steps(target, base % modulus).zip(0..stride as u32));
    let giants = steps(start, pow_mod(base, stride, modulus)).skip(1);
    (1..=stride)
        .zip(giants)
        .find_map(|(giant, x)| Some(giant * stride - u64::from(*babies.get(&x)?)))
}
