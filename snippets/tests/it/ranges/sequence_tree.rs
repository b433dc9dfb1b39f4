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
        // There are at most 1,250 leaves, and a tree with a path of 8 has at least 2 · 3⁶.
        assert!(depth.get() < 8, "{depth:?}");
    }
}

// Cuts near the ends and near each other leave narrow nodes on every level of a tall tree.
#[test]
fn is_cut_and_glued_like_a_vector() {
    // A polynomial hash with its power, so that the order of a fold shows.
    let single = |item: u32| (item, 31u32);
    let join = |(a, power): (u32, u32), (b, next): (u32, u32)| {
        (a.wrapping_mul(next).wrapping_add(b), power.wrapping_mul(next))
    };
    for len in [0, 1, 49, 65, 600, 10_000] {
        let mut random = Random::new(len.into());
        let mut items = Vec::from_iter((0..len).map(single));
        let mut sequence = Sequence::with_fold(items.clone(), (0, 1), join);
        let place = |random: &mut Random, len: usize| {
            let reach = random.pick(&[0, 2, 70, 700, len]);
            let gap = random.range(0..=reach.min(len));
            random.pick(&[gap, len - gap, len / 2 + gap / 2])
        };
        for _ in 0..400 {
            let [a, b] = [(); 2].map(|_| place(&mut random, items.len()));
            let range = a.min(b)..a.max(b);
            if random.chance(0.5) {
                sequence.reverse(range.clone());
                items[range].reverse();
            } else {
                let (piece, moved) =
                    (sequence.cut(range.clone()), Vec::from_iter(items.drain(range)));
                assert_eq!((piece.len(), sequence.len()), (moved.len(), items.len()));
                let at = place(&mut random, items.len());
                sequence.paste(at, piece);
                items.splice(at..at, moved);
            }
            let end = place(&mut random, items.len());
            assert_eq!(sequence.fold(..end), items[..end].iter().copied().fold((0, 1), join));
        }
        assert_eq!(sequence.to_vec(), items);
    }
}
