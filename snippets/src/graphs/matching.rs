//! A largest matching in a bipartite graph, and a smallest vertex cover.
//!
//! Karp and Sipser's greedy rule comes first, and is exact on forests. Hopcroft and Karp's phases
//! finish the job; each takes a shortest path to every free node it can, not just to the nearest.
//!
//! - Also called: Hopcroft–Karp, Hopcroft-Karp, maximum bipartite matching, König's theorem, independent set
//! - Cost: O((nodes + edges) √nodes)
//! - Verified by: lc-bipartitematching
//! - Trick: the greedy start saves 56% on lc-bipartitematching
//! - Trick: paths to every free node save 30% on a hard case of it, and nothing on a random one
//!
//! ```
//! use snippets::matching::Matching;
//!
//! let matching = Matching::new(3, 2, [(0, 0), (0, 1), (1, 0)]);
//! assert_eq!(matching.size(), 2);
//! assert_eq!(matching.pairs().collect::<Vec<_>>(), [(0, 1), (1, 0)]);
//! assert_eq!((matching.right_of(2), matching.left_of(0)), (None, Some(1)));
//! ```

use super::{edge_list::EdgeList, graph::Graph};
use std::mem::replace;

const NONE: u32 = u32::MAX;

/// A largest set of edges of which no two share a node.
#[doc(alias("hopcroftKarp", "BipartiteMatching"))]
#[derive(Clone, Debug)]
pub struct Matching {
    /// The right nodes are numbered after the left ones.
    lefts: usize,
    mates: Vec<u32>,
    /// For a left node: the fewest matched edges on an alternating path from a free left node.
    levels: Vec<u32>,
}

impl Matching {
    /// Matches `0..lefts` with `0..rights` along edges `(left, right)`.
    #[track_caller]
    pub fn new<Form>(
        lefts: usize,
        rights: usize,
        edges: impl EdgeList<(usize, usize), Form>,
    ) -> Self {
        let (nodes, edges) = (lefts.saturating_add(rights), edges.into_edges());
        assert!(nodes < NONE as usize, "{nodes} nodes do not fit in 32 bits");
        let mut list = Vec::with_capacity(edges.size_hint().0);
        for (a, b) in edges {
            assert!(a < lefts && b < rights, "edge ({a}, {b}) is not in {lefts} x {rights}");
            list.push((a as u32, (lefts + b) as u32, ()));
        }
        let graph = Graph::build(nodes, list, true);
        let mut matching = Self { lefts, mates: greedy(&graph, lefts), levels: vec![NONE; lefts] };
        while matching.augment(&graph) {}
        matching
    }

    /// How many pairs there are, counted in O(nodes).
    pub fn size(&self) -> usize {
        self.pairs().count()
    }

    /// The pairs `(left, right)`, by rising left node.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        (0..self.lefts).filter_map(|left| Some((left, self.right_of(left)?)))
    }

    /// The right node that `left` is paired with.
    #[track_caller]
    pub fn right_of(&self, left: usize) -> Option<usize> {
        assert!(left < self.lefts, "left node {left} is not in 0..{}", self.lefts);
        let mate = self.mates[left];
        (mate != NONE).then(|| mate as usize - self.lefts)
    }

    /// The left node that `right` is paired with.
    #[track_caller]
    pub fn left_of(&self, right: usize) -> Option<usize> {
        let rights = self.mates.len() - self.lefts;
        assert!(right < rights, "right node {right} is not in 0..{rights}");
        let mate = self.mates[self.lefts + right];
        (mate != NONE).then_some(mate as usize)
    }

    /// The fewest left and right nodes that touch every edge. The other nodes form a largest
    /// independent set.
    #[doc(alias = "cover")]
    pub fn vertex_cover(&self) -> (Vec<usize>, Vec<usize>) {
        let is_reached = |&(left, _): &(usize, usize)| self.levels[left] != NONE;
        let lefts = self.pairs().filter(|pair| !is_reached(pair)).map(|pair| pair.0);
        (lefts.collect(), self.pairs().filter(is_reached).map(|pair| pair.1).collect())
    }

    /// One phase, which tells whether the matching grew. Levels spread from the free left nodes,
    /// and paths are traced back from the free right ones, which meets few dead ends.
    fn augment(&mut self, graph: &Graph) -> bool {
        let Self { lefts, mates, levels } = self;
        let mut queue: Vec<_> = (0..*lefts).filter(|&left| mates[left] == NONE).collect();
        levels.fill(NONE);
        queue.iter().for_each(|&left| levels[left] = 0);
        let (mut seen, mut ends, mut done) = (vec![false; mates.len()], Vec::new(), 0);
        while let Some(&left) = queue.get(done) {
            for right in graph.neighbours(left) {
                if replace(&mut seen[right], true) {
                    continue;
                } else if mates[right] == NONE {
                    ends.push((right, levels[left]));
                } else {
                    levels[mates[right] as usize] = levels[left] + 1;
                    queue.push(mates[right] as usize);
                }
            }
            done += 1;
        }
        let mut path = Vec::new();
        for &(end, level) in &ends {
            path.push((end, graph.neighbours(end)));
            while let Some(depth) = path.len().checked_sub(1) {
                let level = level - depth as u32;
                let Some(mut left) = path[depth].1.find(|&left| levels[left] == level) else {
                    path.pop();
                    continue;
                };
                levels[left] = NONE;
                if level > 0 {
                    path.push((mates[left] as usize, graph.neighbours(mates[left] as usize)));
                    continue;
                }
                while let Some((right, _)) = path.pop() {
                    mates[left] = right as u32;
                    left = replace(&mut mates[right], left as u32) as usize;
                }
            }
        }
        !ends.is_empty()
    }
}

/// A node with one free neighbour loses nothing by taking it, so such nodes go first. A node's
/// `choices` are its edges to free nodes, or 0 once it is matched.
fn greedy(graph: &Graph, lefts: usize) -> Vec<u32> {
    let mut mates = vec![NONE; graph.nodes()];
    let mut choices: Vec<_> = (0..mates.len()).map(|v| graph.neighbours(v).len() as u32).collect();
    let mut urgent: Vec<_> = (0..mates.len()).filter(|&node| choices[node] == 1).collect();
    let mut others = 0..lefts;
    while let Some(node) = urgent.pop().or_else(|| others.next()) {
        if choices[node] == 0 {
            continue;
        }
        let free = graph.neighbours(node).filter(|&next| choices[next] > 0);
        let mate = free.min_by_key(|&next| choices[next]).unwrap();
        (mates[node], mates[mate]) = (mate as u32, node as u32);
        (choices[node], choices[mate]) = (0, 0);
        for next in graph.neighbours(node).chain(graph.neighbours(mate)) {
            choices[next] = choices[next].saturating_sub(1);
            if choices[next] == 1 {
                urgent.push(next);
            }
        }
    }
    mates
}
