use crate::panic_message;
use snippets::bigint::{BigInt, BigIntError};
use snippets::{random::Random, scanner::Scanner, writer::Writer};
use std::collections::HashSet;

fn big(text: impl ToString) -> BigInt {
    text.to_string().parse().unwrap()
}

/// Values on both sides of each limb's edge and each primitive type's, and random ones.
fn samples() -> Vec<i128> {
    let mut random = Random::new(0);
    let edges = [1, 1 << 32, 1 << 63, 1 << 64, 1 << 126].into_iter();
    let edges = edges.chain([9, 18, 27, 36].map(|digits| 10i128.pow(digits)));
    let mut values: Vec<_> = edges.flat_map(|edge| [edge - 1, edge, edge + 1]).collect();
    values.extend((1..127).step_by(5).map(|shift| {
        ((u128::from(random.bits()) << 64 | u128::from(random.bits())) >> shift) as i128
    }));
    values.into_iter().flat_map(|value| [value, -value]).collect()
}

#[test]
fn agrees_with_i128() {
    let samples = samples();
    for (&a, &b) in samples.iter().flat_map(|a| samples.iter().map(move |b| (a, b))) {
        let (x, y) = (big(a), BigInt::from(b));
        assert_eq!((x.cmp(&y), x == y, x < b, x == b), (a.cmp(&b), a == b, a < b, a == b));
        let mut results = vec![(&x + &y, a.checked_add(b)), (&x - &y, a.checked_sub(b))];
        results.push((&x * &y, a.checked_mul(b)));
        if b != 0 {
            results.extend([(&x / &y, Some(a / b)), (x.div_euclid(b), Some(a.div_euclid(b)))]);
            results.extend([(&x % &y, Some(a % b)), (x.rem_euclid(b), Some(a.rem_euclid(b)))]);
        }
        let (mut gcd, mut rest) = (a.abs(), b.abs());
        while rest > 0 {
            (gcd, rest) = (rest, gcd % rest);
        }
        results.push((x.gcd(&y), Some(gcd)));
        for (found, expected) in results {
            assert_eq!(i128::try_from(&found).ok(), expected, "{a} and {b}");
            assert!(expected.iter().all(|&value| found == value), "{found} has a second form");
        }
    }
}

#[test]
fn prints_and_converts_like_i128() {
    for a in samples().into_iter().chain([i128::MAX, i128::MIN + 1]) {
        let x = BigInt::from(a);
        assert_eq!(format!("{x} {x:+} {x:045} {x:<45?}"), format!("{a} {a:+} {a:045} {a:<45?}"));
        assert_eq!((x.is_zero(), x.is_negative(), x.to_f64()), (a == 0, a < 0, a as f64));
        assert!(x.abs() == a.abs() && -&x == -a);
        assert_eq!(u64::try_from(&x).ok(), u64::try_from(a).ok());
        assert_eq!(i8::try_from(x).ok(), i8::try_from(a).ok());
    }
    assert_eq!(BigInt::from(i128::MIN).to_string(), i128::MIN.to_string());
    assert_eq!(u128::try_from(BigInt::from(u128::MAX)), Ok(u128::MAX));
    assert_eq!(u128::try_from(BigInt::from(u128::MAX) + 1), Err(BigIntError::OutOfRange));
    assert_eq!((-BigInt::from(10).pow(400)).to_f64(), f64::NEG_INFINITY);
}

/// Digits that are random, or in long runs, which make long carries and wrong guesses.
fn digits(random: &mut Random, len: usize) -> String {
    let mut text = random.pick(&["1", "1", "5", "9"]).to_owned();
    let longest_run = random.pick(&[1, 1, 30, len, 9 * len]);
    let alphabet = random.pick(&["0123456789", "09", "09"]);
    while text.len() < len {
        text += &random.string(1, alphabet).repeat(random.range(1..=longest_run));
    }
    text[..len].to_owned()
}

/// `a · b + c`, one decimal digit at a time.
fn on_paper(a: &str, b: &str, c: &str) -> String {
    let [a, b, mut columns] =
        [a, b, c].map(|text| Vec::from_iter(text.bytes().rev().map(|x| u32::from(x - b'0'))));
    columns.resize(columns.len().max(a.len() + b.len()) + 1, 0);
    for (i, x) in a.iter().enumerate() {
        columns[i..].iter_mut().zip(&b).for_each(|(sum, y)| *sum += x * y);
    }
    for i in 1..columns.len() {
        columns[i] += columns[i - 1] / 10;
    }
    let digits = columns.iter().rev().map(|sum| char::from(b'0' + (sum % 10) as u8));
    digits.skip_while(|&digit| digit == '0').collect()
}

fn length(random: &mut Random, most_limbs: usize) -> usize {
    let limbs = random.pick(&[3, 8, 70, most_limbs]);
    9 * random.range(0..limbs) + random.pick(&[1, 1, 4, 9])
}

#[test]
fn text_of_any_length_comes_back_whole() {
    let mut random = Random::new(0);
    for len in 1..900 {
        let text = digits(&mut random, len);
        assert_eq!(big(&text).to_string(), text);
        assert_eq!(BigInt::from(10).pow(len).to_string(), format!("1{}", "0".repeat(len)));
    }
}

#[test]
fn long_sums_and_products_agree_with_paper() {
    let mut random = Random::new(1);
    for _ in 0..120 {
        let [a, b, c] = [(); 3].map(|()| length(&mut random, 160));
        let [a, b, c] = [a, b, c].map(|len| digits(&mut random, len));
        let total = on_paper(&a, &b, &c);
        assert_eq!((big(&a) * big(&b) + big(&c)).to_string(), total);
        assert_eq!((big(&a) * big(&b) - big(&total)).to_string(), format!("-{c}"));
        assert_eq!(big(&a).pow(2).to_string(), on_paper(&a, &a, "0"));
    }
}

#[test]
fn long_divisions_find_the_quotient_and_remainder_that_were_put_in() {
    let mut random = Random::new(2);
    for _ in 0..300 {
        let lens = [(); 2].map(|()| length(&mut random, 700));
        let [quotient, divisor] = lens.map(|len| big(digits(&mut random, len)));
        for remainder in [BigInt::ZERO, &divisor - 1, &divisor / 3] {
            let dividend = &quotient * &divisor + &remainder;
            assert_eq!(dividend.div_rem(&divisor), (quotient.clone(), remainder));
        }
    }
}

#[test]
fn quotients_of_the_largest_limbs_have_their_closed_form() {
    for n in [27, 9 * 300, 9 * 300 + 1, 50_000] {
        let (nines, power) = (big("9".repeat(n)), big(format!("1{}", "0".repeat(n))));
        let square = format!("{}8{}1", "9".repeat(n - 1), "0".repeat(n - 1));
        assert_eq!((&nines * &nines).to_string(), square);
        let long = big("9".repeat(3 * n));
        assert_eq!(long.div_rem(&power), (big("9".repeat(2 * n)), nines.clone()));
        let ones = big(format!("{}1", "0".repeat(n - 1)).repeat(3));
        assert_eq!(long.div_rem(nines), (ones, BigInt::ZERO));
    }
}

#[test]
fn square_roots_change_at_each_square() {
    let mut random = Random::new(3);
    for len in (1..80).chain([1500]) {
        let root = big(digits(&mut random, len));
        let square = root.pow(2);
        assert_eq!((&square - 1).isqrt(), &root - 1);
        assert_eq!(square.isqrt(), root);
        assert_eq!((square + &root * 2).isqrt(), root);
    }
}

#[test]
fn operators_take_every_form() {
    let (x, three) = (BigInt::from(20), BigInt::from(3u8));
    assert_eq!([x.clone() + three.clone(), x.clone() - &three, &x * three.clone()], [23, 17, 60]);
    assert_eq!([1 + &x, 1u64 - x.clone(), 2usize * &x, 45 / &x, -45 % &x], [21, -19, 40, 2, -5]);
    let mut y = BigInt::default();
    y += &x;
    y *= 7usize;
    y -= three;
    y /= -2i64;
    y %= x;
    assert_eq!(y, -8);
    assert_eq!([y.pow(0), y.pow(3usize), BigInt::ZERO.pow(0)], [1, -512, 1]);
    assert_eq!(BigInt::from(-1).pow(u64::MAX), -1);
    assert_eq!(BigInt::from(-3).pow(79), (-3i128).pow(79));
}

#[test]
fn sums_products_and_hashes() {
    for n in 0..=34u128 {
        assert_eq!((1..=n).product::<BigInt>(), (1..=n).product::<u128>());
    }
    assert_eq!([u64::MAX; 3].iter().sum::<BigInt>(), 3 * u128::from(u64::MAX));
    let large = BigInt::from(10).pow(30);
    assert_eq!([large.clone(), -&large, 2.into()].iter().sum::<BigInt>(), 2);
    let set = HashSet::from([&large - &large, big("-0"), &large + 1 - 1, large.clone(), -large]);
    assert_eq!(set.len(), 3);
}

#[test]
fn parses_only_a_sign_and_digits() {
    assert_eq!([big("+5"), big("-007"), big(format!("-{:040}", 0))], [5, -7, 0]);
    let long = format!("{0}x{0}", "1".repeat(30));
    for text in ["", "-", "+", "--1", "+-1", " 1", "1 ", "1.0", "1_000", "1e9", "１", &long] {
        assert_eq!(text.parse::<BigInt>(), Err(BigIntError::NotAnInteger), "{text}");
    }
}

#[test]
fn reads_and_writes_like_any_number() {
    let text = format!("0 -12 -1{} {}\n", "0".repeat(18), "123456780".repeat(20_000));
    let values: Vec<BigInt> = Scanner::new(text.as_bytes()).vec(4);
    assert_eq!(values[..3], [0, -12, -10i64.pow(18)]);
    let mut written = Vec::new();
    Writer::new(&mut written).row(&values);
    assert_eq!(written, text.as_bytes());
}

#[test]
fn names_broken_preconditions() {
    for x in [BigInt::from(-1), -BigInt::from(u128::MAX)] {
        assert_eq!(panic_message(|| &x / 0), "the divisor is 0");
        assert_eq!(panic_message(|| x.rem_euclid(0)), "the divisor is 0");
        assert_eq!(panic_message(|| x.div_euclid(0)), "the divisor is 0");
        assert_eq!(panic_message(|| x.pow(-1)), "the exponent is not in 0..2^64");
        assert_eq!(panic_message(|| x.isqrt()), "a negative number has no square root");
    }
    assert_eq!(panic_message(|| 1 % BigInt::ZERO), "the divisor is 0");
    let message = panic_message(|| Scanner::new("12a".as_bytes()).read::<BigInt>());
    assert_eq!(message, "expected BigInt, found `12a`");
}
