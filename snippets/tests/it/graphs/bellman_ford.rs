use crate::oracles::graphs::{
    deep_path, distances, path_length, random_edges, random_weighted_edges, DEEP,
};
use crate::panic_message;
use snippets::{bellman_ford::BellmanFord, random::Random};

#[test]
fn agrees_with_repeated_relaxation_and_knows_what_cycles_spoil() {
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let (nodes, lengths) = (random.range(0..10), random.pick(&[-1..=1, -3..=9]));
        let edges = random_weighted_edges(&mut random, nodes, 2 * nodes, lengths);
        let sources = Vec::from_iter(random_edges(&mut random, nodes, 3).iter().map(|edge| edge.0));
        let search = BellmanFord::directed(nodes, sources.clone(), &edges);
        let expected = distances(nodes, &sources, &edges);
        // Many more rounds lower just the distances that have no floor.
        let later = distances(nodes, &sources, &edges.repeat(30));
        for node in 0..nodes {
            let is_unbounded = later[node] < expected[node];
            let distance = expected[node].filter(|_| !is_unbounded);
            assert_eq!(
                (search.is_unbounded(node), search.distance(node)),
                (is_unbounded, distance)
            );
            let length =
                search.path_to(node).map(|path| path_length(&path, &sources, node, &edges));
            assert_eq!(length, distance);
        }
        assert_eq!(search.negative_cycle().is_some(), later != expected);
        if let Some(cycle @ [first, ..]) = search.negative_cycle() {
            let last = cycle[cycle.len() - 1];
            let back = edges.iter().filter(|e| (e.0, e.1) == (last, *first)).map(|e| e.2).min();
            assert!(path_length(cycle, &[*first], last, &edges) + back.unwrap() < 0);
            assert!(search.is_unbounded(*first));
        }
    }
}

#[test]
fn follows_a_deep_path() {
    let search = BellmanFord::directed(DEEP, [0], deep_path().map(|(u, v)| (u, v, -0.5)));
    assert!(search.distances().eq((0..DEEP).map(|node| Some(node as f64 / -2.0))));
}

#[test]
fn a_negative_cycle_needs_no_wider_type() {
    let ring = (0..100).map(|node| (node, (node + 1) % 100, -1i8));
    assert_eq!(BellmanFord::directed(100, 0..100, ring).negative_cycle().unwrap().len(), 100);
}

#[test]
fn names_a_broken_precondition() {
    let search = |source, length: i8| {
        panic_message(|| BellmanFord::directed(3, [source], [(0, 1, length), (1, 2, length)]))
    };
    assert_eq!(search(3, 1), "node 3 is not in 0..3");
    assert_eq!(search(0, -100), "-100 + -100 overflows i8");
}
