//! Shortest paths from many sources when every edge costs 0 or 1, with early exit.
//!
//! Nodes are `0..nodes`. The closure gives a node's edges as `(to, cost)`.
//!
//! - Also called: 0-1 BFS, zero-one BFS
//! - Cost: O(nodes + edges)
//! - Verified by: tests only
//!
//! ```
//! use snippets::bfs01::Bfs01;
//!
//! // From 3 to 13, where doubling is free and adding one is not.
//! let moves = |x: usize| [(2 * x, 0), (x + 1, 1)].into_iter().filter(|&(next, _)| next <= 13);
//! let search = Bfs01::explore(14, [3], moves);
//! assert_eq!(search.distance(13), Some(1));
//! assert_eq!(search.path_to(13), Some(vec![3, 6, 12, 13]));
//! ```

use super::graph::Graph;
use std::{iter::Map, slice::Iter};

const UNSEEN: u32 = u32::MAX;

type Distances<'a> = Map<Iter<'a, u32>, fn(&u32) -> Option<usize>>;

/// What a search found.
#[derive(Clone, Debug)]
pub struct Bfs01 {
    distances: Vec<u32>,
    /// A source is its own parent.
    parents: Vec<u32>,
    goal: Option<usize>,
}

impl Bfs01 {
    /// Visits every node that `sources` lead to.
    #[doc(alias("new", "run"))]
    #[track_caller]
    pub fn explore<I: IntoIterator<Item = (usize, usize)>>(
        nodes: usize,
        sources: impl IntoIterator<Item = usize>,
        edges: impl FnMut(usize) -> I,
    ) -> Self {
        Self::until(nodes, sources, edges, |_| false)
    }

    /// Stops at the nearest node for which `is_goal` holds. Farther nodes count as not reached.
    #[track_caller]
    pub fn until<I: IntoIterator<Item = (usize, usize)>>(
        nodes: usize,
        sources: impl IntoIterator<Item = usize>,
        mut edges: impl FnMut(usize) -> I,
        mut is_goal: impl FnMut(usize) -> bool,
    ) -> Self {
        assert!(nodes < UNSEEN as usize, "{nodes} nodes do not fit in 32 bits");
        let mut search =
            Self { distances: vec![UNSEEN; nodes], parents: vec![0; nodes], goal: None };
        // The nodes that wait at this distance, and at the next.
        let mut levels = [Vec::new(), Vec::new()];
        for source in sources {
            if search.improve(source, source, 0) {
                levels[0].push(source);
            }
        }
        let mut distance = 0;
        while !levels[0].is_empty() {
            while let Some(node) = levels[0].pop() {
                if search.distances[node] < distance {
                    continue;
                }
                if is_goal(node) {
                    search.forget_beyond(distance, &levels[1]);
                    return Self { goal: Some(node), ..search };
                }
                for (next, cost) in edges(node) {
                    assert!(cost <= 1, "an edge costs {cost}, not 0 or 1");
                    if search.improve(next, node, distance + cost as u32) {
                        levels[cost].push(next);
                    }
                }
            }
            levels.swap(0, 1);
            distance += 1;
        }
        search
    }

    /// Like [`explore`](Self::explore), along the edges of `graph`. Weights are integers or `bool`s.
    #[track_caller]
    pub fn on<W: Copy + TryInto<usize>>(
        graph: &Graph<W>,
        sources: impl IntoIterator<Item = usize>,
    ) -> Self {
        Self::on_until(graph, sources, |_| false)
    }

    /// Like [`until`](Self::until), along the edges of `graph`.
    #[track_caller]
    pub fn on_until<W: Copy + TryInto<usize>>(
        graph: &Graph<W>,
        sources: impl IntoIterator<Item = usize>,
        is_goal: impl FnMut(usize) -> bool,
    ) -> Self {
        // A negative weight becomes a cost that the search refuses.
        let cost = |weight: W| weight.try_into().unwrap_or(usize::MAX);
        let edges = |node| graph.edges(node).map(|(to, weight)| (to, cost(weight)));
        Self::until(graph.nodes(), sources, edges, is_goal)
    }

    /// The goal that ended the search.
    pub fn goal(&self) -> Option<usize> {
        self.goal
    }

    /// The least cost from a source to `node`, if the search reached it.
    #[doc(alias = "dist")]
    #[track_caller]
    pub fn distance(&self, node: usize) -> Option<usize> {
        let nodes = self.distances.len();
        assert!(node < nodes, "node {node} is not in 0..{nodes}");
        (self.distances[node] != UNSEEN).then_some(self.distances[node] as usize)
    }

    /// The [`distance`](Self::distance) of each node in turn.
    #[doc(alias = "dists")]
    pub fn distances(&self) -> Distances<'_> {
        self.distances.iter().map(|&distance| (distance != UNSEEN).then_some(distance as usize))
    }

    /// A cheapest path from a source to `node`, with both ends and no node twice.
    #[doc(alias("path", "get_path", "restore_path"))]
    #[track_caller]
    pub fn path_to(&self, mut node: usize) -> Option<Vec<usize>> {
        let mut path = self.distance(node).map(|_| vec![node])?;
        while self.parents[node] as usize != node {
            node = self.parents[node] as usize;
            path.push(node);
        }
        path.reverse();
        Some(path)
    }

    #[inline]
    #[track_caller]
    fn improve(&mut self, node: usize, parent: usize, distance: u32) -> bool {
        let nodes = self.distances.len();
        assert!(node < nodes, "node {node} is not in 0..{nodes}");
        let is_better = distance < self.distances[node];
        if is_better {
            (self.distances[node], self.parents[node]) = (distance, parent as u32);
        }
        is_better
    }

    /// Drops the costs above `distance`, which a free edge might yet have lowered.
    fn forget_beyond(&mut self, distance: u32, waiting: &[usize]) {
        for &node in waiting {
            if self.distances[node] > distance {
                self.distances[node] = UNSEEN;
            }
        }
    }
}
