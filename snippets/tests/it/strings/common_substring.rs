use super::suffix_array::short_words;
use snippets::{common_substring::longest_common_substring, random::Random};
use std::fmt::Debug;

fn check<T: Copy + Debug + Ord + Into<u32>>(first: &[T], second: &[T]) {
    let shared = |a, b| first[a..].iter().zip(&second[b..]).take_while(|(x, y)| x == y).count();
    let starts = (0..first.len()).flat_map(|a| (0..second.len()).map(move |b| (a, b)));
    let longest = starts.map(|(a, b)| shared(a, b)).max().unwrap_or(0);
    let (in_first, in_second) = longest_common_substring(first, second);
    assert!(longest > 0 || (in_first == (0..0) && in_second == (0..0)));
    assert_eq!(in_first.len(), longest, "{first:?} {second:?}");
    assert_eq!(first[in_first], second[in_second]);
}

// The two halves of a repetitive word match across their border, which must not count.
#[test]
fn agrees_with_trying_every_pair_of_starts() {
    let mut random = Random::new(1);
    for word in short_words() {
        for border in [word.len() / 2, random.range(0..=word.len())] {
            check(&word[..border], &word[border..]);
        }
    }
}

#[test]
fn needs_no_spare_letter() {
    let mut random = Random::new(2);
    for len in 0..60 {
        let mut text = || Vec::from_iter((0..len).map(|_| random.pick(&[0, 1, u32::MAX])));
        check(&text(), &text());
    }
    check(&['가', '나', '다'], &['나', '다', '라']);
}
