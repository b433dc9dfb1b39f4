use crate::oracles::geometry::close_floats;
use crate::panic_message;
use snippets::random::Random;
use snippets::sliding_min::{window_maxima, window_minima, SlidingMin};

#[test]
fn agrees_with_a_scan_of_the_window() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let (mut window, mut oracle) = (SlidingMin::default(), Vec::new());
        for _ in 0..200 {
            if oracle.is_empty() || random.chance(0.55) {
                let value = random.range(0..=seed);
                window.push(value);
                oracle.push(value);
            } else {
                window.pop();
                oracle.remove(0);
            }
            assert_eq!(window.min(), oracle.iter().copied().min());
            assert_eq!((window.len(), window.is_empty()), (oracle.len(), oracle.is_empty()));
        }
    }
}

#[test]
fn finds_the_extremes_for_every_width() {
    let mut random = Random::new(0);
    for len in 0..40 {
        let values: Vec<_> =
            (0..len).map(|_| random.pick(&[i64::MIN, -1, 0, 1, i64::MAX])).collect();
        for width in (1..=len + 1).chain([usize::MAX]) {
            let minima: Vec<_> = values.windows(width).map(|w| *w.iter().min().unwrap()).collect();
            assert_eq!(window_minima(&values, width), minima);
            let maxima: Vec<_> = values.windows(width).map(|w| *w.iter().max().unwrap()).collect();
            assert_eq!(window_maxima(&values, width), maxima);
        }
    }
    assert_eq!(window_minima(&[0.5, f64::INFINITY, 1.5], 2), [0.5, 1.5]);
}

#[test]
fn names_a_broken_precondition() {
    assert_eq!(panic_message(|| window_minima(&[1], 0)), "the width is zero");
    assert_eq!(panic_message(|| window_maxima(&[1], 0)), "the width is zero");
    assert_eq!(panic_message(|| SlidingMin::<u8>::new().pop()), "the window is empty");
}

#[test]
fn tells_apart_floats_that_are_a_rounding_apart() {
    let values = close_floats();
    for width in 1..8 {
        let scan = |best| {
            Vec::from_iter(values.windows(width).flat_map(|it| it.iter().copied().reduce(best)))
        };
        assert_eq!(window_minima(&values, width), scan(f64::min as fn(f64, f64) -> f64));
        assert_eq!(window_maxima(&values, width), scan(f64::max));
    }
}

#[test]
fn refuses_nan() {
    assert_eq!(panic_message(|| SlidingMin::new().push(f64::NAN)), "a value is NaN");
    assert_eq!(panic_message(|| window_minima(&[1.0, f64::NAN], 2)), "a value is NaN");
    assert_eq!(panic_message(|| window_maxima(&[1.0, f64::NAN], 2)), "a value is NaN");
}
