use crate::panic_message;
use snippets::{fraction::Fraction, gcd::Gcd, random::Random, scanner::Scanner, writer::Writer};

#[track_caller]
fn check(found: Fraction, top: i128, bottom: i128) {
    let common = top.gcd(bottom) * bottom.signum();
    assert_eq!((found.numerator(), found.denominator()), (top / common, bottom / common));
}

#[test]
fn agrees_with_multiplying_out() {
    let mut random = Random::new(0);
    for _ in 0..5000 {
        let limit = random.pick(&[3, 30, i128::from(i64::MAX)]);
        let [a, b, c, d] = [(); 4].map(|()| random.range(-limit..=limit));
        if b == 0 || d == 0 {
            continue;
        }
        let (x, y) = (Fraction::new(a, b), Fraction::new(c, d));
        check(x + y, a * d + c * b, b * d);
        check(x - y, a * d - c * b, b * d);
        check([x, y].iter().product(), a * c, b * d);
        check([x, x].iter().sum(), 2 * a, b);
        check(-x.abs(), -a.abs(), b.abs());
        check(1 - x, b - a, b);
        check([x].iter().map(|x| x * 2).sum(), 2 * a, b);
        check(x.pow(2), a * a, b * b);
        check(x.pow(0), 1, 1);
        let mut z = x;
        z *= 3usize;
        z -= 1;
        check(z, 3 * a - b, b);
        if c != 0 {
            check(x / y, a * d, b * c);
        }
        assert_eq!(x.cmp(&y), ((a * d - c * b).signum() * (b * d).signum()).cmp(&0));
        let (top, bottom) = (a * b.signum(), b.abs());
        assert!((0..bottom).contains(&(top - x.floor() * bottom)));
        assert!((0..bottom).contains(&(x.ceil() * bottom - top)));
        assert!((x.to_f64() - a as f64 / b as f64).abs() <= 1e-14 * x.to_f64().abs());
    }
}

// Ratios of Fibonacci numbers close in on their limit from either side in turn.
#[test]
fn compares_fractions_too_large_to_multiply_out() {
    let pairs = std::iter::successors(Some((1i128, 1i128)), |&(a, b)| Some((b, a.checked_add(b)?)));
    let ratios = Vec::from_iter(pairs.map(|(a, b)| Fraction::new(b, a)));
    for (i, j) in (0..ratios.len()).flat_map(|j| (0..j).step_by(7).map(move |i| (i, j))) {
        assert_eq!((ratios[i] < ratios[j], -ratios[j] < -ratios[i]), (i % 2 == 0, i % 2 == 0));
        assert!(ratios[j].cmp(&ratios[j]).is_eq());
    }
    assert!(Fraction::new(i128::MAX, 2) > Fraction::from(i128::MAX / 2));
    assert!(Fraction::from(i128::MIN) < Fraction::new(i128::MIN, 3));
}

#[test]
fn is_read_and_written() {
    let mut input = Scanner::new("-2 6/8 -0.250 .5 1/0 .-5 x".as_bytes());
    let mut text = Vec::new();
    Writer::new(&mut text).row(input.vec::<Fraction>(4));
    assert_eq!(text, b"-2 3/4 -1/4 1/2\n");
    for token in ["1/0", ".-5", "x"] {
        let message = panic_message(|| input.read::<Fraction>());
        assert_eq!(message, format!("expected a fraction, found `{token}`"));
    }
}

#[test]
fn names_broken_preconditions() {
    assert_eq!(panic_message(|| Fraction::new(1, 0)), "a fraction's denominator is 0");
    let (most, overflow) = (Fraction::from(i128::MAX), "the fraction does not fit in i128");
    assert_eq!(panic_message(|| most + 1), overflow);
    assert_eq!(panic_message(|| most.pow(2)), overflow);
    assert_eq!(panic_message(|| most.inverse() / 2), overflow);
    assert_eq!(panic_message(|| -Fraction::from(i128::MIN)), overflow);
}
