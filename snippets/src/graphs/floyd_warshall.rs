//! Shortest paths between all pairs of nodes, by the Floyd–Warshall algorithm.
//!
//! Lengths are integers or floats, negative ones too. Twice the length of any simple path must fit
//! their type; a sum that does not panics.
//!
//! Rounding makes no cycle negative: where a float is negative, paths are compared exactly, as if
//! each length were longer by 10⁻¹⁵ of its size (5·10⁻⁷ in `f32`). To allow for larger errors, as
//! in logarithms, add your own margin to each length. Leave out missing edges: beside a length
//! 10²⁴ times the size of the most negative one, sums are compared as they round.
//!
//! - Also called: Floyd-Warshall, all-pairs shortest paths, APSP, transitive closure
//! - Cost: O(nodes³ + edges), in a length and 4 bytes for each pair; 32 more if a float is negative
//! - Verified by: tests only
//! - Trick: vectors save about 25% on 400 nodes in `i32` or `f64`, and nothing in `i64`
//!
//! ```
//! use snippets::floyd_warshall::FloydWarshall;
//!
//! let routes = FloydWarshall::directed(3, [(0, 1, 4), (1, 2, -1), (0, 2, 5)]).unwrap();
//! assert_eq!((routes.distance(0, 2), routes.distance(2, 0)), (Some(3), None));
//! assert_eq!(routes.path(0, 2), Some(vec![0, 1, 2]));
//! assert!(FloydWarshall::directed(2, [(0, 1, 1), (1, 0, -2)]).is_none());
//! ```

use super::{edge_list::EdgeList, exact_length::Scale, simd::vectorised, weight::Weight};

/// Two tables with a row for each start and a column for each end.
#[doc(alias("floydWarshall", "WarshallFloyd"))]
#[derive(Clone, Debug)]
pub struct FloydWarshall<W> {
    nodes: usize,
    distances: Vec<W>,
    first_steps: Vec<u32>,
}

impl<W: Weight> FloydWarshall<W> {
    /// The paths along one-way edges `(from, to, length)`, or `None` if a cycle is negative.
    #[track_caller]
    pub fn directed<Form>(
        nodes: usize,
        edges: impl EdgeList<(usize, usize, W), Form>,
    ) -> Option<Self> {
        assert!(nodes < 1 << 16, "{nodes} nodes are too many: the limit is 65535");
        let distances = vec![W::INFINITY; nodes * nodes];
        let first_steps = (0..nodes).flat_map(|_| 0..nodes as u32).collect();
        let mut paths = Self { nodes, distances, first_steps };
        let stays = (0..nodes).map(|node| (node, node, W::default()));
        for (from, to, length) in stays.chain(edges.into_edges()) {
            assert!(length < W::INFINITY, "the length {length:?} is not finite");
            let pair = paths.pair(from, to);
            if length < paths.distances[pair] {
                paths.distances[pair] = length;
            }
        }
        let lengths = paths.distances.iter().copied().filter(|&length| length < W::INFINITY);
        let Some(scale) = Scale::of(nodes, lengths) else { return paths.allow_all() };
        let Self { distances, first_steps, .. } = paths;
        let keyed =
            |length| if length < W::INFINITY { scale.exact(length) } else { Weight::INFINITY };
        let distances = distances.into_iter().map(keyed).collect();
        let paths = FloydWarshall { nodes, distances, first_steps }.allow_all()?;
        let distances = paths.distances.iter().map(|distance| distance.length).collect();
        Some(Self { nodes, distances, first_steps: paths.first_steps })
    }

    /// The paths along two-way edges, or `None` if one is negative: to and fro, it is a cycle.
    #[track_caller]
    pub fn undirected<Form>(
        nodes: usize,
        edges: impl EdgeList<(usize, usize, W), Form>,
    ) -> Option<Self> {
        Self::directed(
            nodes,
            edges.into_edges().flat_map(|(a, b, length)| [(a, b, length), (b, a, length)]),
        )
    }

    /// How many nodes there are.
    pub fn nodes(&self) -> usize {
        self.nodes
    }

    /// The least length of a path, if there is any.
    #[doc(alias = "dist")]
    #[inline]
    #[track_caller]
    pub fn distance(&self, from: usize, to: usize) -> Option<W> {
        Some(self.distances[self.pair(from, to)]).filter(|&distance| distance < W::INFINITY)
    }

    /// A shortest path, with both ends and no node twice.
    #[track_caller]
    pub fn path(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        self.distance(from, to)?;
        let next =
            |&node: &usize| (node != to).then(|| self.first_steps[self.pair(node, to)] as usize);
        let path = Vec::from_iter(std::iter::successors(Some(from), next).take(self.nodes + 1));
        assert!(path.len() <= self.nodes, "rounding has closed the path into a loop");
        Some(path)
    }

    #[inline]
    #[track_caller]
    fn pair(&self, from: usize, to: usize) -> usize {
        assert!(from.max(to) < self.nodes, "node {} is not in 0..{}", from.max(to), self.nodes);
        from * self.nodes + to
    }

    /// Lets paths pass through every node, unless a cycle is negative.
    #[track_caller]
    fn allow_all(mut self) -> Option<Self> {
        for via in 0..self.nodes {
            // A negative cycle shows before its last node is allowed, so no length runs away.
            if self.distances[self.pair(via, via)] < W::default() {
                return None;
            }
            self.allow(via);
        }
        Some(self)
    }

    /// Lets paths pass through `via`.
    #[track_caller]
    fn allow(&mut self, via: usize) {
        let onward = self.distances[via * self.nodes..][..self.nodes].to_vec();
        let finite = || onward.iter().copied().filter(|&length| length < W::INFINITY);
        let least = finite().fold(W::default(), |a, b| if b < a { b } else { a });
        let most = finite().fold(W::default(), |a, b| if b > a { b } else { a });
        let rows = self.distances.chunks_exact_mut(self.nodes);
        for (distances, first_steps) in rows.zip(self.first_steps.chunks_exact_mut(self.nodes)) {
            let to_via = distances[via];
            if to_via < W::INFINITY {
                // If the two extreme sums fit, the loop over the row needs no check.
                to_via.plus(least);
                to_via.plus(most);
                vectorised(
                    #[inline(always)]
                    || relax_row(distances, first_steps, via, &onward),
                );
            }
        }
    }
}

/// Offers one start the ways through `via`. It selects where it might branch, to run in vectors.
#[inline(always)]
fn relax_row<W: Weight>(distances: &mut [W], first_steps: &mut [u32], via: usize, onward: &[W]) {
    let (to_via, step_to_via) = (distances[via], first_steps[via]);
    for ((distance, first_step), &rest) in distances.iter_mut().zip(first_steps).zip(onward) {
        let offer = if rest < W::INFINITY { to_via + rest } else { W::INFINITY };
        let is_shorter = offer < *distance;
        *first_step = if is_shorter { step_to_via } else { *first_step };
        *distance = if is_shorter { offer } else { *distance };
    }
}
