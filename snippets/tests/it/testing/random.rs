use crate::panic_message;
use snippets::random::Random;
use std::collections::{BTreeMap, BTreeSet};

/// Asserts that `draw` gives `outcomes` different values, about equally often.
fn assert_uniform<T: Ord>(outcomes: usize, mut draw: impl FnMut(&mut Random) -> T) {
    let (mut random, mut counts) = (Random::new(1), BTreeMap::new());
    for _ in 0..outcomes * 2000 {
        *counts.entry(draw(&mut random)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), outcomes);
    assert!(counts.values().all(|count| (1800..2200).contains(count)));
}

fn is_connected(nodes: usize, edges: &[(usize, usize)]) -> bool {
    let mut labels: Vec<_> = (0..nodes).collect();
    for &(u, v) in edges.iter().cycle().take(nodes * edges.len()) {
        labels[u] = labels[u].min(labels[v]);
        labels[v] = labels[u];
    }
    labels.iter().all(|&label| label == 0)
}

#[test]
fn gives_the_published_splitmix64_sequence() {
    let mut random = Random::new(0);
    assert_eq!([random.bits(), random.bits()], [0xe220_a839_7b1d_cdaf, 0x6e78_9e6a_a1b9_65f4]);
}

/// Saved cases are named by their seeds.
#[test]
fn a_seed_gives_the_values_that_it_was_released_with() {
    let mut random = Random::new(2026);
    assert_eq!(random.range(-5..=1_000_000_000), 294_948_126);
    assert!(random.chance(0.5));
    assert_eq!((random.pick(&[1, 2, 3]), &*random.string(6, "abc")), (3, "cbcbac"));
    assert_eq!(random.permutation(5), [3, 4, 0, 2, 1]);
    assert_eq!(random.tree(5), [(0, 2), (0, 4), (0, 1), (4, 3)]);
    assert_eq!(random.graph(4, 3), [(2, 0), (0, 1), (3, 1)]);
    assert_eq!(random.connected_graph(4, 4), [(1, 0), (1, 2), (0, 3), (2, 0)]);
}

#[test]
fn a_range_takes_the_first_draw_whose_low_bits_fit() {
    let mut widths = Random::new(1);
    for seed in 0..3000 {
        let (low, count) =
            (i128::from(widths.bits() as i64), 1 + (widths.bits() >> (seed % 64)) as u128);
        let (mut random, mut twin) = (Random::new(seed), Random::new(seed));
        let mut draws = std::iter::repeat_with(|| twin.bits() as u128 % count.next_power_of_two());
        let offset = draws.find(|&draw| draw < count).unwrap();
        assert_eq!(random.range(low..low + count as i128), low + offset as i128);
        assert_eq!(random.bits(), twin.bits());
    }
}

#[test]
fn floats_and_chances_agree_with_exact_fractions() {
    for seed in 0..1000 {
        let random = Random::new(seed);
        // Of 2^53.
        let numerator = random.clone().bits() >> 11;
        let float = random.clone().float();
        assert_eq!(float * 2f64.powi(53), numerator as f64);
        for thousandths in [-1000, -1, 0, 1, 100, 300, 700, 999, 1000, 1_000_000_000i128] {
            let is_below = i128::from(numerator) * 1000 < thousandths << 53;
            assert_eq!(random.clone().chance(thousandths as f64 / 1000.0), is_below);
        }
        let just_above = f64::from_bits(float.to_bits() + 1);
        let chances = [float, just_above, f64::NAN].map(|it| random.clone().chance(it));
        assert_eq!(chances, [false, true, false]);
    }
}

#[test]
fn makes_the_smallest_of_everything() {
    let mut random = Random::new(0);
    assert!(random.permutation(0).is_empty() && random.string(0, "").is_empty());
    for nodes in 0..2 {
        let edges = [random.tree(nodes), random.graph(nodes, 0), random.connected_graph(nodes, 0)];
        assert!(edges.concat().is_empty());
    }
    assert_eq!(random.range(i128::MAX..=i128::MAX), i128::MAX);
}

#[test]
fn draws_evenly() {
    assert_uniform(5, |random| [-2, -1, 0, 1, 2].binary_search(&random.range(-2..3)).unwrap());
    assert_uniform(2, |random| random.range(u64::MAX - 1..=u64::MAX));
    assert_uniform(4, |random| random.range(i64::MIN..=i64::MAX) >> 62);
    assert_uniform(10, |random| (random.float() * 10.0) as u8);
    assert_uniform(2, |random| random.chance(0.5));
    assert_uniform(24, |random| random.permutation(4));
    assert_uniform(9, |random| random.string(2, "ab가"));
}

#[test]
fn trees_and_graphs_have_the_shape_asked_for() {
    for seed in 0..500 {
        let mut random = Random::new(seed);
        let nodes = random.range(1..12);
        let tree = random.tree(nodes);
        assert!(tree.len() == nodes - 1 && is_connected(nodes, &tree));
        let count = random.range(nodes - 1..=nodes * (nodes - 1) / 2);
        let connected = random.connected_graph(nodes, count);
        assert!(is_connected(nodes, &connected));
        for edges in [connected, random.graph(nodes, count)] {
            let ends: BTreeSet<_> = edges.iter().map(|&(u, v)| (u.min(v), u.max(v))).collect();
            assert!(edges.len() == count && ends.len() == count);
            assert!(ends.iter().all(|&(u, v)| u < v && v < nodes));
        }
    }
}

#[test]
fn unpredictable_sequences_differ() {
    assert_ne!(Random::unpredictable().bits(), Random::unpredictable().bits());
}

#[test]
fn names_broken_preconditions() {
    let mut random = Random::new(0);
    assert_eq!(panic_message(|| random.range(3..3)), "the range is empty");
    assert_eq!(panic_message(|| random.range(3..)), "a range needs both ends");
    assert_eq!(panic_message(|| random.range(i128::MIN..i128::MIN)), "the range is empty");
    assert_eq!(panic_message(|| random.range(0..u128::MAX)), "a range's ends must fit in i128");
    assert!(panic_message(|| random.range(0..=1i128 << 64)).contains("over 2^64 values"));
    assert_eq!(panic_message(|| random.pick::<u8>(&[])), "the range is empty");
    assert_eq!(panic_message(|| random.string(1, "")), "the alphabet is empty");
    assert_eq!(panic_message(|| random.graph(3, 4)), "3 nodes have no room for 4 edges");
    assert_eq!(panic_message(|| random.connected_graph(3, 1)), "1 edges cannot connect 3 nodes");
}
