use crate::oracles::graphs::{distances, path_length, random_edges, random_weighted_edges, DEEP};
use crate::panic_message;
use snippets::{bfs01::Bfs01, graph::Graph, random::Random};

#[test]
fn agrees_with_repeated_relaxation_and_expands_no_node_twice() {
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let nodes = random.range(0..15);
        let pairs = random_edges(&mut random, nodes, 40).into_iter();
        let edges: Vec<_> = pairs.map(|(u, v)| (u, v, random.range(0..=1))).collect();
        let (sources, _): (Vec<_>, Vec<_>) =
            random_edges(&mut random, nodes, 3).into_iter().unzip();
        let mut expanded = vec![false; nodes];
        let search = Bfs01::explore(nodes, sources.clone(), |node| {
            assert!(!std::mem::replace(&mut expanded[node], true));
            edges.iter().filter(move |edge| edge.0 == node).map(|edge| (edge.1, edge.2 as usize))
        });
        for (node, distance) in distances(nodes, &sources, &edges).into_iter().enumerate() {
            assert_eq!(search.distance(node).map(|found| found as i64), distance);
            let path = search.path_to(node);
            assert_eq!(path.map(|path| path_length(&path, &sources, node, &edges)), distance);
        }
    }
}

#[test]
fn follows_a_deep_path() {
    let search =
        Bfs01::explore(DEEP + 1, [0], |node| (node < DEEP).then_some((node + 1, node % 2)));
    assert_eq!(search.distance(DEEP), Some(DEEP / 2));
    assert_eq!(search.distances().next_back(), Some(Some(DEEP / 2)));
    assert!(search.path_to(DEEP).unwrap().into_iter().eq(0..=DEEP));
}

#[test]
fn names_a_broken_precondition() {
    let search = |source, edge| panic_message(|| Bfs01::explore(2, [source], |_| [edge]));
    assert_eq!(search(0, (1, 2)), "an edge costs 2, not 0 or 1");
    assert_eq!(search(0, (2, 1)), "node 2 is not in 0..2");
    assert_eq!(search(3, (1, 1)), "node 3 is not in 0..2");
}

#[test]
fn stops_at_the_nearest_goal_of_a_graph_and_keeps_only_true_distances() {
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let nodes = random.range(1..12);
        let (edges, goal) = (random_weighted_edges(&mut random, nodes, 30, 0..=1), nodes - 1);
        let (graph, expected) =
            (Graph::weighted_directed(nodes, &edges), distances(nodes, &[0], &edges));
        let (whole, early) = (Bfs01::on(&graph, [0]), Bfs01::on_until(&graph, [0], |v| v == goal));
        assert_eq!((whole.goal(), early.goal()), (None, expected[goal].map(|_| goal)));
        for (node, &distance) in expected.iter().enumerate() {
            assert_eq!(whole.distance(node).map(|found| found as i64), distance);
            match early.path_to(node).map(|path| path_length(&path, &[0], node, &edges)) {
                None => assert!(distance.is_none() || node != goal && distance >= expected[goal]),
                found => assert!(found == distance && found <= expected[goal].or(found)),
            }
        }
    }
}

#[test]
fn its_distances_may_end_the_block_that_holds_it() {
    let reaches_all = |nodes| {
        let search = Bfs01::explore(nodes, [0], |_| [(1, 1)]);
        search.distances().all(|distance| distance.is_some())
    };
    assert!(reaches_all(2) && !reaches_all(3));
}
