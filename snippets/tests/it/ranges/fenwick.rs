use crate::panic_message;
use snippets::{fenwick::Fenwick, random::Random, scanner::Scanner};
use std::num::Wrapping;

#[test]
fn agrees_with_summing_a_slice() {
    for len in (1..70).chain([255, 256, 257, 1000, 4097]) {
        let mut random = Random::new(len as u64);
        let mut items: Vec<i64> = (0..len).map(|_| random.range(-99..=99)).collect();
        let mut tree = Fenwick::new(items.clone());
        for _ in 0..200 {
            let (index, amount) = (random.range(0..len), random.range(-99..=99));
            tree.add(index, amount);
            items[index] += amount;
            let start = random.range(0..=len);
            let end = random.range(start..=len);
            assert_eq!(tree.sum(start..end), items[start..end].iter().sum());
        }
    }
}

#[test]
fn finds_the_longest_prefix_within_every_budget() {
    for len in (0..70).chain([256, 300]) {
        let mut random = Random::new(len as u64);
        let items: Vec<u32> = (0..len).map(|_| random.range(0..3)).collect();
        let tree = Fenwick::new(items.clone());
        for budget in 0..=2 * len as u32 {
            let expected = (0..=len).rfind(|&end| items[..end].iter().sum::<u32>() <= budget);
            assert_eq!(Some(tree.max_prefix(|sum| sum <= budget)), expected);
        }
    }
}

#[test]
fn sums_reach_the_limits_of_the_type() {
    assert_eq!(Fenwick::<u8>::new(vec![]).sum(0..0), 0);
    assert_eq!(Fenwick::new(vec![u64::MAX - 1, 0, 1]).sum(0..3), u64::MAX);
    assert_eq!(Fenwick::new(vec![i64::MAX, i64::MIN, 1]).sum(1..2), i64::MIN);
    assert_eq!(Fenwick::new(vec![Wrapping(200u8); 9]).sum(7..8), Wrapping(200));
}

#[test]
fn names_broken_preconditions() {
    let mut tree = Fenwick::new(vec![1; 3]);
    assert_eq!(panic_message(|| tree.add(3, 1)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.subtract(3, 1)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.get(3)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.set(3, 1)), "index 3 is not in 0..3");
    for (start, end) in [(0, 4), (2, 1)] {
        assert_eq!(
            panic_message(|| tree.sum(start..end)),
            format!("{start}..{end} is not in 0..3")
        );
    }
    assert!(panic_message(|| tree.max_prefix(|sum| sum < 0)).contains("empty range"));
}

#[test]
fn sets_and_lowers_unsigned_items() {
    for len in 1..40 {
        let mut random = Random::new(len as u64);
        let (mut tree, mut items) = (Fenwick::<u32>::with_len(len), vec![0; len]);
        for _ in 0..200 {
            let (index, item) = (random.range(0..len), random.range(0..99));
            assert_eq!(tree.get(index), items[index]);
            tree.set(index, item);
            tree.subtract(index, item / 3);
            items[index] = item - item / 3;
            let end = random.range(0..=len);
            assert_eq!(tree.sum(..end), items[..end].iter().sum());
        }
        assert_eq!((tree.len(), tree.is_empty()), (len, false));
    }
    assert!(Fenwick::<u32>::with_len(0).is_empty());
}

#[test]
fn takes_every_form_of_range() {
    let tree: Fenwick<i64> = (1..=4).collect();
    assert_eq!([tree.sum(1..=2), tree.sum(..), tree.sum(2..), tree.sum(..=0)], [5, 10, 7, 1]);
    let mut input = Scanner::new("0 2".as_bytes());
    assert_eq!(tree.sum(input.read()..input.read()), 3);
}

#[test]
fn comes_from_a_vector() {
    assert_eq!(Fenwick::from(vec![3, 1, 4]).sum(1..), 5);
}
