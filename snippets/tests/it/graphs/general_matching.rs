use crate::oracles::graphs::{connectivity, random_edges};
use crate::panic_message;
use snippets::{general_matching::GeneralMatching, random::Random};
use std::collections::BTreeSet;

/// The matching, once its pairs are known to be edges that share no node.
fn checked(nodes: usize, edges: &[(usize, usize)]) -> GeneralMatching {
    let (matching, known) = (GeneralMatching::new(nodes, edges), BTreeSet::from_iter(edges));
    let mut mates = vec![None; nodes];
    for (u, v) in matching.pairs() {
        assert!(u < v && (known.contains(&(u, v)) || known.contains(&(v, u))));
        assert_eq!((mates[u].replace(v), mates[v].replace(u)), (None, None));
    }
    assert!((0..nodes).map(|node| matching.mate(node)).eq(mates));
    matching
}

#[test]
fn agrees_with_matching_every_set_of_nodes() {
    for seed in 0..500 {
        let (mut random, nodes) = (Random::new(seed), seed as usize % 10);
        let edges = random_edges(&mut random, nodes, 2 * nodes);
        let mut sizes = vec![0; 1 << nodes];
        for set in 0..1usize << nodes {
            for pair in edges.iter().filter(|(u, v)| u != v).map(|(u, v)| 1 << u | 1 << v) {
                if set & pair == pair {
                    sizes[set] = sizes[set].max(sizes[set ^ pair] + 1);
                }
            }
        }
        let (matching, all) = (checked(nodes, &edges), sizes.len() - 1);
        assert_eq!(matching.size(), sizes[all]);
        for node in 0..nodes {
            assert_eq!(matching.is_always_matched(node), sizes[all ^ 1 << node] < sizes[all]);
        }
    }
}

// Without any set of nodes, each odd component leaves a node over for one of the set. So a set for
// which no more are free than that proves the matching largest (Tutte and Berge).
#[test]
fn is_proven_largest_among_nested_blossoms() {
    for seed in 0..150 {
        let mut random = Random::new(seed);
        let (nodes, reach) = (random.range(20..70), random.pick(&[4, 8, 70]));
        let names = random.permutation(nodes);
        let mut edge = |u: usize| (names[u % nodes], names[(u + random.range(1..reach)) % nodes]);
        let edges = Vec::from_iter((0..nodes * (3 + seed as usize % 3) / 3).map(&mut edge));
        let matching = checked(nodes, &edges);
        let mut is_in_set = vec![false; nodes];
        for (u, v) in edges.iter().flat_map(|&(u, v)| [(u, v), (v, u)]) {
            is_in_set[u] |= matching.is_always_matched(u) && !matching.is_always_matched(v);
        }
        let rest = edges.iter().copied().filter(|&(u, v)| !is_in_set[u] && !is_in_set[v]);
        let joined = connectivity(nodes, rest);
        let firsts = (0..nodes).filter(|&v| !is_in_set[v] && !joined[v][..v].contains(&true));
        let odd = firsts.filter(|&v| joined[v].iter().filter(|&&is| is).count() % 2 == 1).count();
        let set = is_in_set.iter().filter(|&&is| is).count();
        assert_eq!(nodes - 2 * matching.size() + set, odd);
    }
}

#[test]
fn flips_a_path_through_deeply_nested_blossoms() {
    // A strip of triangles, paired in order, leaves its last node free. That is joined to the first
    // pair instead, and the only other free node hangs from the last pair.
    let strip = 60_000;
    let mut edges = Vec::from_iter((1..strip).map(|node| (node - 1, node)));
    edges.extend((2..strip).map(|node| (node - 2, node)));
    edges.extend([(strip, 0), (strip, 1), (strip + 1, strip - 2)]);
    assert_eq!(GeneralMatching::new(strip + 2, edges).size(), strip / 2 + 1);
}

#[test]
fn names_a_node_out_of_range() {
    assert_eq!(panic_message(|| GeneralMatching::new(2, [(0, 2)])), "node 2 is not in 0..2");
    let matching = GeneralMatching::new(1, []);
    assert_eq!(panic_message(|| matching.is_always_matched(1)), "node 1 is not in 0..1");
}
