//! The shortcuts of the containers' iterators, against those of a list.

use snippets::{fast_set::FastSet, interval_set::IntervalSet, multiset::Multiset};
use snippets::{ordered_set::OrderedSet, random::Random, sequence::Sequence};
use std::{cell::Cell, cmp::Ordering, fmt::Debug};

/// Skips from both ends until nothing is left, and asks for the rest at every stop.
fn skips_like_a_list<T: Clone + Debug + Ord>(
    mut found: impl DoubleEndedIterator<Item = T> + Clone,
    list: Vec<T>,
) {
    let (mut random, mut expected) = (Random::new(list.len() as u64), list.into_iter());
    for _ in 0..40 {
        assert_eq!(found.clone().count(), expected.len());
        assert_eq!(found.clone().min(), expected.clone().min());
        assert_eq!(found.clone().max(), expected.clone().max());
        assert_eq!(found.clone().last(), expected.as_slice().last().cloned());
        let skipped = random.pick(&[0, 0, 1, 7, 300]);
        assert_eq!((found.next(), found.next_back()), (expected.next(), expected.next_back()));
        if random.chance(0.5) {
            assert_eq!(found.nth(skipped), expected.nth(skipped));
        } else {
            assert_eq!(found.nth_back(skipped), expected.nth_back(skipped));
        }
    }
}

#[test]
fn sorted_containers_skip_like_a_list() {
    for (seed, len) in [0, 1, 9, 600, 3000].into_iter().enumerate() {
        let mut random = Random::new(seed as u64);
        let mut items = Vec::from_iter((0..len).map(|_| random.range(0..1000usize)));
        let (multiset, mut ordered, mut bits) =
            (Multiset::from(items.clone()), OrderedSet::new(), FastSet::new(1000));
        items.iter().for_each(|&item| ordered.insert_duplicate(item));
        bits.extend(items.clone());
        items.sort();
        skips_like_a_list(ordered.iter(), items.iter().collect());
        let runs =
            items.iter().map(|item| (item, items.iter().filter(|&other| other == item).count()));
        let mut counts = Vec::from_iter(runs);
        counts.dedup();
        skips_like_a_list(multiset.counts(), counts);
        for range in [0..1000, 0..400, 250..251, 333..999, 500..500] {
            let mut inside = Vec::from_iter(items.iter().filter(|&item| range.contains(item)));
            skips_like_a_list(multiset.range(range.clone()), inside.clone());
            skips_like_a_list(ordered.range(range.clone()), inside.clone());
            inside.dedup();
            skips_like_a_list(bits.range(range), inside.into_iter().copied().collect());
        }
    }
}

#[test]
fn intervals_know_their_last() {
    let set = IntervalSet::from_iter([0..2, 4..6, 8..9]);
    let lasts = [set.iter(), set.overlapping(..5), set.overlapping(2..4)].map(Iterator::last);
    assert_eq!(lasts, [Some(8..9), Some(4..6), None]);
}

thread_local! {
    static LOOKS: Cell<usize> = const { Cell::new(0) };
}

/// A number that counts its comparisons and copies.
#[derive(Debug, PartialEq, Eq)]
struct Watched(usize);

impl Ord for Watched {
    fn cmp(&self, other: &Self) -> Ordering {
        LOOKS.set(LOOKS.get() + 1);
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Watched {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Clone for Watched {
    fn clone(&self) -> Self {
        LOOKS.set(LOOKS.get() + 1);
        Self(self.0)
    }
}

#[test]
fn the_far_end_is_reached_without_a_walk() {
    let items = || (0..20_000).map(Watched);
    let (multiset, ordered) = (Multiset::from_iter(items()), OrderedSet::from_iter(items()));
    let sequence = Sequence::new(items());
    let (below, greatest) = (|| ..Watched(19_000), Some(&Watched(18_999)));
    LOOKS.set(0);
    assert_eq!([multiset.range(below()).last(), multiset.range(below()).max()], [greatest; 2]);
    assert_eq!([ordered.range(below()).last(), ordered.range(below()).max()], [greatest; 2]);
    assert_eq!([multiset.iter().min(), ordered.iter().min()], [Some(&Watched(0)); 2]);
    assert_eq!(sequence.iter().nth(18_999).as_ref(), greatest);
    assert_eq!((sequence.iter().last(), sequence.iter().count()), (Some(Watched(19_999)), 20_000));
    assert!(LOOKS.get() < 1000, "{}", LOOKS.get());

    let mut copies = Multiset::from([1, 3]);
    copies.insert_many(2, usize::MAX - 2);
    assert_eq!((copies.iter().count(), copies.iter().nth(usize::MAX - 1)), (usize::MAX, Some(&3)));
}
