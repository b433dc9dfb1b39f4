use crate::panic_message;
use snippets::{counter::Counter, random::Random};
use std::collections::BTreeMap;

#[test]
fn agrees_with_an_array_of_counts() {
    let mut random = Random::new(1);
    let (mut counter, mut counts) = (Counter::default(), [0; 6]);
    for _ in 0..5000 {
        let (key, times) = (random.range(0..6), random.range(0..4));
        let old = counts[key];
        counts[key] = match random.range(0..5) {
            0 => {
                counter.insert(key);
                old + 1
            }
            1 => {
                counter.insert_many(key, times);
                old + times
            }
            2 => {
                assert_eq!(counter.remove(key), old > 0);
                old.saturating_sub(1)
            }
            _ => {
                assert_eq!(counter.remove_many(key, times), old.min(times));
                old.saturating_sub(times)
            }
        };
        assert_eq!((counter.count(key), counter.contains(key)), (counts[key], counts[key] > 0));
        assert_eq!((counter.len(), counter.is_empty()), (counts.iter().sum(), counts == [0; 6]));
        let present: BTreeMap<_, _> = (0..).zip(counts).filter(|&(_, count)| count > 0).collect();
        assert_eq!(counter.distinct(), present.len());
        assert_eq!(BTreeMap::from_iter(counter.clone()), present);
        assert!(BTreeMap::from_iter(&counter).into_iter().eq(&present));
        assert!(BTreeMap::from_iter(counter.keys().zip(counter.values())).into_iter().eq(&present));
    }
}

#[test]
fn ranks_and_compares_words() {
    let count = |text: &str| text.split(' ').map(String::from).collect::<Counter<_>>();
    let words = count("c b a b c d c");
    assert_eq!(format!("{:?}", words.most_common()), r#"[("c", 3), ("b", 2), ("a", 1), ("d", 1)]"#);
    assert_eq!((words["b"], words["z"]), (2, 0));
    assert!(count("a b a") == count("b a a") && count("a b a") != count("a b b"));
}

#[test]
fn refuses_to_overflow() {
    let message = panic_message(|| Counter::from_iter([1]).insert_many(2, usize::MAX));
    assert_eq!(message, "the sum of the counts overflows");
}

#[test]
fn is_cleared() {
    let mut counter = Counter::from([1, 1, 2]);
    assert_eq!((counter.len(), counter.count(1)), (3, 2));
    counter.clear();
    assert_eq!((counter.len(), counter.count(1)), (0, 0));
}
