use crate::panic_message;
use snippets::gcd::{crt, extended_gcd, gcd, inverse_mod, lcm, Gcd};
use snippets::random::Random;

fn euclid(a: u64, b: u64) -> u64 {
    a.checked_rem(b).map_or(a, |rest| euclid(b, rest))
}

fn check_pair(a: i64, b: i64) {
    let (g, x, y) = extended_gcd(a, b);
    assert_eq!(g as u64, euclid(a.unsigned_abs(), b.unsigned_abs()));
    assert_eq!(g as u64, gcd(a.unsigned_abs(), b.unsigned_abs()));
    assert_eq!(a as i128 * x as i128 + b as i128 * y as i128, g as i128);
    assert!(x.abs() <= 1.max(b.abs() / g.max(1)) && y.abs() <= 1.max(a.abs() / g.max(1)));
    if b > 0 {
        let product = inverse_mod(a, b).map(|x| (a as i128 * x as i128 - 1) % b as i128);
        assert_eq!(product, (g == 1).then_some(0));
    }
}

#[test]
fn small_pairs_agree_with_trying_everything() {
    for a in -40..=40i64 {
        for b in -40..=40 {
            check_pair(a, b);
            if b > 0 {
                assert_eq!(inverse_mod(a, b), (0..b).find(|x| (a * x - 1) % b == 0));
                let multiple = (1..=b).map(|k| k * a.abs()).find(|x| x % b == 0).unwrap();
                assert_eq!(lcm(a.unsigned_abs(), b as u64), multiple as u64);
            }
        }
    }
    assert_eq!((lcm(0, 0), lcm(5, 0)), (0, 0));
}

#[test]
fn large_pairs_agree_with_euclid() {
    let mut random = Random::new(0);
    for _ in 0..20_000 {
        let common = (random.bits() >> random.range(1..64)).max(1) as i64;
        let [a, b] = [(); 2].map(|()| {
            let any = random.range(-i64::MAX..=i64::MAX) / common * common;
            random.pick(&[any, any, any, any, 0, 1, i64::MAX, -i64::MAX])
        });
        check_pair(a, b);
        assert_eq!(gcd(a as u64, b as u64), euclid(a as u64, b as u64));
    }
    assert_eq!(lcm(u64::MAX, u64::MAX / 3), u64::MAX);
    assert_eq!(inverse_mod(i64::MIN, i64::MAX), Some(i64::MAX - 1));
}

#[test]
fn crt_agrees_with_trying_every_number() {
    let mut random = Random::new(0);
    for _ in 0..3000 {
        let pairs: Vec<(i64, i64)> =
            (0..random.range(0..5)).map(|_| (random.range(-20..20), random.range(1..13))).collect();
        let period = (1..).find(|x| pairs.iter().all(|(_, m)| x % m == 0)).unwrap();
        let least = (0..period).find(|x| pairs.iter().all(|(r, m)| (x - r) % m == 0));
        assert_eq!(crt(pairs), least.map(|x| (x, period)));
    }
}

#[test]
fn crt_recovers_numbers_up_to_the_limit_of_the_type() {
    let mut random = Random::new(0);
    for _ in 0..1000 {
        let x = random.range(0..i64::MAX);
        // Overlapping divisors of 2^63 - 1 = 7² · 73 · 127 · 337 · 92737 · 649657.
        let mut moduli = [i64::MAX / 73, i64::MAX / 649_657, 49, 73 * 127];
        random.shuffle(&mut moduli);
        assert_eq!(crt(moduli.map(|m| (x % m - m, m))), Some((x, i64::MAX)));
    }
    assert_eq!(crt([(i64::MIN, i64::MAX), (-1, 7)]), Some((i64::MAX - 1, i64::MAX)));
}

#[test]
fn names_broken_preconditions() {
    assert_eq!(panic_message(|| lcm(u64::MAX, 2)), "the lcm does not fit in u64");
    assert_eq!(panic_message(|| crt([(0, i64::MAX), (0, 2)])), "the lcm does not fit in i64");
    assert_eq!(panic_message(|| crt([(0, -1)])), "the modulus -1 is not positive");
    assert_eq!(panic_message(|| inverse_mod(1, 0)), "the modulus 0 is not positive");
    assert!(panic_message(|| extended_gcd(1, i64::MIN)).contains("i64::MIN"));
}

#[test]
fn other_types_agree_with_trying_everything() {
    for (a, b) in (-11..=11i8).flat_map(|a| (-11..=11i8).map(move |b| (a, b))) {
        let divisor = (1..=a.abs().max(b.abs())).rfind(|d| a % d == 0 && b % d == 0).unwrap_or(0);
        let multiple = (1..=(a * b).abs()).find(|m| m % a == 0 && m % b == 0).unwrap_or(0);
        assert_eq!((a.gcd(b), a.lcm(b)), (divisor, multiple));
        let scale = 3i128.pow(70);
        let (a, b) = (i128::from(a) * scale, i128::from(b) * scale);
        assert_eq!([a.gcd(b), a.lcm(b)], [divisor, multiple].map(|x| i128::from(x) * scale));
    }
    assert_eq!([12usize, 18, 8].into_iter().fold(0, Gcd::gcd), 2);
    assert_eq!((i64::MIN.gcd(6), i64::MIN.lcm(0), u128::MAX.gcd(6)), (2, 0, 3));
    assert!(panic_message(|| i64::MIN.gcd(0)).starts_with("the gcd does not fit in i64"));
    assert_eq!(panic_message(|| 127i8.lcm(2)), "the lcm does not fit in i8");
}
