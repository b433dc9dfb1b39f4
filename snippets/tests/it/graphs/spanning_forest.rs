use crate::oracles::graphs::{
    connectivity, deep_path, in_floats, in_units, random_weighted_edges, DEEP, UNITS,
};
use crate::panic_message;
use snippets::{graph::Graph, random::Random, spanning_forest::SpanningForest};

#[test]
fn agrees_with_trying_every_set_of_edges() {
    for seed in 0..400 {
        let mut random = Random::new(seed);
        let nodes = random.range(0..7);
        let edges = random_weighted_edges(&mut random, nodes, 8, -3..=3);
        let joined =
            |set: &[usize]| connectivity(nodes, set.iter().map(|&e| (edges[e].0, edges[e].1)));
        let whole = joined(&Vec::from_iter(0..edges.len()));
        let count = (0..nodes).filter(|&node| !whole[node][..node].contains(&true)).count();
        let sets = (0..1 << edges.len())
            .map(|bits| Vec::from_iter((0..edges.len()).filter(|e| bits >> e & 1 == 1)));
        let forests =
            Vec::from_iter(sets.filter(|set| set.len() == nodes - count && joined(set) == whole));
        let graph = Graph::weighted_undirected(nodes, &edges);
        for (sign, forest) in [
            (1, SpanningForest::minimum(nodes, &edges)),
            (-1, SpanningForest::maximum(nodes, &graph)),
        ] {
            let cost = |set: &Vec<usize>| set.iter().map(|&edge| sign * edges[edge].2).sum::<i64>();
            let mut best = forests
                .iter()
                .min_by_key(|set| (cost(set), set.iter().sum::<usize>()))
                .unwrap()
                .clone();
            best.sort_by_key(|&edge| sign * edges[edge].2);
            assert_eq!((forest.edges(), forest.weight()), (&best[..], sign * cost(&best)));
            assert!(forest.weights().iter().eq(best.iter().map(|&edge| &edges[edge].2)));
            assert_eq!((forest.count(), forest.is_tree()), (count, count == 1));
        }
    }
}

#[test]
fn takes_a_deep_path_of_floats() {
    let forest = SpanningForest::minimum(DEEP, deep_path().map(|(u, v)| (u, v, 0.5)));
    assert_eq!(forest.weight(), (DEEP - 1) as f64 / 2.0);
}

#[test]
fn names_a_broken_precondition() {
    assert_eq!(panic_message(|| SpanningForest::minimum(2, [(0, 2, 1)])), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| SpanningForest::maximum(2, [(0, 1, f64::NAN)])), "a weight is NaN");
    let heavy = SpanningForest::minimum(3, [(0, 1, 200u8), (1, 2, 100)]);
    assert_eq!(panic_message(|| heavy.weight()), "100 + 200 overflows u8");
}

#[test]
fn floats_choose_the_edges_that_integers_do() {
    for (seed, unit) in (0..100).zip(UNITS.into_iter().cycle()) {
        let edges = random_weighted_edges(&mut Random::new(seed), 12, 40, -9..=9);
        let exact = SpanningForest::minimum(12, &edges);
        let found = SpanningForest::minimum(12, in_floats(&edges, unit));
        assert_eq!(
            (found.edges(), in_units(found.weight(), unit)),
            (exact.edges(), exact.weight())
        );
    }
    let close = [(0, 1, 0.1 + 0.2), (0, 1, 0.3), (1, 2, 0.0), (1, 2, -0.0)];
    assert_eq!(SpanningForest::minimum(3, close).edges(), [2, 1]);
}
