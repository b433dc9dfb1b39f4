use crate::panic_message;
use snippets::random::Random;
use snippets::suffix_array::{lcp_array, sorted_suffixes_ord, suffix_array};

/// Every short word of three letters, random words, and words made of repeats.
pub fn words() -> Vec<Vec<u8>> {
    let mut words = Vec::new();
    for len in 0..9 {
        let word = |code: u32| (0..len).map(|i| (code / 3u32.pow(i) % 3) as u8).collect();
        words.extend((0..3u32.pow(len)).map(word));
    }
    let mut random = Random::new(0);
    for _ in 0..1000 {
        let (len, period) = (random.range(1..300), random.pick(&[1, 2, 5, 12, 40, 300, 300]));
        let letters = random.pick(&[0..=1, 254..=255, 97..=100, 0..=255]);
        let unit: Vec<u8> = (0..period).map(|_| random.range(letters.clone())).collect();
        let mut word: Vec<_> = unit.into_iter().cycle().take(len).collect();
        word[random.range(0..len)] = random.range(letters);
        words.push(word);
    }
    for len in [63, 64, 65, 610, 1024, 1500] {
        words.extend(repetitive_words(len));
    }
    words
}

/// Those of [`words`] that a cubic oracle can take.
pub fn short_words() -> impl Iterator<Item = Vec<u8>> {
    words().into_iter().filter(|word| word.len() < 8 || (9..70).contains(&word.len()))
}

/// The Fibonacci, Thue–Morse, ruler and all-equal words.
fn repetitive_words(len: usize) -> [Vec<u8>; 4] {
    let (mut fibonacci, mut shorter) = (vec![0, 1], 1);
    while fibonacci.len() < len {
        fibonacci.extend_from_within(..shorter);
        shorter = fibonacci.len() - shorter;
    }
    fibonacci.truncate(len);
    let thue_morse = (0..len).map(|i| i.count_ones() as u8 % 2).collect();
    let ruler = (1..=len).map(|i| i.trailing_zeros() as u8).collect();
    [fibonacci, thue_morse, ruler, vec![7; len]]
}

pub fn common_prefix<T: PartialEq>(a: &[T], b: &[T]) -> usize {
    a.iter().zip(b).take_while(|(x, y)| x == y).count()
}

#[test]
fn agrees_with_sorting_the_suffixes() {
    for word in words() {
        let suffix = |start: usize| &word[start..];
        let mut order: Vec<_> = (0..word.len()).collect();
        order.sort_by_key(|&start| suffix(start));
        assert_eq!(suffix_array(&word), order, "{word:?}");

        let sparse: Vec<_> = word.iter().map(|&byte| u32::from(byte) * 0x0101_0101).collect();
        let signed: Vec<_> = word.iter().map(|&byte| (i64::from(byte) - 128) << 56).collect();
        let chars: Vec<_> = word.iter().map(|&byte| char::from(byte)).collect();
        assert_eq!(suffix_array(&sparse), order);
        assert_eq!(suffix_array(&chars), order);
        assert_eq!(sorted_suffixes_ord(&signed), order);

        let common = order.windows(2).map(|pair| common_prefix(suffix(pair[0]), suffix(pair[1])));
        assert_eq!(lcp_array(&word, &order), common.collect::<Vec<_>>(), "{word:?}");
    }
}

// Suffixes are in order if their first letters are, and on a tie the suffixes that follow them.
#[test]
fn sorts_repetitive_words_500_000_long() {
    for word in repetitive_words(500_000) {
        let order = suffix_array(&word);
        let mut ranks = vec![0; word.len() + 1];
        order.iter().zip(1..).for_each(|(&start, rank)| ranks[start] = rank);
        let key = |start: usize| (word[start], ranks[start + 1]);
        assert_eq!(order.len(), word.len());
        assert!(order.windows(2).all(|pair| key(pair[0]) < key(pair[1])));
    }
    let order: Vec<_> = (0..500_000).rev().collect();
    assert!(lcp_array(vec![7; 500_000], &order).into_iter().eq(1..500_000));
}

#[test]
fn refuses_the_suffix_array_of_another_length() {
    assert_eq!(
        panic_message(|| lcp_array(b"abc", &[0, 1])),
        "2 suffixes cannot be those of 3 items"
    );
}

#[test]
fn refuses_a_suffix_outside_the_text() {
    assert_eq!(panic_message(|| lcp_array(b"ab", &[0, 2])), "a suffix is not in 0..2");
    assert_eq!(panic_message(|| lcp_array("ab", &[1, usize::MAX])), "a suffix is not in 0..2");
}
