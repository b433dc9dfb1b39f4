use crate::oracles::graphs::{
    distances, in_floats, in_units, path_length, random_weighted_edges, sloping_edges, UNITS,
};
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

#[test]
fn floats_agree_with_exact_arithmetic() {
    for seed in 0..600 {
        let mut random = Random::new(seed);
        let nodes = random.range(1..if seed % 100 == 0 { 40 } else { 8 });
        let mut edges = sloping_edges(&mut random, nodes, -(seed as i64 % 2)..=3);
        if seed % 3 == 1 {
            edges.iter_mut().for_each(|edge| edge.2 = edge.2.max(0));
        }
        let unit = random.pick(&UNITS);
        let found = FloydWarshall::directed(nodes, in_floats(&edges, unit));
        let expected = Vec::from_iter((0..nodes).map(|from| distances(nodes, &[from], &edges)));
        assert_eq!(found.is_none(), (0..nodes).any(|node| expected[node][node] < Some(0)));
        let Some(paths) = found else { continue };
        for (from, to) in (0..nodes).flat_map(|from| (0..nodes).map(move |to| (from, to))) {
            assert_eq!(paths.distance(from, to).map(|sum| in_units(sum, unit)), expected[from][to]);
            let length = paths.path(from, to).map(|path| path_length(&path, &[from], to, &edges));
            assert_eq!(length, expected[from][to]);
        }
    }
}

#[test]
fn rounding_does_not_grow_where_every_cycle_has_length_zero() {
    let slope = |from: usize, to: usize| (to as f64 - from as f64) / 10.0;
    let pairs = || (0..70).flat_map(|from| (0..70).map(move |to| (from, to)));
    let paths = FloydWarshall::directed(70, pairs().map(|(u, v)| (u, v, slope(u, v)))).unwrap();
    assert!(pairs().all(|(u, v)| (paths.distance(u, v).unwrap() - slope(u, v)).abs() < 1e-13));
}

#[test]
fn no_path_is_endless() {
    let edges = [(1, 2, 0.6), (1, 0, 0.1), (2, 1, -0.6)];
    assert_eq!(FloydWarshall::directed(3, edges).unwrap().path(1, 0), Some(vec![1, 0]));
    let vast = FloydWarshall::directed(4, edges.into_iter().chain([(0, 3, 1e300)])).unwrap();
    assert_eq!(panic_message(|| vast.path(1, 0)), "rounding has closed the path into a loop");
}
