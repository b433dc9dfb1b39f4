//! Values on a tree's nodes or edges: set one, fold those along a path, in order.
//!
//! `combine(first, second)` must be associative, and need not be commutative. Each heavy chain has
//! a segment tree of its own, folded both ways, so a short chain costs little.
//!
//! - Also called: HLD with a segment tree, path query, path maximum, path sum
//! - Cost: O(nodes) to build, O(log nodes) to set, O(log² nodes) to fold; 4 values a node
//! - Verified by: lc-vertex-set-path-composite
//! - Trick: a tree for each chain saves 22% to 37% on lc-vertex-set-path-composite
//!
//! ```
//! use snippets::{hld::Hld, path_fold::PathFold};
//!
//! let tree = Hld::new(4, 0, [(0, 1), (1, 2), (0, 3)]);
//! let letters = ["a", "b", "c", "d"].map(String::from).to_vec();
//! let mut words = PathFold::new(&tree, letters, String::new(), |a, b| a + &b);
//! words.set(3, "x".into());
//! assert_eq!((words.fold(2, 3), words.fold(3, 1)), ("cbax".into(), "xab".into()));
//!
//! let roads = Hld::weighted(3, 0, [(0, 1, 4), (2, 0, 9)]);
//! let lengths = (0..3).map(|node| roads.weight(node).unwrap_or(0)).collect();
//! let mut longest = PathFold::new(&roads, lengths, 0, u32::max);
//! longest.set(roads.lower_end(2, 0), 1);
//! assert_eq!(longest.fold_edges(1, 2), 4);
//! ```

use super::hld::Hld;

/// The fold of some consecutive nodes of a chain, in each direction.
#[derive(Clone, Debug)]
struct Block<T> {
    down: T,
    up: T,
}

/// A value for each node of a tree. An edge's value is that of its lower end.
#[derive(Clone, Debug)]
pub struct PathFold<'a, T, F = fn(T, T) -> T, W = ()> {
    tree: &'a Hld<W>,
    /// A block has a power of two of nodes, and starts at a multiple of that from its chain's top.
    blocks: Vec<Block<T>>,
    /// By position: where the chain ends.
    chain_ends: Vec<u32>,
    identity: T,
    combine: F,
}

impl<'a, T: Clone, F: Fn(T, T) -> T, W: Copy> PathFold<'a, T, F, W> {
    /// Takes `values` by node. Combining with `identity`, on either side, changes nothing.
    #[track_caller]
    pub fn new(tree: &'a Hld<W>, values: Vec<T>, identity: T, combine: F) -> Self {
        let nodes = tree.nodes();
        assert!(values.len() == nodes, "{} values cannot be those of {nodes} nodes", values.len());
        let blocks = vec![Block::of(identity.clone()); 2 * nodes];
        let mut folds = Self { tree, blocks, chain_ends: vec![0; nodes], identity, combine };
        let mut end = nodes;
        for (position, node) in tree.order().enumerate().rev() {
            let top = tree.chain_to(node).start;
            folds.chain_ends[position] = end as u32;
            folds.blocks[slot(position, 1)] = Block::of(values[node].clone());
            let mut len = 2;
            while (position - top) & (len - 1) == 0 && position + len <= end {
                folds.join_halves(position, len);
                len *= 2;
            }
            if position == top {
                end = top;
            }
        }
        folds
    }

    /// The value of `node`.
    #[track_caller]
    pub fn get(&self, node: usize) -> T {
        self.blocks[slot(self.tree.position(node), 1)].down.clone()
    }

    /// Replaces the value of `node`.
    #[doc(alias = "update")]
    #[track_caller]
    pub fn set(&mut self, node: usize, value: T) {
        let chain = self.tree.chain_to(node);
        let (top, position) = (chain.start, chain.end - 1);
        self.blocks[slot(position, 1)] = Block::of(value);
        let start = |len: usize| top + ((position - top) & !(len - 1));
        let (end, mut len) = (self.chain_ends[position] as usize, 2);
        while start(len) + len <= end {
            self.join_halves(start(len), len);
            len *= 2;
        }
    }

    /// The values of the nodes on the path, combined in order from `from` through `to`.
    #[doc(alias("prod", "query", "queryPath"))]
    #[track_caller]
    pub fn fold(&self, from: usize, to: usize) -> T {
        self.fold_path(from, to, true)
    }

    /// The values of the edges on the path, combined in order; the identity if `from` is `to`.
    #[track_caller]
    pub fn fold_edges(&self, from: usize, to: usize) -> T {
        self.fold_path(from, to, false)
    }

    #[track_caller]
    fn fold_path(&self, from: usize, to: usize, with_lca: bool) -> T {
        let (mut up, mut down) = (self.identity.clone(), self.identity.clone());
        self.tree.climb(from, to, with_lca, |top, mut range, upwards| {
            while !range.is_empty() {
                let len = 1 << (range.end - top).trailing_zeros().min(range.len().ilog2());
                range.end -= len;
                let block = &self.blocks[slot(range.end, len)];
                if upwards {
                    up = (self.combine)(up.clone(), block.up.clone());
                } else {
                    down = (self.combine)(block.down.clone(), down.clone());
                }
            }
        });
        (self.combine)(up, down)
    }

    fn join_halves(&mut self, start: usize, len: usize) {
        let half = |start| self.blocks[slot(start, len / 2)].clone();
        let (upper, lower) = (half(start), half(start + len / 2));
        self.blocks[slot(start, len)] = Block {
            down: (self.combine)(upper.down, lower.down),
            up: (self.combine)(lower.up, upper.up),
        };
    }
}

impl<T: Clone> Block<T> {
    fn of(value: T) -> Self {
        Self { down: value.clone(), up: value }
    }
}

/// Single nodes take the even slots, and a longer block takes the slot between its halves.
#[inline]
fn slot(start: usize, len: usize) -> usize {
    2 * start + len - 1
}
