use crate::panic_message;
use snippets::{bfs::Bfs, graph::Graph, random::Random};

/// Distances by relaxing every edge until nothing changes.
fn relaxed(edges: &[Vec<usize>], sources: &[usize]) -> Vec<Option<usize>> {
    let mut distances: Vec<_> =
        (0..edges.len()).map(|v| sources.contains(&v).then_some(0)).collect();
    for from in (0..edges.len()).cycle().take(edges.len().pow(2)) {
        for &to in &edges[from] {
            distances[to] = distances[from].map(|d| d + 1).into_iter().chain(distances[to]).min();
        }
    }
    distances
}

#[test]
fn finds_shortest_paths_and_the_nearest_goal() {
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let n = random.range(1..16);
        let mut some_nodes = || (0..random.range(0..4)).map(|_| random.range(0..n)).collect();
        let edges: Vec<Vec<usize>> = (0..n).map(|_| some_nodes()).collect();
        let (sources, goals): (Vec<_>, Vec<_>) = (some_nodes(), some_nodes());
        let expected = relaxed(&edges, &sources);
        let neighbours = |node: usize, depth| {
            assert_eq!(Some(depth), expected[node]);
            edges[node].clone()
        };

        let search = Bfs::explore(n, sources.clone(), neighbours);
        assert_eq!(search.depth(), expected.iter().max().unwrap().unwrap_or(0));
        for (node, &distance) in expected.iter().enumerate() {
            assert_eq!(search.distance(node), distance);
            assert_eq!(search.path_to(node).map(|path| path.len() - 1), distance);
            if let Some(path) = search.path_to(node) {
                assert!(sources.contains(&path[0]) && path.ends_with(&[node]));
                assert!(path.windows(2).all(|step| edges[step[0]].contains(&step[1])));
            }
        }

        let search = Bfs::until(n, sources, neighbours, |node| goals.contains(&node));
        let nearest = goals.iter().filter_map(|&goal| expected[goal]).min();
        assert_eq!(search.goal().map(|_| search.depth()), nearest);
        assert!(search
            .goal()
            .iter()
            .all(|&goal| goals.contains(&goal) && expected[goal] == nearest));
    }
}

#[test]
fn walks_a_long_path_and_no_further_than_the_goal() {
    let search = Bfs::until(600_000, [0], |node, _| [node + 1], |node| node == 500_000);
    assert!(search.path_to(500_000).unwrap().into_iter().eq(0..=500_000));
    assert_eq!(search.distance(500_001), None);
}

#[test]
fn names_a_node_out_of_range() {
    assert_eq!(panic_message(|| Bfs::explore(2, [0], |_, _| [2])), "node 2 is not in 0..2");
}

#[test]
fn searches_a_graph_whatever_its_weights() {
    let graph = Graph::weighted_directed(4, [(0, 1, 9), (1, 2, 9), (3, 0, 9)]);
    let (whole, early) = (Bfs::on(&graph, [0]), Bfs::on_until(&graph, [0], |node| node == 1));
    assert_eq!(Vec::from_iter(whole.distances()), [Some(0), Some(1), Some(2), None]);
    assert_eq!((early.goal(), early.distance(2)), (Some(1), None));
    assert_eq!(panic_message(|| Bfs::on(&graph, [4])), "node 4 is not in 0..4");
    assert_eq!(panic_message(|| whole.path_to(4)), "node 4 is not in 0..4");
}

#[test]
fn its_distances_may_end_the_block_that_holds_it() {
    let reaches_all = |nodes| {
        let search = Bfs::explore(nodes, [0], |_, _| [1]);
        search.distances().all(|distance| distance.is_some())
    };
    assert!(reaches_all(2) && !reaches_all(3));
}
