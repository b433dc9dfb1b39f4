use crate::strings::suffix_array::{common_prefix, words};
use snippets::z_array::z_function;

#[test]
fn agrees_with_comparing_every_suffix() {
    for word in words() {
        let expected: Vec<_> = (0..word.len()).map(|i| common_prefix(&word, &word[i..])).collect();
        assert_eq!(z_function(&word), expected, "{word:?}");
        assert_eq!(z_function(word.iter().map(u8::to_string).collect::<Vec<_>>()), expected);
    }
}

#[test]
fn takes_500_000_equal_items() {
    assert!(z_function(vec![i64::MIN; 500_000]).into_iter().eq((1..=500_000).rev()));
}
