use crate::panic_message;
use snippets::{montgomery::Montgomery, random::Random};

#[test]
fn agrees_with_wide_integers() {
    let mut random = Random::new(0);
    for _ in 0..5000 {
        let any = random.bits() >> random.range(0..64) | 1;
        let ring = Montgomery::new(random.pick(&[any, any, any, 1, u64::MAX]));
        let m = u128::from(ring.modulus());
        assert_eq!(u128::from(ring.value(ring.one())), 1 % m);
        let [a, b] =
            [random.bits(), random.bits()].map(|any| random.pick(&[any, any, 0, u64::MAX]));
        let (x, y) = (ring.residue(a), ring.residue(b));
        let (a, b, exponent) = (u128::from(a) % m, u128::from(b) % m, random.range(0..20));
        let found = [ring.plus(x, y), ring.minus(x, y), ring.times(x, y), ring.pow(x, exponent)];
        let expected = [a + b, a + m - b, a * b, (0..exponent).fold(1, |power, _| power * a % m)];
        assert_eq!(found.map(|x| u128::from(ring.value(x))), expected.map(|x| x % m));
        assert_eq!(found, expected.map(|x| ring.residue((x % m) as u64)));
    }
    assert_eq!(panic_message(|| Montgomery::new(6)), "the modulus 6 is not odd");
}
