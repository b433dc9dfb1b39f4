use super::range_operations::{listing, map, random_range};
use crate::panic_message;
use snippets::range_operations::{AddSum, AssignMin};
use snippets::{persistent_range_tree::PersistentRangeTree, random::Random};

#[test]
fn agrees_with_copying_a_vector() {
    for len in (1..14).chain([31, 32, 33, 70]) {
        let mut random = Random::new(len as u64);
        let (mut tree, mut versions) = if len % 2 == 0 {
            let leaves = (0..len as u8).map(|item| vec![item]).collect();
            (PersistentRangeTree::new(leaves, listing()), vec![Vec::from_iter(0..len as u8)])
        } else {
            (PersistentRangeTree::filled(len, vec![7], listing()), vec![vec![7; len]])
        };
        for made in 1..60usize {
            let (old, source) = (random.range(made.saturating_sub(3)..made), random.range(0..made));
            let (range, index) = (random_range(&mut random, len), random.range(0..len));
            let (mut items, item) = (versions[old].clone(), random.bits() as u8);
            let number = match random.range(0..4) {
                0 => {
                    items[index] = item;
                    tree.set(old, index, vec![item])
                }
                1 => {
                    items[range.clone()].copy_from_slice(&versions[source][range.clone()]);
                    tree.copy_range(old, source, range)
                }
                _ => {
                    let change = (random.bits() as u8 | 1, item);
                    items[range.clone()].iter_mut().for_each(|item| *item = map(change, *item));
                    tree.apply(old, range, change)
                }
            };
            assert_eq!((number, tree.latest(), &tree.fold(number, ..)), (made, made, &items));
            versions.push(items);

            let range = random_range(&mut random, len);
            let part = &versions[source][range.clone()];
            assert_eq!(tree.fold(source, &range), part);
            assert_eq!(tree.get(source, index), [versions[source][index]]);
            assert_eq!(tree.max_right(source, range.start, |it| part.starts_with(&it)), range.end);
            assert_eq!(tree.min_left(source, range.end, |it| part.ends_with(&it)), range.start);
        }
    }
}

#[test]
fn takes_the_greatest_length() {
    let (len, middle) = (usize::MAX, usize::MAX / 3);
    let mut tree = PersistentRangeTree::filled(len, 1u128, AddSum);
    let raised = tree.apply(0, middle.., 10);
    let mixed = tree.copy_range(0, raised, middle - 5..middle + 5);
    let sums = [0, 10 * (len - middle) as u128, 50].map(|added| len as u128 + added);
    assert_eq!([0, raised, mixed].map(|version| tree.fold(version, ..)), sums);
    assert_eq!(tree.max_right(mixed, middle - 1, |sum| sum <= 23), middle + 2);
    assert_eq!(tree.min_left(raised, len, |sum| sum <= 110), len - 10);
}

#[test]
fn may_be_empty_and_names_broken_preconditions() {
    for mut empty in [
        PersistentRangeTree::new(vec![], AssignMin),
        PersistentRangeTree::filled(0, 5u8, AssignMin),
    ] {
        let version = empty.apply(0, .., 1);
        assert_eq!((empty.is_empty(), empty.fold(version, ..)), (true, 255));
    }

    let mut tree = PersistentRangeTree::new(vec![1; 3], AddSum);
    tree.apply(0, 1.., 2);
    assert_eq!(format!("{:?}", tree.clone()), "PersistentRangeTree { len: 3, folds: [3, 7] }");
    assert_eq!(panic_message(|| tree.get(0, 3)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.set(0, 3, 0)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.fold(2, ..)), "version 2 is not in 0..=1");
    assert_eq!(panic_message(|| tree.copy_range(0, 2, ..)), "version 2 is not in 0..=1");
    assert_eq!(panic_message(|| tree.apply(0, 1..4, 0)), "1..4 is not in 0..3");
    assert_eq!(panic_message(|| tree.max_right(0, 4, |_| true)), "4..3 is not in 0..3");
    assert!(panic_message(|| tree.min_left(0, 0, |_| false)).contains("empty range"));
}
