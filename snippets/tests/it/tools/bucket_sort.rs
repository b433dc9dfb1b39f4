use snippets::{bucket_sort::bucket_sort_by, random::Random};

#[test]
fn agrees_with_std_however_the_positions_are_spread() {
    let positions: [fn(&i64) -> f64; 6] = [
        |&x| x as f64,
        |&x| (x >> 8) as f64,
        |_| 0.0,
        |&x| x as f64 * 1e300,
        |&x| x as f64 * 5e-324,
        |&x| (x as f64).exp(),
    ];
    let mut random = Random::new(1);
    for len in (0..200).chain([5000]) {
        let spread = random.pick(&[0, 2, 1000, i64::MAX]);
        let items: Vec<_> = (0..len).map(|_| random.range(-spread..=spread)).collect();
        let mut expected = items.clone();
        expected.sort();
        for position in positions {
            let mut sorted = items.clone();
            bucket_sort_by(&mut sorted, position, Ord::cmp);
            assert_eq!(sorted, expected);
        }
    }
}

#[test]
fn sorts_even_if_the_positions_disagree() {
    let positions: [fn(&i64) -> f64; 3] =
        [|&x| -x as f64, |&x| (x ^ 8) as f64, |&x| (x as f64).sqrt()];
    for position in positions {
        let mut items = Vec::from_iter((0..301).map(|x| x * 100 % 301 - 150));
        bucket_sort_by(&mut items, position, Ord::cmp);
        assert!(items.into_iter().eq(-150..=150));
    }
}
