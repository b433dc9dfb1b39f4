use crate::oracles::graphs::{in_floats, in_units, DEEP, UNITS};
use crate::oracles::trees::{deep_path, samples, Sample};
use crate::panic_message;
use snippets::diameter::{diameter, diameter_weighted, Diameter};

fn check_path<W: Copy + Ord>(
    sample: &Sample,
    found: &Diameter<W>,
    distance: impl Fn(usize, usize) -> W,
) {
    let (first, last) = (found.path[0], *found.path.last().unwrap());
    assert!(first <= last && found.path == sample.paths[first][last]);
    assert!(distance(first, last) == found.length);
    assert!(sample.pairs().all(|(u, v)| distance(u, v) <= found.length));
}

fn check_centres<W: Copy + Ord>(
    candidates: impl Iterator<Item = usize>,
    nodes: usize,
    found: Diameter<W>,
    distance: impl Fn(usize, usize) -> W,
) {
    let farthest: Vec<_> = (0..nodes).map(|u| (0..nodes).map(|v| distance(u, v)).max()).collect();
    assert!(farthest.iter().min() == Some(&Some(found.radius)));
    let mut centres: Vec<_> = candidates.filter(|&v| farthest[v] == Some(found.radius)).collect();
    centres.sort();
    assert_eq!(found.centres, centres);
}

#[test]
fn agrees_with_measuring_every_pair() {
    for sample in samples(1) {
        let nodes = sample.nodes;
        let (plain, steps) =
            (diameter(nodes, &sample.edges), |u: usize, v: usize| sample.paths[u][v].len() - 1);
        check_path(&sample, &plain, steps);
        check_centres(0..nodes, nodes, plain, steps);
        let weighted = diameter_weighted(nodes, &sample.weighted);
        check_path(&sample, &weighted, |u, v| sample.distance(u, v));
        check_centres(0..nodes, nodes, weighted, |u, v| sample.distance(u, v));
    }
}

#[test]
fn takes_zero_negative_and_fractional_weights() {
    for sample in samples(0) {
        let found = diameter_weighted(sample.nodes, &sample.weighted);
        check_centres(found.path.clone().into_iter(), sample.nodes, found, |u, v| {
            sample.distance(u, v)
        });
    }
    for sample in samples(-9) {
        let found = diameter_weighted(sample.nodes, &sample.weighted);
        check_path(&sample, &found, |u, v| sample.distance(u, v));
    }
    let found = diameter_weighted(3, [(0, 1, 0.5), (1, 2, 0.25)]);
    assert_eq!((found.length, found.radius, found.centres), (0.75, 0.5, vec![1]));
}

#[test]
fn measures_a_deep_path() {
    let found = diameter_weighted(DEEP, deep_path().map(|(u, v)| (u, v, 1_000_000_000)));
    assert_eq!((found.length, found.centres), (499_999_000_000_000u64, vec![249_999, 250_000]));
}

#[test]
fn refuses_a_forest_and_overflow() {
    assert_eq!(panic_message(|| diameter(2, [])), "the edges do not form a tree");
    let too_long = || diameter_weighted(3, [(0, 1, 200u8), (0, 2, 56)]);
    assert!(panic_message(too_long).contains("overflow"));
}

#[test]
fn floats_agree_with_exact_arithmetic() {
    for (sample, unit) in samples(1).zip(UNITS.into_iter().cycle()) {
        let Diameter { length, path, radius, centres } =
            diameter_weighted(sample.nodes, in_floats(&sample.weighted, unit));
        let [length, radius] = [length, radius].map(|sum| in_units(sum, unit));
        let found = Diameter { length, path, radius, centres };
        check_path(&sample, &found, |u, v| sample.distance(u, v));
        check_centres(0..sample.nodes, sample.nodes, found, |u, v| sample.distance(u, v));
    }
    let tie = diameter_weighted(5, [(0, 1, 0.1), (1, 2, 0.2), (2, 3, 0.1), (3, 4, 0.3)]);
    assert_eq!(tie.centres, [2, 3]);
}
