use crate::panic_message;
use snippets::{discrete_log::discrete_log, pow_mod::pow_mod, random::Random};

#[test]
fn agrees_with_walking_the_powers() {
    for modulus in (1..40).chain([64, 72, 100]) {
        for (base, target) in (0..=modulus).flat_map(|base| (0..=modulus).map(move |y| (base, y))) {
            let powers = std::iter::successors(Some(1 % modulus), |x| Some(x * base % modulus));
            let least = powers.take(modulus as usize + 1).position(|x| x == target % modulus);
            assert_eq!(discrete_log(base, target, modulus), least.map(|k| k as u64));
        }
    }
}

#[test]
fn finds_large_exponents() {
    let mut random = Random::new(0);
    // 3 is a primitive root of the prime, and has no inverse under the other modulus.
    for modulus in [998_244_353, 998_244_353 * 9] {
        let exponent = random.range(2..998_244_352);
        assert_eq!(discrete_log(3, pow_mod(3, exponent, modulus), modulus), Some(exponent));
    }
    assert_eq!(discrete_log(10, 0, 10u64.pow(14)), Some(14));
    assert_eq!(panic_message(|| discrete_log(1, 1, 0)), "the modulus 0 is not in 1..=10^14");
}
