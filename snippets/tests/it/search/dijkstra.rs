use crate::oracles::graphs::{distances, path_length, random_edges, DEEP};
use crate::panic_message;
use snippets::{dijkstra::Dijkstra, graph::Graph, random::Random};
use std::num::Wrapping;

#[test]
fn agrees_with_repeated_relaxation_with_and_without_a_goal() {
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let (nodes, longest) = (random.range(0..30), random.pick(&[0, 2, 50, 1 << 57]));
        let pairs = random_edges(&mut random, nodes, 120).into_iter();
        let edges: Vec<_> = pairs.map(|(u, v)| (u, v, random.range(0..=longest))).collect();
        let (sources, goals): (Vec<_>, Vec<_>) =
            random_edges(&mut random, nodes, 3).into_iter().unzip();
        let from = |node| edges.iter().filter(move |e| e.0 == node).map(|e| (e.1, e.2));
        let expected = distances(nodes, &sources, &edges);
        let nearest = goals.iter().filter_map(|&goal| expected[goal]).min();

        let mut expanded = vec![false; nodes];
        let whole = Dijkstra::explore(nodes, sources.clone(), |node| {
            assert!(!std::mem::replace(&mut expanded[node], true));
            from(node)
        });
        let early = Dijkstra::until(nodes, sources.clone(), from, |node| goals.contains(&node));
        assert_eq!(whole.goal(), None);
        assert!(early.goal().iter().all(|goal| goals.contains(goal)));
        assert_eq!(early.goal().map(|goal| early.distance(goal).unwrap()), nearest);
        for (node, &distance) in expected.iter().enumerate() {
            assert_eq!(whole.distance(node), distance);
            match early.distance(node) {
                None => assert!(distance.is_none() || nearest.is_some() && distance >= nearest),
                found => assert!(found == distance && (nearest.is_none() || found <= nearest)),
            }
            for search in [&whole, &early] {
                let length = search.path_to(node).map(|p| path_length(&p, &sources, node, &edges));
                assert_eq!(length, search.distance(node));
            }
        }
    }
}

#[test]
fn takes_floats_and_the_largest_distance() {
    let floats = Dijkstra::explore(3, [0], |node| {
        (node + 1..3).map(move |to| (to, [0.25, 0.75][to - node - 1]))
    });
    assert_eq!(floats.distance(2), Some(0.5));
    let far = Dijkstra::explore(2, [0], |node| (node == 0).then_some((1, u64::MAX)));
    assert_eq!(far.distance(1), Some(u64::MAX));
}

#[test]
fn follows_a_deep_path() {
    let search = Dijkstra::explore(DEEP + 1, [0], |node| (node < DEEP).then_some((node + 1, 3)));
    assert_eq!(search.distance(DEEP), Some(3 * DEEP));
    assert!(search.path_to(DEEP).unwrap().into_iter().eq(0..=DEEP));
}

#[test]
fn names_a_broken_precondition() {
    let bad_length = "a length is negative, or a distance overflows";
    assert_eq!(panic_message(|| Dijkstra::explore(2, [0], |_| [(1, -1)])), bad_length);
    assert_eq!(panic_message(|| Dijkstra::explore(2, [0], |_| [(1, f64::NAN)])), bad_length);
    // `Wrapping` adds as a release build does.
    assert_eq!(panic_message(|| Dijkstra::explore(2, [0], |_| [(1, Wrapping(200u8))])), bad_length);
    assert_eq!(panic_message(|| Dijkstra::explore(2, [0], |_| [(2, 1)])), "node 2 is not in 0..2");
}

#[test]
fn searches_a_graph() {
    let graph = Graph::weighted_undirected(4, [(0, 2, 9), (1, 0, 3), (1, 2, 4)]);
    let (whole, early) = (Dijkstra::on(&graph, [0]), Dijkstra::on_until(&graph, [0], |v| v == 1));
    assert_eq!(Vec::from_iter(whole.distances()), [Some(0), Some(3), Some(7), None]);
    assert_eq!((early.goal(), early.distance(2)), (Some(1), None));
    assert_eq!(panic_message(|| whole.path_to(4)), "node 4 is not in 0..4");
}

#[test]
fn its_distances_may_end_the_block_that_holds_it() {
    let reaches_all = |nodes| {
        let search = Dijkstra::explore(nodes, [0], |_| [(1, 5)]);
        search.distances().all(|distance| distance.is_some())
    };
    assert!(reaches_all(2) && !reaches_all(3));
}

#[test]
fn refuses_a_negative_edge_beyond_the_goal() {
    let graph = Graph::weighted_directed(3, [(0, 1, 2), (0, 2, 5), (2, 1, -4)]);
    let message = panic_message(|| Dijkstra::on_until(&graph, [0], |node| node == 1));
    assert_eq!(message, "a length is negative");
}
