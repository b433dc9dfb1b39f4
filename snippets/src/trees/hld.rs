//! Heavy-light decomposition: tree paths as a few ranges, k-th ancestors, and jumps along a path.
//!
//! Each node's largest child follows it in a [`RootedTree`]'s order, so a chain of such children is
//! a range of positions, and any path meets O(log n) chains. Keep each node's value at its
//! position in a Fenwick or segment tree, and each edge's at that of its lower end; then paths and
//! subtrees are ranges there. Where the order along a path matters, `path_fold` does the work.
//!
//! - Also called: HLD, heavy path, level ancestor, binary lifting, jump on tree, LCA
//! - Cost: O(nodes) to build, O(log nodes) a query; 36 bytes and a weight a node
//! - Verified by: lc-jump-on-tree, lc-vertex-set-path-composite
//!
//! ```
//! use snippets::{fenwick::Fenwick, hld::Hld};
//!
//! let tree = Hld::weighted(5, 0, [(0, 1, 3), (1, 2, 4), (1, 3, 5), (0, 4, 6)]);
//! assert_eq!((tree.ancestor(2, 2), tree.jump(2, 4, 3), tree.lca(2, 3)), (Some(0), Some(4), 1));
//! assert_eq!(tree.weighted_distance(2, 4), 13);
//!
//! let mut lengths = Fenwick::new(tree.order().map(|v| tree.weight(v).unwrap_or(0)).collect());
//! lengths.add(tree.position(tree.lower_end(0, 1)), 10);
//! let length: i64 = tree.edge_path(2, 4).map(|(range, _)| lengths.sum(range)).sum();
//! assert_eq!((length, lengths.sum(tree.subtree(1))), (23, 22));
//! ```

use super::{
    edge_list::EdgeList, root_distances::RootDistances, rooted_tree::RootedTree, weight::Weight,
};
use std::ops::{Deref, Range, Sub};
use std::sync::OnceLock;

/// A path has at most 31 light edges on the way up, and as many on the way down.
const MOST_RANGES: usize = 63;

/// Where a node is in its chain.
#[derive(Clone, Copy, Debug, Default)]
struct Place {
    position: u32,
    /// The position of the chain's highest node.
    top: u32,
    /// The node that the chain hangs from.
    hook: u32,
    depth: u32,
}

/// A tree cut into chains. It has all the methods of [`RootedTree`] too.
#[doc(alias("HLD", "HeavyLight"))]
#[derive(Clone, Debug)]
pub struct Hld<W = ()> {
    tree: RootedTree<W>,
    places: Vec<Place>,
    from_root: OnceLock<RootDistances<W>>,
}

impl Hld {
    /// Hangs the tree from `root`. Edges come in any order and direction.
    #[track_caller]
    pub fn new<Form>(
        nodes: usize,
        root: usize,
        edges: impl EdgeList<(usize, usize), Form>,
    ) -> Self {
        Self::from(RootedTree::new(nodes, root, edges))
    }

    /// How many edges lie between `u` and `v`. A tree with weights has to choose between
    /// [`edges_between`](Self::edges_between) and [`weighted_distance`](Self::weighted_distance).
    #[doc(alias = "dist")]
    #[track_caller]
    pub fn distance(&self, u: usize, v: usize) -> usize {
        self.edges_between(u, v)
    }
}

impl<W: Copy> Hld<W> {
    /// Like [`new`](Hld::new), for edges `(one end, other end, weight)`.
    #[track_caller]
    pub fn weighted<Form>(
        nodes: usize,
        root: usize,
        edges: impl EdgeList<(usize, usize, W), Form>,
    ) -> Self {
        Self::from(RootedTree::weighted(nodes, root, edges))
    }

    /// The deepest node that has both `u` and `v` in its subtree.
    #[track_caller]
    pub fn lca(&self, u: usize, v: usize) -> usize {
        self.node_at(self.meeting(u, v).position as usize)
    }

    /// How many edges lie between `u` and `v`, whatever their weights.
    #[track_caller]
    pub fn edges_between(&self, u: usize, v: usize) -> usize {
        let meeting = self.meeting(u, v).depth;
        (self.places[u].depth - meeting + (self.places[v].depth - meeting)) as usize
    }

    /// The sum of the weights between `u` and `v`. Every such sum must fit `W`. The first call
    /// takes O(nodes).
    #[track_caller]
    pub fn weighted_distance(&self, u: usize, v: usize) -> W
    where
        W: Weight + Sub<Output = W>,
    {
        let lca = self.lca(u, v);
        let edge = |node| Some((node, self.parent(node)?, self.weight(node)?));
        let measure = || RootDistances::new(self.nodes(), self.order().filter_map(edge));
        let from_root = self.from_root.get_or_init(measure);
        from_root.up(u, lca).plus(from_root.up(v, lca))
    }

    /// The node `steps` edges above `node`, unless that is past the root.
    #[doc(alias("kth_ancestor", "level_ancestor", "jmp"))]
    #[track_caller]
    pub fn ancestor(&self, node: usize, steps: usize) -> Option<usize> {
        let mut place = self.place(node);
        let depth = (place.depth as usize).checked_sub(steps)? as u32;
        while place.depth - depth > place.position - place.top {
            place = self.places[place.hook as usize];
        }
        Some(self.node_at((place.position - (place.depth - depth)) as usize))
    }

    /// The node `steps` edges along the path from `from` to `to`, unless that is past `to`.
    #[track_caller]
    pub fn jump(&self, from: usize, to: usize, steps: usize) -> Option<usize> {
        let meeting = self.meeting(from, to).depth;
        let [up, down] = [from, to].map(|end| (self.places[end].depth - meeting) as usize);
        let left = (up + down).checked_sub(steps)?;
        let (end, steps) = if steps <= up { (from, steps) } else { (to, left) };
        self.ancestor(end, steps)
    }

    /// The positions from the top of the chain of `node` down through `node`. O(1).
    #[track_caller]
    pub fn chain_to(&self, node: usize) -> Range<usize> {
        let Place { top, position, .. } = self.place(node);
        top as usize..position as usize + 1
    }

    /// The positions of the nodes on the path from `from` to `to`, in order, as `(range, upwards)`.
    /// Where it goes upwards, the path passes the range from its end to its start.
    #[track_caller]
    pub fn path(&self, from: usize, to: usize) -> impl Iterator<Item = (Range<usize>, bool)> {
        self.ranges(from, to, true)
    }

    /// [`path`](Self::path) for edges: the positions of their lower ends.
    #[track_caller]
    pub fn edge_path(&self, from: usize, to: usize) -> impl Iterator<Item = (Range<usize>, bool)> {
        self.ranges(from, to, false)
    }

    #[track_caller]
    fn ranges(
        &self,
        from: usize,
        to: usize,
        with_lca: bool,
    ) -> impl Iterator<Item = (Range<usize>, bool)> {
        // The way up fills from the front, and the way down, found backwards, from the back.
        let (mut ranges, mut up, mut down) = ([(0, 0); MOST_RANGES], 0, MOST_RANGES);
        self.climb(from, to, with_lca, |_, range, upwards| {
            down -= usize::from(!upwards);
            ranges[if upwards { up } else { down }] = (range.start as u32, range.end as u32);
            up += usize::from(upwards);
        });
        let range = move |index: usize| ranges[index].0 as usize..ranges[index].1 as usize;
        (0..up).chain(down..MOST_RANGES).map(move |index| (range(index), index < up))
    }

    /// Climbs from both ends until they meet, and calls `visit(top, range, upwards)` for each part
    /// of a chain that it passes. `top` is the position where that chain starts.
    #[track_caller]
    pub(super) fn climb(
        &self,
        from: usize,
        to: usize,
        with_lca: bool,
        mut visit: impl FnMut(usize, Range<usize>, bool),
    ) {
        let (mut from, mut to) = (self.place(from), self.place(to));
        while from.top != to.top {
            let upwards = from.top > to.top;
            let end = if upwards { &mut from } else { &mut to };
            visit(end.top as usize, end.top as usize..end.position as usize + 1, upwards);
            *end = self.places[end.hook as usize];
        }
        let start = from.position.min(to.position) as usize + usize::from(!with_lca);
        let end = from.position.max(to.position) as usize + 1;
        if start < end {
            visit(from.top as usize, start..end, from.position > to.position);
        }
    }

    /// The place of the lowest common ancestor.
    #[track_caller]
    fn meeting(&self, u: usize, v: usize) -> Place {
        let (mut u, mut v) = (self.place(u), self.place(v));
        while u.top != v.top {
            // The chain that starts later is not above the other node.
            if u.top > v.top {
                u = self.places[u.hook as usize];
            } else {
                v = self.places[v.hook as usize];
            }
        }
        if u.position < v.position {
            u
        } else {
            v
        }
    }

    #[track_caller]
    fn place(&self, node: usize) -> Place {
        assert!(node < self.places.len(), "node {node} is not in 0..{}", self.places.len());
        self.places[node]
    }
}

impl<W: Copy> From<RootedTree<W>> for Hld<W> {
    fn from(tree: RootedTree<W>) -> Self {
        let mut places = vec![Place::default(); tree.nodes()];
        let (mut previous, mut top, mut hook) = (tree.root(), 0, 0);
        for (node, position) in tree.order().zip(0..).skip(1) {
            let parent = tree.parent(node).unwrap();
            if parent != previous {
                (top, hook) = (position, parent as u32);
            }
            places[node] = Place { position, top, hook, depth: tree.depth(node) as u32 };
            previous = node;
        }
        Self { tree, places, from_root: OnceLock::new() }
    }
}

impl<W> Deref for Hld<W> {
    type Target = RootedTree<W>;

    fn deref(&self) -> &RootedTree<W> {
        &self.tree
    }
}
