use snippets::divisor_sums::{convolve_gcd, convolve_lcm, divisor_sums, multiple_sums};
use snippets::divisor_sums::{undo_divisor_sums, undo_multiple_sums};
use snippets::{gcd::Gcd, modint::ModInt, random::Random};

// Unsigned values show that no difference on the way back is negative.
fn any(random: &mut Random, len: usize) -> Vec<u32> {
    (0..len).map(|_| random.range(0..100)).collect()
}

#[test]
fn sums_agree_with_trying_every_pair() {
    let mut random = Random::new(0);
    for len in (0..40).chain([121, 122, 361]) {
        let values = any(&mut random, len);
        let naive = |counts: fn(usize, usize) -> bool| {
            let sum = |k| (1..len).filter(|&i| counts(i, k)).map(|i| values[i]).sum();
            Vec::from_iter((0..len).map(|k| if k == 0 { values[0] } else { sum(k) }))
        };
        let mut changed = values.clone();
        divisor_sums(&mut changed);
        assert_eq!(changed, naive(|i, k| k % i == 0));
        undo_divisor_sums(&mut changed);
        assert_eq!(changed, values);
        multiple_sums(&mut changed);
        assert_eq!(changed, naive(|i, k| i % k == 0));
        undo_multiple_sums(&mut changed);
        assert_eq!(changed, values);
    }
}

#[test]
fn convolutions_agree_with_double_loops() {
    let mut random = Random::new(0);
    for (n, m) in [(0, 0), (0, 3), (1, 1), (2, 2), (13, 50), (100, 7), (65, 65)] {
        let (a, b) = (any(&mut random, n), any(&mut random, m));
        let naive = |combine: fn(usize, usize) -> usize| {
            let mut sums = vec![0; n * m + n + m];
            (1..n).for_each(|i| (1..m).for_each(|j| sums[combine(i, j)] += a[i] * b[j]));
            sums[..n.max(m)].to_vec()
        };
        assert_eq!(convolve_gcd(&a, &b), naive(Gcd::gcd));
        assert_eq!(convolve_lcm(&a, &b), naive(Gcd::lcm));
        let residues = |terms: &[u32]| Vec::from_iter(terms.iter().map(|&x| ModInt::<6>::new(x)));
        assert_eq!(convolve_gcd(&residues(&a), &residues(&b)), residues(&naive(Gcd::gcd)));
    }
}
