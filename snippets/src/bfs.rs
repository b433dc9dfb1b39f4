//! Breadth-first search from many sources over a neighbour closure, with distances and paths.
//!
//! Nodes are `0..nodes`. The closure gets a node and its depth, so moves may depend on time.
//!
//! - Cost: O(nodes + edges)
//! - Verified by: boj-15558, boj-20304
//!
//! ```
//! use snippets::bfs::Bfs;
//!
//! // From 1 to 10 by adding one or doubling.
//! let moves = |x: usize, _depth| [x + 1, 2 * x].into_iter().filter(|&next| next <= 10);
//! let search = Bfs::until(11, [1], moves, |x| x == 10);
//! assert_eq!(search.distance(10), Some(4));
//! assert_eq!(search.path_to(10), Some(vec![1, 2, 4, 5, 10]));
//! ```

use super::queue::Queue;

const UNSEEN: u32 = u32::MAX;

/// What a search found.
pub struct Bfs {
    distances: Vec<u32>,
    parents: Vec<u32>,
    depth: usize,
    goal: Option<usize>,
}

impl Bfs {
    /// Visits every node that `sources` lead to.
    pub fn explore<I: IntoIterator<Item = usize>>(
        nodes: usize,
        sources: impl IntoIterator<Item = usize>,
        neighbours: impl FnMut(usize, usize) -> I,
    ) -> Self {
        Self::until(nodes, sources, neighbours, |_| false)
    }

    /// Stops at the nearest node for which `is_goal` holds.
    pub fn until<I: IntoIterator<Item = usize>>(
        nodes: usize,
        sources: impl IntoIterator<Item = usize>,
        mut neighbours: impl FnMut(usize, usize) -> I,
        mut is_goal: impl FnMut(usize) -> bool,
    ) -> Self {
        assert!(nodes < UNSEEN as usize, "{nodes} nodes do not fit in 32 bits");
        let (distances, parents) = (vec![UNSEEN; nodes], vec![0; nodes]);
        let mut search = Self { distances, parents, depth: 0, goal: None };
        let mut queue = Queue::new();
        let mut meets_goal = |node: usize, parent: u32, depth: usize, queue: &mut Queue<u32>| {
            assert!(node < nodes, "node {node} is not in 0..{nodes}");
            if search.distances[node] != UNSEEN {
                return false;
            }
            (search.distances[node], search.parents[node]) = (depth as u32, parent);
            search.depth = depth;
            queue.push(node as u32);
            search.goal = is_goal(node).then_some(node);
            search.goal.is_some()
        };
        let mut found = sources.into_iter().any(|node| meets_goal(node, UNSEEN, 0, &mut queue));
        let mut depth = 0;
        while !found && queue.start_level() {
            while let (false, Some(node)) = (found, queue.pop_in_level()) {
                let mut next = neighbours(node as usize, depth).into_iter();
                found = next.any(|next| meets_goal(next, node, depth + 1, &mut queue));
            }
            depth += 1;
        }
        search
    }

    /// The goal that ended the search.
    pub fn goal(&self) -> Option<usize> {
        self.goal
    }

    /// The distance of the farthest node reached: the goal's, if there is one.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The fewest moves from a source to `node`, if the search reached it.
    pub fn distance(&self, node: usize) -> Option<usize> {
        (self.distances[node] != UNSEEN).then_some(self.distances[node] as usize)
    }

    /// A shortest path from a source to `node`, with both ends.
    pub fn path_to(&self, node: usize) -> Option<Vec<usize>> {
        let mut path = vec![node; self.distance(node)? + 1];
        for step in (1..path.len()).rev() {
            path[step - 1] = self.parents[path[step]] as usize;
        }
        Some(path)
    }
}
