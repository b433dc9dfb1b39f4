use crate::panic_message;
use snippets::sieve::{primes_up_to, Sieve};

pub fn trial_division(mut n: u64) -> Vec<u64> {
    let (mut primes, mut divisor) = (Vec::new(), 2);
    while divisor * divisor <= n {
        if n % divisor == 0 {
            primes.push(divisor);
            n /= divisor;
        } else {
            divisor += 1;
        }
    }
    primes.extend((n > 1).then_some(n));
    primes
}

#[test]
fn agrees_with_trial_division_at_small_limits_and_across_segments() {
    let factors: Vec<_> = (0..=140_000).map(trial_division).collect();
    for limit in (0..400).chain(65_534..65_540).chain([367 * 367, 140_000]) {
        let primes: Vec<_> = (0..=limit).filter(|&n| factors[n].len() == 1).collect();
        assert_eq!(primes_up_to(limit), primes);
        let sieve = Sieve::new(limit);
        assert!((0..=limit).filter(|&n| sieve.is_prime(n)).eq(primes));
        for (n, expected) in factors.iter().enumerate().take(limit + 1).skip(1) {
            assert!(sieve.factors(n).eq(expected.iter().map(|&prime| prime as usize)), "{n}");
        }
    }
}

#[test]
fn counts_the_primes_up_to_ten_million() {
    let primes = primes_up_to(10_000_000);
    assert_eq!((primes.len(), primes.last()), (664_579, Some(&9_999_991)));
}

#[test]
fn names_broken_preconditions() {
    let sieve = Sieve::new(9);
    assert_eq!(panic_message(|| sieve.is_prime(10)), "10 is not in 0..=9");
    assert_eq!(panic_message(|| sieve.factors(10)), "10 is not in 1..=9");
    assert_eq!(panic_message(|| sieve.factors(0)), "0 is not in 1..=9");
    if let Ok(limit) = usize::try_from(1u64 << 32) {
        assert!(panic_message(|| primes_up_to(limit)).contains("not below 2^32"));
        assert!(panic_message(|| Sieve::new(limit)).contains("not below 2^32"));
    }
}

#[test]
fn prime_powers_agree_with_trial_division() {
    let sieve = Sieve::new(5000);
    for n in 1..=5000 {
        let primes = Vec::from_iter(trial_division(n as u64).into_iter().map(|p| p as usize));
        let times = |prime| primes.iter().filter(|&&other| other == prime).count() as u32;
        let mut expected = Vec::from_iter(primes.iter().map(|&prime| (prime, times(prime))));
        expected.dedup();
        assert_eq!(Vec::from_iter(sieve.prime_powers(n)), expected);
    }
    assert_eq!(panic_message(|| sieve.prime_powers(0)), "0 is not in 1..=5000");
}

#[test]
fn its_iterators_let_go_of_the_sieve() {
    let least = |n| {
        let sieve = Sieve::new(n);
        (sieve.factors(n).next(), sieve.prime_powers(n).next())
    };
    assert_eq!(least(45), (Some(3), Some((3, 2))));
}
