use crate::{
    oracles::graphs::{random_edges, random_weighted_edges},
    panic_message,
};
use snippets::{graph::Graph, random::Random};

#[test]
fn lists_the_edges_of_each_node_in_the_order_given() {
    for seed in 0..500 {
        let mut random = Random::new(seed);
        let nodes = random.range(0..8);
        let pairs = random_edges(&mut random, nodes, 20);
        let numbered = || pairs.iter().zip(0..).map(|(&(u, v), number)| (u, v, number));
        let one_way =
            (Graph::directed(nodes, pairs.clone()), Graph::weighted_directed(nodes, numbered()));
        let two_way = (
            Graph::undirected(nodes, pairs.clone()),
            Graph::weighted_undirected(nodes, numbered()),
        );
        for (ways, (plain, weighted)) in [(1, one_way), (2, two_way)] {
            assert_eq!((plain.nodes(), weighted.nodes()), (nodes, nodes));
            assert!(weighted.edge_list().eq(numbered()));
            for node in 0..nodes {
                let arcs =
                    numbered().flat_map(|(u, v, n)| [(u, v, n), (v, u, n)].into_iter().take(ways));
                let expected: Vec<_> =
                    arcs.filter(|arc| arc.0 == node).map(|arc| (arc.1, arc.2)).collect();
                assert_eq!(weighted.edges(node).collect::<Vec<_>>(), expected);
                assert!(plain.neighbours(node).eq(expected.iter().map(|edge| edge.0)));
                assert_eq!(plain.neighbours(node).len(), expected.len());
            }
        }
    }
}

#[test]
fn names_a_broken_precondition() {
    assert_eq!(panic_message(|| Graph::directed(2, [(0, 2)])), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| Graph::undirected(2, [(3, 0)])), "node 3 is not in 0..2");
    assert_eq!(panic_message(|| Graph::directed(2, []).edges(2).len()), "node 2 is not in 0..2");
    assert!(panic_message(|| Graph::directed(usize::MAX, [])).ends_with("do not fit in 32 bits"));
}

#[test]
fn is_indexed_like_a_vec_of_vecs() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let edges = random_weighted_edges(&mut random, 6, 15, -9..=9);
        let mut lists = vec![Vec::new(); 6];
        edges.iter().for_each(|&(from, to, weight)| lists[from].push((to, weight)));
        let weighted = Graph::weighted_directed(6, &edges);
        let plain = Graph::directed(6, &weighted);
        for (node, list) in lists.iter().enumerate() {
            assert_eq!(&weighted[node], list);
            assert!(plain[node].iter().eq(list.iter().map(|(to, _)| to)));
        }
        assert_eq!(panic_message(|| plain[6].len()), "node 6 is not in 0..6");
    }
}

#[test]
fn an_index_needs_no_annotation_and_crosses_threads() {
    let graph = Graph::weighted_undirected(3, [(0, 1, 5), (2, 1, 7)]);
    let mut total = 0;
    for &(next, weight) in &graph[1] {
        total += weight * graph[next].len();
    }
    assert_eq!(total, 12);
    std::thread::scope(|scope| _ = scope.spawn(|| assert_eq!(graph[0], [(1, 5)])));
}
