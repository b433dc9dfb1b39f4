use snippets::{nearest_smaller::*, random::Random};

#[test]
fn agrees_with_a_scan_from_each_item() {
    let mut random = Random::new(0);
    for len in (0..20).cycle().take(300) {
        let items = Vec::from_iter((0..len).map(|_| f64::from(random.range(-3..=3)) / 10.0));
        let scan = |beats: fn(&f64, &f64) -> bool| -> (Vec<_>, Vec<_>) {
            let beats = |other: usize, index: usize| beats(&items[other], &items[index]);
            let both = |i| ((0..i).rfind(|&j| beats(j, i)), (i + 1..len).find(|&j| beats(j, i)));
            (0..len).map(both).unzip()
        };
        assert_eq!((previous_smaller(&items), next_smaller(&items)), scan(f64::lt));
        assert_eq!((previous_greater(&items), next_greater(&items)), scan(f64::gt));
        for beats in [f64::le, f64::ge, |a: &f64, b: &f64| a.abs() < b.abs()] {
            assert_eq!((previous_where(&items, beats), next_where(&items, beats)), scan(beats));
        }
    }
}
