use crate::oracles::polynomials::{naive_product, naive_value, random_terms, under_each_modulus};
use crate::panic_message;
use snippets::polynomial::{derivative, div_rem, evaluate, product};
use snippets::{modint::ModInt, random::Random};

type Mint = ModInt<998_244_353>;

#[test]
fn values_and_derivatives() {
    let mut random = Random::new(0);
    for len in 0..20 {
        let (f, x) = (random_terms(&mut random, len), random.bits());
        assert_eq!(evaluate(&f, x), naive_value(&f, Mint::new(x)));
    }
    assert_eq!(derivative(&[9, 5, -1, 2].map(Mint::new)), [5, -2, 6].map(Mint::new));
    assert!(derivative(&[Mint::new(9)]).is_empty() && derivative::<7, 0>(&[]).is_empty());
}

#[test]
fn division_finds_the_quotient_and_remainder_that_were_put_in() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        for _ in 0..60 {
            let [quotient_len, degree] = [(); 2].map(|()| random.pick(&[0, 1, 2, 9, 70, 150]));
            let lens = [quotient_len, degree + 1, random.range(0..=degree)];
            let [quotient, mut divisor, remainder] = lens.map(|len| {
                let mut terms = random_terms::<M, ID>(random, len);
                terms.iter_mut().rev().take(1).for_each(|top| *top = ModInt::new(-7));
                terms
            });
            let len = quotient_len + degree + random.range(0..3);
            let mut dividend = naive_product(&quotient, &divisor, len);
            dividend.iter_mut().zip(&remainder).for_each(|(sum, term)| *sum += term);
            divisor.resize(degree + random.range(1..3), ModInt::new(0));
            assert_eq!(div_rem(&dividend, &divisor), (quotient, remainder));
        }
    }
    under_each_modulus!(check, 2, 1000);
}

#[test]
fn products_of_many_agree_with_one_at_a_time() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        for count in [0, 1, 2, 3, 40] {
            let lens: Vec<_> = (0..count).map(|_| random.pick(&[1, 2, 2, 5, 60])).collect();
            let mut factors = Vec::from_iter(lens.iter().map(|&len| random_terms(random, len)));
            let expected = factors.iter().fold(vec![ModInt::<M, ID>::new(1)], |all, factor| {
                naive_product(&all, factor, all.len() + factor.len() - 1)
            });
            assert_eq!(product(&factors), expected);
            factors.push(Vec::new());
            assert!(product(factors).is_empty());
        }
    }
    under_each_modulus!(check);
}

#[test]
fn names_broken_preconditions() {
    let f = [1, 2, 0].map(ModInt::<10>::new);
    assert_eq!(panic_message(|| div_rem(&f, &f[2..])), "the divisor is 0");
    assert_eq!(panic_message(|| div_rem(&f, &f)), "2 has no inverse");
}
