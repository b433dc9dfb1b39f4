use crate::oracles::graphs::{distances, path_length, random_weighted_edges};
use crate::panic_message;
use snippets::{floyd_warshall::FloydWarshall, random::Random};

#[test]
fn agrees_with_repeated_relaxation_from_each_node() {
    for seed in 0..1500 {
        let mut random = Random::new(seed);
        let nodes = random.range(0..if seed % 50 == 0 { 40 } else { 9 });
        let lengths = random.pick(&[0..=1, -1..=4, 0..=1 << 55]);
        let mut edges = random_weighted_edges(&mut random, nodes, 3 * nodes, lengths);
        let found = if seed % 3 == 0 {
            let found = FloydWarshall::undirected(nodes, &edges);
            edges.extend(edges.clone().into_iter().map(|(u, v, length)| (v, u, length)));
            found
        } else {
            FloydWarshall::directed(nodes, &edges)
        };
        let expected = Vec::from_iter((0..nodes).map(|from| distances(nodes, &[from], &edges)));
        assert_eq!(found.is_none(), (0..nodes).any(|node| expected[node][node] < Some(0)));
        let Some(paths) = found else { continue };
        for (from, to) in (0..nodes).flat_map(|from| (0..paths.nodes()).map(move |to| (from, to))) {
            assert_eq!(paths.distance(from, to), expected[from][to]);
            let length = paths.path(from, to).map(|path| path_length(&path, &[from], to, &edges));
            assert_eq!(length, expected[from][to]);
        }
    }
}

#[test]
fn takes_floats_and_dense_negative_cycles() {
    let floats = FloydWarshall::undirected(4, [(0, 1, 0.5), (1, 2, 0.25)]).unwrap();
    assert_eq!((floats.distance(2, 0), floats.distance(0, 3)), (Some(0.75), None));
    let all = (0..60).flat_map(|u| (0..60).filter(move |&v| v != u).map(move |v| (u, v, -1i8)));
    assert!(FloydWarshall::directed(60, all).is_none());
}

#[test]
fn names_a_broken_precondition() {
    let chain =
        |length: i8| panic_message(|| FloydWarshall::directed(3, [(0, 1, length), (1, 2, length)]));
    assert_eq!(chain(100), "100 + 100 overflows i8");
    assert_eq!(chain(-100), "-100 + -100 overflows i8");
    assert_eq!(chain(i8::MAX), "the length 127 is not finite");
    assert_eq!(
        panic_message(|| FloydWarshall::undirected(2, [(0, 2, 1)])),
        "node 2 is not in 0..2"
    );
    let paths = FloydWarshall::directed(2, [(0, 1, 1)]).unwrap();
    assert_eq!(panic_message(|| paths.path(0, 2)), "node 2 is not in 0..2");
    assert!(panic_message(|| FloydWarshall::directed(1 << 16, [(0, 1, 1)])).contains("too many"));
}
