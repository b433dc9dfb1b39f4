use crate::oracles::polynomials::{random_terms, under_each_modulus};
use crate::panic_message;
use snippets::convolution::{convolve, convolve_cyclic, convolve_exact, convolve_mod};
use snippets::{modint::ModInt, random::Random};

fn schoolbook<T: Copy + Into<i128>>(a: &[T], b: &[T]) -> Vec<i128> {
    let mut product = Vec::new();
    for (i, &x) in a.iter().enumerate() {
        for (j, &y) in b.iter().enumerate() {
            product.resize(product.len().max(i + j + 1), 0);
            product[i + j] += x.into() * y.into();
        }
    }
    product
}

fn length(random: &mut Random) -> usize {
    let limit = random.pick(&[3, 20, 70, 70, 300, 300]);
    random.range(0..limit)
}

#[test]
fn agrees_with_the_schoolbook_under_every_kind_of_modulus() {
    let with_roots = [17, 257, 65_537, 167_772_161, 754_974_721, 998_244_353, 1_073_479_681];
    let composite = [1, 10, 65, 1729, 17 * 17 * 17, 257 * 65_537, 1 << 30, u32::MAX];
    let others = [2, 3, 1_000_000_007, 1_000_000_009, 2_013_265_921, 3_221_225_473];
    for modulus in with_roots.into_iter().chain(composite).chain(others) {
        let mut random = Random::new(modulus.into());
        for _ in 0..60 {
            let values = random.pick(&[0..=modulus - 1, modulus - 1..=modulus - 1, 0..=u32::MAX]);
            let [a, b] = [length(&mut random), length(&mut random)]
                .map(|len| (0..len).map(|_| random.range(values.clone())).collect::<Vec<_>>());
            let expected = schoolbook(&a, &b).into_iter().map(|x| (x % modulus as i128) as u32);
            assert_eq!(convolve_mod(&a, &b, modulus), expected.collect::<Vec<_>>(), "{modulus}");
        }
    }
}

#[test]
fn a_transform_may_stop_after_any_leaf() {
    let mut random = Random::new(0);
    // The second leaves the least room for values that are not reduced.
    for modulus in [998_244_353, 1_073_479_681] {
        for len in (96..=2064).step_by(16) {
            let len = len - random.range(0..2);
            let values = random.pick(&[0..=modulus - 1, modulus - 1..=modulus - 1]);
            let short = if len < 600 { random.range(41..=len / 2) } else { 41 };
            let [a, b] = [short, len + 1 - short]
                .map(|len| Vec::from_iter((0..len).map(|_| random.range(values.clone()))));
            let expected = schoolbook(&a, &b).into_iter().map(|x| (x % modulus as i128) as u32);
            assert_eq!(convolve_mod(&a, &b, modulus), Vec::from_iter(expected), "{len}");
        }
    }
}

#[test]
fn long_products_of_the_largest_values_have_their_closed_form() {
    for (modulus, n, m) in [(998_244_353, 65_536, 65_537), (u32::MAX - 4, 40_000, 70_000)] {
        let product = convolve_mod(&vec![modulus - 1; n], &vec![modulus - 1; m], modulus);
        let overlaps = (1..n + m).map(|k| k.min(n).min(n + m - k) as u32);
        assert!(product.into_iter().eq(overlaps));
    }
}

#[test]
fn takes_modular_integers() {
    type Mint = ModInt<1_000_000_007>;
    let product = convolve_mod(&[1, -1].map(Mint::new), &[1, 1].map(Mint::new), Mint::modulus());
    assert_eq!(product, [1, 0, -1].map(Mint::new));
}

#[test]
fn residues_need_no_modulus_and_may_wrap_round() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        let values = |terms: &[ModInt<M, ID>]| Vec::from_iter(terms.iter().map(|x| x.value()));
        for _ in 0..40 {
            let [a, b] = [length(random), length(random)].map(|len| random_terms(random, len));
            let b = if random.chance(0.2) { &a } else { &b };
            let sums = schoolbook(&values(&a), &values(b));
            assert_eq!(convolve(&a, b), Vec::from_iter(sums.iter().map(|&x| ModInt::new(x))));
            for len in [1, 7, 64, 100, 256, 512] {
                let mut wrapped = vec![ModInt::new(0); len];
                sums.iter().enumerate().for_each(|(i, &sum)| wrapped[i % len] += sum);
                assert_eq!(convolve_cyclic(&a, b, len), wrapped);
            }
        }
    }
    under_each_modulus!(check);
}

#[test]
fn exact_products_agree_with_the_schoolbook() {
    let mut random = Random::new(0);
    for _ in 0..300 {
        let bits = random.range(0..=54);
        let [a, b] = [1i64 << bits, 1 << (54 - bits)].map(|most| {
            (0..length(&mut random)).map(|_| random.range(-most..=most)).collect::<Vec<_>>()
        });
        assert!(convolve_exact(&a, &b).into_iter().map(i128::from).eq(schoolbook(&a, &b)));
    }
}

#[test]
fn exact_products_reach_the_limits_of_the_type() {
    for len in [4, 400] {
        let (mut limits, mut one) = (vec![0; len], vec![0; len]);
        limits[..4].copy_from_slice(&[i64::MIN, i64::MAX, -1, i64::MIN + 1]);
        one[0] = 1;
        assert_eq!(convolve_exact(&limits, &one)[..len], limits);
        one[0] = -1;
        let message = panic_message(|| convolve_exact(&limits, &one));
        assert!(message.starts_with("a coefficient does not fit in i64"));
    }
}

#[test]
fn a_multiple_of_the_three_primes_does_not_pass_for_zero() {
    let (mut a, mut b) = ([0; 100], [0; 100]);
    (a[7], b[9]) = (998_244_353 * 985_661_441, 935_329_793);
    assert_eq!(panic_message(|| convolve_exact(&a, &b)), "a coefficient does not fit in i64");
}

#[test]
fn names_broken_preconditions() {
    assert_eq!(panic_message(|| convolve_mod(&[1u32], &[1], 0)), "the modulus 0 is not positive");
    let one = [ModInt::<7>::new(1)];
    assert_eq!(panic_message(|| convolve_cyclic(&one, &one, 0)), "the length 0 is not positive");
    let long = vec![0u32; (1 << 24) + 1];
    assert!(panic_message(|| convolve_mod(&long, &long, 7)).ends_with("over the limit, 2^25"));
}

#[test]
fn refuses_a_product_past_its_limit() {
    let long = vec![0u32; (1 << 24) + 1];
    let message = panic_message(|| convolve_mod(&long, &long, 998_244_353));
    assert_eq!(message, "33554433 terms are over the limit, 2^25");
}

#[test]
fn refuses_a_modulus_that_its_terms_cannot_hold() {
    let terms = [ModInt::<7>::new(3)];
    assert_eq!(convolve_mod(&terms, &terms, 7), [ModInt::new(2)]);
    let message = panic_message(|| convolve_mod(&terms, &terms, 11));
    assert_eq!(message, "the terms have another modulus than 11");
}
