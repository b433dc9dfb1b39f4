use crate::panic_message;
use crate::strings::suffix_automaton::{random_word, substrings};
use snippets::{palindromic_tree::PalindromicTree, random::Random};

fn is_palindrome(word: &[u8]) -> bool {
    word.iter().eq(word.iter().rev())
}

#[test]
fn agrees_with_listing_every_palindrome() {
    for seed in 0..200 {
        let text = random_word(&mut Random::new(seed), 20);
        let ends = substrings(&text);
        let mut palindromes =
            Vec::from_iter(ends.keys().copied().filter(|word| is_palindrome(word)));
        palindromes.sort_by_key(|word| ends[word][0]);
        let node_of = |word: &[u8]| palindromes.iter().position(|other| *other == word);
        let longest_suffix = |word: &[u8]| (0..=word.len()).find_map(|cut| node_of(&word[cut..]));

        let mut tree = PalindromicTree::default();
        let pushed = Vec::from_iter(text.iter().map(|&letter| tree.push(letter)));
        assert!((1..=text.len())
            .map(|len| longest_suffix(&text[..len]).unwrap())
            .eq(pushed.clone()));
        assert!(tree.longest_suffixes().eq(pushed));
        assert_eq!((tree.len(), tree.is_empty()), (text.len(), text.is_empty()));
        assert_eq!(
            (tree.nodes(), tree.distinct_palindromes() + 1),
            (palindromes.len(), palindromes.len())
        );
        assert!(
            ends.keys().all(|word| tree.find(word) == node_of(word)) && tree.find("z").is_none()
        );

        let (occurrences, series) = (tree.occurrences(), tree.series_links());
        for (node, word) in palindromes.iter().enumerate() {
            let (len, first_end) = (word.len(), ends[word][0]);
            assert_eq!(
                (tree.length(node), tree.first_range(node)),
                (len, first_end - len..first_end)
            );
            assert_eq!(occurrences[node], ends[word].len());
            assert_eq!(tree.link(node), word.get(1..).and_then(longest_suffix));
            assert_eq!(tree.parent(node), word.get(1..len.saturating_sub(1)).and_then(node_of));
            let cuts = Vec::from_iter((0..=len).filter(|&cut| is_palindrome(&word[cut..])));
            let uneven = cuts.windows(2).find(|pair| pair[1] - pair[0] != cuts[1]);
            assert_eq!(Some(series[node]), node_of(&word[uneven.map_or(len, |pair| pair[0])..]));
        }
    }
}

#[test]
fn takes_a_long_run_of_one_wide_letter() {
    let tree = PalindromicTree::new(vec![i64::MIN; 30_000]);
    assert!(tree.occurrences().into_iter().eq((1..=30_001).rev()));
}

#[test]
fn names_a_broken_precondition() {
    assert_eq!(panic_message(|| PalindromicTree::new("a").link(2)), "node 2 is not in 0..2");
}
