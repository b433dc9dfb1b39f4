use crate::panic_message;
use snippets::{random::Random, range_min::RangeMin};
use std::cmp::Reverse;

#[test]
fn agrees_with_a_scan_on_every_range() {
    for len in (1..100).chain([127, 128, 129, 512, 600]) {
        let mut random = Random::new(len as u64);
        let spread = random.pick(&[0, 3, i64::MAX]);
        let items: Vec<_> = (0..len).map(|_| random.range(-spread..=spread)).collect();
        let table = RangeMin::new(items.clone());
        for start in 0..len {
            let mut least = items[start];
            for (last, &item) in items.iter().enumerate().skip(start) {
                least = least.min(item);
                assert_eq!(table.min(start..last + 1), least, "{start}..={last} of {len}");
            }
        }
    }
}

#[test]
fn finds_maxima_and_their_positions_at_the_limits_of_the_type() {
    let items = [0, u64::MAX, 0, u64::MAX];
    let table = RangeMin::new(items.into_iter().map(Reverse).zip(0..).collect());
    assert_eq!([table.min(0..4), table.min(2..3)], [(Reverse(u64::MAX), 1), (Reverse(0), 2)]);
}

#[test]
fn refuses_ranges_without_a_minimum() {
    for (len, start, end) in [(0, 0, 0), (3, 1, 1), (3, 2, 1), (3, 0, 4)] {
        let table = RangeMin::new(vec![0; len]);
        let expected = format!("{start}..{end} is empty or not in 0..{len}");
        assert_eq!(panic_message(|| table.min(start..end)), expected);
    }
}

#[test]
fn takes_every_form_of_range() {
    let table: RangeMin<_> = [3, 1, 4, 2].into_iter().collect();
    assert_eq!([table.min(..), table.min(2..), table.min(..1), table.min(2..=2)], [1, 2, 3, 4]);
    assert_eq!([table.checked_min(2..), table.checked_min(4..)], [Some(2), None]);
    assert_eq!(panic_message(|| table.checked_min(..=4)), "0..5 is not in 0..4");
    assert_eq!((table.len(), table.is_empty()), (4, false));
}

#[test]
fn comes_from_a_vector() {
    assert_eq!(RangeMin::from(vec![1, 5, 4]).min(1..), 4);
}
