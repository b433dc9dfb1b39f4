//! The dominator tree of a directed graph: which nodes every path from the root to a node must pass.
//!
//! Those are the node's dominators, and they are its ancestors in the tree, itself among them. Loops
//! and parallel edges are allowed. To ask the same of an edge, put an extra node in its middle.
//!
//! - Also called: Lengauer–Tarjan, Lengauer-Tarjan, immediate dominator, idom
//! - Cost: O((nodes + edges) log nodes) to build, O(1) a query
//! - Verified by: lc-dominatortree
//!
//! ```
//! use snippets::dominators::Dominators;
//!
//! let tree = Dominators::new(6, 0, [(0, 1), (0, 2), (1, 3), (2, 3), (3, 4), (5, 4)]);
//! assert_eq!([0, 3, 4, 5].map(|node| tree.parent(node)), [None, Some(0), Some(3), None]);
//! assert!(tree.dominates(3, 4) && !tree.dominates(1, 3) && !tree.is_reached(5));
//! assert_eq!(tree.size(3), 2);
//! ```

use super::{edge_list::EdgeList, graph::Graph};
use std::mem::replace;

const NONE: u32 = u32::MAX;

/// A node's parent, and its subtree as a range of the tree's preorder.
#[derive(Clone, Copy, Debug)]
struct Node {
    parent: u32,
    position: u32,
    size: u32,
}

/// The dominator tree on the nodes that the root reaches.
#[derive(Clone, Debug)]
pub struct Dominators {
    nodes: Vec<Node>,
    order: Vec<u32>,
}

impl Dominators {
    /// The dominators on the way from `root` along one-way edges `(from, to)`.
    #[track_caller]
    pub fn new<Form>(
        nodes: usize,
        root: usize,
        edges: impl EdgeList<(usize, usize), Form>,
    ) -> Self {
        assert!(root < nodes, "root {root} is not in 0..{nodes}");
        let (order, parents, entering) = search(&Graph::directed(nodes, edges), root);
        let dominators = immediate_dominators(parents, &entering);
        // A dominator has the lower rank. Positions are at first relative to its own.
        let mut spans = vec![(0, 1); order.len()];
        for (rank, &above) in dominators.iter().enumerate().skip(1).rev() {
            spans[rank].0 = spans[above as usize].1;
            spans[above as usize].1 += spans[rank].1;
        }
        let mut nodes = vec![Node { parent: NONE, position: NONE, size: 0 }; nodes];
        nodes[root] = Node { parent: NONE, position: 0, size: spans[0].1 };
        for (rank, &(offset, size)) in spans.iter().enumerate().skip(1) {
            let parent = order[dominators[rank] as usize];
            let position = nodes[parent as usize].position + offset;
            nodes[order[rank] as usize] = Node { parent, position, size };
        }
        Self { nodes, order }
    }

    /// The immediate dominator: the last one before `node` itself. The root has none, nor has a node
    /// that is not reached.
    #[doc(alias("idom", "immediate_dominator"))]
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        let parent = self.node(node).parent;
        (parent != NONE).then_some(parent as usize)
    }

    /// Whether a path leads from the root to `node`.
    #[track_caller]
    pub fn is_reached(&self, node: usize) -> bool {
        self.size(node) > 0
    }

    /// Whether `node` is reached, and only by paths that have `dominator` on them.
    #[track_caller]
    pub fn dominates(&self, dominator: usize, node: usize) -> bool {
        let Node { position, size, .. } = self.node(dominator);
        (position..position + size).contains(&self.node(node).position)
    }

    /// How many nodes `node` dominates: so many are no longer reached without it.
    #[track_caller]
    pub fn size(&self, node: usize) -> usize {
        self.node(node).size as usize
    }

    /// The nodes that are reached, each after its dominators. Backwards, it suits a tree DP.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + '_ {
        self.order.iter().map(|&node| node as usize)
    }

    #[track_caller]
    fn node(&self, node: usize) -> Node {
        assert!(node < self.nodes.len(), "node {node} is not in 0..{}", self.nodes.len());
        self.nodes[node]
    }
}

/// Ranks the nodes by a depth-first search. Returns the node of each rank and, in terms of ranks,
/// the parents in that search and the reversed graph.
fn search(graph: &Graph, root: usize) -> (Vec<u32>, Vec<u32>, Graph) {
    let mut ranks = vec![NONE; graph.nodes()];
    let (mut order, mut parents) = (vec![root as u32], vec![0]);
    let mut reversed = Vec::with_capacity(graph.edge_list().len());
    let mut path = vec![(0, graph.neighbours(root))];
    ranks[root] = 0;
    while let Some(&mut (rank, ref mut rest)) = path.last_mut() {
        let Some(next) = rest.next() else {
            path.pop();
            continue;
        };
        if ranks[next] == NONE {
            ranks[next] = order.len() as u32;
            order.push(next as u32);
            parents.push(rank);
            path.push((ranks[next], graph.neighbours(next)));
        }
        reversed.push((ranks[next], rank, ()));
    }
    let entering = Graph::build(order.len(), reversed, false);
    (order, parents, entering)
}

/// Lengauer and Tarjan's algorithm, on ranks. A node's semidominator is the lowest rank with a path
/// to it that passes only ranks above the node's.
fn immediate_dominators(parents: Vec<u32>, entering: &Graph) -> Vec<u32> {
    let count = parents.len();
    let least = Vec::from_iter((0..count as u32).map(|rank| (rank, rank)));
    let mut forest = Forest { ancestors: parents, least, path: Vec::new() };
    let (mut semidominators, mut dominators) = (vec![0; count], vec![0; count]);
    // For each rank, a linked list of those that it is the semidominator of.
    let (mut heads, mut links) = (vec![NONE; count], vec![NONE; count]);
    for rank in (0..count).rev() {
        let mut below = heads[rank];
        while below != NONE {
            let (semidominator, owner) = forest.least_above(below as usize, rank);
            dominators[below as usize] =
                if semidominator < rank as u32 { owner } else { rank as u32 };
            below = links[below as usize];
        }
        let offers = entering.neighbours(rank).map(|from| forest.least_above(from, rank).0);
        let semidominator = offers.min().unwrap_or(0);
        (semidominators[rank], forest.least[rank].0) = (semidominator, semidominator);
        links[rank] = replace(&mut heads[semidominator as usize], rank as u32);
    }
    // Where it is not the semidominator, what was noted is a node with the same dominator.
    for rank in 1..count {
        if dominators[rank] != semidominators[rank] {
            dominators[rank] = dominators[dominators[rank] as usize];
        }
    }
    dominators
}

/// The tree of the search, with paths compressed.
struct Forest {
    ancestors: Vec<u32>,
    /// The least semidominator from a rank up to just below its entry in `ancestors`, and whose it is.
    least: Vec<(u32, u32)>,
    path: Vec<usize>,
}

impl Forest {
    /// The least `(semidominator, owner)` among `rank` and its ancestors of higher rank than `floor`.
    fn least_above(&mut self, rank: usize, floor: usize) -> (u32, u32) {
        let mut top = rank;
        while self.ancestors[top] as usize > floor {
            self.path.push(top);
            top = self.ancestors[top] as usize;
        }
        while let Some(lower) = self.path.pop() {
            self.least[lower] = self.least[lower].min(self.least[top]);
            (self.ancestors[lower], top) = (self.ancestors[top], lower);
        }
        self.least[rank]
    }
}
