use crate::panic_message;
use snippets::{multiset::Multiset, random::Random};
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeBounds;

#[test]
fn agrees_with_a_sorted_vec() {
    let mut random = Random::new(1);
    let (mut set, mut oracle) = (Multiset::default(), Vec::new());
    for _ in 0..10_000 {
        let (item, copies) = (random.range(0..8), random.range(0..4));
        let mut take = || oracle.binary_search(&item).map(|index| oracle.remove(index)).is_ok();
        match random.range(0..6) {
            0 => assert_eq!(set.remove(item), take()),
            1 => assert_eq!(set.remove_many(item, copies), (0..copies).filter(|_| take()).count()),
            2 => assert_eq!(set.pop_first(), (!oracle.is_empty()).then(|| oracle.remove(0))),
            3 => assert_eq!(set.pop_last(), oracle.pop()),
            4 => {
                set.insert(item);
                oracle.push(item);
            }
            _ => {
                set.insert_many(item, copies);
                oracle.extend(vec![item; copies]);
            }
        }
        oracle.sort();
        assert_eq!(Vec::from_iter(&set), Vec::from_iter(&oracle));
        assert_eq!((set.len(), set.is_empty()), (oracle.len(), oracle.is_empty()));
        assert_eq!((set.first(), set.last()), (oracle.first(), oracle.last()));
        assert_eq!(set.below(item), oracle.iter().rfind(|&&other| other < item));
        assert_eq!(set.at_most(item), oracle.iter().rfind(|&&other| other <= item));
        assert_eq!(set.at_least(item), oracle.iter().find(|&&other| other >= item));
        assert_eq!(set.above(item), oracle.iter().find(|&&other| other > item));
        let count = |item| oracle.iter().filter(|&&other| other == item).count();
        assert_eq!((set.count(item), set.contains(item)), (count(item), oracle.contains(&item)));
        let counts = || (0..8).map(|item| (item, count(item))).filter(|&(_, count)| count > 0);
        assert!(set.counts().map(|(&item, count)| (item, count)).eq(counts()));
        assert_eq!(set.distinct(), counts().count());
        let [low, high] =
            [item, random.range(0..8)].map(|x| random.pick(&[Included(x), Excluded(x), Unbounded]));
        let inside = oracle.iter().filter(|item| (low, high).contains(*item));
        assert!(set.range((low, high)).rev().eq(inside.rev()));
        assert_eq!(set, oracle.iter().copied().collect());
    }
}

#[test]
fn refuses_to_overflow() {
    let message = panic_message(|| Multiset::from([1]).insert_many(2, usize::MAX));
    assert_eq!(message, "the number of items overflows");
}

#[test]
fn is_cleared() {
    let mut set = Multiset::from([1, 1, 2]);
    set.clear();
    assert_eq!((set.len(), set.first()), (0, None));
}
