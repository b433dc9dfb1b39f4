use crate::oracles::graphs::DEEP;
use crate::oracles::trees::{deep_path, samples};
use crate::panic_message;
use snippets::leaf_peeling::edges_upwards;

#[test]
fn gives_each_edge_once_after_those_below_it() {
    for sample in samples(0) {
        let mut is_peeled = vec![false; sample.nodes];
        for (child, parent) in edges_upwards(sample.nodes, sample.root, &sample.edges) {
            assert_eq!(sample.paths[child][sample.root][1], parent);
            assert!(!is_peeled[child] && !is_peeled[parent]);
            is_peeled[child] = true;
        }
        assert!((0..sample.nodes).all(|node| is_peeled[node] == (node != sample.root)));
    }
}

#[test]
fn peels_a_deep_path_from_either_end() {
    assert!(edges_upwards(DEEP, DEEP - 1, deep_path()).into_iter().eq(deep_path()));
    assert!(edges_upwards(DEEP, 0, deep_path())
        .into_iter()
        .rev()
        .map(|(v, u)| (u, v))
        .eq(deep_path()));
}

#[test]
fn refuses_loops_parallel_edges_and_forests() {
    for edges in [
        &[(0, 1), (2, 2)][..],
        &[(0, 0), (1, 2)],
        &[(1, 2), (2, 1)],
        &[(0, 1)],
        &[(0, 1), (1, 2), (0, 0)],
    ] {
        assert_eq!(panic_message(|| edges_upwards(3, 0, edges)), "the edges do not form a tree");
    }
}

#[test]
fn takes_a_list_of_earlier_parents_from_any_root() {
    let edges = [(1, 0), (0, 2), (3, 1)];
    assert_eq!(edges_upwards(4, 0, edges), [(3, 1), (2, 0), (1, 0)]);
    assert_eq!(edges_upwards(4, 3, edges), [(2, 0), (0, 1), (1, 3)]);
}
