use crate::panic_message;
use snippets::binary_search::{binary_search, first_true, last_true};
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeBounds;

#[test]
fn agrees_with_a_scan_and_stays_in_range() {
    let bounds = || (-6..6).flat_map(|end| [Included(end), Excluded(end)]);
    for range in bounds().flat_map(|low| bounds().map(move |high| (low, high))) {
        let members = || (-6..6).filter(|x| range.contains(x));
        for turn in -7..8 {
            let reached = |x: i32| {
                assert!(range.contains(&x));
                x >= turn
            };
            assert_eq!(first_true(range, reached), members().find(|&x| x >= turn));
            assert_eq!(last_true(range, |x| !reached(x)), members().rfind(|&x| x < turn));
        }
    }
}

#[test]
fn an_open_end_reaches_to_the_limit_of_the_type() {
    let ends = [i8::MIN, -127, -5, 0, 9, 126, i8::MAX];
    let bounds = ends.into_iter().flat_map(|end| [Included(end), Excluded(end), Unbounded]);
    for range in bounds.flat_map(|end| [(end, Unbounded), (Unbounded, end)]) {
        let members = || (i8::MIN..=i8::MAX).filter(|x| range.contains(x));
        for turn in -128..=128 {
            let reached = |x: i8| {
                assert!(range.contains(&x));
                i32::from(x) >= turn
            };
            assert_eq!(first_true(range, reached), members().find(|&x| reached(x)));
            assert_eq!(last_true(range, |x| !reached(x)), members().rfind(|&x| !reached(x)));
        }
    }
    assert_eq!(
        (first_true(..9usize, |_| true), last_true(.., |_| true)),
        (Some(0), Some(u128::MAX))
    );
}

#[test]
fn an_open_end_is_not_tested_far_beyond_the_answer() {
    for turn in 1..300 {
        let reached = |x: u64| {
            assert!(x < 2 * turn);
            x >= turn
        };
        assert_eq!(first_true(0.., reached), Some(turn));
    }
    assert_eq!(first_true(1e30.., |x| x >= 1e200), Some(1e200));
    assert_eq!(last_true(.., |x| x <= -0.3), Some(-0.3));
    assert_eq!(first_true(0.0.., |x| x < 0.0), None);
}

#[test]
fn spans_whole_types() {
    for turn in [i128::MIN, i128::MIN + 1, -1, 0, i128::MAX - 1, i128::MAX] {
        assert_eq!(first_true(i128::MIN..=i128::MAX, |x| x >= turn), Some(turn));
        assert_eq!(last_true(i128::MIN..=i128::MAX, |x| x <= turn), Some(turn));
    }
    assert_eq!(last_true(0..=u64::MAX, |x| x.checked_mul(x).is_some()), Some(u32::MAX.into()));
}

#[test]
fn takes_its_ends_on_trust_in_either_order() {
    for turn in 0..1024usize {
        let mut tested = Vec::new();
        let last = binary_search(0, 1024, |x| {
            tested.push(x);
            x <= turn
        });
        assert_eq!((last, binary_search(1024, 0, |x| x > turn)), (turn, turn + 1));
        assert!(tested.len() == 10 && !tested.contains(&0) && !tested.contains(&1024));
    }
}

#[test]
fn finds_floats_to_the_last_bit() {
    for turn in [-1e9, -0.1, 0.0, 1.0 / 3.0, 123_456.789, 1e9] {
        assert_eq!(first_true(-1e9..=1e9, |x| x >= turn), Some(turn));
        assert_eq!(last_true(-1e9..=1e9, |x| x <= turn), Some(turn));
    }
    assert_eq!(last_true(0.0..1.0, |x| x <= 0.0), Some(0.0));
    assert_eq!(first_true(0.0..1.0, |x| x.sqrt() > 1.0), None);
    assert_eq!(binary_search(f64::MAX, f64::MIN, |x| x >= 1e308), 1e308);
}

#[test]
fn names_broken_preconditions() {
    let message = panic_message(|| last_true(0.0..f64::INFINITY, |x| x < 3.0));
    assert_eq!(message, "the ends of a search must be finite");
}

#[test]
fn finds_a_float_boundary_to_the_bit_at_every_scale() {
    for scale in [1e-3, 1.0, 1e6] {
        for boundary in [-7, -4, -1, 1, 3, 4].map(|tenths| f64::from(tenths) / 10.0 * scale) {
            let nearer_zero = f64::from_bits(boundary.to_bits() - 1);
            assert_eq!(first_true(-scale..scale, |x| x >= boundary), Some(boundary));
            assert_eq!(last_true(.., |x| x <= boundary), Some(boundary));
            assert_eq!(
                binary_search(0.0, 2.0 * boundary, |x| x.abs() < boundary.abs()),
                nearer_zero
            );
            let (low, high) = (boundary.min(nearer_zero), boundary.max(nearer_zero));
            assert_eq!(first_true(low..=high, |x| x > low), Some(high));
            assert_eq!(first_true(low..high, |x| x > low), None);
        }
    }
}
