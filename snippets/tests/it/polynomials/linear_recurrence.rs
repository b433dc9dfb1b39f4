use crate::oracles::polynomials::{continued, naive_product, random_terms, under_each_modulus};
use crate::panic_message;
use snippets::linear_recurrence::{fraction_term, kth_term};
use snippets::{modint::ModInt, random::Random};

#[test]
fn agrees_with_running_the_recurrence() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        for order in [0, 1, 2, 3, 8, 64, 90] {
            for spare in [0, 3] {
                let coefficients = random_terms::<M, ID>(random, order);
                let initial = random_terms(random, order + spare);
                let terms = continued(initial.clone(), &coefficients, 600);
                for k in (0..6).chain(order..order + 5).chain([255, 256, 599]) {
                    assert_eq!(kth_term(&initial, &coefficients, k as u64), terms[k]);
                }
            }
        }
    }
    under_each_modulus!(check, 1, 2, 1000);
}

#[test]
fn far_terms_have_their_closed_form() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        let [x, y] = [random.bits(), random.bits()].map(ModInt::<M, ID>::new);
        for k in [1 << 32, 1_000_000_000_000_000_000, u64::MAX - 1, u64::MAX] {
            assert_eq!(kth_term(&[2.into(), x + y], &[x + y, -x * y], k), x.pow(k) + y.pow(k));
        }
    }
    under_each_modulus!(check, 1000);
}

#[test]
fn the_terms_of_a_fraction_multiply_back() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        for (above, below) in [(0, 2), (1, 0), (9, 0), (9, 2), (2, 9), (50, 50)] {
            let numerator = random_terms::<M, ID>(random, above);
            let denominator = [vec![ModInt::new(7)], random_terms(random, below)].concat();
            let terms = Vec::from_iter((0..40).map(|k| fraction_term(&numerator, &denominator, k)));
            let expected = naive_product(&numerator, &[1.into()], 40);
            assert_eq!(naive_product(&terms, &denominator, 40), expected);
        }
    }
    under_each_modulus!(check, 1000);
}

#[test]
fn names_broken_preconditions() {
    let f = [0, 1].map(ModInt::<7>::new);
    let message = "2 coefficients need as many initial terms, not 1";
    assert_eq!(panic_message(|| kth_term(&f[..1], &f, 0)), message);
    assert_eq!(panic_message(|| fraction_term(&f, &f, 5)), "0 has no inverse");
}
