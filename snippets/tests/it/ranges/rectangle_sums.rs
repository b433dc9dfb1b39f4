use crate::panic_message;
use snippets::{random::Random, rectangle_sums::RectangleSums};
use std::ops::{Bound, RangeBounds};

type Bounds = (Bound<i64>, Bound<i64>);

/// A range of any form, which now and then runs backwards.
pub fn random_bounds(random: &mut Random, coordinate: impl Fn(&mut Random) -> i64) -> Bounds {
    let mut ends = [coordinate(random), coordinate(random)];
    if random.chance(0.9) {
        ends.sort();
    }
    let forms = |end| [Bound::Included(end), Bound::Excluded(end), Bound::Unbounded];
    (random.pick(&forms(ends[0])), random.pick(&forms(ends[1])))
}

/// `asks(step)` is the chance of a question. Weights are also kept as floats, in tenths of a scale.
fn agrees_with_a_scan(steps: usize, asks: fn(usize) -> f64, coordinate: fn(&mut Random) -> i64) {
    let mut random = Random::new(steps as u64);
    let scale = random.pick(&[1e-3, 1.0, 1e6]);
    let (mut sums, mut floats) = (RectangleSums::new(), RectangleSums::new());
    let (mut points, mut expected) = (Vec::new(), Vec::<i64>::new());
    for step in 0..steps {
        if random.chance(asks(step)) {
            let [xs, ys] = [(); 2].map(|()| random_bounds(&mut random, coordinate));
            assert_eq!([sums.ask(xs, ys), floats.ask(xs, ys)], [expected.len(); 2]);
            let inside = points.iter().filter(|(x, y, _)| xs.contains(x) && ys.contains(y));
            expected.push(inside.map(|(_, _, weight)| weight).sum());
        } else {
            let (x, y, weight) =
                (coordinate(&mut random), coordinate(&mut random), random.range(-9..=9));
            sums.add(x, y, weight);
            floats.add(x, y, weight as f64 / 10.0 * scale);
            points.push((x, y, weight));
        }
    }
    assert_eq!(sums.answers(), expected);
    for (float, tenths) in floats.answers().into_iter().zip(expected) {
        assert!((float / scale - tenths as f64 / 10.0).abs() < 1e-12, "{float} is not {tenths}");
    }
}

#[test]
fn agrees_with_a_scan_in_any_order_and_at_any_spread() {
    let crowded = |random: &mut Random| random.range(-3..=3);
    let spread = |random: &mut Random| random.range(-1_000_000_000..=1_000_000_000);
    let extreme =
        |random: &mut Random| random.pick(&[i64::MIN, -9, i64::MAX - 9]) + random.range(0..9);
    for coordinate in [crowded, spread, extreme, |_: &mut Random| 5] {
        (0..8).for_each(|steps| agrees_with_a_scan(steps, |_| 0.5, coordinate));
        agrees_with_a_scan(600, |_| 0.5, coordinate);
        agrees_with_a_scan(301, |step| f64::from(step >= 150), coordinate);
        agrees_with_a_scan(502, |step| (step / 100 % 2) as f64, coordinate);
    }
}

#[test]
fn takes_unsigned_weights_and_coordinates() {
    let mut sums = RectangleSums::<u8, usize>::new();
    (0..255).for_each(|index| sums.add(index, index, 1));
    (0..255).for_each(|index| _ = sums.ask(index.., ..=254));
    assert_eq!(sums.answers(), Vec::from_iter((1..=255).rev()));
}

#[test]
fn refuses_coordinates_past_its_limit() {
    let mut sums = RectangleSums::<u8, u64>::new();
    let message = panic_message(|| sums.add(0, i64::MAX as u64, 1));
    assert_eq!(message, "a coordinate is not in i64::MIN..i64::MAX");
    assert_eq!(panic_message(|| sums.ask(.., ..u64::MAX)), "an end of a range does not fit i64");
}
