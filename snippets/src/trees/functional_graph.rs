//! A graph where each node has one successor: its cycles, and the k-th successor for any k.
//!
//! Every walk runs down a tail into a cycle. A permutation is the case with no tails. To fold
//! values along a walk, see `doubling`.
//!
//! - Also called: successor graph, rho, permutation cycles, planets queries
//! - Cost: O(nodes) to build and in memory; O(log nodes) a query, whatever k is
//! - Verified by: tests only
//!
//! ```
//! use snippets::functional_graph::FunctionalGraph;
//!
//! let graph = FunctionalGraph::new([1, 2, 3, 1, 4]);
//! assert_eq!(graph.jump(0, 1_000_000_000_000_000_000), 1);
//! assert_eq!(graph.cycles(), [vec![1, 2, 3], vec![4]]);
//! assert_eq!((graph.tail(0), graph.entry(0), graph.cycle_of(4)), (1, 1, 1));
//! assert_eq!((graph.distance(3, 2), graph.distance(3, 0)), (Some(2), None));
//! ```

use super::hld::Hld;

/// Where a node's walk first meets a cycle: which cycle, and the index in it.
#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    cycle: u32,
    index: u32,
}

/// A function from `0..nodes` to itself.
#[derive(Clone, Debug)]
pub struct FunctionalGraph {
    cycles: Vec<Vec<usize>>,
    entries: Vec<Entry>,
    /// The tails as one tree, in which the nodes of all cycles hang from an extra root.
    tails: Hld,
}

impl FunctionalGraph {
    /// The graph in which `node` leads to `next[node]`.
    #[track_caller]
    pub fn new(next: impl AsRef<[usize]>) -> Self {
        let next = next.as_ref();
        let nodes = next.len();
        for &node in next {
            assert!(node < nodes, "node {node} is not in 0..{nodes}");
        }
        let cycles = find_cycles(next);
        let (mut parents, mut entries) = (next.to_vec(), vec![Entry::default(); nodes]);
        for (members, cycle) in cycles.iter().zip(0..) {
            for (&node, index) in members.iter().zip(0..) {
                (parents[node], entries[node]) = (nodes, Entry { cycle, index });
            }
        }
        let tails = Hld::new(nodes + 1, nodes, parents.into_iter().enumerate());
        for node in tails.order().filter(|&node| tails.depth(node) > 1) {
            entries[node] = entries[next[node]];
        }
        Self { cycles, entries, tails }
    }

    /// How many nodes there are.
    pub fn nodes(&self) -> usize {
        self.entries.len()
    }

    /// The nodes of each cycle, in the order of a walk round it.
    pub fn cycles(&self) -> &[Vec<usize>] {
        &self.cycles
    }

    /// The index in [`cycles`](Self::cycles) of the one that `node` leads to: its component.
    #[track_caller]
    pub fn cycle_of(&self, node: usize) -> usize {
        self.entries[self.checked(node)].cycle as usize
    }

    /// The first node of a cycle on the walk from `node`.
    #[track_caller]
    pub fn entry(&self, node: usize) -> usize {
        self.cycles[self.cycle_of(node)][self.entries[node].index as usize]
    }

    /// How many steps lead from `node` to its cycle: 0 if it is on it.
    #[track_caller]
    pub fn tail(&self, node: usize) -> usize {
        self.tails.depth(self.checked(node)) - 1
    }

    /// The nodes that are on no cycle, each after its successor. Backwards, it suits a tree DP.
    pub fn tail_order(&self) -> impl DoubleEndedIterator<Item = usize> + '_ {
        self.tails.order().filter(|&node| self.tails.depth(node) > 1)
    }

    /// The node that is `steps` steps after `node`.
    #[track_caller]
    pub fn jump(&self, node: usize, steps: usize) -> usize {
        let Some(on_cycle) = steps.checked_sub(self.tail(node)) else {
            return self.tails.ancestor(node, steps).unwrap();
        };
        let cycle = &self.cycles[self.cycle_of(node)];
        cycle[(self.entries[node].index as usize + on_cycle % cycle.len()) % cycle.len()]
    }

    /// The fewest steps that lead from `from` to `to`, if any do.
    #[track_caller]
    pub fn distance(&self, from: usize, to: usize) -> Option<usize> {
        if self.cycle_of(from) != self.cycle_of(to) {
            None
        } else if self.tail(to) > 0 {
            self.tails.is_ancestor(to, from).then(|| self.tail(from) - self.tail(to))
        } else {
            let len = self.cycles[self.cycle_of(to)].len();
            let [start, end] = [from, to].map(|node| self.entries[node].index as usize);
            Some(self.tail(from) + (end + len - start) % len)
        }
    }

    #[track_caller]
    fn checked(&self, node: usize) -> usize {
        assert!(node < self.nodes(), "node {node} is not in 0..{}", self.nodes());
        node
    }
}

/// Walks from each node until it meets a trail. If the trail is its own, it has closed a cycle.
fn find_cycles(next: &[usize]) -> Vec<Vec<usize>> {
    let (mut cycles, mut seen, mut trail) = (Vec::new(), vec![false; next.len()], Vec::new());
    for mut node in 0..next.len() {
        trail.clear();
        while !std::mem::replace(&mut seen[node], true) {
            trail.push(node);
            node = next[node];
        }
        if let Some(start) = trail.iter().position(|&passed| passed == node) {
            cycles.push(trail[start..].to_vec());
        }
    }
    cycles
}
