use crate::panic_message;
use snippets::{montgomery, random::Random, sieve::primes_up_to, sqrt_mod::sqrt_mod};
use std::{collections::BTreeSet, panic::catch_unwind};

#[test]
fn agrees_with_trying_every_root() {
    for prime in primes_up_to(300).into_iter().map(|prime| prime as u64) {
        for value in 0..2 * prime {
            assert_eq!(sqrt_mod(value, prime), (0..prime).find(|x| x * x % prime == value % prime));
        }
    }
}

#[test]
fn undoes_squaring_under_large_primes() {
    let mut random = Random::new(0);
    // Each prime comes with a number that is no square under it.
    let goldilocks = u64::MAX - (1 << 32) + 2;
    let mersenne = (1 << 61) - 1;
    for (prime, no_square) in [(998_244_353, 3), (goldilocks, 7), (u64::MAX - 58, 2), (mersenne, 3)]
    {
        let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(prime)) as u64;
        for root in (0..300).map(|_| random.range(1..=prime / 2)) {
            assert_eq!(sqrt_mod(times(root, root), prime), Some(root));
            assert_eq!(sqrt_mod(times(times(root, root), no_square), prime), None);
        }
    }
}

#[test]
fn finds_every_root_under_a_prime_of_the_most_twos() {
    // Some of so many take a long search for the number that is no square.
    for root in 0..=65_537 / 2 {
        assert_eq!(sqrt_mod(root * root, 65_537), Some(root));
    }
}

#[test]
fn refuses_a_modulus_that_is_not_prime() {
    let primes = primes_up_to(400);
    for modulus in (0..400).filter(|&n| !primes.contains(&(n as usize))).chain([561, 2047]) {
        assert_eq!(panic_message(|| sqrt_mod(3, modulus)), format!("{modulus} is not prime"));
    }
}

// A judge's build has no full test of the modulus, and nor has this copy.
macro_rules! debug_assert {
    ($($ignored:tt)*) => {};
}
#[path = "../../../src/numbers/sqrt_mod.rs"]
mod unchecked;
use snippets::factor as factoring;

#[test]
fn what_passes_for_a_prime_still_gets_true_answers() {
    let mut outcomes = [0; 3];
    for modulus in [17 * 17, 17 * 19, 19 * 37, 23 * 89, 17 * 97, 11 * 11, 11 * 23] {
        let squares = BTreeSet::from_iter((0..modulus).map(|x| x * x % modulus));
        for value in 0..modulus {
            match catch_unwind(|| unchecked::sqrt_mod(value, modulus)) {
                Ok(Some(root)) => outcomes[0] += i32::from(root * root % modulus == value),
                Ok(None) => outcomes[1] += i32::from(!squares.contains(&value)),
                Err(_) => outcomes[2] += 1,
            }
        }
    }
    assert_eq!(outcomes.iter().sum::<i32>(), 289 + 323 + 703 + 2047 + 1649 + 121 + 253);
    assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
}
