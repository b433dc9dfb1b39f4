//! Breadth-first search from many sources over a graph or a neighbour closure, with distances and paths.
//!
//! Nodes are `0..nodes`. The closure gets a node and its depth, so moves may depend on time.
//!
//! - Also called: BFS, multi-source BFS, unweighted shortest path
//! - Cost: O(nodes + edges)
//! - Verified by: boj-7576
//!
//! ```
//! use snippets::{bfs::Bfs, graph::Graph};
//!
//! // From 1 to 10 by adding one or doubling.
//! let moves = |x: usize, _depth| [x + 1, 2 * x].into_iter().filter(|&next| next <= 10);
//! let search = Bfs::until(11, [1], moves, |x| x == 10);
//! assert_eq!(search.distance(10), Some(4));
//! assert_eq!(search.path_to(10), Some(vec![1, 2, 4, 5, 10]));
//!
//! let friends = Graph::undirected(3, [(0, 1), (2, 1)]);
//! assert_eq!(Bfs::on(&friends, [0]).distance(2), Some(2));
//! ```

use super::{graph::Graph, queue::Queue};
use std::{iter::Map, slice::Iter};

const UNSEEN: u32 = u32::MAX;

type Distances<'a> = Map<Iter<'a, u32>, fn(&u32) -> Option<usize>>;

/// What a search found.
#[derive(Clone, Debug)]
pub struct Bfs {
    distances: Vec<u32>,
    parents: Vec<u32>,
    depth: usize,
    goal: Option<usize>,
}

impl Bfs {
    /// Visits every node that `sources` lead to.
    #[doc(alias("new", "run"))]
    #[track_caller]
    pub fn explore<I: IntoIterator<Item = usize>>(
        nodes: usize,
        sources: impl IntoIterator<Item = usize>,
        neighbours: impl FnMut(usize, usize) -> I,
    ) -> Self {
        Self::until(nodes, sources, neighbours, |_| false)
    }

    /// Stops at the nearest node for which `is_goal` holds.
    #[track_caller]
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
        for source in sources {
            if search.discover(source, source, 0) {
                if is_goal(source) {
                    return Self { goal: Some(source), ..search };
                }
                queue.push(source as u32);
            }
        }
        let mut depth = 0;
        while queue.start_level() {
            while let Some(node) = queue.pop_in_level() {
                for next in neighbours(node as usize, depth) {
                    if search.discover(next, node as usize, depth + 1) {
                        if is_goal(next) {
                            return Self { goal: Some(next), ..search };
                        }
                        queue.push(next as u32);
                    }
                }
            }
            depth += 1;
        }
        search
    }

    /// Like [`explore`](Self::explore), along the edges of `graph`. Weights are ignored.
    #[track_caller]
    pub fn on<W: Copy>(graph: &Graph<W>, sources: impl IntoIterator<Item = usize>) -> Self {
        Self::on_until(graph, sources, |_| false)
    }

    /// Like [`until`](Self::until), along the edges of `graph`.
    #[track_caller]
    pub fn on_until<W: Copy>(
        graph: &Graph<W>,
        sources: impl IntoIterator<Item = usize>,
        is_goal: impl FnMut(usize) -> bool,
    ) -> Self {
        Self::until(graph.nodes(), sources, |node, _| graph.neighbours(node), is_goal)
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
    #[doc(alias = "dist")]
    #[inline]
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

    /// A shortest path from a source to `node`, with both ends.
    #[doc(alias("path", "get_path", "restore_path"))]
    #[track_caller]
    pub fn path_to(&self, node: usize) -> Option<Vec<usize>> {
        let mut path = vec![node; self.distance(node)? + 1];
        for step in (1..path.len()).rev() {
            path[step - 1] = self.parents[path[step]] as usize;
        }
        Some(path)
    }

    /// Records the way to `node` if it is the first, and tells whether it is.
    #[inline(always)]
    #[track_caller]
    fn discover(&mut self, node: usize, parent: usize, depth: usize) -> bool {
        if self.distance(node).is_some() {
            return false;
        }
        self.distances[node] = depth as u32;
        self.parents[node] = parent as u32;
        self.depth = depth;
        true
    }
}
