use crate::panic_message;
use snippets::index_range::IndexRange;

#[test]
fn every_form_takes_what_a_slice_takes() {
    let items = [0, 1, 2, 3];
    macro_rules! agrees {
        ($range:expr) => {
            match items.get($range) {
                Some(expected) => assert_eq!(Vec::from_iter($range.within(4)), expected),
                None => assert!(panic_message(|| $range.within(4)).ends_with("is not in 0..4")),
            }
        };
    }
    let ends = [0, 1, 2, 3, 4, 5, usize::MAX];
    for (start, end) in ends.into_iter().flat_map(|start| ends.map(|end| (start, end))) {
        agrees!(start..end);
        agrees!(start..=end);
        agrees!(start..);
        agrees!(..end);
        agrees!(..=end);
    }
    agrees!(..);
}

#[test]
fn a_reference_stands_for_its_range() {
    let ranges = [1..=2, 0..=4];
    assert_eq!(IndexRange::within(&ranges[0], 4), 1..3);
    assert_eq!(panic_message(|| IndexRange::within(&ranges[1], 4)), "0..5 is not in 0..4");
}
