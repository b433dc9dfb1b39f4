use crate::oracles::graphs::{connectivity, deep_path, random_edges, reachability, DEEP};
use crate::panic_message;
use snippets::{cycle::Cycle, random::Random};
use std::collections::HashSet;

fn check(cycle: Option<Cycle>, exists: bool, leads: impl Fn(usize, usize, usize) -> bool) {
    assert_eq!(cycle.is_some(), exists);
    let Some(Cycle { nodes, edges }) = cycle else { return };
    let len = nodes.len();
    assert!(len > 0 && edges.len() == len);
    assert!([&nodes, &edges].iter().all(|list| list.iter().collect::<HashSet<_>>().len() == len));
    assert!((0..len).all(|i| leads(edges[i], nodes[i], nodes[(i + 1) % len])));
}

#[test]
fn finds_a_simple_cycle_just_when_there_is_one() {
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let nodes = random.range(0..10);
        let mut edges = random_edges(&mut random, nodes, nodes + 3);
        edges.retain(|&(u, v)| u != v || random.chance(0.2));
        let reaches = reachability(nodes, &edges);
        let exists = edges.iter().any(|&(u, v)| reaches[v][u]);
        check(Cycle::directed(nodes, &edges), exists, |edge, u, v| edges[edge] == (u, v));
        let closes =
            |e: usize| connectivity(nodes, edges[..e].iter().copied())[edges[e].0][edges[e].1];
        let joins = |edge: usize, u, v| [(u, v), (v, u)].contains(&edges[edge]);
        check(Cycle::undirected(nodes, &edges), (0..edges.len()).any(closes), joins);
    }
}

#[test]
fn follows_a_deep_path_and_names_a_stray_node() {
    assert_eq!(Cycle::undirected(DEEP, deep_path()), None);
    assert_eq!(
        Cycle::directed(DEEP, deep_path().chain([(DEEP - 1, 1)])).unwrap().edges.len(),
        DEEP - 1
    );
    assert_eq!(panic_message(|| Cycle::directed(1, [(0, 1)])), "node 1 is not in 0..1");
}
