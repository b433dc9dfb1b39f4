use crate::{inner_panic_message, panic_message};
use snippets::modint::{ModInt, RuntimeModInt};
use snippets::{binomial::Binomials, online_convolution::OnlineConvolution};
use snippets::{random::Random, scanner::Scanner, writer::Writer};
use std::ops::{Add, Mul, Sub};

// Tests run side by side, so each has its own IDs.
fn agrees_with_wide_integers<const M: u32, const ID: usize>(modulus: u32) {
    assert_eq!(ModInt::<M, ID>::modulus(), modulus);
    let m = i128::from(modulus);
    let check = |found: ModInt<M, ID>, expected: i128| {
        assert_eq!(i128::from(found.value()), expected.rem_euclid(m), "modulo {m}");
    };
    let mut random = Random::new(modulus.into());
    for _ in 0..1000 {
        let [a, b] = [random.range(0..m), random.range(0..m)]
            .map(|any| random.pick(&[any, any, any, 0, 1 % m, m / 2, m - 1]));
        let (x, y) = (ModInt::<M, ID>::new(a), ModInt::<M, ID>::new(b));
        check(x + y, a + b);
        check(x - y, a - b);
        check(x * y, a * b);
        check(x.mul_add(y, x), a * b + a);
        check(-x, -a);
        check(1 + x, 1 + a);
        check(a as usize - y, a - b);
        check(-(a as i64) * y, -a * b);
        check([x, y].iter().map(|term| term * 2 + (term - y)).sum(), 3 * a + b);
        check(ModInt::from_residue(a as u32), a);
        check([x, y, x].iter().sum(), a + b + a);
        check([x, y, x].into_iter().product(), a * b * a);
        let mut z = x;
        z += y;
        z *= 3;
        z -= x;
        check(z, 2 * a + 3 * b);
        let exponent = random.range(0..20);
        check(x.pow(exponent), (0..exponent).fold(1, |power, _| power * a % m));
        assert_eq!((x == y, u32::from(x).into()), (a == b, a));
        assert_eq!(format!("{x} {x:?} {x:>12}"), format!("{a} {a} {a:>12}"));

        let bits = random.bits();
        check(bits.into(), bits.into());
        check(ModInt::from_residue(bits as u32), (bits as u32).into());
        check((bits as i64).into(), (bits as i64).into());
        if snippets::gcd::gcd(b as u64, m as u64) == 1 {
            check(y.inverse() * y, 1);
            check(x / y * y, a);
            check(5u8 / y * y, 5);
            z /= y;
            check(z * y, 2 * a + 3 * b);
        }
    }
    macro_rules! check_limits {
        ($($type:ty)+) => {$(
            check(<$type>::MIN.into(), <$type>::MIN as i128);
            check(<$type>::MAX.into(), <$type>::MAX as i128);
        )+};
    }
    check_limits!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize i128);
    check(u128::MAX.into(), (u128::MAX % m as u128) as i128);
    check(ModInt::default(), 0);
    check(ModInt::from_residue(modulus), 0);
}

#[test]
fn fixed_moduli_agree_with_wide_integers() {
    agrees_with_wide_integers::<1, 0>(1);
    agrees_with_wide_integers::<12, 0>(12);
    agrees_with_wide_integers::<998_244_353, 0>(998_244_353);
    agrees_with_wide_integers::<1_000_000_007, 0>(1_000_000_007);
    agrees_with_wide_integers::<{ u32::MAX }, 0>(u32::MAX);
}

#[test]
fn runtime_moduli_agree_with_wide_integers() {
    let mut random = Random::new(0);
    let edges = [1, 2, 3, 12, 998_244_353, (1 << 31) - 1, 1 << 31, u32::MAX - 4, u32::MAX];
    for modulus in edges.into_iter().chain((0..20).map(|_| random.range(1..=u32::MAX))) {
        RuntimeModInt::<0>::set_modulus(modulus);
        agrees_with_wide_integers::<0, 0>(modulus);
    }
    what_is_kept_from_an_older_modulus_is_refused();
}

/// It changes the modulus of ID 0, so it runs within that ID's test.
fn what_is_kept_from_an_older_modulus_is_refused() {
    type Mint = RuntimeModInt;
    for (old, new) in [(11, 13), (13, 11), (77, 7), (1, 7), (998_244_353, 1_000_000_007)] {
        Mint::set_modulus(old);
        let (table, mut series) = (Binomials::<Mint>::new(5), OnlineConvolution::new());
        let minus_one = series.push(Mint::new(1), Mint::new(-1));
        Mint::set_modulus(new);
        for message in [
            panic_message(|| table.choose(5, 2)),
            panic_message(|| table.arrange(5, 2)),
            panic_message(|| table.factorial(5)),
            panic_message(|| table.inverse_factorial(5)),
        ] {
            assert_eq!(message, "the table is from an older modulus");
        }
        let message = panic_message(|| series.push(Mint::new(1), Mint::new(1)));
        assert_eq!(message, "the series are from an older modulus");
        assert_eq!(minus_one.value(), old - 1);
        if cfg!(debug_assertions) && old > new {
            for operator in [Mint::add, Mint::sub, Mint::mul] {
                let message = inner_panic_message(|| operator(Mint::new(1), minus_one));
                assert_eq!(message, format!("{} is from an older modulus", old - 1));
            }
        }
        Mint::set_modulus(old);
        assert_eq!(table.choose(5, 2).value(), 10 % old);
    }
}

#[test]
fn each_id_has_one_modulus_for_all_threads() {
    RuntimeModInt::<1>::set_modulus(7);
    // The tests of polynomials rely on this same modulus.
    RuntimeModInt::<2>::set_modulus(4_294_967_291);
    let residues = || (RuntimeModInt::<1>::new(20).value(), RuntimeModInt::<2>::new(20).value());
    assert_eq!(std::thread::spawn(residues).join().unwrap(), (6, 20));
}

#[test]
fn is_read_and_written_like_any_number() {
    let text = format!("7 -1 {} -100000000000000000000000000000003", u64::MAX);
    let residues: Vec<ModInt<10>> = Scanner::new(text.as_bytes()).vec(4);
    let mut written = Vec::new();
    Writer::new(&mut written).row(&residues);
    assert_eq!(written, b"7 9 5 7\n");
}

#[test]
fn is_written_as_std_writes_it_at_every_length() {
    let around_powers = (0..10).flat_map(|zeros| [10u32.pow(zeros) - 1, 10u32.pow(zeros)]);
    for value in around_powers.chain([12_345_678, 900_000_001, u32::MAX - 1]) {
        let mut written = Vec::new();
        Writer::new(&mut written).line(ModInt::<{ u32::MAX }>::new(value));
        assert_eq!(written, format!("{value}\n").as_bytes());
    }
}

#[test]
fn takes_the_largest_exponent() {
    // 3 has order 6 modulo 7, and 2^64 - 1 leaves 3 when divided by 6.
    assert_eq!(ModInt::<7>::new(3).pow(u64::MAX).value(), 27 % 7);
}

#[test]
fn names_broken_preconditions() {
    assert_eq!(panic_message(|| ModInt::<12>::new(1) / 8), "8 has no inverse");
    assert_eq!(panic_message(|| ModInt::<7>::new(0).inverse()), "0 has no inverse");
    assert_eq!(panic_message(|| RuntimeModInt::<3>::new(1u32)), "the modulus is not set");
    assert!(panic_message(|| RuntimeModInt::<3>::set_modulus(0)).contains("not positive"));
}
