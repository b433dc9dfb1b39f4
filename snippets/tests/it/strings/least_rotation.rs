use crate::strings::suffix_array::short_words;
use snippets::least_rotation::least_rotation;

#[test]
fn agrees_with_comparing_every_rotation() {
    for word in short_words() {
        let first = (0..word.len()).min_by_key(|&at| [&word[at..], &word[..at]].concat());
        assert_eq!(least_rotation(&word), first.unwrap_or(0), "{word:?}");
    }
}

#[test]
fn takes_500_000_nearly_equal_items() {
    let mut items = vec![0; 500_000];
    assert_eq!(least_rotation(&items), 0);
    items[300_000] = 1;
    assert_eq!(least_rotation(&items), 300_001);
    items[300_000] = -1;
    assert_eq!(least_rotation(&items), 300_000);
}
