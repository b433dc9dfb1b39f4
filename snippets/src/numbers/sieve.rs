//! The sieve of Eratosthenes: list the primes up to a limit, or factor every number up to it.
//!
//! - Also called: smallest prime factor, SPF
//! - Cost: O(n log log n) to sieve, then O(1) a prime factor; a `Sieve` takes a byte a number
//! - Verified by: tests only
//!
//! ```
//! use snippets::sieve::{primes_up_to, Sieve};
//!
//! assert_eq!(primes_up_to(11), [2, 3, 5, 7, 11]);
//! let sieve = Sieve::new(100);
//! assert!(sieve.is_prime(97));
//! assert!(sieve.factors(90).eq([2, 3, 3, 5]));
//! ```

/// The primes in `0..=limit`, ascending, with little memory beside them. `limit` is below 2³².
#[track_caller]
pub fn primes_up_to(limit: usize) -> Vec<usize> {
    const SEGMENT: usize = 1 << 15;
    let slots = odd_count(limit);
    let mut primes = if limit < 2 { vec![] } else { vec![2] };
    // Each odd prime up to √limit, with the slot of the next multiple that it crosses out.
    let mut crossers: Vec<_> =
        sieving_primes(limit).map(|prime| (prime, prime * prime / 2)).collect();
    let mut is_prime = Vec::new();
    for start in (1..slots).step_by(SEGMENT) {
        is_prime.clear();
        is_prime.resize(SEGMENT.min(slots - start), true);
        for (prime, next) in &mut crossers {
            let mut at = *next - start;
            while let Some(slot) = is_prime.get_mut(at) {
                *slot = false;
                at += *prime;
            }
            *next = start + at;
        }
        // Writing every number and keeping the primes spares a branch.
        let mut count = primes.len();
        primes.resize(count + is_prime.iter().filter(|&&keep| keep).count() + 1, 0);
        for (offset, &keep) in is_prime.iter().enumerate() {
            primes[count] = 2 * (start + offset) + 1;
            count += usize::from(keep);
        }
        primes.pop();
    }
    primes
}

/// The least prime factor of every number up to a limit.
#[derive(Clone, Debug)]
pub struct Sieve {
    /// Slot `i` has the least prime factor of `2i + 1` if that is composite, or else 0.
    least: Vec<u16>,
    limit: usize,
}

impl Sieve {
    /// A table for `0..=limit`. `limit` is below 2³².
    #[track_caller]
    pub fn new(limit: usize) -> Self {
        let mut least = vec![0; odd_count(limit)];
        for prime in sieving_primes(limit).rev() {
            least[prime * prime / 2..].iter_mut().step_by(prime).for_each(|x| *x = prime as u16);
        }
        Self { least, limit }
    }

    /// Whether `n` is prime.
    #[track_caller]
    pub fn is_prime(&self, n: usize) -> bool {
        assert!(n <= self.limit, "{n} is not in 0..={}", self.limit);
        n == 2 || n > 2 && n % 2 == 1 && self.least[n / 2] == 0
    }

    /// The prime factors of `n`, which is not 0, ascending and with repeats.
    #[track_caller]
    pub fn factors(&self, mut n: usize) -> impl Iterator<Item = usize> + '_ {
        assert!((1..=self.limit).contains(&n), "{n} is not in 1..={}", self.limit);
        std::iter::from_fn(move || {
            let least = if n % 2 == 0 { 2 } else { self.least[n / 2].into() };
            let prime = if least == 0 { n } else { least };
            n /= prime;
            (prime > 1).then_some(prime)
        })
    }

    /// A function of each number up to the limit, which is 0 at 0 and 1 at 1. Any other number is
    /// its least `prime` times a rest, and gets `next(value of the rest, prime, prime divides the rest)`.
    pub(super) fn table<T: Copy + From<u8>>(&self, next: impl Fn(T, usize, bool) -> T) -> Vec<T> {
        let mut table = vec![T::from(1); self.limit + 1];
        table[0] = T::from(0);
        for n in 2..=self.limit {
            let prime = self.factors(n).next().unwrap();
            table[n] = next(table[n / prime], prime, n / prime % prime == 0);
        }
        table
    }
}

#[track_caller]
fn odd_count(limit: usize) -> usize {
    assert!(u32::try_from(limit).is_ok(), "the limit {limit} is not below 2^32");
    limit.div_ceil(2)
}

/// The odd primes up to √limit.
fn sieving_primes(limit: usize) -> impl DoubleEndedIterator<Item = usize> {
    let primes = if limit < 9 { vec![] } else { primes_up_to((limit as f64).sqrt() as usize) };
    primes.into_iter().skip(1)
}
