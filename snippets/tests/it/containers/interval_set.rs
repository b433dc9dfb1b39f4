use crate::panic_message;
use snippets::{interval_set::IntervalSet, random::Random};
use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Included};
use std::ops::{Range, RangeBounds};

fn runs(members: &BTreeSet<i32>) -> Vec<Range<i32>> {
    let starts = members.iter().filter(|&x| !members.contains(&(x - 1)));
    starts.map(|&start| start..(start..).find(|x| !members.contains(x)).unwrap()).collect()
}

#[test]
fn agrees_with_a_set_of_each_integer() {
    let mut random = Random::new(1);
    let (mut set, mut oracle) = (IntervalSet::default(), BTreeSet::new());
    for _ in 0..10_000 {
        let value = random.range(-20..20);
        let ends = [value, value + random.pick(&[-1, 0, 1, 2, 3, 15])];
        let [low, high] = ends.map(|end| random.pick(&[Included(end), Excluded(end)]));
        let range = (low, high);
        let members = || (-25..40).filter(|x| range.contains(x));

        let intervals = runs(&oracle);
        assert_eq!(Vec::from_iter(&set), intervals);
        assert_eq!(set.next_present(value), oracle.range(value..).next().copied());
        assert_eq!((set.len(), set.count()), (oracle.len() as u64, intervals.len()));
        assert_eq!(
            (set.is_empty(), set.contains(value)),
            (oracle.is_empty(), oracle.contains(&value))
        );
        assert_eq!(set.interval_of(value).as_ref(), intervals.iter().find(|i| i.contains(&value)));
        assert_eq!(Some(set.next_absent(value)), (value..).find(|x| !oracle.contains(x)));
        assert_eq!(set.covers(range), members().all(|x| oracle.contains(&x)));
        let met = intervals.into_iter().filter(|i| members().any(|x| i.contains(&x)));
        assert!(set.overlapping(range).eq(met));

        if random.chance(0.5) {
            assert_eq!(set.insert(range), members().filter(|&x| oracle.insert(x)).count() as u64);
        } else {
            assert_eq!(set.remove(range), members().filter(|x| oracle.remove(x)).count() as u64);
        }
    }
}

#[test]
fn spans_a_whole_type_but_for_its_maximum() {
    let mut set: IntervalSet = [0..2, 5..6].into_iter().collect();
    assert_eq!((set.insert(..), set.remove(0..)), (u64::MAX - 3, i64::MAX as u64));
    assert_eq!(set.interval_of(-1), Some(i64::MIN..0));
    assert_eq!(panic_message(|| set.insert(0..=i64::MAX)), "the range includes the type's maximum");
}

#[test]
fn can_change_once_an_interval_is_found() {
    let mut set: IntervalSet = [0..2, 4..6, 8..9].into_iter().collect();
    while let Some(met) = set.overlapping(5..7).next() {
        set.remove(met);
    }
    if let Some(last) = set.iter().next_back() {
        set.insert(last.end..12);
    }
    assert_eq!(Vec::from_iter(&set), [0..2, 8..12]);
}
