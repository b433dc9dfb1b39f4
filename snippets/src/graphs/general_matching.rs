//! A largest matching in any undirected graph, by Edmonds's blossoms.
//!
//! From each free node grows a tree of paths whose edges are by turns outside and inside the
//! matching. An odd cycle in it, a blossom, counts as one node; Gabow's labels remember the way
//! through. Loops and parallel edges are allowed. On a bipartite graph, `matching` is quicker.
//!
//! - Also called: blossom algorithm, Edmonds, Gabow, non-bipartite matching, Gallai–Edmonds
//! - Cost: O(nodes × edges × log nodes) at worst, and far less in practice
//! - Verified by: lc-general-matching
//!
//! ```
//! use snippets::general_matching::GeneralMatching;
//!
//! let matching = GeneralMatching::new(5, [(0, 1), (1, 2), (2, 0), (2, 3)]);
//! assert_eq!(matching.pairs().collect::<Vec<_>>(), [(0, 1), (2, 3)]);
//! assert_eq!((matching.size(), matching.mate(3), matching.mate(4)), (2, Some(2), None));
//! assert!(matching.is_always_matched(0));
//! ```

use super::{edge_list::EdgeList, graph::Graph};
use std::mem::{replace, swap};

const NONE: usize = usize::MAX;

/// How a search has reached a node. From all but an unseen or odd one, an alternating path of even
/// length leads back to the root.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Label {
    Unseen,
    Odd,
    Root,
    /// The path goes to its mate, and on to this node.
    Through(usize),
    /// It was odd until this edge closed a blossom. The path goes round that, by way of the edge.
    Across(usize, usize),
}

/// A largest set of edges of which no two share a node.
#[derive(Clone, Debug)]
pub struct GeneralMatching {
    mates: Vec<usize>,
    /// A search that fails leaves its labels, since no later path can use its nodes.
    labels: Vec<Label>,
}

impl GeneralMatching {
    /// Matches `0..nodes` along two-way edges.
    #[track_caller]
    pub fn new<Form>(nodes: usize, edges: impl EdgeList<(usize, usize), Form>) -> Self {
        let graph = Graph::undirected(nodes, edges);
        let mut search = Search {
            mates: vec![NONE; nodes],
            labels: vec![Label::Unseen; nodes],
            bases: Vec::from_iter(0..nodes),
            marks: vec![(NONE, NONE); nodes],
            reached: Vec::new(),
            queue: Vec::new(),
        };
        for root in 0..nodes {
            if search.mates[root] == NONE && search.augment(&graph, root) {
                for &node in &search.reached {
                    (search.labels[node], search.bases[node]) = (Label::Unseen, node);
                }
            }
        }
        Self { mates: search.mates, labels: search.labels }
    }

    /// How many pairs there are, counted in O(nodes).
    pub fn size(&self) -> usize {
        self.pairs().count()
    }

    /// The pairs, each with its lesser node first, in the order of that.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.mates.iter().copied().enumerate().filter(|&(node, mate)| node < mate && mate != NONE)
    }

    /// The node that `node` is paired with.
    #[doc(alias("partner", "match"))]
    #[track_caller]
    pub fn mate(&self, node: usize) -> Option<usize> {
        assert!(node < self.mates.len(), "node {node} is not in 0..{}", self.mates.len());
        Some(self.mates[node]).filter(|&mate| mate != NONE)
    }

    /// Whether every largest matching pairs `node`.
    #[track_caller]
    pub fn is_always_matched(&self, node: usize) -> bool {
        self.mate(node).is_some() && matches!(self.labels[node], Label::Unseen | Label::Odd)
    }
}

struct Search {
    mates: Vec<usize>,
    labels: Vec<Label>,
    /// Disjoint sets, whose roots are the nodes of the blossoms that are nearest to the tree's root.
    bases: Vec<usize>,
    /// The root and the number of the last climb to pass each node.
    marks: Vec<(usize, usize)>,
    reached: Vec<usize>,
    /// The even nodes.
    queue: Vec<usize>,
}

impl Search {
    /// Looks for an alternating path from `root` to another free node, and flips it if there is one.
    fn augment(&mut self, graph: &Graph, root: usize) -> bool {
        self.reached.clear();
        self.queue.clear();
        self.reach(root, Label::Root);
        let mut done = 0;
        while let Some(&node) = self.queue.get(done) {
            for next in graph.neighbours(node) {
                match self.labels[next] {
                    Label::Odd => {}
                    Label::Unseen if self.mates[next] == NONE => {
                        self.mates[next] = node;
                        self.flip(node, next);
                        return true;
                    }
                    Label::Unseen => {
                        self.reach(next, Label::Odd);
                        self.reach(self.mates[next], Label::Through(node));
                    }
                    _ => self.shrink(node, next),
                }
            }
            done += 1;
        }
        false
    }

    fn reach(&mut self, node: usize, label: Label) {
        if replace(&mut self.labels[node], label) == Label::Unseen {
            self.reached.push(node);
        }
        if label != Label::Odd {
            self.queue.push(node);
        }
    }

    /// Makes one blossom of the cycle that an edge between two even nodes closes.
    fn shrink(&mut self, u: usize, v: usize) {
        let ends = [self.base(u), self.base(v)];
        if ends[0] == ends[1] {
            return;
        }
        let top = self.meeting(ends);
        for mut base in ends {
            while base != top {
                let odd = self.mates[base];
                self.reach(odd, Label::Across(u, v));
                (self.bases[base], self.bases[odd]) = (top, top);
                base = self.base_above(base);
            }
        }
    }

    /// The lowest base above two others. They climb in turn, so neither goes far past it.
    fn meeting(&mut self, [mut a, mut b]: [usize; 2]) -> usize {
        // Each blossom lengthens the queue, so no two climbs have the same mark.
        let mark = (self.queue[0], self.queue.len());
        loop {
            if a != NONE {
                if replace(&mut self.marks[a], mark) == mark {
                    return a;
                }
                a = self.base_above(a);
            }
            swap(&mut a, &mut b);
        }
    }

    fn base_above(&mut self, base: usize) -> usize {
        match self.labels[base] {
            Label::Through(above) => self.base(above),
            _ => NONE,
        }
    }

    fn base(&mut self, mut node: usize) -> usize {
        while self.bases[node] != node {
            self.bases[node] = self.bases[self.bases[node]];
            node = self.bases[node];
        }
        node
    }

    /// Gives `node` a new mate, and flips its path back to the root. A part of the path ends where
    /// it meets a pair that has been parted already.
    fn flip(&mut self, node: usize, mate: usize) {
        let mut due = vec![(node, mate)];
        while let Some((node, mate)) = due.pop() {
            let old = replace(&mut self.mates[node], mate);
            match self.labels[node] {
                Label::Through(above) if self.mates[old] == node => {
                    self.mates[old] = above;
                    due.push((above, old));
                }
                Label::Across(u, v) if self.mates[old] == node => due.extend([(v, u), (u, v)]),
                _ => {}
            }
        }
    }
}
