use self::{curves::divisor_by_curve, montgomery::Montgomery};
use crate::numbers::sieve::trial_division;
use snippets::gcd::{gcd, inverse_mod};

// The module is private, so the test compiles a copy of it, and of the ring that it works in.
#[path = "../../../src/numbers/ecm.rs"]
mod curves;
#[allow(dead_code)]
#[path = "../../../src/numbers/montgomery.rs"]
mod montgomery;

// `factor` would still be right, but slow, if no curve ever found anything.
#[test]
fn a_fair_share_of_curves_split_two_large_primes() {
    for primes in [[998_244_353, 1_000_000_007], [999_999_929, 1_000_000_009]] {
        let ring = Montgomery::new(primes[0] * primes[1]);
        let found = Vec::from_iter((0..300).filter_map(|seed| divisor_by_curve(&ring, seed)));
        assert!(found.iter().all(|divisor| primes.contains(divisor)));
        assert!(found.len() > 300 / 7, "{}", found.len());
    }
}

#[test]
fn finds_nothing_in_a_prime() {
    for prime in [1, 3, 1009, u64::MAX - 58] {
        assert!((0..20).all(|seed| divisor_by_curve(&Montgomery::new(prime), seed).is_none()));
    }
}

/// How many points Suyama's curve for `seed` has modulo `p`, by trying every x; `None` if it is
/// singular. The curve is By² = x³ + Ax² + x, with the B that puts the starting point on it.
fn count_points(seed: u32, p: u64) -> Option<u64> {
    let over = |a: u64, b: u64| Some(a % p * inverse_mod(b as i64, p as i64)? as u64 % p);
    let sigma = u64::from(seed) + 6;
    let (u, v) = ((sigma * sigma - 5) % p, 4 * sigma % p);
    let a = over((v + p - u).pow(3) % p * (3 * u + v), 4 * u.pow(3) % p * v)? + p - 2;
    let cubic = |x: u64| ((x + a) * x + 1) % p * x % p;
    let b = cubic(over(u.pow(3), v.pow(3))?);
    let mut roots = vec![0; p as usize];
    (0..p).for_each(|y| roots[(b * y % p * y % p) as usize] += 1);
    (b != 0 && a * a % p != 4).then(|| 1 + (0..p).map(|x| roots[cubic(x) as usize]).sum::<u64>())
}

#[test]
fn a_curve_finds_a_prime_under_which_its_count_of_points_is_smooth() {
    // The other factor is too large for these curves to find.
    const LARGE: u64 = (1 << 48) - 59;
    let mut stages = [0, 0];
    for (p, seed) in [10_007, 30_011].into_iter().flat_map(|p| (0..20).map(move |seed| (p, seed))) {
        let Some(count) = count_points(seed, p) else { continue };
        assert_eq!(count % 12, 0);
        // What is left of the count after the first stage's prime powers.
        let left = (2..=150).fold(count, |left, n| match trial_division(n)[..] {
            [prime, ref rest @ ..] if rest.iter().all(|&q| q == prime) => left / gcd(left, prime),
            _ => left,
        });
        if left == 1 || left > 150 && trial_division(left).len() == 1 {
            assert_eq!(divisor_by_curve(&Montgomery::new(p * LARGE), seed), Some(p), "{seed}");
            stages[usize::from(left > 1)] += 1;
        }
    }
    assert!(stages[0] >= 10 && stages[1] >= 5, "{stages:?}");
}
