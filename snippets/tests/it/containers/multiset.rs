use crate::panic_message;
use snippets::{multiset::Multiset, random::Random};
use std::collections::BTreeMap;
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

/// Makes `steps` random changes, with items that `pick` gives, to both.
fn change_both(
    (set, oracle): (&mut Multiset<u32>, &mut BTreeMap<u32, usize>),
    random: &mut Random,
    (steps, growth): (usize, f64),
    pick: impl Fn(&mut Random) -> u32,
) {
    for _ in 0..steps {
        let (item, copies) = (pick(random), random.pick(&[1, 1, 1, 1, 3]));
        let next = oracle.range(item..).next().map(|(&item, _)| item);
        assert_eq!(set.at_least(item), next.as_ref());
        assert_eq!(set.below(item), oracle.range(..item).next_back().map(|it| it.0));
        if random.chance(growth) {
            set.insert_many(item, copies);
            *oracle.entry(item).or_insert(0) += copies;
            continue;
        }
        let Some(next) = next else { continue };
        let (item, removed) = match random.range(0..8) {
            0 => (set.pop_first().filter(|it| Some(it) == oracle.keys().next()).unwrap(), 1),
            1 => (set.pop_last().filter(|it| Some(it) == oracle.keys().next_back()).unwrap(), 1),
            _ => {
                assert_eq!(set.remove_many(next, copies), copies.min(oracle[&next]));
                (next, copies.min(oracle[&next]))
            }
        };
        let count = oracle.remove(&item).unwrap();
        oracle.extend((count > removed).then_some((item, count - removed)));
    }
    assert_eq!((set.len(), set.distinct()), (oracle.values().sum(), oracle.len()));
}

#[test]
fn agrees_with_a_map_of_counts_as_nodes_split_and_join() {
    let mut random = Random::new(2);
    let (mut set, mut oracle) = (Multiset::new(), BTreeMap::new());
    for phase in [(3000, 0.9), (6000, 0.05), (2000, 0.8)] {
        change_both((&mut set, &mut oracle), &mut random, phase, |random| random.range(0..6000));
        let counts = || oracle.iter().map(|(item, &count)| (item, count));
        assert!(set.counts().eq(counts()) && set.counts().rev().eq(counts().rev()));
        assert_eq!(set, set.iter().rev().copied().collect());
    }
}

#[test]
fn its_iterator_meets_in_the_middle() {
    let mut random = Random::new(4);
    for len in 0..100 {
        let mut sorted = Vec::from_iter((0..len % 9).map(|_| random.range(0..3)));
        let set = Multiset::from(sorted.clone());
        sorted.sort();
        let (mut found, mut expected) = (set.iter(), sorted.iter());
        for _ in 0..10 {
            match random.chance(0.5) {
                true => assert_eq!(found.next(), expected.next()),
                false => assert_eq!(found.next_back(), expected.next_back()),
            }
        }
    }
}

#[test]
#[allow(clippy::needless_borrows_for_generic_args)]
fn can_change_once_an_item_is_found() {
    let mut bag = Multiset::from([1, 5, 5, 7, 9]);
    if let Some(&x) = bag.range(2..).next() {
        bag.remove(&x);
    }
    if let Some((&x, count)) = bag.counts().next_back() {
        bag.insert_many(x, count);
    }
    for &x in &bag {
        if x > 5 {
            bag.remove(x);
            break;
        }
    }
    assert_eq!(format!("{bag:?}"), "Multiset { counts: {1: 1, 5: 1, 9: 2}, len: 4 }");
}

#[test]
fn needs_only_an_order_and_stores_repeats_once() {
    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    struct Unique(u8);
    let mut set = Multiset::from([Unique(2), Unique(1)]);
    set.insert_many(Unique(1), usize::MAX - 2);
    assert_eq!((set.remove_many(Unique(2), 0), set.distinct()), (0, 2));
    assert_eq!((set.remove_many(Unique(1), usize::MAX), set.len()), (usize::MAX - 1, 1));
}
