//! Small random graphs, and the naive answers that the graph snippets are compared with.

use snippets::random::Random;

/// A path this long overflows the stack of any search that recurses.
pub const DEEP: usize = 500_000;

/// Up to `most` edges, loops and repeats among them.
pub fn random_edges(random: &mut Random, nodes: usize, most: usize) -> Vec<(usize, usize)> {
    let count = if nodes == 0 { 0 } else { random.range(0..=most) };
    (0..count).map(|_| (random.range(0..nodes), random.range(0..nodes))).collect()
}

/// The neighbours of each node, as a closure for the searches.
pub fn neighbours_in(edges: &[(usize, usize)]) -> impl Fn(usize) -> Vec<usize> + '_ {
    |node| edges.iter().filter(|edge| edge.0 == node).map(|edge| edge.1).collect()
}

/// Distances, by relaxing every edge as many times as there are nodes.
pub fn distances(
    nodes: usize,
    sources: &[usize],
    edges: &[(usize, usize, i64)],
) -> Vec<Option<i64>> {
    let mut best: Vec<_> = (0..nodes).map(|node| sources.contains(&node).then_some(0)).collect();
    for &(from, to, length) in edges.iter().cycle().take(nodes * edges.len()) {
        best[to] = best[from].map(|distance| distance + length).into_iter().chain(best[to]).min();
    }
    best
}

/// For each pair of nodes, whether a path leads from the first to the second.
pub fn reachability(nodes: usize, edges: &[(usize, usize)]) -> Vec<Vec<bool>> {
    let edges: Vec<_> = edges.iter().map(|&(from, to)| (from, to, 0)).collect();
    (0..nodes)
        .map(|v| distances(nodes, &[v], &edges).iter().map(Option::is_some).collect())
        .collect()
}

/// The length of `path`, which must be a simple path from one of `sources` to `end`.
pub fn path_length(
    path: &[usize],
    sources: &[usize],
    end: usize,
    edges: &[(usize, usize, i64)],
) -> i64 {
    assert!(sources.contains(&path[0]) && path.ends_with(&[end]), "{path:?} has the wrong ends");
    assert!((0..path.len()).all(|i| !path[..i].contains(&path[i])), "{path:?} is not simple");
    let lengths = |step: &[usize]| edges.iter().filter(|e| [e.0, e.1] == step).map(|e| e.2).min();
    path.windows(2).map(|step| lengths(step).expect("a step is no edge")).sum()
}

/// Checks that flows `(from, to, flow)` carry `amount` from `source` to `sink` and lose nothing.
pub fn assert_carries(flows: &[(usize, usize, i64)], source: usize, sink: usize, amount: i64) {
    let mut surplus = std::collections::BTreeMap::new();
    for &(from, to, flow) in flows.iter().chain([&(sink, source, amount)]) {
        *surplus.entry(from).or_insert(0) -= flow;
        *surplus.entry(to).or_insert(0) += flow;
    }
    assert!(surplus.values().all(|&left| left == 0), "{flows:?} does not carry {amount}");
}

/// Each edge, and then each edge reversed.
pub fn both_ways(edges: &[(usize, usize)]) -> Vec<(usize, usize)> {
    edges.iter().copied().chain(edges.iter().map(|&(u, v)| (v, u))).collect()
}

/// For each pair of nodes, whether two-way edges join them.
pub fn connectivity(nodes: usize, edges: impl Iterator<Item = (usize, usize)>) -> Vec<Vec<bool>> {
    let mut labels = Vec::from_iter(0..nodes);
    for (u, v) in edges {
        let (old, new) = (labels[u], labels[v]);
        labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
    }
    labels.iter().map(|a| labels.iter().map(|b| a == b).collect()).collect()
}

/// Random edges with lengths from `lengths`.
pub fn random_weighted_edges(
    random: &mut Random,
    nodes: usize,
    most: usize,
    lengths: std::ops::RangeInclusive<i64>,
) -> Vec<(usize, usize, i64)> {
    let pairs = random_edges(random, nodes, most).into_iter();
    pairs.map(|(u, v)| (u, v, random.range(lengths.clone()))).collect()
}

/// The edges of a path through `0..DEEP`.
pub fn deep_path() -> impl Iterator<Item = (usize, usize)> {
    (1..DEEP).map(|node| (node - 1, node))
}

/// What a length of 1 stands for, when whole lengths are turned into floats: tenths, at each scale.
pub const UNITS: [f64; 5] = [1e-4, 0.1, 0.7, 1e3 + 0.1, 1e5 + 0.1];

/// Edges with many cycles of length 0, a rounding apart as floats: slopes between heights, near and
/// far, plus a toll from `tolls` on some.
pub fn sloping_edges(
    random: &mut Random,
    nodes: usize,
    tolls: std::ops::RangeInclusive<i64>,
) -> Vec<(usize, usize, i64)> {
    let far = random.pick(&[0, 1_000_000_000]);
    let heights = Vec::from_iter((0..nodes).map(|_| random.range(0..30) + random.pick(&[0, far])));
    let mut edges = random_weighted_edges(random, nodes, 4 * nodes, tolls);
    for (from, to, length) in &mut edges {
        *length = heights[*to] - heights[*from] + random.pick(&[0, 0, *length]);
    }
    edges
}

/// The edges with their lengths in floats.
pub fn in_floats(edges: &[(usize, usize, i64)], unit: f64) -> Vec<(usize, usize, f64)> {
    edges.iter().map(|&(from, to, length)| (from, to, length as f64 * unit)).collect()
}

/// The whole number of units that a sum of floats stands for, which it must be close to.
pub fn in_units(sum: f64, unit: f64) -> i64 {
    assert!((sum / unit - (sum / unit).round()).abs() < 1e-4, "{sum} is no multiple of {unit}");
    (sum / unit).round() as i64
}

/// A network from node 0 to node 1 along a road, each of whose towns has a supply or a demand. Up to
/// `detours` more edges join any two nodes.
pub fn road(random: &mut Random, towns: usize, detours: usize) -> Vec<(usize, usize, i64)> {
    let (width, is_two_way) = (random.pick(&[300, 1 << 40, i64::MAX]), random.chance(0.5));
    let mut edges = random_weighted_edges(random, towns + 2, detours, 0..=20);
    for town in 2..towns + 2 {
        let amount = random.range(1..=100);
        edges.push(random.pick(&[(0, town, amount), (town, 1, amount)]));
        edges.extend((town > 2).then_some((town - 1, town, width)));
        edges.extend((town > 2 && is_two_way).then_some((town, town - 1, width)));
    }
    edges
}

/// Networks from node 0 to node 1 in which many paths share a long stretch.
pub enum Shape {
    PathThenFan,
    FanPathFan,
    Comb,
}

impl Shape {
    /// A wide path of `size` nodes, and as many ways of capacity 1 to leave it.
    pub fn edges(&self, size: usize) -> Vec<(usize, usize, i64)> {
        let (first, last) = (2, size + 1);
        let mut edges = Vec::from_iter((first..last).map(|node| (node, node + 1, 1 << 40)));
        for node in first..=last {
            let fork = if let Self::Comb = self { node } else { last };
            edges.extend([(fork, node + size, 1), (node + size, 1, 1)]);
            if let Self::FanPathFan = self {
                edges.extend([(0, node + 2 * size, 1), (node + 2 * size, first, 1)]);
            }
        }
        edges.extend((!matches!(self, Self::FanPathFan)).then_some((0, first, 1 << 40)));
        edges
    }
}
