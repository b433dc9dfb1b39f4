use snippets::{chmax, chmin};

#[test]
fn agrees_with_min_and_max() {
    for (old, new) in (0..9).map(|pair| (pair / 3, pair % 3)) {
        let mut values = Vec::from([old, old, new]);
        assert_eq!(chmin!(values[0], values[2]), new < old);
        assert_eq!(chmax!(values[1], values[2]), new > old);
        assert_eq!(values, [old.min(new), old.max(new), new]);
    }
}

#[test]
fn evaluates_each_argument_once_and_takes_any_ordered_type() {
    let (mut floats, mut indices) = ([0.5, 0.5], 0..);
    chmax!(floats[indices.next().unwrap() - 1], indices.next().unwrap() as f64 + 2.0);
    assert_eq!((floats, indices.next()), ([2.0, 0.5], Some(2)));
    let mut word = String::from("b");
    chmin!(word, "a".to_string());
    assert_eq!(word, "a");
}
