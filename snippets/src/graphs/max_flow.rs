//! Maximum flow and minimum cut, by Dinic's algorithm and push–relabel.
//!
//! Flow stays in the network between calls, so one can add or change edges and push more.
//! A call adds no flow into its source, nor out of its sink.
//! Capacities are `i64`. For lower bounds, see `bounded_flow`.
//!
//! - Also called: Dinitz, network flow, min cut, maxflow
//! - Cost: O(nodes² × edges), and O(edges √edges) if all capacities are 1; far less in practice
//! - Verified by: lc-min-cost-b-flow
//! - Trick: finishing by push–relabel saves about 90% on a road of 40,000 towns, and 70% on a 200 × 200 grid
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

use super::dinic;
use super::residual::{Edges, Residual};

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
#[doc(alias("MfGraph", "mf_graph", "Dinic", "PushRelabel"))]
#[derive(Clone, Debug)]
pub struct MaxFlow(Residual<()>);

impl MaxFlow {
    /// A network with no edge yet.
    #[track_caller]
    pub fn new(nodes: usize) -> Self {
        Self(Residual::new(nodes))
    }

    /// Adds a one-way edge, and returns its number: 0 for the first, and so on.
    #[doc(alias = "addEdge")]
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: i64) -> usize {
        self.0.add_edge(from, to, capacity, [(), ()])
    }

    /// The edge numbered `edge`.
    #[doc(alias = "get_edge")]
    #[track_caller]
    pub fn edge(&self, edge: usize) -> Edge {
        let [ahead, back] = self.0.edge(edge);
        let (from, to) = (back.to as usize, ahead.to as usize);
        Edge { from, to, capacity: ahead.room + back.room, flow: back.room }
    }

    /// An iterator over all edges, in the order of their numbers.
    pub fn edges(&self) -> Edges<'_, Self, Edge> {
        Edges { network: self, numbers: 0..self.0.edge_count(), edge: Self::edge }
    }

    /// Sets one edge's capacity and flow. Keeping its ends in balance is up to the caller.
    #[track_caller]
    pub fn change_edge(&mut self, edge: usize, capacity: i64, flow: i64) {
        assert!((0..=capacity).contains(&flow), "flow {flow} is not in 0..={capacity}");
        self.0.set_rooms(edge, [capacity - flow, flow]);
    }

    /// Pushes all that it can, and returns the amount that this call added. Past `i64::MAX` it panics.
    #[doc(alias("max_flow", "maxflow", "calc"))]
    #[track_caller]
    pub fn flow(&mut self, source: usize, sink: usize) -> i64 {
        let amount = self.flow_up_to(source, sink, i64::MAX);
        self.0.check_amount(amount, source, sink);
        amount
    }

    /// Like [`flow`](Self::flow), but adds at most `limit`.
    #[doc(alias = "flow_with_capacity")]
    #[track_caller]
    pub fn flow_up_to(&mut self, source: usize, sink: usize, limit: i64) -> i64 {
        self.0.prepare(source, sink, limit);
        dinic::push(&mut self.0, (source, sink), limit, |_, _| true)
    }

    /// For each node, whether more could flow to it from `source`. After a maximum flow, these
    /// nodes are the smallest source side of a minimum cut.
    #[doc(alias = "leftOfMinCut")]
    #[track_caller]
    pub fn min_cut(&mut self, source: usize) -> Vec<bool> {
        self.0.check(source);
        self.0.place_pending();
        self.0.reached_from(source)
    }
}
