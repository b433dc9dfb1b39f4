use crate::oracles::graphs::{in_floats, in_units, random_edges, reachability, DEEP, UNITS};
use crate::oracles::trees::samples;
use crate::panic_message;
use snippets::{graph::Graph, lca::Lca, random::Random};

#[test]
fn agrees_with_the_paths_from_the_root() {
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let nodes = 1 + seed as usize % 80;
        let (root, mut edges) = (random.range(0..nodes), random.tree(nodes));
        edges.iter_mut().filter(|_| random.chance(0.5)).for_each(|edge| *edge = (edge.1, edge.0));
        let mut paths = vec![Vec::new(); nodes];
        paths[root].push(root);
        for (u, v) in (0..nodes).flat_map(|_| &edges).flat_map(|&(u, v)| [(u, v), (v, u)]) {
            if !paths[u].is_empty() && paths[v].is_empty() {
                paths[v] = [&paths[u][..], &[v]].concat();
            }
        }
        let tree = Lca::new(nodes, root, edges);
        for (u, to_u) in paths.iter().enumerate() {
            assert_eq!(tree.depth(u), to_u.len() - 1);
            assert_eq!(tree.parent(u), to_u.iter().rev().nth(1).copied());
            for (v, to_v) in paths.iter().enumerate() {
                let shared = to_u.iter().zip(to_v).take_while(|(a, b)| a == b).count();
                assert_eq!(tree.lca(u, v), to_u[shared - 1]);
                assert_eq!(tree.distance(u, v), to_u.len() + to_v.len() - 2 * shared);
            }
        }
    }
}

#[test]
fn handles_a_deep_path_and_a_large_binary_tree() {
    let root = DEEP / 10;
    let path = Lca::new(DEEP, root, (1..DEEP).map(|node| (node - 1, node)));
    let heap = Lca::new(DEEP, 0, (1..DEEP).map(|node| (node, (node - 1) / 2)));
    for (mut u, mut v) in
        random_edges(&mut Random::new(0), DEEP, 20_000).into_iter().chain([(0, DEEP - 1)])
    {
        assert_eq!(path.lca(u, v), root.clamp(u.min(v), u.max(v)));
        assert_eq!(path.distance(u, v), u.abs_diff(v));
        let found = heap.lca(u, v);
        while u != v {
            (u, v) = (u.min(v), (u.max(v) - 1) / 2);
        }
        assert_eq!(found, u);
    }
}

#[test]
fn refuses_whatever_is_not_a_tree() {
    for seed in 0..1000 {
        let mut random = Random::new(seed);
        let nodes = random.range(1..6);
        let edges = random_edges(&mut random, nodes, nodes + 1);
        let arcs: Vec<_> = edges.iter().flat_map(|&(u, v)| [(u, v), (v, u)]).collect();
        if edges.len() != nodes - 1 || reachability(nodes, &arcs)[0].contains(&false) {
            assert_eq!(panic_message(|| Lca::new(nodes, 0, edges)), "the edges do not form a tree");
        }
    }
}

#[test]
fn names_a_node_out_of_range() {
    assert_eq!(panic_message(|| Lca::new(0, 0, [])), "root 0 is not in 0..0");
    assert_eq!(panic_message(|| Lca::new(2, 0, [(1, 2)])), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| Lca::new(1, 0, []).lca(0, 1)), "node 1 is not in 0..1");
}

#[test]
fn takes_a_borrowed_list_or_a_graph() {
    let edges = vec![(0, 1), (1, 2), (3, 1)];
    let graph = Graph::undirected(4, &edges);
    for tree in [Lca::new(4, 0, &edges), Lca::new(4, 0, edges.iter()), Lca::new(4, 0, &graph)] {
        assert_eq!((tree.nodes(), tree.lca(2, 3)), (4, 1));
        assert_eq!(panic_message(|| tree.parent(4)), "node 4 is not in 0..4");
        assert_eq!(panic_message(|| tree.distance(0, 4)), "node 4 is not in 0..4");
    }
}

#[test]
fn sums_the_lengths_on_a_path() {
    for (sample, unit) in samples(-9).take(45).zip(UNITS.into_iter().cycle()) {
        let tree = Lca::weighted(sample.nodes, sample.root, &sample.weighted);
        let floats = Lca::weighted(sample.nodes, sample.root, in_floats(&sample.weighted, unit));
        for (u, v) in sample.pairs() {
            let distance = sample.distance(u, v);
            assert_eq!((tree.lca(u, v), tree.distance(u, v)), (sample.lca(u, v), distance));
            assert_eq!(tree.edges_between(u, v), sample.paths[u][v].len() - 1);
            assert_eq!(in_units(floats.distance(u, v), unit), distance);
        }
    }
}

#[test]
fn a_distance_far_from_the_root_neither_overflows_nor_loses_digits() {
    assert_eq!(Lca::weighted(4, 0, [(0, 1, 200u8), (1, 2, 50), (1, 3, 40)]).distance(2, 3), 90);
    assert_eq!(
        Lca::weighted(4, 0, [(0, 1, 1e15), (1, 2, 0.001), (1, 3, 0.003)]).distance(2, 3),
        0.004
    );
    let wide = Lca::weighted(3, 0, [(0, 1, 200u8), (0, 2, 100)]);
    assert_eq!(panic_message(|| wide.distance(1, 2)), "200 + 100 overflows u8");
    assert_eq!(panic_message(|| wide.distance(1, 3)), "node 3 is not in 0..3");
}
