//! Modulo 1 every number is 0 and has an inverse, and modulo 2, 3 and 4 leading terms often vanish.

use crate::oracles::polynomials::{continued, naive_product, naive_value, random_terms};
use snippets::prelude::*;

#[test]
fn every_answer_is_zero_modulo_1() {
    let zero = ModInt::<1>::new(0);
    for len in [1, 2, 200] {
        let f = vec![zero; len];
        assert_eq!(evaluate_all(&f, &f), f);
        assert_eq!(interpolate(&vec![(zero, zero); len]), f);
        assert_eq!(polynomial::div_rem(&f, &f), (vec![], vec![]));
        assert_eq!(taylor_shift(&f, 5), f);
        for series in [series::inverse, series::log, series::exp] {
            assert_eq!(series(&f, len), f);
        }
        assert_eq!([0, 99].map(|exponent| series::pow(&f, exponent, len)), [&f[..]; 2]);
        assert_eq!(series::divide(&f, &f, len), f);
        assert_eq!(series::sqrt(&f, len).unwrap(), f);
        assert_eq!(
            [extrapolate(&f, 7), kth_term(&f, &f, 999), fraction_term(&f, &f, 9)],
            [zero; 3]
        );
        assert_eq!(berlekamp_massey(&f), []);
        assert_eq!(convolve_xor(&f, &f)[..len], f);
        assert_eq!(convolve_cyclic(&f, &f, len), f);
        assert_eq!(Binomials::<ModInt<1>>::new(len).choose(len, 1), zero);
    }
    assert_eq!([zero.inverse(), zero.pow(0), zero / zero], [zero; 3]);
    let square = Matrix::from([[zero; 4]; 4]);
    assert_eq!((square.pow(0), determinant(&square)), (square, zero));
    assert_eq!(determinant(Matrix::<ModInt<1>>::zeros(0, 0)), zero);
    assert_eq!((pow_mod(5, 0, 1), mul_mod(5, 7, 1), discrete_log(2, 3, 1)), (0, 0, Some(0)));
    assert_eq!((inverse_mod(0, 1), crt([(5, 1)])), (Some(0), Some((0, 1))));
    assert_eq!((Lucas::new(1).choose(0, 0), floor_sum(3, 1, 2, 1)), (0, 9));
}

#[test]
fn what_takes_any_modulus_takes_the_least() {
    fn check<const M: u32>() {
        let random = &mut Random::new(M.into());
        for len in [3, 100] {
            let [f, g] = [len; 2].map(|len| random_terms::<M, 0>(random, len));
            assert_eq!(evaluate_all(&f, &g), Vec::from_iter(g.iter().map(|&x| naive_value(&f, x))));
            assert_eq!(polynomial::product([&f, &g]), naive_product(&f, &g, 2 * len - 1));
            assert_eq!(kth_term(&f, &g, 250), continued(f.clone(), &g, 251)[250]);
            let power = (1..17).fold(f.clone(), |power, _| naive_product(&power, &f, len));
            assert_eq!(series::pow(&f, 17, len), power);
        }
    }
    check::<1>();
    check::<2>();
    check::<3>();
    check::<4>();
}
