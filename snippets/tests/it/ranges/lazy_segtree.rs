use crate::panic_message;
use snippets::lazy_segtree::{Changes, LazySegtree};
use snippets::random::Random;

type Affine = (u8, u8);

fn map((a, b): Affine, x: u8) -> u8 {
    a.wrapping_mul(x).wrapping_add(b)
}

// A fold lists its items and the changes do not commute, so that any slip in order shows.
#[test]
fn agrees_with_changing_a_slice() {
    let apply = |change, fold: Vec<u8>, count| {
        assert!(count == fold.len(), "{count} is not the length of {fold:?}");
        fold.into_iter().map(|x| map(change, x)).collect()
    };
    let compose = |Changes { earlier, later }: Changes<Affine>| {
        (later.0.wrapping_mul(earlier.0), map(later, earlier.1))
    };
    for len in (0..70).chain([127, 128, 129]) {
        let mut random = Random::new(len as u64);
        let mut items: Vec<_> = (0..len).map(|_| random.bits() as u8).collect();
        let leaves = items.iter().map(|&item| vec![item]).collect();
        let concat = |a, b| [a, b].concat();
        let mut tree = LazySegtree::new(leaves, vec![], concat, (1, 0), apply, compose);
        for _ in 0..600 {
            let (a, b) = (random.range(0..=len), random.range(0..=len));
            let (start, end) = random.pick(&[(a.min(b), a.max(b)), (a, len), (0, b), (0, len)]);
            let part = &mut items[start..end];
            match random.range(0..8) {
                0 => assert_eq!(tree.max_right(start, |fold| part.starts_with(&fold)), end),
                1 => assert_eq!(tree.min_left(end, |fold| part.ends_with(&fold)), start),
                2 if a < len => assert_eq!(tree.get(a), [items[a]]),
                3 if a < len => {
                    items[a] = random.bits() as u8;
                    tree.set(a, vec![items[a]]);
                }
                4 | 5 => assert_eq!(tree.fold(start..end), part),
                _ => {
                    let change = (random.bits() as u8 | 1, random.bits() as u8);
                    tree.apply(start..end, change);
                    part.iter_mut().for_each(|item| *item = map(change, *item));
                }
            }
        }
    }
}

// Adding to the identity, `i64::MAX`, would overflow.
#[test]
fn never_changes_the_identity() {
    for len in 1..20 {
        let compose = |Changes { earlier, later }| earlier + later;
        let apply = |amount: i64, min: i64, _| min + amount;
        let mut tree = LazySegtree::new(vec![0; len], i64::MAX, i64::min, 0, apply, compose);
        for start in 0..len {
            tree.apply(start..len, 1);
            assert_eq!((tree.fold(start..len), tree.fold(len..len)), (start as i64 + 1, i64::MAX));
            assert_eq!(tree.max_right(0, |min| min > 0), len);
            assert_eq!(tree.min_left(len, |min| min > start as i64), start);
        }
    }
}

#[test]
fn names_broken_preconditions() {
    let mut tree =
        LazySegtree::new(vec![1; 3], 0, u8::max, 0, |a, b, _| b.max(a), |both| both.later);
    assert_eq!(panic_message(|| tree.get(3)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.set(3, 0)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.fold(1..4)), "1..4 is not in 0..3");
    assert_eq!(panic_message(|| tree.apply(1..4, 0)), "1..4 is not in 0..3");
    assert_eq!(panic_message(|| tree.max_right(4, |_| true)), "4..3 is not in 0..3");
    assert_eq!(panic_message(|| tree.min_left(4, |_| true)), "0..4 is not in 0..3");
    assert!(panic_message(|| tree.max_right(0, |_| false)).contains("empty range"));
    assert!(panic_message(|| tree.min_left(0, |_| false)).contains("empty range"));
}

#[test]
fn starts_from_a_length_and_takes_every_form_of_range() {
    let plus = |a, b| a + b;
    let mut tree: LazySegtree<usize, usize> = LazySegtree::with_len(
        3,
        0,
        plus,
        0,
        |amount, sum, count| sum + amount * count,
        |both| both.earlier + both.later,
    );
    tree.apply(.., 1);
    tree.apply(1..=2, 10);
    tree.apply(2.., 100);
    assert_eq!([tree.fold(..), tree.fold(1..), tree.fold(..=1)], [123, 122, 12]);
    assert_eq!((tree.len(), tree.is_empty()), (3, false));
    assert_eq!(format!("{tree:?}"), "[1, 11, 111]");
}
