use snippets::{ecm::divisor_by_curve, montgomery::Montgomery};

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
