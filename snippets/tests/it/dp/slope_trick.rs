use crate::panic_message;
use snippets::{random::Random, slope_trick::SlopeTrick};
use std::collections::BTreeMap;
use std::ops::{Bound, RangeBounds};

/// No corner gets this far, so a table of these points holds every minimum.
const REACH: i64 = 16;

/// The finite values, within `REACH`.
type Table = BTreeMap<i64, i64>;

fn random_range(random: &mut Random, reach: i64) -> (Bound<i64>, Bound<i64>) {
    let first = random.range(-reach..=reach);
    let last = random.range(first..=reach);
    let starts = [Bound::Included(first), Bound::Excluded(first - 1), Bound::Unbounded];
    let ends = [Bound::Included(last), Bound::Excluded(last + 1), Bound::Unbounded];
    (random.pick(&starts), random.pick(&ends))
}

fn random_function(random: &mut Random, changes: usize) -> (SlopeTrick, Table) {
    let (mut f, mut table) =
        (SlopeTrick::new(), Table::from_iter((-REACH..=REACH).map(|x| (x, 0))));
    let mut steps_left = 2;
    for _ in 0..changes {
        let (point, slope) = (random.range(-4..=4), random.pick(&[0, 1, 1, 2, 5, 1 << 40]));
        let mut add =
            |term: &dyn Fn(i64) -> i64| table.iter_mut().for_each(|(&x, y)| *y += term(x));
        match random.range(0..9) {
            0 => {
                f.add_constant(point);
                add(&|_| point);
            }
            1 | 2 => {
                f.add_rising(point, slope);
                add(&|x| slope * (x - point).max(0));
            }
            3 | 4 => {
                f.add_falling(point, slope);
                add(&|x| slope * (point - x).max(0));
            }
            5 if steps_left > 0 => {
                steps_left -= 1;
                let by = random_range(random, 1);
                f.step(by);
                let least = |x: i64| {
                    table.iter().filter(|(&old, _)| by.contains(&(x - old))).map(|(_, &y)| y).min()
                };
                table = Table::from_iter((-REACH..=REACH).filter_map(|x| Some((x, least(x)?))));
            }
            6 => {
                let range = random_range(random, 4);
                if table.keys().any(|x| range.contains(x) && x.abs() <= 4) {
                    f.restrict(range);
                    table.retain(|x, _| range.contains(x));
                }
            }
            7 if changes > 6 => {
                let (other, other_table) = random_function(random, 6);
                let sums = table.iter().filter_map(|(x, y)| Some((*x, y + other_table.get(x)?)));
                let sums = Table::from_iter(sums);
                if sums.keys().any(|x| x.abs() <= 4) {
                    f.merge(other);
                    table = sums;
                }
            }
            _ => {
                f.add_abs(point);
                add(&|x| (x - point).abs());
            }
        }
        // Steps spoil the table's outermost values.
        let inner = -REACH + 4..=REACH - 4;
        let min = *table.values().min().unwrap();
        assert_eq!(f.min(), min);
        for x in inner {
            assert_eq!(f.at(x), table.get(&x).copied());
            assert_eq!(f.argmin().contains(&x), table.get(&x) == Some(&min));
        }
    }
    (f, table)
}

#[test]
fn agrees_with_a_table_of_values() {
    for seed in 0..150 {
        random_function(&mut Random::new(seed), 14);
    }
}

#[test]
fn takes_the_farthest_points() {
    const FAR: i64 = 1_000_000_000_000_000_000;
    let mut f = SlopeTrick::new();
    assert_eq!(f.argmin(), i64::MIN..=i64::MAX);
    f.restrict(FAR..=FAR);
    f.step(-FAR..=0);
    f.add_rising(-FAR, 9);
    assert_eq!((f.min(), f.argmin(), f.at(i64::MIN)), (9 * FAR, 0..=0, None));
    assert_eq!(panic_message(|| f.at(FAR)), "the value 18000000000000000000 overflows i64");
}

#[test]
fn names_a_broken_precondition() {
    let mut f = SlopeTrick::new();
    assert_eq!(panic_message(|| f.add_rising(0, -1)), "the slope -1 is negative");
    assert_eq!(panic_message(|| f.step(3..3)), "the range 3..=2 is empty");
    f.restrict(..0);
    assert_eq!(
        panic_message(|| f.restrict(0..)),
        "no x is left: the ranges that restrict it do not meet"
    );
}

#[test]
fn the_limits_of_the_type_are_open_ends_and_no_point_wraps() {
    let mut cost = SlopeTrick::new();
    cost.add_rising(5, 1);
    cost.restrict(cost.argmin());
    assert_eq!((cost.argmin(), cost.at(-9), cost.at(6)), (i64::MIN..=5, Some(0), None));
    cost.add_abs(2);
    cost.step(1..i64::MAX);
    assert_eq!((cost.min(), cost.argmin()), (0, 3..=i64::MAX));

    assert_eq!(panic_message(|| cost.add_abs(i64::MIN)), "a point overflows i64");
    assert_eq!(panic_message(|| cost.step(i64::MAX..)), "a point overflows i64");
}
