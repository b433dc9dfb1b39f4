use crate::panic_message;
use snippets::{block_sums::BlockSums, random::Random};

#[test]
fn agrees_with_summing_a_slice() {
    for len in (1..70).chain([255, 256, 257, 1000, 4097]) {
        let mut random = Random::new(len as u64);
        let (mut sums, mut items) = (BlockSums::<i64>::with_len(len), vec![0; len]);
        assert_eq!((sums.len(), sums.is_empty()), (len, false));
        for _ in 0..200 {
            let (index, amount) = (random.range(0..len), random.range(-99..=99));
            sums.add(index, amount);
            items[index] += amount;
            let start = random.range(0..=len);
            let end = random.range(start..=len);
            assert_eq!(sums.sum(start..end), items[start..end].iter().sum());
        }
    }
}

#[test]
fn starts_from_items_and_sets_and_lowers_unsigned_ones() {
    for len in (1..70).chain([255, 256, 257]) {
        let mut random = Random::new(len as u64);
        let mut items = Vec::from_iter((0..len).map(|_| random.range(0..99u32)));
        let mut sums = BlockSums::from(items.clone());
        assert_eq!(BlockSums::from_iter(items.clone()).sum(..), items.iter().sum());
        for _ in 0..20 {
            assert!((0..=len).all(|end| sums.sum(..end) == items[..end].iter().sum()));
            let (index, item) = (random.range(0..len), random.range(0..99));
            assert_eq!(sums.get(index), items[index]);
            sums.set(index, item);
            sums.subtract(index, item / 3);
            items[index] = item - item / 3;
        }
    }
}

#[test]
fn may_be_empty_and_names_broken_preconditions() {
    let mut sums = BlockSums::<u8>::with_len(0);
    assert_eq!((sums.is_empty(), sums.sum(..)), (true, 0));
    assert_eq!(panic_message(|| sums.add(0, 1)), "index 0 is not in 0..0");
    assert_eq!(panic_message(|| sums.subtract(0, 1)), "index 0 is not in 0..0");
    assert_eq!(panic_message(|| sums.set(0, 1)), "index 0 is not in 0..0");
    assert_eq!(panic_message(|| sums.sum(..1)), "0..1 is not in 0..0");
}
