use crate::oracles::graphs::{neighbours_in, random_edges, DEEP};
use crate::panic_message;
use snippets::{graph::Graph, random::Random, toposort};

/// Gives each place to the least node whose predecessors all have theirs.
fn naive_smallest(nodes: usize, edges: &[(usize, usize)]) -> Option<Vec<usize>> {
    let mut order = Vec::new();
    for _ in 0..nodes {
        let is_ready = |v| edges.iter().all(|(from, to)| *to != v || order.contains(from));
        order.push((0..nodes).find(|&v| !order.contains(&v) && is_ready(v))?);
    }
    Some(order)
}

#[test]
fn orders_exactly_the_graphs_without_a_cycle() {
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let nodes = random.range(0..10);
        let (mut edges, ranks) = (random_edges(&mut random, nodes, 25), random.permutation(nodes));
        edges.retain(|&(from, to)| ranks[from] < ranks[to] || random.chance(0.15));
        let expected = naive_smallest(nodes, &edges);
        assert_eq!(toposort::smallest_order(nodes, neighbours_in(&edges)), expected);
        let order = toposort::order(nodes, neighbours_in(&edges));
        let graph = Graph::directed(nodes, &edges);
        assert_eq!(toposort::smallest_order_of(&graph), expected);
        assert_eq!(toposort::order_of(&graph), order);
        assert_eq!(order.is_some(), expected.is_some());
        if let Some(order) = order {
            let place = |node| order.iter().position(|&other| other == node);
            assert!(order.len() == nodes && (0..nodes).all(|node| place(node).is_some()));
            assert!(edges.iter().all(|&(from, to)| place(from) < place(to)));
        }
    }
}

#[test]
fn follows_a_deep_path() {
    let expected = Some((0..DEEP).rev().collect());
    assert!(toposort::order(DEEP, |node| node.checked_sub(1)) == expected);
    assert!(toposort::smallest_order(DEEP, |node| node.checked_sub(1)) == expected);
}

#[test]
fn names_a_node_out_of_range() {
    assert_eq!(panic_message(|| toposort::order(2, |node| [node + 1])), "node 2 is not in 0..2");
}
