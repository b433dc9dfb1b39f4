use crate::panic_message;
use crate::strings::suffix_array::common_prefix;
use snippets::random::Random;
use snippets::rolling_hash::{Fingerprint, RollingHash};
use std::collections::HashSet;

#[test]
fn hashes_are_equal_exactly_where_ranges_are() {
    let mut random = Random::new(0);
    for _ in 0..500 {
        let texts = [(); 2].map(|()| {
            let len = random.range(0..30);
            random.string(len, "\0\0\0\0a").into_bytes()
        });
        let [first, second] = [&texts[0], &texts[1]].map(RollingHash::new);
        assert_eq!((first.len(), first.is_empty()), (texts[0].len(), texts[0].is_empty()));
        for _ in 0..50 {
            let [a, b] = [first.len(), second.len()].map(|len| {
                let start = random.range(0..=len);
                start..random.range(start..=len)
            });
            let (left, right) = (&texts[0][a.clone()], &texts[1][b.clone()]);
            let (left_hash, right_hash) = (first.hash(a.clone()), second.hash(b.clone()));
            assert_eq!(left_hash == right_hash, left == right);
            assert_eq!(left_hash.value() == right_hash.value(), left == right);
            assert_eq!(left_hash + right_hash, Fingerprint::of([left, right].concat()));
            assert_eq!(left_hash + Fingerprint::default(), left_hash);
            assert_eq!(first.common_prefix(a, &second, b), common_prefix(left, right));
        }
    }
}

#[test]
fn tells_wide_items_apart() {
    let modulus = (1 << 61) - 1;
    let numbers = [0, 1, -1, modulus, modulus + 1, modulus - 1, -modulus, i64::MIN, i64::MAX];
    let hashes: HashSet<_> = numbers.iter().map(|&number| Fingerprint::of([number])).collect();
    assert_eq!(hashes.len(), numbers.len());
    assert_ne!(Fingerprint::of(["ab", "c"]), Fingerprint::of(["a", "bc"]));
    assert_ne!(Fingerprint::of([(1, 2)]), Fingerprint::of([(2, 1)]));
}

// The halves of the Thue–Morse word collide modulo 2⁶⁴, whatever the odd base.
#[test]
fn tells_long_ranges_apart() {
    let word: Vec<_> = (0..1u32 << 19).map(|at| at.count_ones() % 2).collect();
    let hashes = RollingHash::new(word);
    assert_ne!(hashes.hash(..1 << 18), hashes.hash(1 << 18..));
    assert_eq!(hashes.common_prefix(.., &hashes, 3 << 17..), 1 << 17);
}

#[test]
fn names_a_range_outside_the_text() {
    let text = RollingHash::new("abc");
    assert_eq!(panic_message(|| text.hash(..4)), "0..4 is not in 0..3");
    assert_eq!(panic_message(|| text.common_prefix(.., &text, 4..)), "4..3 is not in 0..3");
}

#[test]
fn items_count_by_value_whatever_their_type() {
    let letters = RollingHash::new(Vec::from_iter("abc".chars()));
    assert_eq!(letters.hash(..2), Fingerprint::of("ab"));
    assert_eq!(letters.common_prefix(.., &RollingHash::new("abd"), ..), 2);
    assert_eq!(Fingerprint::of([1, 2]), Fingerprint::of([1usize, 2]));
    assert_eq!(Fingerprint::of([(-1i8, 'x')]), Fingerprint::of([(-1i64, b'x')]));
    assert_eq!(Fingerprint::of([u64::MAX]), Fingerprint::of([i128::from(u64::MAX)]));

    let near_powers = (0..127).flat_map(|bit| [(1i128 << bit) - 1, 1 << bit, -1 << bit]);
    let numbers = HashSet::<i128>::from_iter(near_powers.chain([i128::MIN]));
    let pairs = numbers.iter().flat_map(|a| numbers.iter().map(move |b| Fingerprint::of([(a, b)])));
    assert_eq!(HashSet::<_>::from_iter(pairs).len(), numbers.len().pow(2));
}
