use crate::oracles::graphs::{in_floats, in_units, DEEP, UNITS};
use crate::oracles::trees::{deep_path, samples};
use crate::panic_message;
use snippets::hld::Hld;
use std::ops::Range;

fn nodes_of(tree: &Hld, ranges: impl Iterator<Item = (Range<usize>, bool)>) -> Vec<usize> {
    let mut nodes = Vec::new();
    for (range, upwards) in ranges {
        assert!(!range.is_empty());
        let positions: Vec<_> = if upwards { range.rev().collect() } else { range.collect() };
        nodes.extend(positions.into_iter().map(|position| tree.node_at(position)));
    }
    nodes
}

#[test]
fn agrees_with_the_listed_paths() {
    for sample in samples(0) {
        let tree = Hld::new(sample.nodes, sample.root, &sample.edges);
        for (u, v) in sample.pairs() {
            let (path, lca) = (&sample.paths[u][v], sample.lca(u, v));
            assert_eq!((tree.lca(u, v), tree.distance(u, v)), (lca, path.len() - 1));
            assert_eq!(nodes_of(&tree, tree.path(u, v)), *path);
            let chain = tree.chain_to(u).rev().map(|position| tree.node_at(position));
            assert!(sample.paths[u][sample.root].starts_with(&chain.collect::<Vec<_>>()));
            let lower_ends = path.iter().copied().filter(|&node| node != lca);
            assert!(lower_ends.eq(nodes_of(&tree, tree.edge_path(u, v))));
            for steps in (0..=path.len()).chain([1 << 32, usize::MAX]) {
                assert_eq!(tree.jump(u, v, steps), path.get(steps).copied());
                assert_eq!(
                    tree.ancestor(u, steps),
                    sample.paths[u][sample.root].get(steps).copied()
                );
            }
        }
    }
}

#[test]
fn sums_the_weights_on_a_path() {
    for sample in samples(-9) {
        let tree = Hld::weighted(sample.nodes, sample.root, &sample.weighted);
        for (u, v) in sample.pairs() {
            assert_eq!(tree.weighted_distance(u, v), sample.distance(u, v));
            assert_eq!(tree.edges_between(u, v), sample.paths[u][v].len() - 1);
        }
    }
}

#[test]
fn cuts_long_paths_into_few_ranges() {
    let path = Hld::new(DEEP, 1000, deep_path());
    assert_eq!(
        (path.jump(0, DEEP - 1, 400_000), path.path(0, DEEP - 1).count()),
        (Some(400_000), 2)
    );
    assert_eq!((path.chain_to(1005), path.chain_to(999).len()), (0..6, 1));
    // A spine of the even nodes, each with a leaf.
    let comb = Hld::new(2000, 0, (1..2000).map(|node| (node, (node - 1) & !1)));
    assert!((0..2000).all(|node| comb.path(node, 1).count() <= 3));
    let heap = Hld::weighted(4095, 0, (1..4095).map(|node| (node, (node - 1) / 2, 1.5)));
    assert!((0..4095).all(|node| heap.path(node, 4094 - node).count() <= 23));
}

#[test]
fn names_a_node_out_of_range() {
    let tree = Hld::new(1, 0, []);
    assert_eq!(panic_message(|| Hld::new(1, 1, [])), "root 1 is not in 0..1");
    assert_eq!(panic_message(|| tree.lca(0, 1)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| tree.distance(1, 0)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| tree.ancestor(1, 0)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| tree.jump(0, 1, 0)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| tree.path(0, 1)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| tree.edge_path(1, 0)), "node 1 is not in 0..1");
}

#[test]
fn floats_agree_with_exact_arithmetic() {
    for (sample, unit) in samples(-9).take(30).zip(UNITS.into_iter().cycle()) {
        let tree = Hld::weighted(sample.nodes, sample.root, in_floats(&sample.weighted, unit));
        let from_root = tree.distances();
        for (u, v) in sample.pairs() {
            assert_eq!(in_units(tree.weighted_distance(u, v), unit), sample.distance(u, v));
            assert_eq!(in_units(from_root[v], unit), sample.distance(sample.root, v));
        }
    }
    let far = Hld::weighted(4, 0, [(0, 1, 1e15), (1, 2, 0.001), (1, 3, 0.003)]);
    assert_eq!(far.weighted_distance(2, 3), 0.004);
}
