use super::range_operations::random_range;
use crate::panic_message;
use snippets::{random::Random, segtree_beats::SegtreeBeats};

fn agrees_with_a_slice(value: fn(&mut Random) -> i64, amount: fn(&mut Random) -> i64) {
    for len in [1, 2, 3, 17, 32, 33, 64, 65, 200, 700] {
        let mut random = Random::new(len as u64);
        let mut items: Vec<_> = (0..len).map(|_| value(&mut random)).collect();
        let mut tree = SegtreeBeats::new(items.clone());
        for _ in 0..300 {
            let (range, index) = (random_range(&mut random, len), random.range(0..len));
            let (value, amount) = (value(&mut random), amount(&mut random));
            let part = &mut items[range.clone()];
            match random.range(0..12) {
                0 => {
                    tree.chmin(range, value);
                    part.iter_mut().for_each(|item| *item = value.min(*item));
                }
                1 => {
                    tree.chmax(range, value);
                    part.iter_mut().for_each(|item| *item = value.max(*item));
                }
                2..=4 => {
                    if part.iter().all(|item| item.checked_add(amount).is_some()) {
                        tree.add(range, amount);
                        part.iter_mut().for_each(|item| *item += amount);
                    }
                }
                5 if index % 2 == 0 => {
                    tree.assign(range, value);
                    part.fill(value);
                }
                5..=7 => {
                    tree.set(index, value);
                    items[index] = value;
                }
                8 => assert_eq!(tree.get(index), items[index]),
                9 => assert_eq!(tree.min(range), *part.iter().min().unwrap_or(&i64::MAX)),
                10 => assert_eq!(tree.max(range), *part.iter().max().unwrap_or(&i64::MIN)),
                _ => {
                    if let Ok(sum) = part.iter().map(|&it| i128::from(it)).sum::<i128>().try_into()
                    {
                        assert_eq!(tree.sum(range), sum);
                    }
                }
            }
        }
        assert_eq!(format!("{tree:?}"), format!("{items:?}"));
    }
}

#[test]
fn agrees_with_a_slice_on_many_ties() {
    agrees_with_a_slice(|random| random.range(-3..=3), |random| random.range(-1..=1));
}

#[test]
fn agrees_with_a_slice_on_large_values() {
    let large = |random: &mut Random| random.range(-1_000_000_000_000..=1_000_000_000_000);
    agrees_with_a_slice(large, large);
}

#[test]
fn agrees_with_a_slice_at_the_limits_of_the_type() {
    let extreme = |random: &mut Random| {
        random.pick(&[i64::MIN, i64::MIN + 1, -1, 0, 1, i64::MAX - 1, i64::MAX])
    };
    agrees_with_a_slice(extreme, extreme);
    agrees_with_a_slice(extreme, |random| random.range(-2..=2));
    agrees_with_a_slice(|random| random.bits() as i64, |random| random.bits() as i64 / 2);
}

#[test]
fn may_be_empty_and_names_broken_preconditions() {
    let mut empty = SegtreeBeats::new(vec![]);
    empty.chmin(.., 1);
    assert_eq!((empty.is_empty(), empty.sum(..), empty.min(..)), (true, 0, i64::MAX));

    let mut tree = SegtreeBeats::new(vec![1; 3]);
    assert_eq!(panic_message(|| tree.get(3)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.set(3, 0)), "index 3 is not in 0..3");
    for message in [
        panic_message(|| tree.chmin(1..4, 0)),
        panic_message(|| tree.chmax(1..4, 0)),
        panic_message(|| tree.add(1..4, 0)),
        panic_message(|| tree.assign(1..4, 0)),
        panic_message(|| tree.sum(1..4)),
        panic_message(|| tree.min(1..4)),
        panic_message(|| tree.max(1..4)),
    ] {
        assert_eq!(message, "1..4 is not in 0..3");
    }
}

#[test]
fn additions_between_clamps_may_come_to_any_total() {
    let mut tree = SegtreeBeats::new([i64::MAX, 0].repeat(20));
    tree.chmin(.., 5);
    tree.add(.., 1);
    assert_eq!((tree.get(0), tree.get(1), tree.sum(..)), (6, 1, 140));
    for _ in 0..5 {
        tree.chmin(.., 0);
        tree.add(.., i64::MAX);
    }
    tree.add(..39, -i64::MAX);
    assert_eq!((tree.get(7), tree.sum(1..)), (0, i64::MAX));
}

#[test]
fn names_an_overflow() {
    let mut tree = SegtreeBeats::new(vec![i64::MAX, 1, -1]);
    assert_eq!(tree.sum(..), i64::MAX);
    if cfg!(debug_assertions) {
        assert_eq!(panic_message(|| tree.sum(..2)), "the sum 9223372036854775808 overflows i64");
    }
    assert_eq!(panic_message(|| tree.add(.., 1)), "adding 1 takes an item past the limits of i64");
}
