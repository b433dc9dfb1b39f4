use super::range_operations::{listing, map, random_range};
use crate::panic_message;
use snippets::range_operations::{AddSum, AffineSum, AssignMax};
use snippets::{modint::ModInt, random::Random, range_tree::RangeTree, scanner::Scanner};

#[test]
fn agrees_with_changing_a_slice() {
    for len in 1..20 {
        let mut random = Random::new(len as u64);
        let mut items = vec![7; len];
        let mut tree = RangeTree::new(vec![vec![7]; len], listing());
        for _ in 0..30 {
            let (index, item) = (random.range(0..len), random.bits() as u8);
            assert_eq!(tree.get(index), [items[index]]);
            tree.set(index, vec![item]);
            items[index] = item;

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
fn is_a_field_and_reads_its_changes_from_input() {
    #[derive(Clone, Debug)]
    struct Trees {
        heights: RangeTree<u64, AssignMax>,
        sums: RangeTree<ModInt<7>, AffineSum>,
    }
    let mut input = Scanner::new("1 2 3  4 5  0 2 9  1 2 2 1".as_bytes());
    let heights = RangeTree::new(input.vec(3), AssignMax);
    let mut trees = Trees { heights, sums: RangeTree::new(input.vec(2), AffineSum) };
    trees.heights.apply(input.read()..input.read(), input.read());
    trees.sums.apply(input.read()..input.read(), input.read());
    assert_eq!(format!("{:?}", trees.clone()), "Trees { heights: [9, 9, 3], sums: [4, 4] }");
    assert_eq!((trees.heights.len(), trees.heights.is_empty()), (3, false));
}

#[test]
fn may_be_empty_and_names_broken_preconditions() {
    let empty = RangeTree::<i64, _>::new(vec![], AddSum);
    assert_eq!((empty.is_empty(), empty.fold(..)), (true, 0));

    let mut tree = RangeTree::new(vec![1; 3], AddSum);
    assert_eq!(panic_message(|| tree.get(3)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.set(3, 0)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.fold(1..4)), "1..4 is not in 0..3");
    assert_eq!(panic_message(|| tree.apply(1..4, 0)), "1..4 is not in 0..3");
    assert!(panic_message(|| tree.max_right(0, |_| false)).contains("empty range"));
    assert!(panic_message(|| tree.min_left(0, |_| false)).contains("empty range"));
}
