use crate::oracles::polynomials::{naive_product, random_terms, under_each_modulus};
use crate::panic_message;
use snippets::{modint::ModInt, random::Random, series};

const LENGTHS: [usize; 12] = [0, 1, 2, 3, 4, 5, 17, 64, 65, 128, 200, 513];

/// Shorter than `len`, as long, or longer.
fn starting_with<const M: u32, const ID: usize>(
    constant: i64,
    random: &mut Random,
    len: usize,
) -> Vec<ModInt<M, ID>> {
    let more = random.pick(&[0, 2, len / 2, len, len, 2 * len]);
    [vec![ModInt::new(constant)], random_terms(random, more)].concat()
}

#[test]
fn products_inverses_and_quotients_multiply_back() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        for len in LENGTHS {
            let [a, b] = [0, -7].map(|constant| starting_with::<M, ID>(constant, random, len));
            assert_eq!(series::multiply(&a, &b, len), naive_product(&a, &b, len));
            let one = [ModInt::new(1)];
            let (inverse, quotient) = (series::inverse(&b, len), series::divide(&a, &b, len));
            assert_eq!((inverse.len(), quotient.len()), (len, len));
            assert_eq!(naive_product(&inverse, &b, len), naive_product(&one, &one, len));
            assert_eq!(naive_product(&quotient, &b, len), naive_product(&a, &one, len));
        }
    }
    under_each_modulus!(check, 1, 2, 1000);
}

#[test]
fn exp_solves_its_differential_equation_and_log_undoes_it() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        for len in LENGTHS.into_iter().filter(|&len| M != 17 || len <= 17) {
            let mut f = starting_with::<M, ID>(0, random, len);
            let mut expected = vec![ModInt::new(1); len];
            for n in 1..len {
                let terms = (1..f.len().min(n + 1)).map(|i| f[i] * i * expected[n - i]);
                expected[n] = terms.sum::<ModInt<M, ID>>() / n;
            }
            assert_eq!(series::exp(&f, len), expected);
            expected.push(ModInt::new(1));
            f.resize(len, ModInt::new(0));
            assert_eq!(series::log(&expected, len), f);
        }
        assert_eq!(series::exp::<M, ID>(&[], 2), [1, 0].map(ModInt::new));
    }
    under_each_modulus!(check, 17, 1_022_117);
}

#[test]
fn powers_agree_with_naive_squaring() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        let modulus = u64::from(ModInt::<M, ID>::modulus());
        for exponent in [0, 1, 2, 15, 16, 29, modulus, modulus + 1, 1 << 63, u64::MAX] {
            for (len, zeros) in [(0, 0), (1, 0), (1, 1), (5, 9), (7, 0), (70, 0), (70, 2)] {
                let count = random.pick(&[0, 1, 3, len, len]);
                let f =
                    [vec![ModInt::<M, ID>::new(0); zeros], random_terms(random, count)].concat();
                let (mut power, mut square) = (vec![ModInt::new(1)], f.clone());
                for bit in 0..=exponent.max(1).ilog2() {
                    let factor = if exponent >> bit & 1 == 1 { &square } else { &vec![1.into()] };
                    power = naive_product(&power, factor, len);
                    square = naive_product(&square, &square, len);
                }
                assert_eq!(series::pow(&f, exponent, len), power, "{f:?}^{exponent}");
            }
        }
    }
    under_each_modulus!(check, 1, 7, 1000, 5183);
}

#[test]
fn a_first_term_without_an_inverse_still_has_powers() {
    // 5183 = 71 · 73, and (71 + x)^20 starts 71^20 + 20 · 71^19 · x.
    let first = ModInt::<5183>::new(71);
    assert_eq!(series::pow(&[first, 1.into()], 20, 2), [first.pow(20), first.pow(19) * 20]);
}

#[test]
fn square_roots_undo_squaring() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        for len in LENGTHS {
            for zeros in [0, 3] {
                let root = [vec![ModInt::new(0); zeros], starting_with(2, random, len)].concat();
                let square = naive_product::<M, ID>(&root, &root, len + 2 * zeros + 1);
                assert_eq!(
                    series::sqrt(&square, len),
                    Some(naive_product(&root, &[1.into()], len))
                );
            }
        }
    }
    under_each_modulus!(check, 5);
    let root = |f: [u32; 3]| series::sqrt(&f.map(ModInt::<7>::new), 2);
    assert_eq!([root([0, 1, 0]), root([3, 0, 0]), root([0, 0, 5])], [None, None, None]);
    assert_eq!(root([0, 0, 0]), Some(vec![ModInt::new(0); 2]));
}

#[test]
fn names_broken_preconditions() {
    let (zero, two) = ([0, 1].map(ModInt::<7>::new), [2, 1].map(ModInt::<7>::new));
    assert_eq!(panic_message(|| series::inverse(&zero, 3)), "0 has no inverse");
    assert_eq!(panic_message(|| series::divide(&two, &[], 3)), "0 has no inverse");
    assert_eq!(panic_message(|| series::log(&two, 3)), "the constant term is 2, not 1");
    assert_eq!(panic_message(|| series::exp(&two, 3)), "the constant term is 2, not 0");
    let message = "8 terms need a division by 7, a factor of the modulus";
    assert_eq!(panic_message(|| series::exp(&zero, 8)), message);
    assert_eq!(panic_message(|| series::log(&zero[1..], 8)), message);
}

#[test]
fn a_square_root_needs_an_odd_prime() {
    // (3 + x)² is 6x + x² modulo 9, though no square starts with an odd power under a prime.
    let message = panic_message(|| series::sqrt(&[0, 6, 1].map(ModInt::<9>::new), 2));
    assert_eq!(message, "the modulus 9 is not an odd prime");
    let message = panic_message(|| series::sqrt(&[ModInt::<2>::new(1)], 2));
    assert_eq!(message, "the modulus 2 is not an odd prime");
}
