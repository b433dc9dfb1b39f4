use snippets::{random::Random, sparse_array::SparseArray};
use std::collections::BTreeMap;

// With few indices, one is set many times in a batch; with many, the table grows.
#[test]
fn agrees_with_a_map() {
    for spread in [1, 5, 40, 5000u64] {
        let mut random = Random::new(spread);
        let (mut array, mut map) = (SparseArray::new(), BTreeMap::new());
        for _ in 0..5000 {
            let [index, other] = [(); 2].map(|_| random.range(0..spread) << 50);
            let item: i32 = random.range(-9..9);
            array.set(index, item);
            map.insert(index, item);
            for index in [index, other] {
                assert_eq!(array.get(index), map.get(&index).copied().unwrap_or(0));
            }
        }
    }
}

#[test]
fn holds_strings_and_looks_up_by_reference() {
    let (mut array, index) = (SparseArray::<String, String>::default(), "a".to_string());
    assert_eq!(array.get(&index), "");
    array.set(index.clone(), "b".into());
    assert_eq!(array.get(&index), "b");
}
