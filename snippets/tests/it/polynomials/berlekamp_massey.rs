use crate::oracles::polynomials::{continued, random_terms, under_each_modulus};
use crate::panic_message;
use snippets::{berlekamp_massey::berlekamp_massey, modint::ModInt, random::Random};

fn obeys<const M: u32, const ID: usize>(terms: &[ModInt<M, ID>], rule: &[ModInt<M, ID>]) -> bool {
    continued(terms[..rule.len()].to_vec(), rule, terms.len()) == terms
}

#[test]
fn every_short_sequence_modulo_3_gets_a_shortest_recurrence() {
    let all = |len: u32| {
        let digits = move |n: u32| (0..len).map(|i| ModInt::<3>::new(n / 3u32.pow(i))).collect();
        (0..3u32.pow(len)).map::<Vec<_>, _>(digits)
    };
    for terms in (0..=7).flat_map(all) {
        let shortest = (0..).flat_map(all).find(|rule| obeys(&terms, rule)).unwrap();
        let found = berlekamp_massey(&terms);
        assert!(found.len() == shortest.len() && obeys(&terms, &found), "{terms:?}");
    }
}

#[test]
fn twice_the_order_in_terms_predicts_the_rest() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        for order in (0..20).chain([70, 200]) {
            let [initial, rule] = [(); 2].map(|()| random_terms::<M, ID>(random, order));
            let terms = continued(initial, &rule, 4 * order);
            let found = berlekamp_massey(&terms[..2 * order]);
            assert!(found.len() <= order && obeys(&terms, &found));
            assert_eq!(berlekamp_massey(&terms), found);
        }
    }
    under_each_modulus!(check, 2);
}

#[test]
fn a_composite_modulus_may_lack_an_inverse() {
    let terms = [2, 1].map(ModInt::<10>::new);
    assert_eq!(panic_message(|| berlekamp_massey(&terms)), "2 has no inverse");
}
