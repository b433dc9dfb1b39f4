use crate::oracles::graphs::{deep_path, random_edges, DEEP};
use crate::panic_message;
use snippets::{random::Random, two_colouring::two_colouring};

#[test]
fn finds_the_first_of_all_proper_colourings() {
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let nodes = random.range(0..9);
        let edges = random_edges(&mut random, nodes, nodes);
        let all =
            (0..1 << nodes).map(|bits| Vec::from_iter((0..nodes).map(|v| bits >> v & 1 == 1)));
        let proper = all.filter(|colours| edges.iter().all(|&(u, v)| colours[u] != colours[v]));
        assert_eq!(two_colouring(nodes, &edges), proper.min());
    }
}

#[test]
fn follows_a_deep_path_and_names_a_stray_node() {
    assert!(two_colouring(DEEP, deep_path()) == Some((0..DEEP).map(|v| v % 2 == 1).collect()));
    assert_eq!(panic_message(|| two_colouring(1, [(0, 1)])), "node 1 is not in 0..1");
}
