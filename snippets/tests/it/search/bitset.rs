use crate::panic_message;
use snippets::{bitset::BitSet, random::Random};
use std::collections::{hash_map::RandomState, BTreeSet};
use std::hash::BuildHasher;

fn random_set(random: &mut Random, size: usize) -> (BitSet, BTreeSet<usize>) {
    let (mut set, mut oracle) = (BitSet::new(size), BTreeSet::new());
    let insert_chance = random.pick(&[0.2, 0.9, 1.0]);
    for member in (0..size).chain(0..size) {
        if random.chance(insert_chance) {
            assert_eq!(set.insert(member), oracle.insert(member));
        } else {
            assert_eq!(set.remove(member), oracle.remove(&member));
        }
    }
    (set, oracle)
}

#[test]
fn agrees_with_a_tree_set() {
    for seed in 0..1000 {
        let mut random = Random::new(seed);
        let size = random.pick(&[0, 1, 63, 64, 65, 128, 200]);
        let (set, oracle) = random_set(&mut random, size);
        let (other, other_oracle) = random_set(&mut random, size);
        assert_eq!(set.count(), oracle.len());
        assert_eq!(Some(set.first_absent()), (0..).find(|x| !oracle.contains(x)));
        assert!((0..300).all(|x| set.contains(x) == oracle.contains(&x)));

        let by = random.range(0..size + 70);
        assert!(set.shifted_up(by).iter().eq(oracle.iter().map(|x| x + by).filter(|&x| x < size)));
        assert!(set.shifted_down(by).iter().eq(oracle.iter().filter_map(|x| x.checked_sub(by))));

        let after = |operation: fn(&mut BitSet, &BitSet)| {
            let mut set = set.clone();
            operation(&mut set, &other);
            set.iter().collect::<BTreeSet<_>>()
        };
        assert_eq!(after(BitSet::union_with), &oracle | &other_oracle);
        assert_eq!(after(BitSet::intersect_with), &oracle & &other_oracle);
        assert_eq!(after(BitSet::subtract), &oracle - &other_oracle);
        assert_eq!(after(BitSet::xor_with), &oracle ^ &other_oracle);
    }
}

#[test]
fn may_change_once_its_iterator_has_answered() {
    let mut set = BitSet::new(200);
    set.insert(130);
    if let Some(least) = set.iter().next() {
        set.remove(least);
    }
    assert_eq!(set.count(), 0);
}

#[test]
fn words_hold_the_lowest_members_first() {
    let mut set = BitSet::new(70);
    set.insert(1);
    set.words_mut()[1] = 0b100;
    assert_eq!((set.words(), set.contains(66)), (&[0b10, 0b100][..], true));
}

#[test]
fn names_broken_preconditions() {
    assert_eq!(panic_message(|| BitSet::new(3).insert(3)), "3 is not in 0..3");
    let message = panic_message(|| BitSet::new(3).subtract(&BitSet::new(4)));
    assert_eq!(message, "the sizes 3 and 4 differ");
}

#[test]
fn bits_past_the_size_are_no_members() {
    let (mut random, hasher) = (Random::new(0), RandomState::new());
    for size in 0..200 {
        let (mut flipped, before) = random_set(&mut random, size);
        flipped.words_mut().iter_mut().for_each(|word| *word = !*word);
        let members = Vec::from_iter((0..size).filter(|member| !before.contains(member)));
        let mut expected = BitSet::new(size);
        members.iter().for_each(|&member| _ = expected.insert(member));
        assert!(flipped == expected && hasher.hash_one(&flipped) == hasher.hash_one(&expected));
        assert!(flipped.iter().eq(members.iter().copied()) && flipped.count() == members.len());
        let by = random.range(0..=size + 1);
        let lowered = members.iter().filter_map(|member| member.checked_sub(by));
        assert!(flipped.shifted_down(by).iter().eq(lowered));
        flipped.words_mut().fill(!0);
        assert_eq!(flipped.first_absent(), size);
    }
}
