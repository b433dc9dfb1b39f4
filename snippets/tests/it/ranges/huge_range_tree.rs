use super::range_operations::{listing, map, random_range};
use crate::panic_message;
use snippets::range_operations::{AddSum, AssignMin, OwnOperations};
use snippets::{huge_range_tree::HugeRangeTree, random::Random};
use std::cell::Cell;

#[test]
fn agrees_with_changing_a_slice() {
    for len in (1..12).chain([31, 64, 100, 200]) {
        let mut random = Random::new(len as u64);
        let mut items = vec![7; len];
        let mut tree = HugeRangeTree::filled(len, vec![7], listing());
        for _ in 0..60 {
            let (index, item) = (random.range(0..len), random.bits() as u8);
            assert_eq!(tree.get(index), [items[index]]);
            if random.chance(0.3) {
                tree.set(index, vec![item]);
                items[index] = item;
            }

            let (range, change) = (random_range(&mut random, len), (item | 1, random.bits() as u8));
            tree.apply(&range, change);
            items[range].iter_mut().for_each(|item| *item = map(change, *item));

            let range = random_range(&mut random, len);
            let part = &items[range.clone()];
            assert_eq!(tree.fold(&range), part);
            assert_eq!(tree.max_right(range.start, |fold| part.starts_with(&fold)), range.end);
            assert_eq!(tree.min_left(range.end, |fold| part.ends_with(&fold)), range.start);
        }
    }
}

#[test]
fn the_longest_tree_agrees_with_a_list_of_additions() {
    let (len, mut random) = (usize::MAX, Random::new(1));
    let mut tree = HugeRangeTree::filled(len, 1, AddSum);
    let mut additions = vec![(0..len, 1u128)];
    for _ in 0..100 {
        let (range, amount) = (random_range(&mut random, len), random.range(0..1000));
        tree.apply(&range, amount);
        additions.push((range, amount));

        let range = random_range(&mut random, len);
        let shares = additions.iter().map(|(added, amount)| {
            amount * (added.start.max(range.start)..added.end.min(range.end)).len() as u128
        });
        let sum: u128 = shares.sum();
        assert_eq!(tree.fold(&range), sum);
        assert_eq!(tree.max_right(range.start, |fold| fold <= sum), range.end);
        assert_eq!(tree.min_left(range.end, |fold| fold <= sum), range.start);
    }
}

#[test]
fn stays_shallow_whatever_the_order_of_the_cuts() {
    const LEN: usize = 1024;
    let rising = |step| step;
    let falling = |step| LEN - 1 - step;
    let closing_in = |step| if step % 2 == 0 { step / 2 } else { LEN - 1 - step / 2 };
    for order in [rising, falling, closing_in] {
        let levels = Cell::new(0);
        let apply = |(), sum, _| {
            levels.set(levels.get() + 1);
            sum
        };
        let operations = OwnOperations::new(0, |a, b| a + b, (), apply, |_| ());
        let mut tree = HugeRangeTree::filled(LEN, 0, operations);
        (0..LEN).for_each(|step| tree.set(order(step), order(step)));
        for index in 0..LEN {
            levels.set(0);
            assert_eq!(tree.get(index), index);
            assert!(levels.get() <= 14, "{levels:?}");
        }
    }
}

#[test]
fn may_be_empty_and_names_broken_preconditions() {
    let mut empty = HugeRangeTree::filled(0, 5u8, AssignMin);
    empty.apply(.., 1);
    assert_eq!((empty.is_empty(), empty.fold(..), empty.max_right(0, |_| true)), (true, 255, 0));

    let mut tree = HugeRangeTree::filled(3, 2, AddSum);
    assert_eq!(format!("{:?}", tree.clone()), "HugeRangeTree { len: 3, fold: 6 }");
    assert_eq!(panic_message(|| tree.get(3)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.set(3, 0)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.fold(1..4)), "1..4 is not in 0..3");
    assert_eq!(panic_message(|| tree.apply(1..4, 0)), "1..4 is not in 0..3");
    assert_eq!(panic_message(|| tree.max_right(4, |_| true)), "4..3 is not in 0..3");
    assert_eq!(panic_message(|| tree.min_left(4, |_| true)), "0..4 is not in 0..3");
    assert!(panic_message(|| tree.max_right(0, |_| false)).contains("empty range"));
    assert!(panic_message(|| tree.min_left(0, |_| false)).contains("empty range"));
}
