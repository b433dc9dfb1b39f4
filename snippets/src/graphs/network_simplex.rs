//! The network simplex method: makes a flow the cheapest by filling cycles of negative cost.
//!
//! It keeps a forest whose arcs lead to the parents, have room, and cost nothing at the nodes'
//! potentials. Any other arc with room and a negative cost then enters the forest, and another
//! leaves. Letting the last full arc of the cycle leave keeps it from going round in circles
//! (Cunningham's strongly feasible trees).

const NONE: usize = usize::MAX;

/// One direction of an edge. Arcs `2e` and `2e + 1` are twins, and each carries the other's room.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arc {
    pub(super) to: u32,
    pub(super) room: i64,
    pub(super) cost: i64,
}

#[derive(Clone, Copy)]
struct Node {
    parent: usize,
    /// The arc to its parent.
    arc: usize,
    depth: usize,
    first_child: usize,
    previous_sibling: usize,
    next_sibling: usize,
}

struct Forest<'a> {
    arcs: &'a mut [Arc],
    nodes: Vec<Node>,
    potentials: Vec<i64>,
    stack: Vec<usize>,
}

/// Moves flow round cycles, and returns potentials at which no arc with room has a negative cost.
pub(super) fn cancel_cycles(nodes: usize, arcs: &mut [Arc]) -> Vec<i64> {
    let root = Node {
        parent: NONE,
        arc: NONE,
        depth: 0,
        first_child: NONE,
        previous_sibling: NONE,
        next_sibling: NONE,
    };
    let count = arcs.len();
    let mut forest =
        Forest { arcs, nodes: vec![root; nodes], potentials: vec![0; nodes], stack: Vec::new() };
    // The best arc of each block enters, until a whole round of blocks has none.
    let block = (count as f64).sqrt() as usize + 1;
    let (mut start, mut passed) = (0, 0);
    while passed < count {
        let end = count.min(start + block);
        let (mut best, mut least) = (NONE, 0);
        for arc in start..end {
            let cost = if forest.arcs[arc].room > 0 { forest.reduced_cost(arc) } else { 0 };
            if cost < least {
                (best, least) = (arc, cost);
            }
        }
        passed += end - start;
        if best != NONE {
            forest.pivot(best);
            passed = 0;
        }
        start = end % count;
    }
    forest.potentials
}

impl Forest<'_> {
    fn ends(&self, arc: usize) -> (usize, usize) {
        (self.arcs[arc ^ 1].to as usize, self.arcs[arc].to as usize)
    }

    fn reduced_cost(&self, arc: usize) -> i64 {
        let (from, to) = self.ends(arc);
        self.arcs[arc].cost + self.potentials[from] - self.potentials[to]
    }

    /// Fills the cycle that runs down the forest, along `entering`, and up again.
    fn pivot(&mut self, entering: usize) {
        let (from, to) = self.ends(entering);
        // On the way down and on the way up: the least room, and the node below its last arc.
        let (mut down, mut up) = ((i64::MAX, NONE), (i64::MAX, NONE));
        let (mut before, mut after) = (from, to);
        while before != after {
            if self.nodes[before].depth < self.nodes[after].depth {
                let Node { parent, arc, .. } = self.nodes[after];
                if self.arcs[arc].room <= up.0 {
                    up = (self.arcs[arc].room, after);
                }
                after = parent;
            } else {
                // Between two trees there is no cycle, as if an arc with no room led to the root.
                let Node { parent, arc, .. } = self.nodes[before];
                let room = if parent == NONE { 0 } else { self.arcs[arc ^ 1].room };
                if room < down.0 {
                    down = (room, before);
                }
                if down.0 == 0 {
                    return self.rehang(entering, down.1);
                }
                before = parent;
            }
        }
        let amount = self.arcs[entering].room.min(down.0).min(up.0);
        self.send(entering, amount);
        for (mut node, against) in [(from, 1), (to, 0)] {
            while node != before {
                self.send(self.nodes[node].arc ^ against, amount);
                node = self.nodes[node].parent;
            }
        }
        if up.0 == amount && up.1 != NONE {
            self.rehang(entering ^ 1, up.1);
        } else if self.arcs[entering].room > 0 {
            self.rehang(entering, down.1);
        }
    }

    fn send(&mut self, arc: usize, amount: i64) {
        self.arcs[arc].room -= amount;
        self.arcs[arc ^ 1].room += amount;
    }

    /// Takes the subtree of `top` from its parent, and hangs it by `arc`, which leads out of it.
    fn rehang(&mut self, mut arc: usize, top: usize) {
        let (new_top, mut above) = self.ends(arc);
        let (shift, mut node) = (self.reduced_cost(arc), new_top);
        while above != top {
            let old = self.nodes[node];
            self.set_parent(node, above, arc);
            (above, node, arc) = (node, old.parent, old.arc ^ 1);
        }
        self.stack.push(new_top);
        while let Some(node) = self.stack.pop() {
            self.nodes[node].depth = self.nodes[self.nodes[node].parent].depth + 1;
            self.potentials[node] -= shift;
            let mut child = self.nodes[node].first_child;
            while child != NONE {
                self.stack.push(child);
                child = self.nodes[child].next_sibling;
            }
        }
    }

    fn set_parent(&mut self, node: usize, parent: usize, arc: usize) {
        let old = self.nodes[node];
        if old.next_sibling != NONE {
            self.nodes[old.next_sibling].previous_sibling = old.previous_sibling;
        }
        if old.previous_sibling != NONE {
            self.nodes[old.previous_sibling].next_sibling = old.next_sibling;
        } else if old.parent != NONE {
            self.nodes[old.parent].first_child = old.next_sibling;
        }
        let next_sibling = std::mem::replace(&mut self.nodes[parent].first_child, node);
        if next_sibling != NONE {
            self.nodes[next_sibling].previous_sibling = node;
        }
        self.nodes[node] = Node { parent, arc, previous_sibling: NONE, next_sibling, ..old };
    }
}
