use crate::panic_message;
use snippets::compress::{compress, Compressed};
use snippets::random::Random;
use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeBounds;

#[test]
fn ranks_count_the_smaller_distinct_values() {
    let mut random = Random::new(1);
    for len in 0..60 {
        let values: Vec<i64> = (0..len).map(|_| random.range(-20..20)).collect();
        let oracle = BTreeSet::from_iter(values.clone());
        let below = |value: i64| oracle.range(..value).count();
        let (ranks, distinct) = compress(&values);
        assert_eq!(ranks, Vec::from_iter(values.iter().map(|&value| below(value))));
        assert!(distinct.iter().eq(&oracle) && Compressed::new(&values).iter().eq(&oracle));
        assert!(values.iter().map(|value| distinct.rank(value)).eq(ranks));
        for value in -22..22 {
            assert_eq!(distinct.find(value), oracle.contains(&value).then(|| below(value)));
            assert_eq!(distinct.lower_bound(value), below(value));
            assert_eq!(distinct.upper_bound(value), below(value + 1));
            let mut bound = |end| random.pick(&[Included(end), Excluded(end), Unbounded]);
            let range = (bound(value), bound(len % 20));
            let inside = oracle.iter().filter(|value| range.contains(value));
            assert!(distinct[distinct.ranks(range)].iter().eq(inside));
        }
    }
}

#[test]
fn literals_and_strings_work() {
    assert_eq!(Compressed::new(vec![5, 3, 5]).rank(5), 1);
    assert_eq!(compress(&["b", "a", "b"].map(String::from)).0, [1, 0, 1]);
}

#[test]
fn an_absent_value_has_no_rank() {
    let message = panic_message(|| Compressed::new([1, 3]).rank(2));
    assert_eq!(message, "the value is not among the compressed ones");
}
