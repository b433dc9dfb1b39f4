use crate::panic_message;
use snippets::{floor_sum::floor_sum, random::Random};

const MOST: i64 = (1 << 32) - 1;

fn term_by_term(n: i64, m: i64, a: i64, b: i64) -> i128 {
    (0..n as i128).map(|i| (a as i128 * i + b as i128).div_euclid(m as i128)).sum()
}

#[test]
fn agrees_with_adding_the_terms_on_all_small_inputs() {
    for (n, m) in (0..14).flat_map(|n| (1..14).map(move |m| (n, m))) {
        for (a, b) in (-14..14).flat_map(|a| (-14..14).map(move |b| (a, b))) {
            assert_eq!(floor_sum(n, m, a, b), term_by_term(n, m, a, b), "{n} {m} {a} {b}");
        }
    }
}

#[test]
fn agrees_with_adding_the_terms_on_large_coefficients() {
    let mut random = Random::new(0);
    for _ in 0..5000 {
        let (n, m) = (random.range(0..300), random.range(1..=MOST));
        let m = random.pick(&[m, m, 1, MOST]);
        let [a, b] = [random.bits() as i64, random.bits() as i64]
            .map(|any| random.pick(&[any, any, any, m - 1, i64::MIN, i64::MAX]));
        assert_eq!(floor_sum(n, m, a, b), term_by_term(n, m, a, b), "{n} {m} {a} {b}");
    }
}

// Each `m` terms add `a * m` to the `m` before them, so one period gives the whole sum.
#[test]
fn agrees_with_summing_by_periods_on_long_ranges() {
    let mut random = Random::new(0);
    for _ in 0..2000 {
        let (n, m) = (MOST - random.range(0..300), random.range(1..300));
        let (a, b) = (random.bits() as i64, random.bits() as i64);
        let (periods, rest) = (i128::from(n / m), n % m);
        let rises = periods * (periods - 1) / 2 * i128::from(m) + periods * i128::from(rest);
        let flat = periods * term_by_term(m, m, a, b) + term_by_term(rest, m, a, b);
        assert_eq!(floor_sum(n, m, a, b), flat + rises * i128::from(a));
    }
}

// For a prime `m`, the remainders of `a * i + b` over a period are `0..m` in some order.
#[test]
fn agrees_with_the_closed_form_when_everything_is_large() {
    let (m, mut random) = (MOST - 4, Random::new(0));
    for _ in 0..2000 {
        let (a, b) = (random.range(1..m), random.range(0..m));
        let a = random.pick(&[a, a, a, 1, m / 2, m / 2 + 1, m - 1]);
        assert_eq!(floor_sum(m, m, a, b), (a - 1) as i128 * (m - 1) as i128 / 2 + b as i128);
    }
}

#[test]
fn names_broken_preconditions() {
    assert_eq!(panic_message(|| floor_sum(-1, 1, 0, 0)), "n is -1, not in 0..2^32");
    assert_eq!(panic_message(|| floor_sum(1 << 32, 1, 0, 0)), "n is 4294967296, not in 0..2^32");
    assert_eq!(panic_message(|| floor_sum(1, 0, 0, 0)), "m is 0, not in 1..2^32");
    assert_eq!(panic_message(|| floor_sum(1, 1 << 32, 0, 0)), "m is 4294967296, not in 1..2^32");
}
