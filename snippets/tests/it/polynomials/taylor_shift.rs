use crate::oracles::polynomials::{naive_product, random_terms, under_each_modulus};
use crate::panic_message;
use snippets::{modint::ModInt, random::Random, taylor_shift::taylor_shift};

#[test]
fn agrees_with_horners_rule_on_polynomials() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        for (len, c) in [(0, 1), (1, 5), (2, 0), (9, -1), (101, random.bits() as i64)] {
            let f = random_terms::<M, ID>(random, len);
            let mut expected = Vec::new();
            for &term in f.iter().rev() {
                expected = naive_product(&expected, &[c, 1].map(ModInt::new), len);
                expected[0] += term;
            }
            assert_eq!(taylor_shift(&f, c), expected);
        }
    }
    under_each_modulus!(check, 101, 10_403);
}

#[test]
fn names_broken_preconditions() {
    let message = panic_message(|| taylor_shift(&[ModInt::<7>::new(1); 8], 1));
    assert_eq!(message, "8 terms need a division by the modulus, 7");
    assert_eq!(panic_message(|| taylor_shift(&[ModInt::<10>::new(1); 3], 1)), "2 has no inverse");
}
