use crate::oracles::graphs::{deep_path, random_edges, DEEP};
use crate::panic_message;
use snippets::{euler_trail::EulerTrail, random::Random};

/// The first way to finish `trail`, by backtracking.
fn finished(trail: EulerTrail, edges: &[(usize, usize)], two_way: bool) -> Option<EulerTrail> {
    if trail.edges.len() == edges.len() {
        return Some(trail);
    }
    let here = trail.nodes[trail.edges.len()];
    (0..edges.len()).filter(|edge| !trail.edges.contains(edge)).find_map(|edge| {
        let (u, v) = edges[edge];
        let next = (u == here || two_way && v == here).then(|| u + v - here)?;
        let mut longer = trail.clone();
        longer.nodes.push(next);
        longer.edges.push(edge);
        finished(longer, edges, two_way)
    })
}

#[test]
fn finds_the_least_trail_from_each_start() {
    for seed in 0..1500 {
        let mut random = Random::new(seed);
        let nodes = random.range(0..6);
        let mut edges = random_edges(&mut random, nodes, 6);
        // Chain most edges, or few graphs would have a trail.
        for edge in 1..edges.len() {
            edges[edge].0 = if random.chance(0.85) { edges[edge - 1].1 } else { edges[edge].0 };
        }
        random.shuffle(&mut edges);
        let naive = |start, two_way| {
            finished(EulerTrail { nodes: vec![start], edges: vec![] }, &edges, two_way)
        };
        for start in 0..nodes {
            assert_eq!(EulerTrail::directed_from(nodes, start, &edges), naive(start, false));
            assert_eq!(EulerTrail::undirected_from(nodes, start, &edges), naive(start, true));
        }
        assert_eq!(EulerTrail::directed(nodes, &edges), (0..nodes).find_map(|v| naive(v, false)));
        assert_eq!(EulerTrail::undirected(nodes, &edges), (0..nodes).find_map(|v| naive(v, true)));
    }
}

#[test]
fn follows_a_deep_path_and_a_long_circuit() {
    let path = EulerTrail::undirected(DEEP, deep_path()).unwrap();
    assert!(!path.is_circuit() && path.nodes.into_iter().eq(0..DEEP));
    assert!(EulerTrail::directed(DEEP, deep_path().chain([(DEEP - 1, 0)])).unwrap().is_circuit());
}

#[test]
fn names_a_node_out_of_range() {
    assert_eq!(panic_message(|| EulerTrail::directed(1, [(0, 1)])), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| EulerTrail::undirected_from(1, 2, [])), "node 2 is not in 0..1");
}
