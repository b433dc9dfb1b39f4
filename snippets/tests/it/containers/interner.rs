use snippets::{interner::Interner, random::Random};
use std::hash::{Hash, Hasher};

fn agrees_with_a_list<T: Hash + Eq + Clone>(make: impl Fn(usize) -> T) {
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let (mut interner, mut list) = (Interner::new(), Vec::new());
        assert!(interner.is_empty());
        for _ in 0..400 {
            let value = make(random.range(0..=10 * seed as usize));
            let known = list.iter().position(|other| *other == value);
            assert_eq!(interner.find(&value), known);
            assert_eq!(interner.intern(&value), known.unwrap_or(list.len()));
            list.extend(known.is_none().then_some(value));
        }
        assert!(interner.values() == list && interner.len() == list.len());
    }
}

#[test]
fn numbers_values_in_order_of_first_sight() {
    agrees_with_a_list(|x| x << 20);
    agrees_with_a_list(|x| x.to_string());
}

#[test]
fn tells_apart_values_with_one_hash() {
    #[derive(Clone, PartialEq, Eq)]
    struct Colliding(usize);
    impl Hash for Colliding {
        fn hash<H: Hasher>(&self, _: &mut H) {}
    }
    agrees_with_a_list(Colliding);
}
