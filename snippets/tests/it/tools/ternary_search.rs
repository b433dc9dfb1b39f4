use crate::panic_message;
use snippets::random::Random;
use snippets::ternary_search::{ternary_max, ternary_min};

#[test]
fn agrees_with_a_scan_of_lopsided_valleys() {
    let mut random = Random::new(1);
    for _ in 0..5000 {
        let len = random.range(1..40usize);
        let floor_start = random.range(0..len);
        let floor_end = floor_start + random.pick(&[0, 0, 1, 9]);
        let mut heights = vec![0; len];
        for x in (0..floor_start).rev() {
            heights[x] = heights[x + 1] + random.range(1..9);
        }
        for x in floor_end + 1..len {
            heights[x] = heights[x - 1] + random.range(1..9);
        }
        let start = random.range(0..len);
        let least = *heights[start..].iter().min().unwrap();
        let (place, value) = ternary_min(start..len, |x| heights[x]);
        assert!(place >= start && (heights[place], value) == (least, least));
        let (place, value) = ternary_max(start..=len - 1, |x| -heights[x]);
        assert!(place >= start && (heights[place], value) == (least, -least));
    }
}

#[test]
fn spans_a_whole_type() {
    for bottom in [i64::MIN, -1, 0, 12_345, i64::MAX] {
        assert_eq!(ternary_min(i64::MIN..=i64::MAX, |x| x.abs_diff(bottom)), (bottom, 0));
    }
}

#[test]
fn finds_a_float_in_few_calls() {
    for bottom in [-1e9, -0.3, 0.0, 7.0 / 3.0, 1e9] {
        let mut calls = 0;
        let (place, _) = ternary_min(-1e9..=1e9, |x: f64| {
            calls += 1;
            (x - bottom).max(5.0 * (bottom - x))
        });
        assert!((place - bottom).abs() < 1e-15 && calls <= 203, "{place} in {calls} calls");
    }
}

#[test]
fn refuses_an_empty_range() {
    for end in [2, 3] {
        assert_eq!(panic_message(|| ternary_max(3..end, |x| x)), "the range is empty");
    }
}

#[test]
fn refuses_an_open_end() {
    assert_eq!(panic_message(|| ternary_min(1.., |x: u8| x)), "a range needs both ends");
}

#[test]
fn finds_a_float_extreme_at_every_scale() {
    for scale in [1e-3, 1.0, 1e6] {
        for place in (-10..=10).map(|tenths| f64::from(tenths) / 10.0 * scale) {
            let corner = ternary_min(-scale..=scale, |x| (x - place).abs()).0;
            assert!((corner - place).abs() <= 1e-15 * scale, "{corner} for {place}");
            let (top, height) =
                ternary_max(-scale..=scale, |x| 0.4 - ((x - place) / scale).powi(2));
            assert!((top - place).abs() < 1e-7 * scale && (height - 0.4).abs() < 1e-15);
        }
    }
}

#[test]
fn refuses_to_start_from_a_nan() {
    let message = panic_message(|| ternary_max(-3.0..3.0, |x: f64| (x - 1.0).sqrt()));
    assert_eq!(message, "the function is NaN in the middle of the range");
}
