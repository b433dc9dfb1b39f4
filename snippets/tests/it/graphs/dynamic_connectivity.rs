use crate::oracles::graphs::connectivity;
use crate::panic_message;
use snippets::{dynamic_connectivity::DynamicConnectivity, random::Random};

#[test]
fn agrees_with_finding_the_components_afresh() {
    for seed in 0..200 {
        let (mut random, nodes) = (Random::new(seed), 1 + seed as usize % 7);
        // A sum and a maximum, which has no inverse.
        let combine = |a: (u32, u32), b: (u32, u32)| (a.0 + b.0, a.1.max(b.1));
        let mut values = Vec::from_iter((0..nodes as u32).map(|node| (1 << node, node)));
        let mut graph = DynamicConnectivity::with_values(values.clone(), combine);
        let (mut edges, mut expected) = (Vec::new(), Vec::new());
        for _ in 0..random.range(0..120) {
            let (u, v) = (random.range(0..nodes), random.range(0..nodes));
            match random.range(0..8) {
                0 => {
                    graph.add_edge(u, v);
                    edges.push((u, v));
                }
                1..=4 => {
                    let place = edges.iter().position(|&edge| edge == (u, v) || edge == (v, u));
                    assert_eq!(graph.remove_edge(u, v), place.map(|at| edges.remove(at)).is_some());
                }
                5 => {
                    let value = (random.range(0..999), random.range(0..999));
                    graph.add_value(u, value);
                    values[u] = combine(values[u], value);
                }
                _ => {
                    assert_eq!(graph.ask((u, v)), expected.len());
                    let joined = connectivity(nodes, edges.iter().copied());
                    let own = Vec::from_iter((0..nodes).filter(|&node| joined[u][node]));
                    let fold = own.iter().map(|&node| values[node]).fold((0, 0), combine);
                    let count = (0..nodes).filter(|&v| !joined[v][..v].contains(&true)).count();
                    expected.push((joined[u][v], own.len(), count, fold));
                }
            }
        }
        let found =
            graph.answers(|now, (u, v)| (now.same(u, v), now.size(u), now.count(), now.fold(u)));
        assert_eq!(found, expected);
    }
}

#[test]
fn takes_a_long_path_apart() {
    let (nodes, mut graph) = (3000, DynamicConnectivity::new(3000));
    (1..nodes).for_each(|node| graph.add_edge(node - 1, node));
    for node in (1..nodes).rev() {
        assert!(graph.remove_edge(node, node - 1));
        graph.ask(());
    }
    assert!((1..nodes).rev().eq(graph.answers(|now, ()| now.size(0))));
}

#[test]
fn names_a_node_out_of_range() {
    let mut graph = DynamicConnectivity::<()>::new(2);
    assert_eq!(panic_message(|| graph.add_edge(2, 0)), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| graph.remove_edge(0, 2)), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| graph.add_value(2, ())), "node 2 is not in 0..2");
}
