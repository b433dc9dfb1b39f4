use crate::{numbers::sieve::trial_division, panic_message};
use snippets::factor::{divisors, factors, is_prime, prime_powers};
use snippets::random::Random;

fn check_product(mut primes: Vec<u64>) {
    primes.sort_unstable();
    let n = primes.iter().product();
    let repeated = prime_powers(n).into_iter().map(|(prime, times)| vec![prime; times as usize]);
    assert_eq!(Vec::from_iter(repeated).concat(), primes);
    assert_eq!((is_prime(n), factors(n)), (primes.len() == 1, primes), "{n}");
}

fn prime_up_to(limit: u64) -> u64 {
    (2..=limit).rfind(|&n| trial_division(n).len() == 1).unwrap()
}

#[test]
fn agrees_with_trial_division() {
    assert!(!is_prime(0));
    for n in (1..50_000).chain((1 << 32) - 300..(1 << 32) + 300) {
        check_product(trial_division(n));
    }
}

#[test]
fn splits_products_and_powers_of_primes_of_every_size() {
    let mut random = Random::new(0);
    for _ in 0..300 {
        let (mut primes, mut room) = (Vec::new(), u64::MAX);
        let bits = random.pick(&[7, 12, 16, 21, 32]);
        while room > 1 {
            let fresh = prime_up_to(random.range(2..=room.min(1 << bits)));
            let repeat = primes.last().copied().filter(|&last| last <= room && random.chance(0.4));
            primes.push(repeat.unwrap_or(fresh));
            room /= repeat.unwrap_or(fresh);
        }
        check_product(primes);
    }
    for exponent in 2..12 {
        let prime = prime_up_to(2f64.powf(63.999 / exponent as f64) as u64);
        check_product(vec![prime; exponent]);
    }
}

#[test]
fn is_not_fooled_by_carmichael_numbers_or_strong_pseudoprimes() {
    for k in (1..400).chain(240_000..242_000) {
        let primes = vec![6 * k + 1, 12 * k + 1, 18 * k + 1];
        if primes.iter().all(|&n| trial_division(n).len() == 1) {
            check_product(primes);
        }
    }
    // The last passes every prime base up to 31; the one before it passes 2, 7 and 61.
    for n in [1_373_653, 25_326_001, 3_215_031_751, 4_759_123_141, 3_825_123_056_546_413_051] {
        check_product(trial_division(n));
    }
    // The prime factors of the bases themselves.
    [73, 193, 407_521, 299_210_837].into_iter().for_each(|prime| check_product(vec![prime]));
}

#[test]
fn works_at_the_limit_of_the_type() {
    let gaps: Vec<_> = (1..200).filter(|gap| is_prime(u64::MAX - gap + 1)).collect();
    assert_eq!(gaps, [59, 83, 95, 179, 189]);
    check_product(vec![3, 5, 17, 257, 641, 65_537, 6_700_417]);
    check_product(vec![4_294_967_291; 2]);
    check_product(vec![4_294_967_279, 4_294_967_291]);
    check_product(vec![2; 63]);
}

#[test]
fn lists_divisors() {
    for n in 1..2000 {
        assert_eq!(divisors(n), (1..=n).filter(|divisor| n % divisor == 0).collect::<Vec<_>>());
    }
    assert_eq!(divisors(897_612_484_786_617_600).len(), 103_680);
    assert_eq!(divisors(u64::MAX).last(), Some(&u64::MAX));
}

#[test]
fn refuses_zero() {
    assert_eq!(panic_message(|| factors(0)), "0 has no factorisation");
    assert_eq!(panic_message(|| divisors(0)), "0 has no factorisation");
}
