use crate::oracles::polynomials::{random_terms, under_each_modulus};
use crate::panic_message;
use snippets::bitwise_convolution::{convolve_and, convolve_or, convolve_xor};
use snippets::bitwise_convolution::{walsh_hadamard, Coefficient};
use snippets::{modint::ModInt, random::Random};
use std::fmt::Debug;
use std::ops::{AddAssign, Mul};

fn compare_with_double_loops<T>(mut terms: impl FnMut(usize) -> Vec<T>)
where
    T: Coefficient + Default + AddAssign + Mul<Output = T> + PartialEq + Debug,
{
    for (n, m, len) in [(0, 3, 0), (3, 0, 0), (1, 1, 1), (2, 3, 4), (8, 8, 8), (70, 128, 128)] {
        let (a, b) = (terms(n), terms(m));
        let naive = |combine: fn(usize, usize) -> usize| {
            let mut sums = vec![T::default(); len];
            (0..n).for_each(|i| (0..m).for_each(|j| sums[combine(i, j)] += a[i] * b[j]));
            sums
        };
        assert_eq!(convolve_and(&a, &b), naive(|i, j| i & j));
        assert_eq!(convolve_or(&a, &b), naive(|i, j| i | j));
        assert_eq!(convolve_xor(&a, &b), naive(|i, j| i ^ j));
    }
}

#[test]
fn residues_agree_with_double_loops() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        compare_with_double_loops(|len| random_terms::<M, ID>(random, len));
    }
    under_each_modulus!(check, 15);
}

#[test]
fn integers_and_floats_agree_with_double_loops() {
    let mut random = Random::new(0);
    compare_with_double_loops(|len| (0..len).map(|_| random.range(-999..999)).collect());
    compare_with_double_loops(|len| (0..len).map(|_| random.range(0..1u64 << 26)).collect());
    compare_with_double_loops(|len| (0..len).map(|_| random.range(-9..9) as f64 / 4.0).collect());
}

#[test]
fn only_the_result_must_fit() {
    assert_eq!(convolve_xor(&[u64::MAX; 64], &[0, 1]), [u64::MAX; 64]);
    assert_eq!(convolve_or(&[i64::MIN; 64], &[1]), [i64::MIN; 64]);
    assert_eq!(convolve_and(&[255u8; 4], &[0, 0, 0, 1]), [255; 4]);
    let message = "a coefficient does not fit in its type";
    assert_eq!(panic_message(|| convolve_xor(&[u64::MAX; 4], &[u64::MAX; 4])), message);
    assert_eq!(panic_message(|| convolve_xor(&[i64::MIN, 0, 0, 0], &[i64::MIN])), message);
    assert_eq!(panic_message(|| convolve_or(&[i32::MIN], &[-1])), message);
    assert_eq!(panic_message(|| convolve_and(&[255u8, 1], &[1])), message);
}

#[test]
fn the_transform_has_its_definition() {
    let values: Vec<i32> = (0..32).map(|i| i * i % 13).collect();
    let signed = |i: usize, k: usize| values[i] * (-1i32).pow((i & k).count_ones());
    let mut transformed = values.clone();
    walsh_hadamard(&mut transformed);
    assert!((0..32).all(|k| transformed[k] == (0..32).map(|i| signed(i, k)).sum()));
}

#[test]
fn names_broken_preconditions() {
    assert_eq!(panic_message(|| walsh_hadamard(&mut [0; 3])), "the length 3 is not a power of two");
    let terms = [ModInt::<10>::new(1); 2];
    assert_eq!(panic_message(|| convolve_xor(&terms, &terms)), "2 has no inverse");
}

#[test]
fn tenths_err_by_roundings_of_the_whole_at_any_scale() {
    let mut random = Random::new(0);
    let [a, b] = [(); 2].map(|()| Vec::from_iter((0..64).map(|_| random.range(-9..=9i64))));
    let total = |terms: &[i64]| terms.iter().map(|x| x.abs()).sum::<i64>() as f64;
    for scale in [1e-3, 1.0, 1e6] {
        let [x, y] = [&a, &b].map(|it| Vec::from_iter(it.iter().map(|&x| x as f64 / 10.0 * scale)));
        let found = [convolve_and(&x, &y), convolve_or(&x, &y), convolve_xor(&x, &y)].concat();
        let exact = [convolve_and(&a, &b), convolve_or(&a, &b), convolve_xor(&a, &b)].concat();
        for (found, exact) in found.into_iter().zip(exact) {
            let error = (found / scale / scale * 100.0 - exact as f64).abs();
            assert!(error < 1e-15 * total(&a) * total(&b));
        }
    }
}
