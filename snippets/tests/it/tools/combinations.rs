use snippets::combinations::{combinations, combinations_with_replacement};

#[test]
fn agrees_with_filtering_all_sequences() {
    for len in 0..6 {
        let mut sequences = vec![vec![]];
        for size in 0..7 {
            let sorted_by = |in_order: fn(&u8, &u8) -> bool| {
                let is_sorted = move |s: &&Vec<u8>| s.windows(2).all(|w| in_order(&w[0], &w[1]));
                sequences.iter().filter(is_sorted).cloned()
            };
            assert!(combinations(0..len, size).eq(sorted_by(u8::lt)));
            assert!(combinations_with_replacement(0..len, size).eq(sorted_by(u8::le)));
            let longer = sequences.iter().flat_map(|s| (0..len).map(|x| [s, &[x][..]].concat()));
            sequences = longer.collect();
        }
    }
}

#[test]
fn tells_equal_items_apart_by_position() {
    assert_eq!(Vec::from_iter(combinations(*b"bab", 2)), [b"ba", b"bb", b"ab"]);
    assert_eq!(combinations(0..3, usize::MAX).next(), None);
}
