use crate::panic_message;
use snippets::{aho_corasick::AhoCorasick, random::Random};
use std::cmp::Reverse;

fn random_patterns(random: &mut Random) -> Vec<String> {
    let shortest = random.pick(&[0, 1, 1, 3]);
    let lens: Vec<_> = (0..random.range(0..8)).map(|_| random.range(shortest..6)).collect();
    lens.into_iter().map(|len| random.string(len, "aaabbc")).collect()
}

/// The patterns that `text` ends with, longest first.
fn endings(text: &str, patterns: &[String]) -> Vec<usize> {
    let mut found: Vec<_> = (0..patterns.len()).filter(|&i| text.ends_with(&patterns[i])).collect();
    found.sort_by_key(|&i| Reverse(patterns[i].len()));
    found
}

#[test]
fn matches_agree_with_trying_every_end() {
    let mut random = Random::new(0);
    for _ in 0..2000 {
        let (patterns, len) = (random_patterns(&mut random), random.range(0..30));
        let text = random.string(len, "aaaabbbcd");
        let (mut matches, mut counts) = (Vec::new(), vec![0; patterns.len()]);
        for end in 0..=len {
            for pattern in endings(&text[..end], &patterns) {
                matches.push((end - patterns[pattern].len(), pattern));
                counts[pattern] += 1;
            }
        }
        let automaton = AhoCorasick::new(&patterns);
        assert_eq!(automaton.find_all(&text), matches, "{patterns:?} in {text}");
        assert_eq!((automaton.counts(&text), automaton.count(&text)), (counts, matches.len()));
        assert_eq!(automaton.is_match(&text), !matches.is_empty());
    }
}

#[test]
fn links_and_steps_lead_to_the_longest_suffix() {
    let mut random = Random::new(1);
    for _ in 0..1000 {
        let patterns = random_patterns(&mut random);
        let mut prefixes = vec![""];
        for prefix in patterns.iter().flat_map(|word| (1..=word.len()).map(|end| &word[..end])) {
            if !prefixes.contains(&prefix) {
                prefixes.push(prefix);
            }
        }
        let node_of = |word: &str| prefixes.iter().position(|&prefix| prefix == word);
        let suffix = |word: &str, from| (from..=word.len()).find_map(|at| node_of(&word[at..]));
        let automaton = AhoCorasick::new(&patterns);
        assert_eq!(automaton.nodes(), prefixes.len());
        for (node, &prefix) in prefixes.iter().enumerate() {
            assert_eq!(automaton.trie().find(prefix), Some(node));
            assert_eq!(automaton.link(node), suffix(prefix, 1));
            assert_eq!(automaton.patterns_at(node).collect::<Vec<_>>(), endings(prefix, &patterns));
            assert_eq!(automaton.count_at(node), endings(prefix, &patterns).len());
            for letter in 'a'..='d' {
                let expected = suffix(&format!("{prefix}{letter}"), 0);
                assert_eq!(Some(automaton.step(node, letter as u8)), expected);
            }
        }
        assert!((0..patterns.len()).all(|i| Some(automaton.node_of(i)) == node_of(&patterns[i])));
        let mut order: Vec<_> = automaton.order().collect();
        assert!(order.windows(2).all(|pair| prefixes[pair[0]].len() <= prefixes[pair[1]].len()));
        order.sort();
        assert!(order.into_iter().eq(0..prefixes.len()));
    }
}

#[test]
fn takes_every_byte_and_long_repeats() {
    let bytes: Vec<u8> = (0..=255).collect();
    assert_eq!(AhoCorasick::new(bytes.chunks(1)).counts(&bytes), [1; 256]);
    let text = vec![b'a'; 500_000];
    assert_eq!(AhoCorasick::new([&text[1..], &text[..1]]).counts(&text), [2, 500_000]);
    assert_eq!(AhoCorasick::new(vec!["a"; 100_000]).count(&text), 50_000_000_000);
}

#[test]
fn names_a_node_or_pattern_out_of_range() {
    let automaton = AhoCorasick::new(["a"]);
    assert_eq!(panic_message(|| automaton.step(2, b'a')), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| automaton.link(2)), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| automaton.count_at(2)), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| automaton.patterns_at(2)), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| automaton.node_of(1)), "pattern 1 is not in 0..1");
}
