use crate::strings::suffix_array::short_words;
use snippets::kmp::{borders, find_all, period, prefix_function};
use snippets::random::Random;

fn naive_borders(word: &[u8]) -> Vec<usize> {
    (1..word.len()).rev().filter(|&len| word.ends_with(&word[..len])).collect()
}

#[test]
fn borders_and_periods_agree_with_their_definitions() {
    for word in short_words() {
        let longest = |len| naive_borders(&word[..len]).first().copied().unwrap_or(0);
        assert_eq!(prefix_function(&word), (1..=word.len()).map(longest).collect::<Vec<_>>());
        assert_eq!(borders(&word), naive_borders(&word));
        let repeats = |&len: &usize| (0..word.len()).all(|at| word[at] == word[at % len]);
        assert_eq!(period(&word), (1..=word.len()).find(repeats).unwrap_or(0));
    }
}

#[test]
fn finds_what_trying_every_start_finds() {
    let mut random = Random::new(0);
    for _ in 0..5000 {
        let (text_len, pattern_len) = (random.range(0..40), random.range(0..7));
        let (text, pattern) = (random.string(text_len, "aab"), random.string(pattern_len, "aab"));
        let starts: Vec<_> =
            (0..=text_len).filter(|&at| text[at..].starts_with(&pattern)).collect();
        assert_eq!(find_all(&text, &pattern), starts);
        assert_eq!(find_all(text.as_bytes(), pattern.as_str()), starts);
    }
}

#[test]
fn takes_500_000_equal_items() {
    let text = vec![i64::MIN; 500_000];
    assert!(find_all(&text, &text[..250_000]).into_iter().eq(0..=250_000));
    assert_eq!((period(&text), borders(&text).len()), (1, 499_999));
}
