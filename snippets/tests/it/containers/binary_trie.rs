use crate::panic_message;
use snippets::{binary_trie::BinaryTrie, random::Random};

#[test]
fn agrees_with_sorting_the_xors() {
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let used_bits = [0, 1, 0b1111, 0b1010_0101, 0b11 << 62 | 0b11, u64::MAX][seed as usize % 6];
        let (mut trie, mut keys) = (BinaryTrie::new(), Vec::new());
        // The trie grows over many buckets, then meets keys with higher bits, then shrinks.
        for step in 0..1200 {
            let key = random.bits() & used_bits & if step < 300 { 0b111 } else { u64::MAX };
            let key = if keys.is_empty() || random.chance(0.4) { key } else { random.pick(&keys) };
            let copies = keys.iter().filter(|&&other| other == key).count();
            assert_eq!((trie.count(key), trie.contains(key)), (copies, copies > 0));
            if random.chance(if step < 600 { 0.8 } else { 0.05 }) {
                trie.insert(key);
                keys.push(key);
            } else {
                let place = keys.iter().position(|&other| other == key);
                assert_eq!(trie.remove(key), place.map(|place| keys.swap_remove(place)).is_some());
            }
            assert_eq!((trie.len(), trie.is_empty()), (keys.len(), keys.is_empty()));

            let mask = random.bits() & (used_bits | 0b10);
            let mut xors: Vec<_> = keys.iter().map(|key| key ^ mask).collect();
            xors.sort_unstable();
            assert_eq!(trie.min_xor(mask), xors.first().copied());
            assert_eq!(trie.max_xor(mask), xors.last().copied());
            let k = random.range(0..=keys.len());
            assert_eq!(trie.kth_xor(mask, k), xors.get(k).copied());
            for bound in [key ^ mask, random.bits() & (used_bits | 0b1_1000)] {
                assert_eq!(trie.count_xor_below(mask, bound), xors.partition_point(|&x| x < bound));
            }
        }
    }
}

#[test]
fn takes_any_integer_type_up_to_its_limit() {
    assert_eq!(BinaryTrie::from_iter([0, i32::MAX]).max_xor(i32::MAX), Some(i32::MAX));
    assert_eq!(BinaryTrie::from_iter([5, usize::MAX]).min_xor(!1), Some(1));
}

#[test]
fn refuses_negative_numbers() {
    let (mut trie, expected) = (BinaryTrie::default(), "a trie's numbers must lie in 0..2^64");
    assert_eq!(panic_message(|| trie.insert(-1)), expected);
    assert_eq!(panic_message(|| trie.remove(-1)), expected);
    assert_eq!(panic_message(|| trie.contains(-1)), expected);
    assert_eq!(panic_message(|| trie.min_xor(-1)), expected);
    assert_eq!(panic_message(|| trie.max_xor(-1)), expected);
    assert_eq!(panic_message(|| trie.count_xor_below(0, -1)), expected);
}

#[test]
fn takes_keys_in_bulk() {
    let mut trie = BinaryTrie::from(vec![5, 1, 5]);
    trie.extend([5, 2]);
    assert_eq!((trie.len(), trie.count(5), trie.min_xor(3)), (5, 3, Some(1)));
    assert_eq!(panic_message(|| trie.extend([-1])), "a trie's numbers must lie in 0..2^64");
    assert_eq!(
        panic_message(|| BinaryTrie::from(vec![-1])),
        "a trie's numbers must lie in 0..2^64"
    );
}
