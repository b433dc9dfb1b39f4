use crate::panic_message;
use snippets::fast_hasher::FastHasher;
use snippets::hash::{HashMap, HashSet};
use snippets::random::Random;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, Hash};

#[test]
fn a_map_agrees_with_a_sorted_one() {
    let mut random = Random::new(1);
    let (mut map, mut oracle) = (HashMap::new(), BTreeMap::new());
    for _ in 0..20_000 {
        let (key, value) = ((random.range(-9..9), random.range(0..40u8)), random.range(0..99));
        match random.range(0..4) {
            0 => assert_eq!(map.insert(key, value), oracle.insert(key, value)),
            1 => assert_eq!(map.remove(&key), oracle.remove(&key)),
            2 => assert_eq!(map.entry(key).or_insert(value), oracle.entry(key).or_insert(value)),
            _ => assert_eq!((map.get(&key), map.len()), (oracle.get(&key), oracle.len())),
        }
    }
    assert_eq!(map.into_iter().collect::<BTreeMap<_, _>>(), oracle);
}

#[test]
fn set_operators_agree_with_a_sorted_set() {
    let mut random = Random::new(2);
    let sorted = |set: HashSet<u8>| BTreeSet::from_iter(set);
    for len in 0..50 {
        let [a, b] =
            [(); 2].map(|()| (0..len).map(|_| random.range(0..30)).collect::<HashSet<_>>());
        let (x, y) = (sorted(a.clone()), sorted(b.clone()));
        let results = [&a & &b, &a | &b, &a ^ &b, &a - &b];
        assert_eq!(results.map(sorted), [&x & &y, &x | &y, &x ^ &y, &x - &y]);
        assert_eq!((a == b, a.is_subset(&b)), (x == y, x.is_subset(&y)));
    }
}

#[test]
fn code_for_std_compiles() {
    let mut ids = HashMap::with_capacity(2);
    ids.insert("a".to_string(), ids.len());
    ids.insert("b".to_string(), ids["a"] + 1);
    for (_, id) in &mut ids {
        *id += 10;
    }
    assert_eq!(ids, HashMap::from([("b".into(), 11), ("a".into(), 10)]));
    assert_eq!(ids.clone().into_keys().max().unwrap(), "b");
    assert_eq!(ids.into_values().sum::<usize>(), 21);

    let mut seen: HashSet<usize> = HashSet::default();
    assert!(seen.insert(seen.len()));
    seen.extend([0]);
    seen.extend(&[0]);
    assert_eq!(Vec::from_iter(&seen), [&0]);
    assert_eq!(format!("{seen:?} {:?}", HashMap::from([(1, 2)])), "{0} {1: 2}");
    assert_eq!(panic_message(|| HashMap::from([(1, 2)])[&2]), "the key is not in the map");
}

/// A table picks a slot by the low bits and a tag by the high ones. With 16 keys a bucket on
/// average, chance overfills one less than once in 10¹² runs.
#[track_caller]
fn assert_spread<K: Hash>(key: impl Fn(u64) -> K) {
    let hasher = FastHasher::default();
    let hashes: BTreeSet<_> = (0..4096).map(|index| hasher.hash_one(key(index))).collect();
    assert_eq!(hashes.len(), 4096);
    for shift in [0, 56] {
        let mut loads = [0; 256];
        hashes.iter().for_each(|hash| loads[(hash >> shift) as usize % 256] += 1);
        assert!(loads.iter().all(|&load| load < 70), "{loads:?}");
    }
}

#[test]
fn patterned_keys_are_spread() {
    (0..=52).for_each(|shift| assert_spread(|index| index << shift));
    assert_spread(|index| index * 107_897);
    assert_spread(|index| u128::from(index) << 100);
    assert_spread(|index| (index as u8, (index >> 8) as u16));
    assert_spread(|index| (index as u32, index as usize));
    assert_spread(|index| [0, 3, 6, 9].map(|shift| (index >> shift & 7) as u8));
    assert_spread(|index| format!("a long common prefix {index}"));
    assert_spread(|index| ("\0".repeat(index as usize / 64), "\0".repeat(index as usize % 64)));
}

#[test]
fn each_table_has_its_own_seed() {
    assert_ne!(FastHasher::default().hash_one(0), FastHasher::default().hash_one(0));
}
