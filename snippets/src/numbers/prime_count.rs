//! How many primes there are up to n, for n up to 10¹⁴, without listing them.
//!
//! - Also called: prime-counting function, pi, Lucy_Hedgehog's sieve, Legendre
//! - Cost: O(n^¾ / log n), in about 11√n bytes
//! - Verified by: lc-counting-primes
//! - Trick: keeping only the counts still needed, of odd numbers, saves 86% on lc-counting-primes
//!
//! ```
//! use snippets::prime_count::prime_count;
//!
//! assert_eq!(prime_count(1_000_000_000), 50_847_534);
//! ```

/// The number of primes in `0..=n`.
///
/// It follows the sieve of Eratosthenes, but keeps only how many odd numbers above 1 are left up to
/// each value of ⌊n / k⌋.
#[doc(alias("prime_pi", "count_primes"))]
#[track_caller]
pub fn prime_count(n: u64) -> u64 {
    assert!(n <= 10u64.pow(14), "{n} is above 10^14");
    if n < 2 {
        return 0;
    }
    let n_over = |k: usize| n / k as u64;
    let root = (n as f64).sqrt() as usize;
    // Slot `i` counts up to 2i + 1 in `small`, and up to n / (2i + 1) in `large`.
    let slots = root.div_ceil(2);
    let slot_of = |value: u64| (value as usize - 1) / 2;
    let mut small = Vec::from_iter(0..slots as u32);
    let mut large = Vec::from_iter((0..slots).map(|slot| (n_over(2 * slot + 1) - 1) / 2));
    let mut is_crossed_out = vec![false; slots];
    // The slots of `large` that the answer still depends on: those of numbers not crossed out.
    let mut needed = Vec::from_iter(0..slots);
    for prime in (3..=root).step_by(2) {
        if is_crossed_out[prime / 2] {
            continue;
        }
        is_crossed_out[prime / 2..].iter_mut().step_by(prime).for_each(|slot| *slot = true);
        // From a count up to v go the products of `prime` and what is left in `prime..=v / prime`.
        let lesser_primes = small[prime / 2 - 1];
        let greatest_k = n_over(prime) / prime as u64;
        needed.retain(|&slot| !is_crossed_out[slot] && (2 * slot as u64) < greatest_k);
        for &slot in &needed {
            let k = (2 * slot + 1) * prime;
            let left = if k <= root { large[k / 2] } else { small[slot_of(n_over(k))].into() };
            large[slot] -= left - u64::from(lesser_primes);
        }
        let mut end = slots;
        for factor in (prime..=root / prime).rev().filter(|factor| factor % 2 == 1) {
            let (start, crossed_out) = (factor * prime / 2, small[factor / 2] - lesser_primes);
            small[start..end].iter_mut().for_each(|count| *count -= crossed_out);
            end = start;
        }
    }
    large[0] + 1
}
