//! The tables of `totient` and `mobius`, by Euler's sieve, which meets each composite once.

/// A function of each number in `0..=limit`, which is 0 at 0 and 1 at 1. Any other number is its
/// least `prime` times a rest, and gets `next(value of the rest, prime, prime divides the rest)`.
#[track_caller]
pub(super) fn table<T: Copy + From<u8>>(
    limit: usize,
    next: impl Fn(T, usize, bool) -> T,
) -> Vec<T> {
    assert!(u32::try_from(limit).is_ok(), "the limit {limit} is not below 2^32");
    let mut table = vec![T::from(1); limit + 1];
    table[0] = T::from(0);
    let (mut primes, mut is_composite) = (Vec::new(), vec![false; limit + 1]);
    for rest in 2..=limit {
        if !is_composite[rest] {
            primes.push(rest);
            table[rest] = next(table[1], rest, false);
        }
        for &prime in primes.iter().take_while(|prime| prime.saturating_mul(rest) <= limit) {
            is_composite[prime * rest] = true;
            table[prime * rest] = next(table[rest], prime, rest % prime == 0);
            if rest % prime == 0 {
                break;
            }
        }
    }
    table
}
