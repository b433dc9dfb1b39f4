use crate::panic_message;
use snippets::{random::Random, sieve::primes_up_to, sqrt_mod::sqrt_mod};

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
    for (prime, no_square) in [(998_244_353, 3), (goldilocks, 7), (u64::MAX - 58, 2)] {
        let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(prime)) as u64;
        for root in (0..300).map(|_| random.range(1..=prime / 2)) {
            assert_eq!(sqrt_mod(times(root, root), prime), Some(root));
            assert_eq!(sqrt_mod(times(times(root, root), no_square), prime), None);
        }
    }
}

#[test]
fn refuses_a_modulus_that_shows_itself_composite() {
    for (value, modulus) in [(1, 0), (1, 1), (1, 8), (8, 9)] {
        assert_eq!(panic_message(|| sqrt_mod(value, modulus)), format!("{modulus} is not prime"));
    }
}
