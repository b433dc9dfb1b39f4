use crate::panic_message;
use snippets::{ntt::Ntt, random::Random};

#[test]
fn one_spectrum_serves_many_cyclic_products() {
    let mut random = Random::new(1);
    for (modulus, len) in [(5, 64), (17, 256), (998_244_353, 512), (1_073_741_689, 128)] {
        let ntt = Ntt::new(modulus, len).unwrap();
        for values in [0..=u32::MAX, modulus - 1..=modulus - 1] {
            let mut terms = |len| Vec::from_iter((0..len).map(|_| random.range(values.clone())));
            let factor = terms(len);
            let spectrum = ntt.transform(factor.iter().copied());
            for other in [0, 1, len / 2 + 1, len].map(terms) {
                let mut sums = vec![0; len];
                for (i, &x) in factor.iter().enumerate() {
                    for (j, &y) in other.iter().enumerate() {
                        sums[(i + j) % len] += x as u128 * y as u128;
                    }
                }
                let expected = sums.iter().map(|sum| (sum % modulus as u128) as u32);
                assert_eq!(ntt.multiply(ntt.transform(other), &spectrum), Vec::from_iter(expected));
            }
        }
    }
}

#[test]
fn a_modulus_without_the_roots_has_no_transform() {
    for modulus in [0, 1, 2, 3, 21, 1_000_000_007, 2_013_265_921] {
        assert!(Ntt::new(modulus, 64).is_none(), "{modulus}");
    }
    assert!(Ntt::new(17, 512).is_none());
}

#[test]
fn names_broken_preconditions() {
    assert_eq!(panic_message(|| Ntt::new(17, 32)), "32 is not a power of two from 64");
    assert_eq!(panic_message(|| Ntt::new(17, 96)), "96 is not a power of two from 64");
    let ntt = Ntt::new(17, 64).unwrap();
    assert_eq!(panic_message(|| ntt.transform(0..65)), "65 terms do not fit in a transform of 64");
    for other in [Ntt::new(17, 128), Ntt::new(97, 64)] {
        let foreign = other.unwrap().transform([1]);
        let message = panic_message(|| ntt.multiply(ntt.transform([1]), &foreign));
        assert_eq!(message, "a spectrum has another length or modulus");
    }
}
