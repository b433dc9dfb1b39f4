use snippets::{ordered_set::OrderedSet, random::Random};
use std::ops::{Bound, RangeBounds};

fn compare(set: &OrderedSet<i32>, sorted: &[i32], random: &mut Random, spread: i32) {
    let x = random.range(-spread - 1..=spread + 1);
    let (less, at_most) = (sorted.partition_point(|&y| y < x), sorted.partition_point(|&y| y <= x));
    assert_eq!((set.len(), set.is_empty()), (sorted.len(), sorted.is_empty()));
    assert_eq!((set.first(), set.last()), (sorted.first(), sorted.last()));
    assert_eq!((set.rank(x), set.contains(x)), (less, less < at_most));
    assert_eq!(set.count(x), at_most - less);
    assert_eq!((set.below(x), set.at_most(x)), (sorted[..less].last(), sorted[..at_most].last()));
    assert_eq!((set.at_least(x), set.above(x)), (sorted.get(less), sorted.get(at_most)));
    let k = random.range(0..sorted.len() + 2);
    assert_eq!(set.kth(k), sorted.get(k));
    if random.chance(0.02) {
        let range = [x, random.range(-spread..=spread)]
            .map(|end| random.pick(&[Bound::Included(end), Bound::Excluded(end), Bound::Unbounded]))
            .into();
        let inside = sorted.iter().filter(|&y| <(Bound<i32>, Bound<i32>)>::contains(&range, y));
        assert_eq!(set.count_in(range), inside.clone().count());
        assert!(set.range(range).eq(inside.clone()) && set.range(range).rev().eq(inside.rev()));
        assert!(set.iter().eq(sorted));
    }
}

// Each round grows the set over several blocks and then empties it.
#[test]
fn agrees_with_a_sorted_vector() {
    for (seed, spread) in [0, 2, 40, 2000, 1_000_000].into_iter().enumerate() {
        let mut random = Random::new(seed as u64);
        let mut sorted: Vec<_> = (0..seed * 300).map(|_| random.range(-spread..=spread)).collect();
        let mut set = OrderedSet::from(sorted.clone());
        sorted.sort();
        sorted.dedup();
        for growth in [0.9, 0.1, 0.02, 0.7] {
            for _ in 0..3000 {
                let (x, k) = (random.range(-spread..=spread), random.range(0..=sorted.len()));
                let (found, at) = (sorted.binary_search(&x), sorted.partition_point(|&y| y < x));
                match (random.chance(growth), random.range(0..4)) {
                    (true, 0 | 1) => {
                        assert_eq!(set.insert(x), found.is_err());
                        sorted.splice(at..at, found.is_err().then_some(x));
                    }
                    (true, _) => {
                        set.insert_duplicate(x);
                        sorted.insert(at, x);
                    }
                    (false, 0) => {
                        assert_eq!(set.remove(x), found.map(|i| sorted.remove(i)).is_ok())
                    }
                    (false, 1) => assert_eq!(set.pop_last(), sorted.pop()),
                    (false, 2) => {
                        assert_eq!(set.pop_first(), (!sorted.is_empty()).then(|| sorted.remove(0)))
                    }
                    _ => {
                        assert_eq!(set.remove_kth(k), (k < sorted.len()).then(|| sorted.remove(k)))
                    }
                }
                compare(&set, &sorted, &mut random, spread);
            }
        }
    }
}

#[test]
fn grows_at_either_end() {
    let mut set = OrderedSet::new();
    set.extend((0..50_000).flat_map(|x| [x, -x]));
    assert!(set.iter().copied().eq(-49_999..50_000));
    assert_eq!((set.rank(0), set.kth(99_998), set.kth(usize::MAX)), (49_999, Some(&49_999), None));
}

#[test]
fn holds_any_ordered_type_and_looks_up_by_reference() {
    let (mut words, word) = (OrderedSet::default(), "b".to_string());
    words.extend(["c", "b", "a", "b"].map(String::from));
    assert!(words.rank(&word) == 1 && words.remove(&word) && !words.contains(word));
    assert_eq!(format!("{words:?}"), r#"{"a", "c"}"#);
    assert_eq!(Vec::from_iter(words), ["a", "c"]);
}

#[test]
fn can_change_once_a_value_is_found() {
    let mut set = OrderedSet::from([1, 5, 7, 9]);
    if let Some(&x) = set.range(2..).next() {
        set.remove(x);
    }
    if let Some(&x) = set.iter().next_back() {
        set.remove(x);
    }
    assert!(set.iter().eq(&[1, 7]));
}
