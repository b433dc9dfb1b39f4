use crate::{panic_message, ranges::mo::random_ranges};
use snippets::operations::{Changes, Operations};
use snippets::{random::Random, sequence::Sequence};
use std::cell::Cell;

type Affine = (u8, u8);

fn map((a, b): Affine, x: u8) -> u8 {
    a.wrapping_mul(x).wrapping_add(b)
}

// A fold lists its items and the changes do not commute, so that any slip in order shows.
#[test]
fn agrees_with_a_vector() {
    let apply = |change, fold: Vec<u8>, count| {
        assert_eq!(count, fold.len());
        fold.into_iter().map(|x| map(change, x)).collect()
    };
    let compose = |Changes { earlier, later }: Changes<Affine>| {
        (later.0.wrapping_mul(earlier.0), map(later, earlier.1))
    };
    for seed in 0..16 {
        let mut random = Random::new(seed);
        let mut items: Vec<_> = (0..seed * seed * 3).map(|_| random.bits() as u8).collect();
        let singles = items.iter().map(|&item| vec![item]).collect::<Vec<_>>();
        let concat = |a, b| [a, b].concat();
        let mut sequence = Sequence::with_changes(singles, vec![], concat, (1, 0), apply, compose);
        for _ in 0..300 {
            let (len, item) = (items.len(), random.bits() as u8);
            let (a, b) = (random.range(0..=len), random.range(0..=len));
            let (start, end) = random.pick(&[(a.min(b), a.max(b)), (a, len), (0, b), (0, len)]);
            let part = &mut items[start..end];
            match random.range(0..12) {
                0 => assert_eq!(sequence.max_right(start, |fold| part.starts_with(&fold)), end),
                1 => assert_eq!(sequence.min_left(end, |fold| part.ends_with(&fold)), start),
                2 => assert_eq!(sequence.fold(start..end), part),
                3 if a < len => assert_eq!(sequence.get(a), [items[a]]),
                4 if a < len => assert_eq!(sequence.remove(a), [items.remove(a)]),
                5 if a < len => {
                    sequence.set(a, vec![item]);
                    items[a] = item;
                }
                6 => {
                    sequence.insert(a, vec![item]);
                    items.insert(a, item);
                }
                7 => {
                    let (piece, to) =
                        (sequence.cut(start..end), random.range(0..=len - part.len()));
                    assert_eq!(piece.fold(..), part);
                    sequence.paste(to, piece);
                    let piece: Vec<_> = items.drain(start..end).collect();
                    items.splice(to..to, piece);
                }
                8 | 9 => {
                    sequence.reverse(start..end);
                    part.reverse();
                }
                _ => {
                    let change = (random.bits() as u8 | 1, item);
                    sequence.apply(start..end, change);
                    part.iter_mut().for_each(|item| *item = map(change, *item));
                }
            }
            assert_eq!((sequence.len(), sequence.is_empty()), (items.len(), items.is_empty()));
        }
        assert_eq!(sequence.to_vec().concat(), items);
    }
}

#[test]
fn folds_without_changes_in_logarithmic_work() {
    let calls = Cell::new(0);
    let mut sums = Sequence::with_fold(0..100_000u64, 0, |a, b| {
        calls.set(calls.get() + 1);
        a + b
    });
    calls.set(0);
    sums.reverse(1..=99_998);
    assert_eq!((sums.fold(..3), sums.max_right(0, |sum| sum < 300_000)), (199_995, 4));
    assert!(calls.get() < 2000, "{calls:?}");
}

// Adding to the identity, `i64::MAX`, would overflow.
#[test]
fn never_changes_the_identity() {
    let apply = |amount: i64, min, _| min + amount;
    let mut minima = Sequence::with_changes([0; 200], i64::MAX, i64::min, 0, apply, |both| {
        both.earlier + both.later
    });
    for start in 0..200 {
        minima.apply(start.., 1);
        assert_eq!((minima.fold(start..), minima.fold(start..start)), (start as i64 + 1, i64::MAX));
    }
}

#[test]
fn moves_items_that_do_not_fold() {
    let mut words = Sequence::new(["d", "b", "a"].map(String::from));
    let copy = words.clone();
    words.reverse(..);
    words.push("e".into());
    words.insert(words.partition_point(|word| word.as_str() < "c"), "c".into());
    words.append(copy);
    assert_eq!(format!("{:?}", words.split_off(4)), r#"["e", "d", "b", "a"]"#);
    assert_eq!(words.to_vec(), ["a", "b", "c", "d"]);
}

#[test]
fn names_broken_preconditions() {
    let mut items = Sequence::with_fold(vec![1; 3], 0, u8::max);
    assert_eq!(panic_message(|| items.get(3)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| items.set(3, 0)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| items.remove(3)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| items.insert(4, 0)), "index 4 is not in 0..=3");
    assert_eq!(panic_message(|| items.split_off(4)), "index 4 is not in 0..=3");
    assert_eq!(panic_message(|| items.paste(4, items.clone())), "index 4 is not in 0..=3");
    assert_eq!(panic_message(|| items.cut(1..4)), "1..4 is not in 0..3");
    assert_eq!(panic_message(|| items.reverse(1..4)), "1..4 is not in 0..3");
    assert_eq!(panic_message(|| items.apply(1..4, ())), "1..4 is not in 0..3");
    assert_eq!(panic_message(|| items.fold(1..4)), "1..4 is not in 0..3");
    assert_eq!(panic_message(|| items.max_right(4, |_| true)), "4..3 is not in 0..3");
    assert_eq!(panic_message(|| items.min_left(4, |_| true)), "0..4 is not in 0..3");
    assert!(panic_message(|| items.max_right(0, |_| false)).contains("empty range"));
}

#[test]
fn grows_and_shrinks_at_the_end_like_a_vector() {
    let (mut random, mut items) = (Random::new(5), vec![7, 8]);
    let mut sequence = Sequence::from(items.clone());
    for _ in 0..200 {
        let more = 0..random.pick(&[0, 1, 20, 300]);
        sequence.extend(more.clone());
        items.extend(more);
        for _ in 0..random.range(0..200) {
            assert_eq!(sequence.pop(), items.pop());
        }
        assert_eq!(sequence.to_vec(), items);
    }
}

/// Items are letters, which fold to a word and change by a shift along the alphabet.
#[derive(Clone)]
struct Words;

impl Operations<u8> for Words {
    type Fold = Vec<u8>;
    type Change = u8;
    type Waiting = u8;

    fn identity(&self) -> Vec<u8> {
        Vec::new()
    }

    fn single(&self, &letter: &u8) -> Vec<u8> {
        vec![letter]
    }

    fn combine(&self, mut left: Vec<u8>, right: Vec<u8>) -> Vec<u8> {
        left.extend(right);
        left
    }

    fn no_change(&self) -> u8 {
        0
    }

    fn apply_to_item(&self, shift: u8, letter: &mut u8) {
        *letter = letter.wrapping_add(shift);
    }

    fn apply(&self, shift: u8, word: Vec<u8>, count: usize) -> Vec<u8> {
        assert_eq!(word.len(), count);
        word.into_iter().map(|letter| letter.wrapping_add(shift)).collect()
    }

    fn compose(&self, Changes { earlier, later }: Changes<u8>) -> u8 {
        earlier.wrapping_add(later)
    }
}

#[test]
fn rules_may_fold_items_to_another_type() {
    let (mut random, mut letters) = (Random::new(6), Vec::from_iter(0..=255));
    let mut text = Sequence::with_rules(letters.clone(), Words);
    for _ in 0..200 {
        let [reversed, shifted, read]: [_; 3] =
            random_ranges(&mut random, 256, 3).try_into().unwrap();
        text.reverse(&reversed);
        letters[reversed].reverse();
        text.apply(&shifted, 3);
        letters[shifted].iter_mut().for_each(|letter| *letter = letter.wrapping_add(3));
        assert_eq!(text.fold(&read), letters[read]);
    }
}

#[test]
fn may_change_once_an_iterator_is_done_with() {
    let mut letters: Sequence<char> = "abc".chars().collect();
    if let Some(index) = letters.iter().position(|letter| letter == 'b') {
        letters.remove(index);
    }
    assert_eq!(letters.to_vec(), ['a', 'c']);
}

#[test]
fn its_iterator_skips_like_that_of_a_vector() {
    let (mut random, mut items) = (Random::new(7), Vec::from_iter(0..1000));
    let mut sequence = Sequence::new(items.clone());
    for range in random_ranges(&mut random, 1000, 30) {
        sequence.reverse(&range);
        items[range].reverse();
        let (mut found, mut expected) = (sequence.iter(), items.iter().copied());
        for _ in 0..random.range(0..12) {
            let skipped = random.pick(&[0, 1, 30, 64, 400]);
            assert_eq!(found.nth(skipped), expected.nth(skipped));
        }
        if random.chance(0.5) {
            assert_eq!(found.count(), expected.len());
        } else {
            assert_eq!(found.last(), expected.next_back());
        }
    }
}
