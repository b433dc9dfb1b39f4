//! A forest whose edges come and go: link, cut, find roots, and fold the values on a path, in order.
//!
//! Each tree is cut into downward paths, and each path is a splay tree, ordered by depth.
//! `combine(first, second)` must be associative, and need not be commutative. Values are on nodes;
//! for an edge's value, put an extra node in its middle. Only `link`, `cut` and `make_root` change
//! which nodes are roots.
//!
//! - Also called: link/cut tree, LCT, dynamic tree, dynamic forest, Sleator–Tarjan
//! - Cost: amortised O(log nodes) an operation; 3 values and 16 bytes a node
//! - Verified by: lc-dynamic-tree-vertex-set-path-composite
//!
//! ```
//! use snippets::link_cut_tree::LinkCutTree;
//!
//! let letters = ["a", "b", "c", "d"].map(String::from).to_vec();
//! let mut forest = LinkCutTree::with_values(letters, String::new(), |a, b| a + &b);
//! for (child, parent) in [(1, 0), (2, 1), (3, 1)] {
//!     forest.link(child, parent);
//! }
//! assert_eq!((forest.fold(2, 3), forest.lca(2, 3)), (Some("cbd".into()), Some(1)));
//! forest.cut(0, 1);
//! assert_eq!((forest.fold(0, 2), forest.root(2)), (None, 1));
//! forest.link(3, 0);
//! forest.set(3, "x".into());
//! assert_eq!(forest.fold(0, 2), Some("axbc".into()));
//! ```

/// Node `v` is kept in slot `v + 1`. This slot stands for no node, and folds to the identity.
const NONE: usize = 0;

/// The sides of a splay tree: towards the root of the forest's tree, and away from it.
const ABOVE: usize = 0;
const BELOW: usize = 1;

#[derive(Clone, Debug)]
struct Slot<T> {
    children: [u32; 2],
    /// In its splay tree or, at the top of that, the node that the whole path hangs from.
    parent: u32,
    /// Whether both children are still to be reversed.
    is_reversed: bool,
    value: T,
    /// The folds of its splay subtree, starting from each side.
    folds: [T; 2],
}

/// A forest of rooted trees on `0..nodes`. Even a query rearranges it, and so takes `&mut self`.
#[doc(alias = "LinkCut")]
#[derive(Clone, Debug)]
pub struct LinkCutTree<T = (), F = fn(T, T) -> T> {
    slots: Vec<Slot<T>>,
    combine: F,
}

impl LinkCutTree {
    /// A forest with no edges yet, and no values.
    #[track_caller]
    pub fn new(nodes: usize) -> Self {
        Self::with_values(vec![(); nodes], (), |(), ()| ())
    }
}

impl<T: Clone, F: Fn(T, T) -> T> LinkCutTree<T, F> {
    /// A forest with no edges yet, and a node for each of `values`. Combining with `identity`, on
    /// either side, changes nothing.
    #[track_caller]
    pub fn with_values(values: Vec<T>, identity: T, combine: F) -> Self {
        assert!(values.len() < u32::MAX as usize, "{} nodes do not fit in 32 bits", values.len());
        let lone = |value: T| {
            let folds = [value.clone(), value.clone()];
            Slot { children: [0; 2], parent: 0, is_reversed: false, value, folds }
        };
        Self { slots: [identity].into_iter().chain(values).map(lone).collect(), combine }
    }

    /// How many nodes there are.
    pub fn nodes(&self) -> usize {
        self.slots.len() - 1
    }

    /// Adds an edge, unless its ends are in one tree already, and tells whether it did. The tree of
    /// `child` is hung from `child`, and that from `parent`.
    #[doc(alias("add_edge", "join"))]
    #[track_caller]
    pub fn link(&mut self, child: usize, parent: usize) -> bool {
        let (child, parent) = (self.slot(child), self.slot(parent));
        let are_apart = self.meeting(child, parent).is_none();
        if are_apart {
            self.reverse(child);
            self.slots[child].parent = parent as u32;
        }
        are_apart
    }

    /// Removes the edge between `u` and `v`, and tells whether there was one. Its lower end becomes
    /// a root.
    #[doc(alias = "remove_edge")]
    #[track_caller]
    pub fn cut(&mut self, u: usize, v: usize) -> bool {
        let (u, v) = (self.slot(u), self.slot(v));
        self.expose(u);
        self.splay(v);
        // Either a path that starts with `v` hangs from `u`, or the exposed one ends with `v`, `u`.
        if self.parent_of(v) == u && self.child(v, ABOVE) == NONE {
            self.slots[v].parent = NONE as u32;
        } else if self.child(v, BELOW) == u && self.slots[u].children == [NONE as u32; 2] {
            (self.slots[v].children[BELOW], self.slots[u].parent) = (NONE as u32, NONE as u32);
            self.refold(v);
        } else {
            return false;
        }
        true
    }

    /// Hangs the tree of `node` from `node`.
    #[doc(alias("evert", "reroot"))]
    #[track_caller]
    pub fn make_root(&mut self, node: usize) {
        let slot = self.slot(node);
        self.expose(slot);
        self.reverse(slot);
    }

    /// The root of the tree of `node`.
    #[doc(alias = "find_root")]
    #[track_caller]
    pub fn root(&mut self, node: usize) -> usize {
        let slot = self.slot(node);
        self.expose(slot);
        self.outermost(slot, ABOVE) - 1
    }

    /// The node above `node`, unless that is a root.
    #[track_caller]
    pub fn parent(&mut self, node: usize) -> Option<usize> {
        let slot = self.slot(node);
        self.expose(slot);
        let above = self.child(slot, ABOVE);
        (above != NONE).then(|| self.outermost(above, BELOW) - 1)
    }

    /// Whether `u` and `v` are in one tree.
    #[doc(alias("connected", "is_connected"))]
    #[track_caller]
    pub fn same(&mut self, u: usize, v: usize) -> bool {
        self.lca(u, v).is_some()
    }

    /// The deepest node that has both `u` and `v` in its subtree, if they are in one tree.
    #[track_caller]
    pub fn lca(&mut self, u: usize, v: usize) -> Option<usize> {
        Some(self.meeting(self.slot(u), self.slot(v))? - 1)
    }

    /// The value of `node`. O(1).
    #[track_caller]
    pub fn get(&self, node: usize) -> T {
        self.slots[self.slot(node)].value.clone()
    }

    /// Replaces the value of `node`.
    #[doc(alias = "update")]
    #[track_caller]
    pub fn set(&mut self, node: usize, value: T) {
        let slot = self.slot(node);
        self.lift(slot);
        self.slots[slot].value = value;
        self.refold(slot);
    }

    /// The values of the nodes on the path, combined in order from `from` through `to`, if they are
    /// in one tree.
    #[doc(alias("prod", "query", "path_query"))]
    #[track_caller]
    pub fn fold(&mut self, from: usize, to: usize) -> Option<T> {
        let (from, to) = (self.slot(from), self.slot(to));
        let meeting = self.meeting(from, to)?;
        // The way down to `to` is what lies below the meeting. The way up is a path of its own.
        self.splay(meeting);
        let down = self.slots[self.child(meeting, BELOW)].folds[ABOVE].clone();
        let down = (self.combine)(self.slots[meeting].value.clone(), down);
        if from == meeting {
            return Some(down);
        }
        self.splay(from);
        Some((self.combine)(self.slots[from].folds[BELOW].clone(), down))
    }

    /// Exposes `u` and then `v`, and returns their lowest common ancestor.
    fn meeting(&mut self, u: usize, v: usize) -> Option<usize> {
        self.expose(u);
        let meeting = self.expose(v);
        (u == v || self.parent_of(u) != NONE).then_some(meeting)
    }

    /// Makes the way from the root to `slot` one path, with `slot` at the top of its splay tree.
    /// Returns where that way left the root's old path.
    fn expose(&mut self, slot: usize) -> usize {
        let (mut below, mut above) = (NONE, slot);
        while above != NONE {
            self.lift(above);
            self.slots[above].children[BELOW] = below as u32;
            (below, above) = (above, self.parent_of(above));
        }
        // This passes every node that was lifted, and renews its folds.
        self.splay(slot);
        below
    }

    /// Splays and returns the last node towards `side` in the splay subtree of `slot`.
    fn outermost(&mut self, mut slot: usize, side: usize) -> usize {
        while self.child(slot, side) != NONE {
            self.push_down(slot);
            slot = self.child(slot, side);
        }
        self.splay(slot);
        slot
    }

    fn splay(&mut self, slot: usize) {
        self.lift(slot);
        self.refold(slot);
    }

    /// Brings `slot` to the top of its splay tree, and leaves its own folds to be renewed. A reversal
    /// that waits higher up does no harm, since it turns a subtree of any shape.
    fn lift(&mut self, slot: usize) {
        self.push_down(slot);
        while !self.is_top(slot) {
            let parent = self.parent_of(slot);
            let has_grandparent = !self.is_top(parent);
            if has_grandparent {
                self.push_down(self.parent_of(parent));
            }
            self.push_down(parent);
            self.push_down(slot);
            if has_grandparent {
                self.rotate(if self.side(slot) == self.side(parent) { parent } else { slot });
            }
            self.rotate(slot);
        }
    }

    /// Puts `slot` above its parent, whose folds it renews.
    fn rotate(&mut self, slot: usize) {
        let (parent, side) = (self.parent_of(slot), self.side(slot));
        let (grandparent, inner) = (self.parent_of(parent), self.child(slot, 1 - side));
        for child in &mut self.slots[grandparent].children {
            *child = if *child as usize == parent { slot as u32 } else { *child };
        }
        self.slots[slot].parent = grandparent as u32;
        (self.slots[slot].children[1 - side], self.slots[parent].parent) =
            (parent as u32, slot as u32);
        (self.slots[parent].children[side], self.slots[inner].parent) =
            (inner as u32, parent as u32);
        self.refold(parent);
    }

    #[inline(always)]
    fn refold(&mut self, slot: usize) {
        let Slot { children, value, .. } = &self.slots[slot];
        let fold_from = |side: usize| {
            let fold = |child: usize| self.slots[children[child] as usize].folds[side].clone();
            (self.combine)((self.combine)(fold(side), value.clone()), fold(1 - side))
        };
        self.slots[slot].folds = [fold_from(ABOVE), fold_from(BELOW)];
    }

    fn reverse(&mut self, slot: usize) {
        let slot = &mut self.slots[slot];
        slot.children.swap(ABOVE, BELOW);
        slot.folds.swap(ABOVE, BELOW);
        slot.is_reversed ^= true;
    }

    #[inline(always)]
    fn push_down(&mut self, slot: usize) {
        if std::mem::take(&mut self.slots[slot].is_reversed) {
            self.reverse(self.child(slot, ABOVE));
            self.reverse(self.child(slot, BELOW));
        }
    }

    fn is_top(&self, slot: usize) -> bool {
        !self.slots[self.parent_of(slot)].children.contains(&(slot as u32))
    }

    fn side(&self, slot: usize) -> usize {
        usize::from(self.child(self.parent_of(slot), BELOW) == slot)
    }

    fn parent_of(&self, slot: usize) -> usize {
        self.slots[slot].parent as usize
    }

    fn child(&self, slot: usize, side: usize) -> usize {
        self.slots[slot].children[side] as usize
    }

    #[track_caller]
    fn slot(&self, node: usize) -> usize {
        assert!(node < self.nodes(), "node {node} is not in 0..{}", self.nodes());
        node + 1
    }
}
