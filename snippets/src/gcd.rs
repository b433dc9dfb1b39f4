//! Euclid's algorithm: gcd, lcm, Bézout coefficients, modular inverses and Chinese remainders.
//!
//! - Cost: O(log n) a call, or a congruence
//! - Verified by: lc-factorize
//!
//! ```
//! use snippets::gcd::{crt, extended_gcd, gcd, inverse_mod, lcm};
//!
//! assert_eq!((gcd(12, 18), lcm(12, 18)), (6, 36));
//! assert_eq!(extended_gcd(12, 18), (6, -1, 1));
//! assert_eq!((inverse_mod(3, 10), inverse_mod(4, 10)), (Some(7), None));
//! assert_eq!(crt([(1, 4), (3, 6)]), Some((9, 12)));
//! ```

/// The greatest common divisor. That of 0 and `b` is `b`.
pub fn gcd(a: u64, b: u64) -> u64 {
    if a == 0 || b == 0 {
        return a | b;
    }
    let twos = (a | b).trailing_zeros();
    let (mut a, mut b) = (a >> a.trailing_zeros(), b >> b.trailing_zeros());
    while a != b {
        (a, b) = (a.min(b), a.abs_diff(b) >> (a ^ b).trailing_zeros());
    }
    a << twos
}

/// The least common multiple, which must fit in `u64`. That of 0 and `b` is 0.
pub fn lcm(a: u64, b: u64) -> u64 {
    (a / gcd(a, b).max(1)).checked_mul(b).expect("the lcm does not fit in u64")
}

/// `(g, x, y)` with `a * x + b * y == g`, where `g` is the gcd, `|x| ≤ max(1, |b| / g)` and
/// `|y| ≤ max(1, |a| / g)`. Neither argument is `i64::MIN`.
pub fn extended_gcd(a: i64, b: i64) -> (i64, i64, i64) {
    assert!(a.min(b) > i64::MIN, "i64::MIN has no absolute value");
    let (mut old, mut new) = ((a.abs(), a.signum(), 0), (b.abs(), 0, b.signum()));
    while new.0 != 0 {
        let times = old.0 / new.0;
        (old, new) = (new, (old.0 % new.0, old.1 - times * new.1, old.2 - times * new.2));
    }
    old
}

/// The `x` in `0..modulus` with `value * x ≡ 1`, if `value` and `modulus` are coprime.
pub fn inverse_mod(value: i64, modulus: i64) -> Option<i64> {
    assert!(modulus > 0, "the modulus {modulus} is not positive");
    let (gcd, inverse, _) = extended_gcd(value % modulus, modulus);
    (gcd == 1).then(|| inverse.rem_euclid(modulus))
}

/// Merges `(remainder, modulus)` pairs into one, `(x, lcm)` with `x` in `0..lcm`, unless they
/// contradict each other. The moduli need not be coprime; their lcm must fit in `i64`.
pub fn crt(congruences: impl IntoIterator<Item = (i64, i64)>) -> Option<(i64, i64)> {
    congruences.into_iter().try_fold((0, 1), |(x, period), (remainder, modulus)| {
        assert!(modulus > 0, "the modulus {modulus} is not positive");
        let (gcd, inverse, _) = extended_gcd(period, modulus);
        let gap = remainder.rem_euclid(modulus) - x;
        (gap % gcd == 0).then(|| {
            let lcm = period.checked_mul(modulus / gcd).expect("the lcm does not fit in i64");
            let steps = i128::from(gap / gcd) * i128::from(inverse);
            (x + period * steps.rem_euclid((modulus / gcd).into()) as i64, lcm)
        })
    })
}
