use crate::oracles::graphs::{connectivity, deep_path, random_edges, DEEP};
use crate::panic_message;
use snippets::{bridges::Bridges, random::Random};

#[test]
fn agrees_with_taking_each_edge_away() {
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let nodes = random.range(0..12);
        let edges = random_edges(&mut random, nodes, nodes + 4);
        let without = |gone: &[usize]| {
            connectivity(nodes, (0..edges.len()).filter(|e| !gone.contains(e)).map(|e| edges[e]))
        };
        let expected =
            Vec::from_iter((0..edges.len()).filter(|&e| !without(&[e])[edges[e].0][edges[e].1]));
        let bridges = Bridges::new(nodes, &edges);
        assert_eq!(bridges.edges(), expected);
        for (node, joined) in without(&expected).iter().enumerate() {
            assert!(bridges.members(bridges.component(node)).eq((0..nodes).filter(|&v| joined[v])));
        }
        let sizes =
            Vec::from_iter((0..bridges.component_count()).map(|c| bridges.members(c).len()));
        assert!(!sizes.contains(&0) && sizes.iter().sum::<usize>() == nodes);
    }
}

#[test]
fn follows_a_deep_path_and_a_long_cycle() {
    assert_eq!(Bridges::new(DEEP, deep_path()).edges().len(), DEEP - 1);
    assert_eq!(Bridges::new(DEEP, deep_path().chain([(0, DEEP - 1)])).component_count(), 1);
}

#[test]
fn names_a_broken_precondition() {
    assert_eq!(panic_message(|| Bridges::new(1, [(0, 1)])), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| Bridges::new(1, []).component(1)), "node 1 is not in 0..1");
    assert_eq!(
        panic_message(|| Bridges::new(1, []).members(1).len()),
        "component 1 is not in 0..1"
    );
}
