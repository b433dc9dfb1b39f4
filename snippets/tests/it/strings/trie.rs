use crate::panic_message;
use snippets::{random::Random, trie::Trie};

#[test]
fn agrees_with_a_list_of_words() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let (mut trie, mut words) = (Trie::new(), Vec::<String>::new());
        let mut prefixes = vec![String::new()];
        for _ in 0..60 {
            let len = random.range(0..4);
            let word = random.string(len, "abcc");
            let node_of = |prefixes: &[String], prefix: &str| {
                prefixes.iter().position(|known| known == prefix)
            };
            if random.chance(0.5) {
                for end in 1..=len {
                    if node_of(&prefixes, &word[..end]).is_none() {
                        prefixes.push(word[..end].into());
                    }
                }
                assert_eq!(Some(trie.insert(&word)), node_of(&prefixes, &word));
                words.push(word.clone());
            } else {
                let removed =
                    words.iter().position(|other| *other == word).map(|at| words.remove(at));
                assert_eq!(trie.remove(&word), removed.is_some());
            }
            assert_eq!((trie.len(), trie.is_empty()), (words.len(), words.is_empty()));
            assert_eq!(trie.nodes(), prefixes.len());

            let under = |prefix: &str| words.iter().filter(|word| word.starts_with(prefix)).count();
            let find = |prefix: &str| {
                node_of(&prefixes, prefix).filter(|&node| node == 0 || under(prefix) > 0)
            };
            let copies = words.iter().filter(|&other| *other == word).count();
            assert_eq!((trie.count(&word), trie.contains(&word)), (copies, copies > 0));
            assert_eq!(
                (trie.count_with_prefix(&word), trie.find(&word)),
                (under(&word), find(&word))
            );
            assert!(trie.walk(&word).eq((1..=len).map_while(|end| find(&word[..end]))));

            let Some(node) = node_of(&prefixes, &word) else { continue };
            assert_eq!((trie.words_at(node), trie.words_under(node)), (copies, under(&word)));
            assert_eq!(trie.letter(node), word.bytes().last());
            assert_eq!(
                trie.parent(node),
                len.checked_sub(1).and_then(|end| node_of(&prefixes, &word[..end]))
            );
            let child = |letter: u8| find(&format!("{word}{}", letter as char));
            assert!((b'a'..=b'd').all(|letter| trie.child(node, letter) == child(letter)));
            let children = (b'a'..=b'd').filter_map(|letter| Some((letter, child(letter)?)));
            assert_eq!(trie.children(node), children.collect::<Vec<_>>());
        }
    }
}

#[test]
fn takes_any_letters_in_any_number() {
    let wide: Trie<i64> = (0..100_000).map(|letter| [-letter]).collect();
    assert_eq!((wide.find([-77]), wide.children(0)[0]), (Some(78), (-99_999, 100_000)));
    let paths: Trie<&str> = [vec!["usr", "bin"], vec!["usr", "lib"]].iter().collect();
    assert_eq!(paths.count_with_prefix(["usr"]), 2);
    assert_eq!(Trie::default().insert(vec!['가'; 500_000]), 500_000);
}

#[test]
fn names_a_node_out_of_range() {
    let trie: Trie = Trie::new();
    assert_eq!(panic_message(|| trie.child(1, b'a')), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| trie.children(1)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| trie.letter(1)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| trie.words_at(1)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| trie.words_under(1)), "node 1 is not in 0..1");
}

#[test]
fn may_change_once_a_walk_has_answered() {
    let mut trie: Trie = ["to", "top"].into_iter().collect();
    if let Some(last) = trie.walk("topic").position(|node| trie.words_at(node) > 0) {
        trie.remove(&"topic"[..=last]);
    }
    assert!(!trie.contains("to") && trie.contains("top"));
}
