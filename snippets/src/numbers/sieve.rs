//! The sieve of Eratosthenes: list the primes up to a limit, or factor every number up to it.
//!
//! - Also called: smallest prime factor, SPF
//! - Cost: O(n log log n) to sieve, then O(1) a prime factor; a `Sieve` takes a byte a number
//! - Verified by: tests only
//! - Trick: odd numbers, a segment at a time, save 89% on listing the primes up to 10⁸
//! - Trick: collecting them without a branch saves 21% there
//!
//! ```
//! use snippets::sieve::{primes_up_to, Sieve};
//!
//! assert_eq!(primes_up_to(11), [2, 3, 5, 7, 11]);
//! let sieve = Sieve::new(100);
//! assert!(sieve.is_prime(97));
//! assert!(sieve.factors(90).eq([2, 3, 3, 5]));
//! assert!(sieve.prime_powers(90).eq([(2, 1), (3, 2), (5, 1)]));
//! ```

/// The primes in `0..=limit`, ascending, with little memory beside them. `limit` is below 2³².
#[doc(alias("eratosthenes", "primes"))]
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
    #[doc(alias("factorize", "factorise", "least_factor", "spf"))]
    #[track_caller]
    pub fn factors(&self, n: usize) -> SieveFactors<'_> {
        assert!((1..=self.limit).contains(&n), "{n} is not in 1..={}", self.limit);
        SieveFactors { least: &self.least, rest: n }
    }

    /// Each prime factor of `n`, which is not 0, with its exponent, ascending.
    #[doc(alias("factorize", "factorise"))]
    #[track_caller]
    pub fn prime_powers(&self, n: usize) -> SievePowers<'_> {
        SievePowers(self.factors(n))
    }
}

/// The iterator of [`Sieve::factors`].
#[derive(Clone, Debug)]
pub struct SieveFactors<'a> {
    least: &'a [u16],
    rest: usize,
}

impl Iterator for SieveFactors<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let least = if self.rest % 2 == 0 { 2 } else { self.least[self.rest / 2].into() };
        let prime = if least == 0 { self.rest } else { least };
        self.rest /= prime;
        (prime > 1).then_some(prime)
    }
}

/// The iterator of [`Sieve::prime_powers`].
#[derive(Clone, Debug)]
pub struct SievePowers<'a>(SieveFactors<'a>);

impl Iterator for SievePowers<'_> {
    type Item = (usize, u32);

    #[inline]
    fn next(&mut self) -> Option<(usize, u32)> {
        let (prime, mut exponent) = (self.0.next()?, 1);
        while self.0.rest % prime == 0 {
            (self.0.rest, exponent) = (self.0.rest / prime, exponent + 1);
        }
        Some((prime, exponent))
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
