use crate::panic_message;
use snippets::submasks::{masks_of_size, set_bits, submasks};

#[test]
fn agrees_with_filtering_all_masks() {
    for mask in 0..=u8::MAX {
        assert!(submasks(mask).eq((0..=mask).rev().filter(|sub| sub & mask == *sub)));
        assert!(set_bits(mask).eq((0..8).filter(|bit| mask >> bit & 1 == 1)));
    }
    for (bits, size) in (0..100).map(|pair| (pair / 10, pair % 10)) {
        let masks = (0..1usize << bits).filter(|mask| mask.count_ones() as usize == size);
        assert!(masks_of_size(bits, size).eq(masks));
    }
}

#[test]
fn reaches_the_top_bit() {
    assert!(submasks(1u128 << 127).eq([1 << 127, 0]));
    assert!(set_bits(u128::MAX).eq(0..128));
    let bits = usize::BITS as usize - 1;
    assert!(masks_of_size(bits, 1).eq((0..bits).map(|bit| 1 << bit)));
    assert!(masks_of_size(bits, bits).eq([usize::MAX / 2]));
}

#[test]
fn names_broken_preconditions() {
    assert_eq!(panic_message(|| submasks(-1)), "the mask is negative");
    assert_eq!(panic_message(|| set_bits(-1)), "the mask is negative");
    assert_eq!(panic_message(|| masks_of_size(64, 1)), "1 << 64 does not fit in usize");
}
