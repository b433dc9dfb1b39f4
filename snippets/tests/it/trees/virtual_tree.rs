use crate::oracles::trees::samples;
use crate::panic_message;
use snippets::{hld::Hld, random::Random, virtual_tree::VirtualTree};
use std::collections::BTreeSet;

#[test]
fn holds_the_common_ancestors_and_hangs_each_from_the_nearest() {
    let mut random = Random::new(0);
    for sample in samples(0).take(60) {
        let tree = Hld::new(sample.nodes, sample.root, &sample.edges);
        for count in 0..12 {
            let chosen = Vec::from_iter((0..count).map(|_| random.range(0..sample.nodes)));
            let pairs = chosen.iter().flat_map(|&u| chosen.iter().map(move |&v| (u, v)));
            let expected = BTreeSet::from_iter(pairs.map(|(u, v)| sample.lca(u, v)));
            let small = VirtualTree::new(&tree, chosen.clone());
            let originals = Vec::from_iter((0..small.nodes()).map(|index| small.original(index)));
            assert_eq!(BTreeSet::from_iter(originals.clone()), expected);
            assert!(originals.windows(2).all(|two| tree.position(two[0]) < tree.position(two[1])));
            let mut edges = small.edges_upwards();
            edges.reverse();
            assert_eq!(edges.len(), expected.len().saturating_sub(1));
            for (index, &node) in originals.iter().enumerate() {
                let above =
                    sample.paths[node][sample.root][1..].iter().find(|v| expected.contains(v));
                assert_eq!(small.parent(index).map(|parent| &originals[parent]), above);
                assert_eq!(small.is_chosen(index), chosen.contains(&node));
                assert!(small.parent(index).iter().all(|&up| edges[index - 1] == (index, up)));
            }
        }
    }
}

#[test]
fn finds_a_deep_spine_from_its_leaves() {
    let spine = 20_000;
    let comb = Hld::new(2 * spine, 0, (1..2 * spine).map(|node| (node, (node - 1) & !1)));
    let small = VirtualTree::new(&comb, (1..2 * spine).step_by(2));
    assert_eq!((small.nodes(), small.original(0)), (2 * spine - 1, 0));
}

#[test]
fn names_a_node_out_of_range() {
    let tree = Hld::new(2, 0, [(0, 1)]);
    assert_eq!(panic_message(|| VirtualTree::new(&tree, [2])), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| VirtualTree::new(&tree, []).parent(0)), "index 0 is not in 0..0");
}
