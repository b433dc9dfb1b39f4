use crate::oracles::graphs::{
    deep_path, distances, in_floats, in_units, path_length, random_edges, random_weighted_edges,
    sloping_edges, DEEP, UNITS,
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

#[test]
fn floats_agree_with_exact_arithmetic() {
    for seed in 0..600 {
        let mut random = Random::new(seed);
        let (nodes, unit) = (random.range(1..9), random.pick(&UNITS));
        let edges = sloping_edges(&mut random, nodes, -(seed as i64 % 2)..=3);
        let search = BellmanFord::directed(nodes, [0], in_floats(&edges, unit));
        let (expected, later) =
            (distances(nodes, &[0], &edges), distances(nodes, &[0], &edges.repeat(30)));
        assert_eq!(search.negative_cycle().is_some(), later != expected);
        if let Some(cycle) = search.negative_cycle() {
            assert!(cycle.iter().all(|&node| search.is_unbounded(node)));
            continue;
        }
        for (node, expected) in expected.into_iter().enumerate() {
            assert_eq!(search.distance(node).map(|sum| in_units(sum, unit)), expected);
            let length = search.path_to(node).map(|path| path_length(&path, &[0], node, &edges));
            assert_eq!(length, expected);
        }
    }
}

#[test]
fn a_length_and_its_negative_cancel() {
    let slopes = [(0, 1, 0.1), (1, 0, -0.1), (2, 1, -0.4), (1, 2, 0.4)];
    assert_eq!(BellmanFord::directed(6, [0], slopes).path_to(2), Some(vec![0, 1, 2]));
    let search = BellmanFord::directed(3, [0], [(0, 1, 0.9), (1, 2, 0.3), (2, 1, -0.3)]);
    assert_eq!((search.negative_cycle(), search.distance(1)), (None, Some(0.9)));
    let single = BellmanFord::directed(3, [0], [(0, 1, -0.1f32), (1, 2, -0.6), (2, 0, 0.7)]);
    assert_eq!(single.path_to(2), Some(vec![0, 1, 2]));
}

#[test]
fn the_tolerance_depends_on_the_cycle_alone() {
    let has_cycle = |approach: f64, back: f64| {
        let edges = [(0, 1, approach), (1, 2, 1.0), (2, 1, back)];
        BellmanFord::directed(3, [0], edges).negative_cycle().is_some()
    };
    for approach in [0.0, -1e6, 1e18] {
        assert!(!has_cycle(approach, -1.0 - 1e-15) && has_cycle(approach, -1.0 - 3e-15));
    }
}

#[test]
fn no_path_is_endless_beside_a_vast_length() {
    let edges = [(0, 1, 0.1), (1, 0, -0.1), (2, 1, -0.4), (1, 2, 0.4), (0, 3, 1e300)];
    let search = BellmanFord::directed(6, [0], edges);
    assert_eq!(search.distance(3), Some(1e300));
    assert_eq!(panic_message(|| search.path_to(2)), "rounding has closed the path into a loop");
}
