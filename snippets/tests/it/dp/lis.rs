use crate::panic_message;
use snippets::lis::{
    increasing_lengths, longest_increasing, longest_non_decreasing, non_decreasing_lengths,
};
use snippets::random::Random;

fn quadratic_lengths(values: &[i64], in_order: fn(&i64, &i64) -> bool) -> Vec<usize> {
    let mut lengths = Vec::new();
    for value in values {
        let earlier = values.iter().zip(&lengths).filter(|(other, _)| in_order(other, value));
        lengths.push(earlier.map(|(_, &length)| length).max().unwrap_or(0) + 1);
    }
    lengths
}

fn assert_longest(values: &[i64], indices: &[usize], in_order: fn(&i64, &i64) -> bool) {
    assert_eq!(indices.len(), quadratic_lengths(values, in_order).into_iter().max().unwrap_or(0));
    assert!(indices.windows(2).all(|w| w[0] < w[1] && in_order(&values[w[0]], &values[w[1]])));
}

#[test]
fn agrees_with_the_quadratic_method() {
    let mut random = Random::new(1);
    for len in (0..300).chain([2000]) {
        let (spread, slope) = (random.pick(&[0, 3, 1000]), random.pick(&[-1, 0, 0, 1]));
        let values: Vec<i64> = (0..len).map(|x| slope * x + random.range(0..=spread)).collect();
        assert_eq!(increasing_lengths(&values), quadratic_lengths(&values, i64::lt));
        assert_eq!(non_decreasing_lengths(&values), quadratic_lengths(&values, i64::le));
        assert_longest(&values, &longest_increasing(&values), i64::lt);
        assert_longest(&values, &longest_non_decreasing(&values), i64::le);
    }
}

#[test]
fn takes_extremes_floats_and_strings() {
    assert_eq!(longest_increasing(&[i64::MIN, i64::MAX]), [0, 1]);
    assert_eq!(longest_increasing(&[0.5, 0.1, 0.2]), [1, 2]);
    assert_eq!(longest_non_decreasing(&["b", "a", "a"].map(String::from)), [1, 2]);
}

#[test]
fn compares_floats_exactly() {
    for scale in [1e-3, 1.0, 1e6] {
        let values = [-0.1, -0.0, 0.0, 0.3, 0.1 + 0.2, 0.3].map(|value: f64| value * scale);
        let last_rises = usize::from(values[4] > values[3]);
        assert_eq!(longest_increasing(&values).len(), 3 + last_rises);
        assert_eq!(longest_non_decreasing(&values).len(), 6 - last_rises);
    }
}

#[test]
fn refuses_nan() {
    let values = [1.0, f64::NAN, 2.0];
    assert_eq!(panic_message(|| longest_increasing(&values)), "a value is NaN");
    assert_eq!(panic_message(|| longest_non_decreasing(&values)), "a value is NaN");
}
