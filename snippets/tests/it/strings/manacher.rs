use crate::panic_message;
use crate::strings::suffix_array::short_words;
use snippets::manacher::Manacher;

#[test]
fn agrees_with_reversing_every_range() {
    for word in short_words() {
        let palindromes = Manacher::new(&word);
        let mut widest = vec![0..0; (2 * word.len()).saturating_sub(1)];
        let (mut longest, mut count) = (0..0, 0);
        for len in 0..=word.len() {
            for range in (0..=word.len() - len).map(|start| start..start + len) {
                let items = word[range.clone()].iter();
                let is_palindrome = items.clone().eq(items.rev());
                assert_eq!(palindromes.is_palindrome(range.clone()), is_palindrome);
                if is_palindrome && range.start < word.len() && range.end > 0 {
                    count += usize::from(len > 0);
                    widest[range.start + range.end - 1] = range.clone();
                    longest = if len > longest.len() { range } else { longest };
                }
            }
        }
        assert_eq!(palindromes.ranges().collect::<Vec<_>>(), widest, "{word:?}");
        assert!(palindromes.lengths().eq(widest.iter().map(|range| range.len())));
        assert_eq!((palindromes.longest(), palindromes.count()), (longest, count));
    }
}

#[test]
fn takes_500_000_equal_items() {
    let palindromes = Manacher::new(vec![-1; 500_000]);
    assert_eq!((palindromes.longest(), palindromes.count()), (0..500_000, 125_000_250_000));
}

#[test]
fn names_a_range_outside_the_text() {
    assert_eq!(panic_message(|| Manacher::new("aba").is_palindrome(1..=3)), "1..4 is not in 0..3");
}
