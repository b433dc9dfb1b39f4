use crate::oracles::graphs::{in_floats, in_units, DEEP, UNITS};
use crate::oracles::trees::{deep_path, samples};
use crate::panic_message;
use snippets::centroid_tree::CentroidTree;

#[test]
fn is_shallow_and_has_each_path_pass_the_common_ancestor() {
    for sample in samples(-9) {
        let tree = CentroidTree::weighted(sample.nodes, &sample.weighted);
        let chains: Vec<Vec<_>> =
            (0..tree.nodes()).map(|node| tree.ancestors(node).collect()).collect();
        assert_eq!(chains.len(), sample.nodes);
        for (node, chain) in chains.iter().enumerate() {
            assert_eq!((chain[0].0, chain[tree.depth(node)].0), (node, tree.root()));
            assert_eq!(tree.parent(node), chain.get(1).map(|above| above.0));
            assert!(1 << (chain.len() - 1) <= sample.nodes);
            assert!(chain
                .iter()
                .all(|&(above, distance)| distance == sample.distance(node, above)));
        }
        for (u, v) in sample.pairs() {
            let common = chains[u].iter().find(|a| chains[v].iter().any(|b| a.0 == b.0)).unwrap();
            assert!(sample.paths[u][v].contains(&common.0));
        }
    }
}

#[test]
fn halves_a_deep_path() {
    let tree = CentroidTree::new(DEEP, deep_path());
    assert_eq!((0..DEEP).map(|node| tree.depth(node)).max(), Some(18));
    assert!(tree.ancestors(1234).all(|(centroid, distance)| distance == centroid.abs_diff(1234)));
}

#[test]
fn names_a_node_out_of_range() {
    let tree = CentroidTree::new(1, []);
    assert_eq!(panic_message(|| CentroidTree::new(1, [(0, 1)])), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| tree.parent(1)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| tree.ancestors(1)), "node 1 is not in 0..1");
}

#[test]
fn floats_agree_with_exact_arithmetic() {
    for (sample, unit) in samples(-9).take(30).zip(UNITS.into_iter().cycle()) {
        let tree = CentroidTree::weighted(sample.nodes, in_floats(&sample.weighted, unit));
        for node in 0..sample.nodes {
            for (above, distance) in tree.ancestors(node) {
                assert_eq!(in_units(distance, unit), sample.distance(node, above));
            }
        }
    }
}
