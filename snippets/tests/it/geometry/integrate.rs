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

#[test]
fn far_from_zero_it_takes_few_calls_and_keeps_its_digits() {
    for start in [1e4, -1e6, 1e9, -1e9, 1e10f64] {
        let counted = |length: f64, function: &dyn Fn(f64) -> f64| {
            let mut calls = 0;
            integrate(start..start + length, 1e-9, |x| {
                calls += 1;
                assert!((start..=start + length).contains(&x) && calls < 8000, "{start}");
                function(x)
            })
        };
        let wave = counted(10.0, &f64::sin);
        assert!((wave - start.cos() + (start + 10.0).cos()).abs() < 1e-9, "{start}");
        // The function tells where it jumps only to within a float.
        let jump = counted(10.0, &|x| if x < start + 3.0 { 1.0 } else { 2.0 });
        assert!((jump - 17.0).abs() < 2e-8 + f64::EPSILON * start.abs(), "{start}");
    }
}

#[test]
fn stops_at_a_jump_between_two_floats_and_at_the_rounding_of_large_values() {
    let mut calls = 0;
    let found = integrate(-1e9..1e9, 1e-9, |x| {
        calls += 1;
        x + if x < 5e8 { 1.0 } else { -3.0 }
    });
    assert!(found.abs() < 1e3 && calls < 100_000, "{found} after {calls} calls");
    calls = 0;
    let found = integrate(0.0..2e9, 1e-9, |x| {
        calls += 1;
        if x < 1.5e9 {
            1.0
        } else {
            -3.0
        }
    });
    assert!(found.abs() < 1e-5 && calls < 2000, "{found} after {calls} calls");
}

#[test]
fn refuses_a_function_that_it_cannot_follow() {
    let message = panic_message(|| integrate(0.0..1e9, 1e-9, f64::sin));
    assert_eq!(message, "the function changes too fast over 0..=1000000000; split the range");
}
