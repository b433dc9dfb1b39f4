use crate::oracles::polynomials::{naive_value, random_terms, under_each_modulus};
use snippets::{multipoint::evaluate_all, random::Random};

#[test]
fn agrees_with_one_point_at_a_time() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        for terms in [0, 1, 33, 300] {
            for count in [0, 1, 32, 33, 250] {
                let [f, points] = [terms, count].map(|len| random_terms::<M, ID>(random, len));
                let expected: Vec<_> = points.iter().map(|&x| naive_value(&f, x)).collect();
                assert_eq!(evaluate_all(&f, &points), expected);
            }
        }
    }
    under_each_modulus!(check, 1000);
}
