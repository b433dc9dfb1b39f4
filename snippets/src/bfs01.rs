//! Shortest paths from many sources when every edge costs 0 or 1.
//!
//! Nodes are `0..nodes`. The closure gives a node's edges as `(to, cost)`.
//!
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

const UNSEEN: u32 = u32::MAX;

/// What a search found.
pub struct Bfs01 {
    distances: Vec<u32>,
    /// A source is its own parent.
    parents: Vec<u32>,
}

impl Bfs01 {
    /// Visits every node that `sources` lead to.
    pub fn explore<I: IntoIterator<Item = (usize, usize)>>(
        nodes: usize,
        sources: impl IntoIterator<Item = usize>,
        mut edges: impl FnMut(usize) -> I,
    ) -> Self {
        assert!(nodes < UNSEEN as usize, "{nodes} nodes do not fit in 32 bits");
        let mut search = Self { distances: vec![UNSEEN; nodes], parents: vec![0; nodes] };
        // The nodes that wait at this distance, and at the next.
        let mut levels = [Vec::new(), Vec::new()];
        levels[0].extend(sources.into_iter().filter(|&node| search.improve(node, node, 0)));
        let mut distance = 0;
        while !levels[0].is_empty() {
            while let Some(node) = levels[0].pop() {
                if search.distances[node] < distance {
                    continue;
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

    /// The least cost from a source to `node`, if any path leads there.
    pub fn distance(&self, node: usize) -> Option<usize> {
        (self.distances[node] != UNSEEN).then_some(self.distances[node] as usize)
    }

    /// A cheapest path from a source to `node`, with both ends and no node twice.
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
    fn improve(&mut self, node: usize, parent: usize, distance: u32) -> bool {
        let nodes = self.distances.len();
        assert!(node < nodes, "node {node} is not in 0..{nodes}");
        let is_better = distance < self.distances[node];
        if is_better {
            (self.distances[node], self.parents[node]) = (distance, parent as u32);
        }
        is_better
    }
}
