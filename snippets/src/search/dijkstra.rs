//! Dijkstra's shortest paths from many sources when no edge is negative, with early exit.
//!
//! Nodes are `0..nodes`. The closure gives a node's edges as `(to, length)`. Lengths are integers,
//! floats or any ordered type whose default is zero. A distance plus one more edge must fit it.
//! Floats are added along the path and compared exactly, with no tolerance.
//!
//! - Also called: single-source shortest path, SSSP
//! - Cost: O(nodes + edges log edges)
//! - Verified by: lc-shortest-path
//!
//! ```
//! use snippets::{dijkstra::Dijkstra, graph::Graph};
//!
//! let roads = Graph::weighted_directed(4, [(0, 2, 9u64), (0, 1, 3), (1, 2, 4)]);
//! let search = Dijkstra::on(&roads, [0]);
//! assert_eq!((search.distance(2), search.distance(3)), (Some(7), None));
//! assert_eq!(search.path_to(2), Some(vec![0, 1, 2]));
//! ```

use super::{graph::Graph, min_heap::MinHeap};
use std::iter::{Map, Zip};
use std::{ops::Add, slice::Iter};

const UNSEEN: u32 = u32::MAX;

/// Unlike an `impl Iterator`, a named one lets go of its borrow at its last use.
type Distances<'a, W> =
    Map<Zip<Iter<'a, (W, u32)>, Iter<'a, bool>>, fn((&(W, u32), &bool)) -> Option<W>>;

/// What a search found.
#[derive(Clone, Debug)]
pub struct Dijkstra<W> {
    /// Each node's distance and parent. A source is its own parent.
    best: Vec<(W, u32)>,
    settled: Vec<bool>,
    goal: Option<usize>,
}

impl<W: Copy + Default + PartialOrd + Add<Output = W>> Dijkstra<W> {
    /// Visits every node that `sources` lead to.
    #[doc(alias("new", "run"))]
    #[track_caller]
    pub fn explore<I: IntoIterator<Item = (usize, W)>>(
        nodes: usize,
        sources: impl IntoIterator<Item = usize>,
        edges: impl FnMut(usize) -> I,
    ) -> Self {
        Self::until(nodes, sources, edges, |_| false)
    }

    /// Stops at the nearest node for which `is_goal` holds. Farther nodes count as not reached.
    #[track_caller]
    pub fn until<I: IntoIterator<Item = (usize, W)>>(
        nodes: usize,
        sources: impl IntoIterator<Item = usize>,
        mut edges: impl FnMut(usize) -> I,
        mut is_goal: impl FnMut(usize) -> bool,
    ) -> Self {
        assert!(nodes < UNSEEN as usize, "{nodes} nodes do not fit in 32 bits");
        let zero = W::default();
        let (best, settled) = (vec![(zero, UNSEEN); nodes], vec![false; nodes]);
        let mut search = Self { best, settled, goal: None };
        let mut heap = MinHeap::new();
        for source in sources {
            if search.improve(source, source, zero) {
                heap.push(zero, source);
            }
        }
        while let Some((distance, node)) = heap.pop() {
            if std::mem::replace(&mut search.settled[node], true) {
                continue;
            }
            if is_goal(node) {
                return Self { goal: Some(node), ..search };
            }
            for (next, length) in edges(node) {
                let sum = distance + length;
                assert!(sum >= distance, "a length is negative, or a distance overflows");
                if search.improve(next, node, sum) {
                    heap.push(sum, next);
                }
            }
        }
        search
    }

    /// Like [`explore`](Self::explore), along the edges of `graph`.
    #[track_caller]
    pub fn on(graph: &Graph<W>, sources: impl IntoIterator<Item = usize>) -> Self {
        Self::on_until(graph, sources, |_| false)
    }

    /// Like [`until`](Self::until), along the edges of `graph`.
    #[track_caller]
    pub fn on_until(
        graph: &Graph<W>,
        sources: impl IntoIterator<Item = usize>,
        is_goal: impl FnMut(usize) -> bool,
    ) -> Self {
        let search = Self::until(graph.nodes(), sources, |node| graph.edges(node), is_goal);
        // A search that stops early has not seen the edges that could make a longer way shorter.
        assert!(search.goal.is_none() || !graph.has_negative_weight(), "a length is negative");
        search
    }

    /// The goal that ended the search.
    pub fn goal(&self) -> Option<usize> {
        self.goal
    }

    /// The least length from a source to `node`, if the search reached it.
    #[doc(alias = "dist")]
    #[track_caller]
    pub fn distance(&self, node: usize) -> Option<W> {
        let nodes = self.best.len();
        assert!(node < nodes, "node {node} is not in 0..{nodes}");
        self.settled[node].then_some(self.best[node].0)
    }

    /// The [`distance`](Self::distance) of each node in turn.
    #[doc(alias = "dists")]
    pub fn distances(&self) -> Distances<'_, W> {
        self.best.iter().zip(&self.settled).map(|(best, settled)| settled.then_some(best.0))
    }

    /// A shortest path from a source to `node`, with both ends and no node twice.
    #[doc(alias("path", "get_path", "restore_path"))]
    #[track_caller]
    pub fn path_to(&self, node: usize) -> Option<Vec<usize>> {
        self.distance(node)?;
        let parent = |&node: &usize| Some(self.best[node].1 as usize).filter(|&up| up != node);
        let mut path: Vec<_> = std::iter::successors(Some(node), parent).collect();
        path.reverse();
        Some(path)
    }

    #[inline(always)]
    #[track_caller]
    fn improve(&mut self, node: usize, parent: usize, distance: W) -> bool {
        let nodes = self.best.len();
        assert!(node < nodes, "node {node} is not in 0..{nodes}");
        let (known, known_parent) = self.best[node];
        let is_better = known_parent == UNSEEN || distance < known;
        if is_better {
            self.best[node] = (distance, parent as u32);
        }
        is_better
    }
}
