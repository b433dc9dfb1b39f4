use crate::panic_message;
use snippets::{bigint::BigInt, lucas::Lucas, random::Random};

#[test]
fn agrees_with_pascals_triangle() {
    for prime in [2, 3, 5, 13, 101, 10_007] {
        let (lucas, mut row) = (Lucas::new(prime), vec![0; 250]);
        row[0] = 1;
        for n in 0..240 {
            assert_eq!(Vec::from_iter((0..250).map(|k| lucas.choose(n, k))), row);
            (1..250).rev().for_each(|k| row[k] = (row[k] + row[k - 1]) % prime);
        }
    }
}

#[test]
fn a_binomial_is_odd_where_k_is_a_submask() {
    let (lucas, mut random) = (Lucas::new(2), Random::new(0));
    for _ in 0..1000 {
        let n = random.bits();
        let k = n & random.bits() | 1 << random.range(0..64);
        assert_eq!(lucas.choose(n, k), u64::from(n & k == k));
    }
}

#[test]
fn any_modulus_agrees_with_pascals_triangle() {
    for modulus in (1..=12).chain([16, 25, 27, 32, 64, 81, 125, 243, 360, 1024, 720_720]) {
        let (lucas, mut row) = (Lucas::new(modulus), vec![0; 72]);
        row[0] = 1 % modulus;
        for n in 0..70 {
            assert_eq!(Vec::from_iter((0..72).map(|k| lucas.choose(n, k))), row, "{modulus}");
            (1..72).rev().for_each(|k| row[k] = (row[k] + row[k - 1]) % modulus);
        }
    }
}

#[test]
fn long_rows_agree_with_pascals_rule() {
    // With few borrows in n - k, every digit of a large number counts and the answer is not 0.
    let mut random = Random::new(0);
    for (prime, exponent) in [(2u64, 19), (2, 26), (3, 15), (5, 8), (97, 3), (997, 2)] {
        let modulus = prime.pow(exponent);
        let lucas = Lucas::new(modulus);
        let mut nonzero = 0;
        for _ in 0..200 {
            let (mut n, mut k) = (0, 0);
            while n < u64::MAX / prime {
                let digit = random.range(0..prime);
                let most = if random.range(0..8) == 0 && k < n { prime - 1 } else { digit };
                (n, k) = (n * prime + digit, k * prime + random.range(0..=most));
            }
            let ways = lucas.choose(n + 1, k + 1);
            assert_eq!(ways, (lucas.choose(n, k) + lucas.choose(n, k + 1)) % modulus);
            nonzero += u32::from(ways > 0);
        }
        assert!(nonzero > 50, "{modulus}: {nonzero}");
    }
}

#[test]
fn the_largest_numbers_agree_with_the_falling_product() {
    let mut random = Random::new(0);
    for modulus in
        [4, 8, 1 << 12, 3 * 3 * 3 * 125 * 49, 9973, 1 << 26, 3u64.pow(16), 9973 * 9973, 100_000_000]
    {
        let lucas = Lucas::new(modulus);
        for n in [u64::MAX, 1 << 63, 3u64.pow(40), random.bits()] {
            let mut ways = BigInt::ONE;
            for k in 0..30 {
                assert_eq!(&ways % modulus, lucas.choose(n, k));
                assert_eq!(&ways % modulus, lucas.choose(n, n - k));
                ways = ways * (n - k) / (k + 1);
            }
        }
    }
    assert_eq!(panic_message(|| Lucas::new(0)), "0 is not in 1..=10^8");
    assert_eq!(panic_message(|| Lucas::new(100_000_001)), "100000001 is not in 1..=10^8");
}
