use snippets::permutations::{next_permutation, permutations, prev_permutation};
use snippets::random::Random;
use std::collections::BTreeSet;

/// Puts each item in every place among the earlier ones.
fn all_orders(items: &[u8]) -> Vec<Vec<u8>> {
    let mut orders = BTreeSet::from([vec![]]);
    for (len, &item) in items.iter().enumerate() {
        let grown = orders.iter().flat_map(|order| {
            (0..=len).map(move |place| [&order[..place], &[item], &order[place..]].concat())
        });
        orders = grown.collect();
    }
    Vec::from_iter(orders)
}

#[test]
fn visits_each_distinct_order_once_and_wraps_round() {
    let mut random = Random::new(1);
    for round in 0..70 {
        let items: Vec<u8> = (0..round % 7).map(|_| random.range(0..=round / 4)).collect();
        let orders = all_orders(&items);
        assert_eq!(Vec::from_iter(permutations(items)), orders);
        for (index, order) in orders.iter().enumerate() {
            let (mut stepped, wraps) = (order.clone(), index + 1 == orders.len());
            assert_eq!(next_permutation(&mut stepped), !wraps);
            assert_eq!(stepped, orders[(index + 1) % orders.len()]);
            assert_eq!(prev_permutation(&mut stepped), !wraps);
            assert_eq!(&stepped, order);
        }
    }
}
