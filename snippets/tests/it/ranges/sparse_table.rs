use crate::panic_message;
use snippets::sparse_table::SparseTable;

// Concatenation shows every item that is lost, repeated or out of order.
#[test]
fn agrees_with_concatenating_every_range() {
    for len in (0..40).chain([63, 64, 65, 130]) {
        let items: Vec<_> = (0..len).map(|index| vec![index]).collect();
        let table = SparseTable::new(items, vec![], |a, b| [a, b].concat());
        assert_eq!((table.len(), table.is_empty()), (len, len == 0));
        for start in 0..=len {
            for end in start..=len {
                assert_eq!(table.fold(start..end), Vec::from_iter(start..end));
            }
        }
    }
}

#[test]
fn takes_every_form_of_range_within_its_length() {
    let table: SparseTable<u8> = SparseTable::new(vec![250, 1, 4], 0, |a, b| a + b);
    assert_eq!([table.fold(..), table.fold(1..), table.fold(..=1)], [255, 5, 251]);
    assert_eq!(format!("{table:?}"), "[250, 1, 4]");
    assert_eq!(panic_message(|| table.fold(1..4)), "1..4 is not in 0..3");
}
