use crate::oracles::polynomials::{naive_value, random_terms, under_each_modulus};
use crate::panic_message;
use snippets::lagrange::{extrapolate, interpolate};
use snippets::{modint::ModInt, random::Random};

const LENGTHS: [usize; 8] = [0, 1, 2, 3, 32, 33, 101, 260];

#[test]
fn interpolation_finds_the_polynomial_that_made_the_points() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        for len in LENGTHS.into_iter().filter(|&len| M != 101 || len <= 101) {
            let f = random_terms::<M, ID>(random, len);
            let xs = random.permutation(len).into_iter().map(|i| ModInt::new(i) * 123_456_789 - 5);
            assert_eq!(interpolate(&Vec::from_iter(xs.map(|x| (x, naive_value(&f, x))))), f);
        }
    }
    under_each_modulus!(check, 101);
}

#[test]
fn extrapolation_agrees_at_and_beyond_the_given_points() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        for len in LENGTHS.into_iter().filter(|&len| M != 101 || len <= 101) {
            let f = random_terms::<M, ID>(random, len);
            let values: Vec<_> = (0..len).map(|x| naive_value(&f, x.into())).collect();
            for x in [0, 1, len as i64 - 1, len as i64, -3, random.bits() as i64] {
                assert_eq!(extrapolate(&values, x), naive_value(&f, x.into()));
            }
        }
    }
    under_each_modulus!(check, 101);
}

#[test]
fn names_broken_preconditions() {
    let points = [(3, 1), (4, 1), (10, 2)].map(|(x, y)| (ModInt::<7>::new(x), ModInt::new(y)));
    assert_eq!(panic_message(|| interpolate(&points)), "x = 3 is repeated");
    let message = panic_message(|| extrapolate(&[ModInt::<7>::new(1); 8], 9));
    assert_eq!(message, "8 points cannot differ modulo 7");
}
