//! Shortest paths from many sources when no edge is negative, with early exit.
//!
//! Nodes are `0..nodes`. The closure gives a node's edges as `(to, length)`. Lengths are integers,
//! floats or any ordered type whose default is zero. A distance plus one more edge must fit it.
//!
//! - Cost: O(nodes + edges log edges)
//! - Verified by: lc-shortest-path
//!
//! ```
//! use snippets::{dijkstra::Dijkstra, graph::Graph};
//!
//! let roads = Graph::weighted_directed(4, [(0, 2, 9u64), (0, 1, 3), (1, 2, 4)]);
//! let search = Dijkstra::explore(4, [0], |town| roads.edges(town));
//! assert_eq!((search.distance(2), search.distance(3)), (Some(7), None));
//! assert_eq!(search.path_to(2), Some(vec![0, 1, 2]));
//! ```

use std::ops::Add;

const UNSEEN: u32 = u32::MAX;

/// What a search found.
pub struct Dijkstra<W> {
    /// Each node's distance and parent. A source is its own parent.
    best: Vec<(W, u32)>,
    settled: Vec<bool>,
    goal: Option<usize>,
}

impl<W: Copy + Default + PartialOrd + Add<Output = W>> Dijkstra<W> {
    /// Visits every node that `sources` lead to.
    pub fn explore<I: IntoIterator<Item = (usize, W)>>(
        nodes: usize,
        sources: impl IntoIterator<Item = usize>,
        edges: impl FnMut(usize) -> I,
    ) -> Self {
        Self::until(nodes, sources, edges, |_| false)
    }

    /// Stops at the nearest node for which `is_goal` holds. Farther nodes count as not reached.
    pub fn until<I: IntoIterator<Item = (usize, W)>>(
        nodes: usize,
        sources: impl IntoIterator<Item = usize>,
        mut edges: impl FnMut(usize) -> I,
        mut is_goal: impl FnMut(usize) -> bool,
    ) -> Self {
        assert!(nodes < UNSEEN as usize, "{nodes} nodes do not fit in 32 bits");
        let zero = W::default();
        let (mut best, mut settled) = (vec![(zero, UNSEEN); nodes], vec![false; nodes]);
        let (mut heap, mut ties) = (Heap(Vec::new()), Vec::new());
        let mut improves = |node: usize, distance: W, parent: usize| {
            assert!(node < nodes, "node {node} is not in 0..{nodes}");
            let is_better = (best[node].1 == UNSEEN) | (distance < best[node].0);
            if is_better {
                best[node] = (distance, parent as u32);
            }
            is_better
        };
        ties.extend(sources.into_iter().filter(|&v| improves(v, zero, v)).map(|v| (zero, v)));
        while let Some((distance, node)) = ties.pop().or_else(|| heap.pop()) {
            if std::mem::replace(&mut settled[node], true) {
                continue;
            } else if is_goal(node) {
                return Self { best, settled, goal: Some(node) };
            }
            for (next, length) in edges(node) {
                let sum = distance + length;
                assert!(sum >= distance, "a length is negative, or a distance overflows");
                match improves(next, sum, node) {
                    true if sum == distance => ties.push((sum, next)),
                    true => heap.push((sum, next)),
                    false => {}
                }
            }
        }
        Self { best, settled, goal: None }
    }

    /// The goal that ended the search.
    pub fn goal(&self) -> Option<usize> {
        self.goal
    }

    /// The least length from a source to `node`, if the search reached it.
    pub fn distance(&self, node: usize) -> Option<W> {
        self.settled[node].then_some(self.best[node].0)
    }

    /// A shortest path from a source to `node`, with both ends and no node twice.
    pub fn path_to(&self, node: usize) -> Option<Vec<usize>> {
        let parent = |&node: &usize| Some(self.best[node].1 as usize).filter(|&up| up != node);
        let mut path: Vec<_> =
            std::iter::successors(Some(self.settled[node].then_some(node)?), parent).collect();
        path.reverse();
        Some(path)
    }
}

/// Unlike std's, this binary heap takes floats and spends no time on breaking ties.
/// Nodes as near as the last one settled never enter it.
struct Heap<W>(Vec<(W, usize)>);

impl<W: Copy + PartialOrd> Heap<W> {
    #[inline(always)]
    fn push(&mut self, entry: (W, usize)) {
        self.0.push(entry);
        self.lift(self.0.len() - 1, entry);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<(W, usize)> {
        let last = self.0.pop()?;
        let Some(&least) = self.0.first() else { return Some(last) };
        // Sinking the hole all the way takes no branch that is hard to predict.
        let (mut hole, mut child) = (0, 1);
        while child + 1 < self.0.len() {
            child += usize::from(self.0[child + 1].0 < self.0[child].0);
            self.0[hole] = self.0[child];
            (hole, child) = (child, 2 * child + 1);
        }
        if child < self.0.len() {
            self.0[hole] = self.0[child];
            hole = child;
        }
        self.lift(hole, last);
        Some(least)
    }

    #[inline(always)]
    fn lift(&mut self, mut hole: usize, entry: (W, usize)) {
        while hole > 0 && entry.0 < self.0[(hole - 1) / 2].0 {
            self.0[hole] = self.0[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        self.0[hole] = entry;
    }
}
