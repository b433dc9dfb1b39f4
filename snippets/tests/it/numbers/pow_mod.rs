use crate::panic_message;
use snippets::pow_mod::{mul_mod, pow_mod, PowMod};
use snippets::random::Random;

#[test]
fn agrees_with_repeated_multiplication() {
    let mut random = Random::new(0);
    for _ in 0..2000 {
        let modulus = (random.bits() >> random.range(0..64)).max(1);
        let base = random.bits() as i64 >> random.range(0..64);
        let mut power = 1 % i128::from(modulus);
        for exponent in 0..40 {
            assert_eq!(i128::from(pow_mod(base, exponent, modulus)), power);
            power = (power * i128::from(base)).rem_euclid(modulus.into());
        }
    }
}

#[test]
fn works_at_the_limits_of_the_type() {
    let largest_prime = u64::MAX - 58;
    assert_eq!(pow_mod(u64::MAX, largest_prime - 1, largest_prime), 1);
    assert_eq!(pow_mod(-1, u64::MAX, u64::MAX), u64::MAX - 1);
    assert_eq!((pow_mod(0, 0, 5), pow_mod(0, 0, 1)), (1, 0));
    assert_eq!(panic_message(|| pow_mod(1, 1, 0)), "the modulus 0 is not positive");
}

#[test]
fn other_types_agree_with_plain_powers() {
    for (base, modulus) in (-9..9i8).flat_map(|base| [1, 2, 7, 127].map(|m| (base, m))) {
        for exponent in 0..12 {
            let expected = i64::from(base).pow(exponent as u32).rem_euclid(modulus.into());
            assert_eq!(i64::from(base.pow_mod(exponent, modulus)), expected);
        }
    }
    assert_eq!((usize::MAX - 1).pow_mod(usize::MAX, usize::MAX), usize::MAX - 1);
    assert!(panic_message(|| 2.pow_mod(-1, 5)).starts_with("the exponent is negative"));
    assert_eq!(panic_message(|| 2.pow_mod(1, -5)), "the modulus -5 is not positive");
}

#[test]
fn products_agree_with_wide_integers() {
    let mut random = Random::new(1);
    for _ in 0..2000 {
        let [a, b, modulus] = [(); 3].map(|()| (random.bits() >> random.range(0..64)).max(1));
        let expected = u128::from(a) * u128::from(b) % u128::from(modulus);
        assert_eq!(u128::from(mul_mod(a, b, modulus)), expected);
    }
    assert_eq!(panic_message(|| mul_mod(1, 1, 0)), "the modulus 0 is not positive");
}
