//! Maximum flow and minimum cut, by Dinic's algorithm.
//!
//! Flow stays in the network between calls, so one can add or change edges and push more.
//!
//! - Cost: O(nodes² × edges), and O(edges √edges) if all capacities are 1; far less in practice
//! - Verified by: tests only
//!
//! ```
//! use snippets::max_flow::MaxFlow;
//!
//! let mut network = MaxFlow::new(3);
//! let pipe = network.add_edge(0, 1, 5);
//! network.add_edge(1, 2, 3);
//! assert_eq!(network.flow_up_to(0, 2, 1), 1);
//! assert_eq!(network.flow(0, 2), 2);
//! assert_eq!(network.edge(pipe).flow, 3);
//! assert_eq!(network.min_cut(0), [true, true, false]);
//! ```

use std::ops::Range;

const UNSEEN: u32 = u32::MAX;

/// An edge and what it carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The node that it leaves.
    pub from: usize,
    /// The node that it enters.
    pub to: usize,
    /// The most that it can carry.
    pub capacity: i64,
    /// What it carries now.
    pub flow: i64,
}

/// A network on `0..nodes`. Loops and parallel edges are allowed.
#[derive(Clone)]
pub struct MaxFlow(Residual<()>);

impl MaxFlow {
    /// A network with no edge yet.
    pub fn new(nodes: usize) -> Self {
        Self(Residual::new(nodes))
    }

    /// Adds a one-way edge, and returns its number: 0 for the first, and so on.
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: i64) -> usize {
        self.0.add_edge(from, to, capacity, [(), ()])
    }

    /// The edge numbered `edge`.
    pub fn edge(&self, edge: usize) -> Edge {
        let [ahead, back] = self.0.slots(edge).map(|slot| self.0.arcs[slot]);
        let (from, to) = (back.to as usize, ahead.to as usize);
        Edge { from, to, capacity: ahead.room + back.room, flow: back.room }
    }

    /// All edges, in the order of their numbers.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = Edge> + '_ {
        (0..self.0.arcs.len() / 2).map(|edge| self.edge(edge))
    }

    /// Sets one edge's capacity and flow. Keeping its ends in balance is up to the caller.
    pub fn change_edge(&mut self, edge: usize, capacity: i64, flow: i64) {
        assert!((0..=capacity).contains(&flow), "flow {flow} is not in 0..={capacity}");
        let [ahead, back] = self.0.slots(edge);
        (self.0.arcs[ahead].room, self.0.arcs[back].room) = (capacity - flow, flow);
    }

    /// Pushes all that it can, up to `i64::MAX`, and returns the amount that this call added.
    pub fn flow(&mut self, source: usize, sink: usize) -> i64 {
        self.flow_up_to(source, sink, i64::MAX)
    }

    /// Like [`flow`](Self::flow), but adds at most `limit`.
    pub fn flow_up_to(&mut self, source: usize, sink: usize, limit: i64) -> i64 {
        self.0.prepare(source, sink, limit);
        self.0.push(source, sink, limit, |_, _| true)
    }

    /// For each node, whether more could flow to it from `source`. After a maximum flow, these
    /// nodes are the smallest source side of a minimum cut.
    pub fn min_cut(&mut self, source: usize) -> Vec<bool> {
        self.0.check(source);
        self.0.sort_arcs();
        let (mut reached, mut stack) = (vec![false; self.0.nodes()], vec![source]);
        reached[source] = true;
        while let Some(node) = stack.pop() {
            for arc in self.0.open_arcs(node) {
                if !std::mem::replace(&mut reached[arc.to as usize], true) {
                    stack.push(arc.to as usize);
                }
            }
        }
        reached
    }
}

/// One direction of an edge. What it carries is its twin's room.
#[derive(Clone, Copy)]
pub(super) struct Arc<C> {
    pub(super) to: u32,
    twin: u32,
    pub(super) room: i64,
    pub(super) cost: C,
}

/// A residual network, with or without costs.
#[derive(Clone)]
pub(super) struct Residual<C> {
    /// Sorted by the node that they leave, but for those added since `sort_arcs`.
    pub(super) arcs: Vec<Arc<C>>,
    starts: Vec<u32>,
    /// Where each edge's forward arc is.
    places: Vec<u32>,
}

impl<C: Copy> Residual<C> {
    pub(super) fn new(nodes: usize) -> Self {
        assert!(nodes < UNSEEN as usize, "{nodes} nodes do not fit in 32 bits");
        Self { arcs: Vec::new(), starts: vec![0; nodes + 1], places: Vec::new() }
    }

    pub(super) fn nodes(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn add_edge(&mut self, from: usize, to: usize, room: i64, costs: [C; 2]) -> usize {
        self.check(from.max(to));
        assert!(room >= 0, "capacity {room} is negative");
        let end = u32::try_from(self.arcs.len() + 2).expect("the edges do not fit in 31 bits");
        self.arcs.push(Arc { to: to as u32, twin: end - 1, room, cost: costs[0] });
        self.arcs.push(Arc { to: from as u32, twin: end - 2, room: 0, cost: costs[1] });
        self.places.push(end - 2);
        self.places.len() - 1
    }

    /// Where an edge's forward and backward arcs are.
    pub(super) fn slots(&self, edge: usize) -> [usize; 2] {
        assert!(edge < self.places.len(), "edge {edge} is not in 0..{}", self.places.len());
        let ahead = self.places[edge] as usize;
        [ahead, self.arcs[ahead].twin as usize]
    }

    pub(super) fn open_arcs(&self, node: usize) -> impl Iterator<Item = &Arc<C>> + '_ {
        self.arcs[self.span(node)].iter().filter(|arc| arc.room > 0)
    }

    pub(super) fn prepare(&mut self, source: usize, sink: usize, limit: i64) {
        self.check(source.max(sink));
        assert!(source != sink, "node {source} is both source and sink");
        assert!(limit >= 0, "limit {limit} is negative");
        self.sort_arcs();
    }

    /// Pushes up to `limit` along the arcs for which `allows(from, arc)` holds. It must hold for
    /// both arcs of an edge, or for neither.
    pub(super) fn push(
        &mut self,
        source: usize,
        sink: usize,
        limit: i64,
        allows: impl Fn(usize, &Arc<C>) -> bool,
    ) -> i64 {
        let mut left = limit;
        while left > 0 {
            let Some(levels) = self.levels(source, sink, &allows) else { break };
            let (mut cursors, mut path) = (self.starts.clone(), Vec::<usize>::new());
            while left > 0 {
                let node = path.last().map_or(source, |&slot| self.arcs[slot].to as usize);
                if node == sink {
                    left -= self.augment(&mut path, left);
                    continue;
                }
                let (rest, below) = (cursors[node] as usize..self.span(node).end, levels[node] - 1);
                let leads_on = |arc: &Arc<C>| {
                    levels[arc.to as usize] == below && arc.room > 0 && allows(node, arc)
                };
                if let Some(skipped) = self.arcs[rest.clone()].iter().position(leads_on) {
                    cursors[node] += skipped as u32;
                    path.push(rest.start + skipped);
                } else if let Some(slot) = path.pop() {
                    cursors[node] = rest.end as u32;
                    cursors[self.tail(slot)] += 1;
                } else {
                    break;
                }
            }
        }
        limit - left
    }

    /// Fills `path`, and cuts it back to just before its first full arc.
    fn augment(&mut self, path: &mut Vec<usize>, limit: i64) -> i64 {
        let amount = path.iter().fold(limit, |amount, &slot| amount.min(self.arcs[slot].room));
        for &slot in path.iter() {
            let twin = self.arcs[slot].twin as usize;
            self.arcs[slot].room -= amount;
            self.arcs[twin].room += amount;
        }
        path.truncate(path.iter().take_while(|&&slot| self.arcs[slot].room > 0).count());
        amount
    }

    /// Distances to the sink, as far out as the source, if that has a way there.
    fn levels(
        &self,
        source: usize,
        sink: usize,
        allows: impl Fn(usize, &Arc<C>) -> bool,
    ) -> Option<Vec<u32>> {
        let (mut levels, mut queue) = (vec![UNSEEN; self.nodes()], vec![sink as u32]);
        levels[sink] = 0;
        let mut done = 0;
        while levels[source] == UNSEEN {
            let node = *queue.get(done)? as usize;
            for arc in &self.arcs[self.span(node)] {
                let is_new = levels[arc.to as usize] == UNSEEN;
                if is_new && allows(node, arc) && self.arcs[arc.twin as usize].room > 0 {
                    levels[arc.to as usize] = levels[node] + 1;
                    queue.push(arc.to);
                }
            }
            done += 1;
        }
        Some(levels)
    }

    fn sort_arcs(&mut self) {
        if self.starts[self.nodes()] as usize == self.arcs.len() {
            return;
        }
        // As many arcs leave a node as enter it.
        self.starts.fill(0);
        self.arcs.iter().for_each(|arc| self.starts[arc.to as usize] += 1);
        (0..self.nodes()).for_each(|node| self.starts[node + 1] += self.starts[node]);
        let mut moved_to = vec![0; self.arcs.len()];
        for slot in (0..self.arcs.len()).rev() {
            let tail = self.tail(slot);
            self.starts[tail] -= 1;
            moved_to[slot] = self.starts[tail];
        }
        let mut sorted = self.arcs.clone();
        for (arc, &slot) in self.arcs.iter().zip(&moved_to) {
            sorted[slot as usize] = Arc { twin: moved_to[arc.twin as usize], ..*arc };
        }
        self.arcs = sorted;
        self.places.iter_mut().for_each(|slot| *slot = moved_to[*slot as usize]);
    }

    fn span(&self, node: usize) -> Range<usize> {
        self.starts[node] as usize..self.starts[node + 1] as usize
    }

    fn tail(&self, slot: usize) -> usize {
        self.arcs[self.arcs[slot].twin as usize].to as usize
    }

    fn check(&self, node: usize) {
        assert!(node < self.nodes(), "node {node} is not in 0..{}", self.nodes());
    }
}
