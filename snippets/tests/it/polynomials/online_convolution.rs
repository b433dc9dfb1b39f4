use crate::oracles::polynomials::{naive_product, random_terms, under_each_modulus};
use snippets::{online_convolution::OnlineConvolution, random::Random};

#[test]
fn each_term_agrees_with_the_schoolbook() {
    fn check<const M: u32, const ID: usize>(random: &mut Random) {
        // Long enough for squares of side 128, on and off the diagonal, which take transforms.
        let [a, b] = [400; 2].map(|len| random_terms::<M, ID>(random, len));
        let (mut online, expected) = (OnlineConvolution::new(), naive_product(&a, &b, 400));
        for n in 0..400 {
            assert_eq!(online.product(), &expected[..n]);
            assert_eq!(online.push(a[n], b[n]), expected[n]);
        }
    }
    under_each_modulus!(check, 1, 1000);
}
