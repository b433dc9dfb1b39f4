use crate::panic_message;
use snippets::{random::Random, segtree::Segtree};

// Concatenation shows every item that is lost, repeated or out of order.
#[test]
fn agrees_with_concatenating_a_slice() {
    for len in (0..70).chain([127, 128, 129]) {
        let mut random = Random::new(len as u64);
        let word = |random: &mut Random| random.string(2, "abcdef").replace(['e', 'f'], "");
        let mut items: Vec<_> = (0..len).map(|_| word(&mut random)).collect();
        let mut tree = Segtree::new(items.clone(), String::new(), |a, b| a + &b);
        for _ in 0..200 {
            if len > 0 {
                let index = random.range(0..len);
                assert_eq!(tree.get(index), items[index]);
                items[index] = word(&mut random);
                tree.set(index, items[index].clone());
            }
            let start = random.range(0..=len);
            let end = random.range(start..=len);
            let text = items[start..end].concat();
            assert_eq!(tree.fold(start..end), text);
            assert_eq!(tree.fold(0..len), items.concat());

            let right = end + items[end..].iter().take_while(|x| x.is_empty()).count();
            let left = start - items[..start].iter().rev().take_while(|x| x.is_empty()).count();
            assert_eq!(tree.max_right(start, |fold| text.starts_with(&fold)), right);
            assert_eq!(tree.min_left(end, |fold| text.ends_with(&fold)), left);
        }
    }
}

#[test]
fn a_search_asks_a_logarithmic_number_of_questions() {
    let tree = Segtree::new(vec![1; 500_000], 0, |a, b| a + b);
    let mut questions = 0;
    let mut holds = |sum| {
        questions += 1;
        sum <= 400_000
    };
    assert_eq!((tree.max_right(1, &mut holds), tree.min_left(499_999, holds)), (400_001, 99_999));
    assert!(questions <= 4 * 20, "{questions}");
}

#[test]
fn names_broken_preconditions() {
    let mut tree = Segtree::new(vec![1; 3], 0, u8::max);
    assert_eq!(panic_message(|| tree.get(3)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.set(3, 0)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.fold(1..4)), "1..4 is not in 0..3");
    assert_eq!(panic_message(|| tree.max_right(4, |_| true)), "4..3 is not in 0..3");
    assert_eq!(panic_message(|| tree.min_left(4, |_| true)), "0..4 is not in 0..3");
    assert!(panic_message(|| tree.max_right(0, |_| false)).contains("empty range"));
    assert!(panic_message(|| tree.min_left(0, |_| false)).contains("empty range"));
}

#[test]
fn starts_from_a_length_and_takes_every_form_of_range() {
    let mut tree: Segtree<i64> = Segtree::with_len(3, 1, |a, b| a * b);
    tree.set(0, 2);
    tree.set(2, 5);
    assert_eq!([tree.fold(..), tree.fold(1..), tree.fold(..=1), tree.fold(1..=1)], [10, 5, 2, 1]);
    assert_eq!((tree.len(), format!("{tree:?}")), (3, "[2, 1, 5]".into()));

    let empty = Segtree::with_len(0, 7, u8::min);
    assert_eq!((empty.is_empty(), empty.fold(..), format!("{empty:?}")), (true, 7, "[]".into()));
}

#[test]
fn combines_only_neighbours() {
    let join = |left: Option<(usize, usize)>, right: Option<(usize, usize)>| {
        let Some(((start, middle), (next, end))) = left.zip(right) else { return left.or(right) };
        assert_eq!(middle, next);
        Some((start, end))
    };
    for len in 1..40 {
        let mut tree = Segtree::new((0..len).map(|at| Some((at, at + 1))).collect(), None, join);
        for at in 0..len {
            tree.set(at, Some((at, at + 1)));
            assert_eq!(tree.fold(at..), Some((at, len)));
        }
    }
}
