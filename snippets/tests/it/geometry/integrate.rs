use crate::panic_message;
use snippets::{integrate::integrate, random::Random};
use std::f64::consts::PI;

type Function = fn(f64) -> f64;

#[test]
fn agrees_with_antiderivatives() {
    let pairs: [(Function, Function); 7] = [
        (|x| x.powi(7) - x, |x| x.powi(8) / 8.0 - x * x / 2.0),
        (f64::exp, f64::exp),
        (|x| 1.0 / (1.0 + 900.0 * x * x), |x| (30.0 * x).atan() / 30.0),
        (f64::abs, |x| x * x.abs() / 2.0),
        (f64::floor, |x| x.floor() * (2.0 * x - x.floor() - 1.0) / 2.0),
        (|x| x.abs().sqrt(), |x| x * x.abs().sqrt() / 1.5),
        (
            |x| (1.0 - x * x).max(0.0).sqrt(),
            |x| (x * (1.0 - x * x).max(0.0).sqrt() + x.clamp(-1.0, 1.0).asin()) / 2.0,
        ),
    ];
    let mut random = Random::new(1);
    for round in 0..280 {
        let (function, antiderivative) = pairs[round % pairs.len()];
        let [start, end] = [(); 2].map(|()| f64::from(random.range(-50..=50)) / 10.0);
        let (scale, tolerance) = (random.pick(&[1e-3, 1.0, 1e6]), random.pick(&[1e-4, 1e-9]));
        let found = integrate(start * scale..end * scale, tolerance, |x| function(x / scale));
        let expected = (antiderivative(end) - antiderivative(start)) * scale;
        // Where large parts cancel, their rounding is left.
        let rounding = 1e-15 * scale * antiderivative(start).abs();
        assert!(
            (found - expected).abs() <= tolerance * expected.abs().max(1.0) + rounding,
            "{round}: {found} != {expected}"
        );
    }
}

#[test]
fn is_not_fooled_by_a_period_or_a_narrow_bump() {
    let waves = integrate(0.0..=256.0, 1e-4, |x| (PI * x).sin().powi(2));
    assert!((waves - 128.0).abs() < 0.0128, "{waves}");
    let stairs = integrate(0.0..=256.0, 1e-6, f64::floor);
    assert!((stairs - 32_640.0).abs() < 0.033, "{stairs}");
    for centre in 1..20 {
        let bump =
            integrate(0.0..200.0, 1e-6, |x| (0.5 - (x - 9.9 * f64::from(centre)).abs()).max(0.0));
        assert!((bump - 0.25).abs() < 1e-6, "{bump}");
    }
}

#[test]
fn a_jump_takes_few_calls() {
    let mut calls = 0;
    let found = integrate(0.0..1.0, 1e-9, |x| {
        calls += 1;
        f64::from(u8::from(x > 0.3))
    });
    assert!((found - 0.7).abs() < 1e-9 && calls < 700, "{found} after {calls} calls");
}

#[test]
fn gives_up_on_a_tolerance_that_is_out_of_reach() {
    let mut calls = 0;
    let found = integrate(0.0..PI, 0.0, |x| {
        calls += 1;
        x.sin()
    });
    assert!((found - 2.0).abs() < 1e-12 && calls <= 1 << 21, "{found} after {calls} calls");
}

#[test]
fn names_a_broken_precondition() {
    assert_eq!(panic_message(|| integrate(0.0.., 1e-9, |x| x)), "a range needs both ends");
    let message = panic_message(|| integrate(0.0..f64::INFINITY, 1e-9, |x| x));
    assert_eq!(message, "the range 0..inf is not finite");
    let message = panic_message(|| integrate(0.0..1.0, 1e-9, f64::ln));
    assert_eq!(message, "the function is not finite all over 0..=1");
}
