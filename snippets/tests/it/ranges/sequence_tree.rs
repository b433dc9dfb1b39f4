use snippets::{random::Random, sequence::Sequence};
use std::cell::Cell;

// Leaves fill and split, and then drain and merge.
#[test]
fn grows_and_shrinks_like_a_vector() {
    let mut random = Random::new(0);
    let (mut sums, mut items) = (Sequence::with_fold([], 0, |a, b| a + b), Vec::new());
    for step in 0..6000 {
        let last = items.len() - usize::from(step >= 3000);
        let anywhere = random.range(0..=last);
        let index = random.pick(&[0, last, anywhere, anywhere]);
        assert_eq!(sums.fold(..index), items[..index].iter().sum());
        if step < 3000 {
            sums.insert(index, step);
            items.insert(index, step);
        } else {
            assert_eq!(sums.remove(index), items.remove(index));
        }
    }
    assert!(sums.is_empty() && sums.to_vec().is_empty());
}

// Reading an item composes once for each node on its path.
#[test]
fn stays_balanced() {
    let (mut random, depth) = (Random::new(0), Cell::new(0));
    let count = |_| depth.set(depth.get() + 1);
    let mut sequence = Sequence::with_changes([], (), |_, _| (), (), |_, _, _| (), count);
    for len in 0..20_000 {
        sequence.insert(random.pick(&[0, len / 2, len]), ());
        if len >= 17_000 {
            let start = random.range(0..=len);
            sequence.reverse(start..=random.range(start..=len));
            let tail = sequence.split_off(start);
            sequence.paste(0, tail);
        }
    }
    for index in 0..20_000 {
        depth.set(0);
        sequence.get(index);
        // There are at most 1,250 leaves, and an AVL tree with a path of 16 has at least 1,597.
        assert!(depth.get() < 16, "{depth:?}");
    }
}
