use crate::panic_message;
use snippets::{random::Random, suffix_automaton::SuffixAutomaton};
use std::collections::{BTreeMap, BTreeSet};

/// Words with many repeats. The letter 0 is also what fills a node's unused edges.
pub fn random_word(random: &mut Random, longest: usize) -> Vec<u8> {
    let (len, letters) =
        (random.range(0..=longest), random.pick(&["\0", "a\0", "ab\0", "aab\0cde"]));
    random.string(len, letters).into_bytes()
}

/// Where each substring ends, the empty one too.
pub fn substrings(text: &[u8]) -> BTreeMap<&[u8], Vec<usize>> {
    let mut ends = BTreeMap::<_, Vec<_>>::new();
    for end in 0..=text.len() {
        (0..=end).for_each(|start| ends.entry(&text[start..end]).or_default().push(end));
    }
    ends
}

#[test]
fn has_a_node_for_each_set_of_ends() {
    for seed in 0..150 {
        let text = random_word(&mut Random::new(seed), 18);
        let (automaton, ends) = (SuffixAutomaton::new(&text), substrings(&text));
        assert_eq!((automaton.len(), automaton.is_empty()), (text.len(), text.is_empty()));
        assert_eq!(automaton.distinct_substrings(), ends.len() as u64 - 1);
        assert_eq!(automaton.nodes(), BTreeSet::from_iter(ends.values()).len());
        assert_eq!(automaton.find(&text), Some(automaton.last()));
        let (occurrences, order) = (automaton.occurrences(), automaton.order());
        assert!(BTreeSet::from_iter(order.clone()).into_iter().eq(0..automaton.nodes()));
        assert!(order
            .windows(2)
            .all(|pair| automaton.length(pair[0]) <= automaton.length(pair[1])));
        for (word, places) in &ends {
            let node = automaton.find(word).unwrap();
            let longest = &text[automaton.first_range(node)];
            assert_eq!((&ends[longest], longest.len()), (places, automaton.length(node)));
            assert!(longest.ends_with(word) && automaton.first_range(node).end == places[0]);
            assert_eq!(occurrences[node], places.len());
            let commoner =
                (0..=word.len()).map(|cut| &word[cut..]).find(|end| ends[end] != *places);
            assert_eq!(automaton.link(node), commoner.and_then(|suffix| automaton.find(suffix)));
            let letters =
                BTreeSet::from_iter(places.iter().filter_map(|&end| text.get(end).copied()));
            let steps = b"\0abcdez"
                .iter()
                .filter_map(|&letter| Some((letter, automaton.step(node, letter)?)));
            assert_eq!(automaton.steps(node), Vec::from_iter(steps));
            assert!(automaton.steps(node).into_iter().map(|step| step.0).eq(letters));
        }
    }
}

/// The longer texts are matched in lanes of several letters, and some matches span many lanes.
#[test]
fn matches_like_trying_every_suffix() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let text = random_word(&mut random, 24);
        let copied = &text[random.range(0..=text.len())..];
        let other = [&random_word(&mut random, 20), copied, &random_word(&mut random, 20)].concat();
        let place = |word: &[u8]| (0..=text.len()).find(|&start| text[start..].starts_with(word));
        let automaton = SuffixAutomaton::new(&text);
        let (mut matches, mut longest) = (Vec::new(), (0..0, 0..0));
        for end in 1..=other.len() {
            let len =
                (0..=end).take_while(|len| place(&other[end - len..end]).is_some()).last().unwrap();
            let word = &other[end - len..end];
            matches.push((automaton.find(word).unwrap(), len));
            if len > longest.0.len() {
                longest = (place(word).unwrap()..place(word).unwrap() + len, end - len..end);
            }
        }
        assert_eq!(automaton.matches(&other), matches);
        assert_eq!(automaton.longest_common_substring(&other), longest);
    }
    assert_eq!(SuffixAutomaton::new("a").longest_common_substring(""), (0..0, 0..0));
}

#[test]
fn grows_on_a_wide_alphabet_and_counts_past_32_bits() {
    let mut automaton = SuffixAutomaton::default();
    for (letter, len) in (-50_000..50_000i64).zip(1..) {
        let node = automaton.push(letter);
        assert_eq!(automaton.length(node), len);
    }
    assert_eq!(automaton.distinct_substrings(), 100_000 * 100_001 / 2);
}

#[test]
fn names_a_broken_precondition() {
    let automaton = SuffixAutomaton::new("a");
    assert_eq!(panic_message(|| automaton.step(2, b'a')), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| automaton.link(2)), "node 2 is not in 0..2");
}
