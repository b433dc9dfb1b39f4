use crate::oracles::graphs::{neighbours_in, random_edges, reachability, DEEP};
use crate::panic_message;
use snippets::{graph::Graph, random::Random, scc::Scc};

#[test]
fn groups_the_nodes_that_reach_each_other_in_topological_order() {
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let nodes = random.range(0..14);
        let edges = random_edges(&mut random, nodes, 2 * nodes + 1);
        let (scc, reaches) = (Scc::new(nodes, neighbours_in(&edges)), reachability(nodes, &edges));
        for (u, from_u) in reaches.iter().enumerate() {
            let mut members: Vec<_> = scc.members(scc.component(u)).collect();
            members.sort_unstable();
            assert!(members.into_iter().eq((0..nodes).filter(|&v| from_u[v] && reaches[v][u])));
        }
        let of_graph = Scc::of(&Graph::directed(nodes, &edges));
        assert!((0..nodes).all(|node| of_graph.component(node) == scc.component(node)));
        assert!(edges.iter().all(|&(from, to)| scc.component(from) <= scc.component(to)));
        let sizes: Vec<_> =
            (0..scc.count()).map(|component| scc.members(component).len()).collect();
        assert!(!sizes.contains(&0) && sizes.iter().sum::<usize>() == nodes);
    }
}

#[test]
fn follows_a_deep_path_and_a_long_cycle() {
    let path = Scc::new(DEEP, |node| (node + 1 < DEEP).then_some(node + 1));
    assert!((0..DEEP).all(|node| path.component(node) == node));
    let cycle = Scc::new(DEEP, |node| [(node + 1) % DEEP]);
    assert_eq!((cycle.count(), cycle.members(0).len()), (1, DEEP));
}

#[test]
fn names_a_broken_precondition() {
    assert_eq!(panic_message(|| Scc::new(1, |_| [0]).component(1)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| Scc::new(1, |_| [1])), "node 1 is not in 0..1");
    assert_eq!(
        panic_message(|| Scc::new(1, |_| [0]).members(1).len()),
        "component 1 is not in 0..1"
    );
}
