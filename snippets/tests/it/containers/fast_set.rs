use crate::panic_message;
use snippets::{fast_set::FastSet, random::Random};
use std::collections::BTreeSet;

#[test]
fn agrees_with_a_btree_set_at_every_height() {
    let mut random = Random::new(1);
    for size in [1, 2, 63, 64, 65, 128, 4095, 4096, 4097, 262_144, 262_145, 20_000_000] {
        let (mut set, mut oracle) = (FastSet::new(size), BTreeSet::new());
        // A few places, so that the set stays sparse and its words often become empty.
        let places = [0, size - 1, size / 64 * 64, size / 4096 * 4096, random.range(0..size)];
        let near =
            |random: &mut Random| (random.pick(&places) + random.range(0..3)).saturating_sub(1);
        for _ in 0..400 {
            let (number, other) = (near(&mut random), near(&mut random));
            match random.range(0..6) {
                0..=2 if number < size => assert_eq!(set.insert(number), oracle.insert(number)),
                3 => assert_eq!(set.pop_first(), oracle.pop_first()),
                4 => assert_eq!(set.pop_last(), oracle.pop_last()),
                _ => assert_eq!(set.remove(number), oracle.remove(&number)),
            }
            assert_eq!((set.len(), set.is_empty()), (oracle.len(), oracle.is_empty()));
            assert_eq!(
                (set.first(), set.last()),
                (oracle.first().copied(), oracle.last().copied())
            );
            for probe in [other, usize::MAX] {
                let members = || oracle.iter().copied();
                assert_eq!(set.contains(probe), oracle.contains(&probe));
                assert_eq!(set.at_least(probe), members().find(|&it| it >= probe));
                assert_eq!(set.above(probe), members().find(|&it| it > probe));
                assert_eq!(set.at_most(probe), members().rfind(|&it| it <= probe));
                assert_eq!(set.below(probe), members().rfind(|&it| it < probe));
                let inside = || members().filter(|it| (number..=probe).contains(it));
                assert!(set.range(number..=probe).eq(inside()));
                assert!(set.range(number..=probe).rev().eq(inside().rev()));
            }
        }
    }
}

#[test]
fn is_built_in_bulk() {
    for size in [0, 1, 64, 65, 4096, 5000] {
        let mut set = FastSet::new(size);
        set.extend((0..size).step_by(130));
        assert_eq!(FastSet::from_fn(size, |number| number % 130 == 0), set);
        let mut full = FastSet::full(size);
        assert!(full.len() == size && full.iter().eq(0..size) && !full.remove(usize::MAX));
        full.clear();
        assert_eq!((full.len(), full.first(), full.last()), (0, None, None));
    }
    assert_eq!(format!("{:?}", FastSet::full(2)), "{0, 1}");
    assert_eq!(panic_message(|| FastSet::new(5).insert(5)), "5 is not in 0..5");
}
