//! The cut nodes of an undirected graph, and the blocks (biconnected components) that they join.
//!
//! Taking a cut node away splits its component. A block is a largest connected part that has no cut
//! node of its own: a lone node, a bridge with its ends, or nodes of which any two share a cycle.
//! Loops and parallel edges are allowed, and change nothing.
//!
//! - Also called: articulation points, cut vertices, biconnected components, BCC, block-cut tree
//! - Cost: O(nodes + edges)
//! - Verified by: lc-biconnected-components
//!
//! ```
//! use snippets::blocks::Blocks;
//!
//! let blocks = Blocks::new(4, [(0, 1), (1, 2), (2, 0), (2, 3)]);
//! assert_eq!((blocks.cut_nodes().collect::<Vec<_>>(), blocks.count()), (vec![2], 2));
//! assert_eq!((blocks.shared_block(2, 3), blocks.shared_block(0, 3)), (Some(1), None));
//! assert_eq!(blocks.members(1).collect::<Vec<_>>(), [2, 3]);
//! ```

use super::{edge_list::EdgeList, graph::Graph, lowlink::lowlinks};

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// The block of the edge to its parent in a depth-first forest; at a root, its first block.
    home: u32,
    block_count: u32,
}

/// The blocks of a graph. A cut node is in several, and any other node in one.
#[doc(alias("bicomps", "BiconnectedComponents"))]
#[derive(Clone, Debug)]
pub struct Blocks {
    nodes: Vec<Node>,
    /// Leads from each block to its nodes. The first is the highest in the forest, and the block is
    /// the home of all the others.
    members: Graph,
}

impl Blocks {
    /// Finds the blocks that two-way edges make.
    #[track_caller]
    pub fn new<Form>(nodes: usize, edges: impl EdgeList<(usize, usize), Form>) -> Self {
        let visits = lowlinks(&Graph::undirected(nodes, edges));
        let mut memberships = Vec::with_capacity(2 * nodes);
        let (mut nodes, mut count) = (vec![Node::default(); nodes], 0);
        for (rank, visit) in visits.iter().enumerate() {
            let home = match visit.parent() {
                // The subtree reaches above the parent, or is a root's first, whose block is open.
                Some(parent)
                    if visit.low() < parent
                        || parent + 1 == rank && visits[parent].parent().is_none() =>
                {
                    nodes[visits[parent].node()].home
                }
                parent => {
                    if let Some(top) = parent.map(|parent| visits[parent].node()) {
                        nodes[top].block_count += 1;
                        memberships.push((count, top as u32, ()));
                    }
                    count += 1;
                    count - 1
                }
            };
            nodes[visit.node()] = Node { home, block_count: 1 };
            memberships.push((home, visit.node() as u32, ()));
        }
        Self { nodes, members: Graph::build(count as usize, memberships, false) }
    }

    /// How many blocks there are.
    pub fn count(&self) -> usize {
        self.members.nodes()
    }

    /// The nodes of a block, in no promised order. Its `len()` is the block's size.
    #[track_caller]
    pub fn members(&self, block: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        assert!(block < self.count(), "block {block} is not in 0..{}", self.count());
        self.members.neighbours(block)
    }

    /// How many blocks hold `node`. Unless it is alone, its component has so many pieces without it.
    #[track_caller]
    pub fn count_at(&self, node: usize) -> usize {
        self.node(node).block_count as usize
    }

    /// Whether `node` is a cut node.
    #[track_caller]
    pub fn is_cut(&self, node: usize) -> bool {
        self.count_at(node) > 1
    }

    /// The cut nodes, ascending.
    #[doc(alias = "articulation_points")]
    pub fn cut_nodes(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.nodes.len()).filter(|&node| self.is_cut(node))
    }

    /// A block that holds both nodes; two different nodes share at most one. For the ends of an
    /// edge, it is the edge's block.
    #[track_caller]
    pub fn shared_block(&self, a: usize, b: usize) -> Option<usize> {
        let (home_a, home_b) = (self.node(a).home as usize, self.node(b).home as usize);
        let top = |block| self.members(block).next();
        if home_a == home_b || top(home_a) == Some(b) {
            return Some(home_a);
        }
        (top(home_b) == Some(a)).then_some(home_b)
    }

    /// The block-cut forest: each node is joined to its blocks, and block `b` is node `nodes + b`.
    pub fn forest(&self) -> Graph {
        let nodes = self.nodes.len();
        let edges = self.members.edge_list().map(|(block, node, ())| (nodes + block, node));
        Graph::undirected(nodes + self.count(), edges)
    }

    #[track_caller]
    fn node(&self, node: usize) -> Node {
        assert!(node < self.nodes.len(), "node {node} is not in 0..{}", self.nodes.len());
        self.nodes[node]
    }
}
