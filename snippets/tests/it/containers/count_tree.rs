//! `OrderedSet` and `Multiset` at sizes where their tree has three levels, and back to none.

use snippets::{multiset::Multiset, ordered_set::OrderedSet, random::Random};
use std::cmp::Ordering;

/// With 256 items a leaf, the root splits at about 33,000.
const LEN: u32 = 40_000;

/// Ordered by its first number alone, so that equal values can be told apart.
#[derive(Clone, Copy, Debug)]
struct Tagged(u32, u32);

impl Ord for Tagged {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Tagged {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Tagged {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Tagged {}

#[test]
fn an_ordered_set_keeps_equal_values_in_order_of_arrival() {
    let (mut random, mut set, mut sorted) = (Random::new(1), OrderedSet::new(), Vec::new());
    let both = |&Tagged(key, tag): &Tagged| (key, tag);
    for tag in 0..LEN {
        // Each key's values fill several leaves.
        let key = random.range(0..40);
        set.insert_duplicate(Tagged(key, tag));
        sorted.push((key, tag));
        assert!(!set.insert(Tagged(key, LEN)));
    }
    sorted.sort();
    assert!(set.clone().into_iter().map(|value| both(&value)).eq(sorted.iter().copied()));
    assert!(set.iter().rev().map(both).eq(sorted.iter().rev().copied()));
    while !sorted.is_empty() {
        let k = random.range(0..sorted.len());
        let first = sorted.partition_point(|&(key, _)| key < sorted[k].0);
        let value = Tagged(sorted[k].0, LEN);
        assert_eq!((set.rank(value), set.kth(k).map(both)), (first, Some(sorted[k])));
        assert_eq!(set.at_least(value).map(both), Some(sorted[first]));
        assert_eq!(set.below(value).map(both), sorted[..first].last().copied());
        if random.chance(0.5) {
            assert_eq!(set.remove_kth(k).as_ref().map(both), Some(sorted.remove(k)));
        } else {
            assert!(set.remove(value));
            sorted.remove(first);
        }
    }
    assert_eq!((set.len(), set.first()), (0, None));
}

#[test]
fn a_multiset_counts_and_skips_its_copies() {
    // Some stretches of leaves have repeats, and others none.
    let (mut random, spread) = (Random::new(2), 1 << 26);
    let draw = |random: &mut Random| match random.range(0..spread) {
        item if item & (1 << 21) == 0 => item,
        item => item & !0x1ff,
    };
    let mut sorted = Vec::from_iter((0..LEN).map(|_| draw(&mut random)));
    let mut set = Multiset::from(sorted.clone());
    sorted.sort();
    while !sorted.is_empty() {
        let (k, copies) = (random.range(0..sorted.len()), random.pick(&[0, 1, 1, 2, 5]));
        let (old, new) = (sorted[k], draw(&mut random));
        let item = random.pick(&[old, old, old, old, old, new]);
        let start = sorted.partition_point(|&other| other < item);
        let end = sorted.partition_point(|&other| other <= item);
        if random.chance(0.1) {
            assert_eq!((set.count(item), set.range(..item).count()), (end - start, start));
            assert_eq!(set.range(item..).nth(k), sorted.get(start + k));
        }
        match random.range(0..8) {
            0 => assert_eq!(set.pop_first(), Some(sorted.remove(0))),
            1 => assert_eq!(set.pop_last(), sorted.pop()),
            2 => {
                set.insert_many(item, copies);
                sorted.splice(end..end, vec![item; copies]);
            }
            _ => {
                let removed = sorted.drain(start..end.min(start + 2 * copies)).count();
                assert_eq!(set.remove_many(item, 2 * copies), removed);
            }
        }
        if random.chance(0.0001) {
            let mut distinct = sorted.clone();
            distinct.dedup();
            assert!(set.iter().eq(&sorted) && set.counts().map(|it| it.0).eq(&distinct));
            assert_eq!(set.distinct(), distinct.len());
        }
    }
    assert_eq!((set.len(), set.distinct()), (0, 0));
}

#[test]
fn every_size_near_a_split_is_built_whole() {
    for len in (510..516).chain(766..771).chain((32_900..33_700).step_by(128)) {
        let set = OrderedSet::from_iter(0..len);
        assert!(set.iter().copied().eq(0..len) && set.len() == len);
        assert!((0..len).step_by(61).all(|k| set.rank(k) == k && set.kth(k) == Some(&k)));
    }
}
