//! The cheapest flow with lower bounds, supplies and any costs, and potentials that prove it so.
//!
//! Each edge carries an amount between two bounds; a negative amount runs against it. Each node
//! sends out its supply more than it takes in. Cycles may have a negative cost. A maximum flow meets
//! the bounds, and then the network simplex method makes it cheaper, cycle by cycle. If only the
//! bounds matter, give every edge the cost 0.
//!
//! - Also called: b-flow, min-cost circulation, flow with demands, feasible flow, minimum flow, network simplex
//! - Cost: a maximum flow or two; with costs, about O(nodes × edges) more in practice
//! - Verified by: lc-min-cost-b-flow
//!
//! ```
//! use snippets::bounded_flow::BoundedFlow;
//!
//! let mut network = BoundedFlow::new(3);
//! let direct = network.add_edge(0, 2, 1..=9, 5);
//! network.add_edge(0, 1, 0..=2, 1);
//! network.add_edge(1, 2, 0..=3, -2);
//! assert_eq!(network.min_flow(0, 2).map(|(amount, plan)| (amount, plan.cost)), Some((1, 5)));
//! assert_eq!(network.max_flow(0, 2).map(|(amount, plan)| (amount, plan.cost)), Some((11, 43)));
//!
//! network.add_supply(0, 4);
//! assert_eq!(network.solve(), None);
//! network.add_supply(2, -4);
//! let plan = network.solve().unwrap();
//! assert_eq!((plan.cost, plan.flows[direct]), (8, 2));
//! ```

use super::max_flow::MaxFlow;
use super::network_simplex::{cancel_cycles, Arc};
use std::ops::RangeInclusive;

const OVERFLOW: &str = "the flow overflows i64";

/// A flow of the least cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FlowPlan {
    /// The sum of each edge's flow times its cost.
    pub cost: i128,
    /// What each edge carries, by its number.
    pub flows: Vec<i64>,
    /// By node: the dual solution, within ±nodes × the largest cost. An edge is at its lower bound
    /// if `cost + potentials[from] - potentials[to]` is positive, and at its upper if negative.
    pub potentials: Vec<i64>,
}

#[derive(Clone, Copy, Debug)]
struct Edge {
    from: usize,
    to: usize,
    low: i64,
    /// How much more than `low` it can carry.
    range: i64,
    cost: i64,
}

/// A network on `0..nodes`. Loops and parallel edges are allowed. Solving leaves it unchanged.
#[doc(alias("BFlow", "MinCostBFlow"))]
#[derive(Clone, Debug)]
pub struct BoundedFlow {
    edges: Vec<Edge>,
    /// What each node has still to send once every edge carries its lower bound.
    surpluses: Vec<i128>,
}

impl BoundedFlow {
    /// A network with no edge or supply yet.
    pub fn new(nodes: usize) -> Self {
        Self { edges: Vec::new(), surpluses: vec![0; nodes] }
    }

    /// Adds an edge that carries an amount within `bounds`, at `cost` a unit, and returns its number:
    /// 0 for the first, and so on. The bounds are at most `i64::MAX` apart, and `cost × nodes` lies
    /// within ±10¹⁸.
    #[track_caller]
    pub fn add_edge(
        &mut self,
        from: usize,
        to: usize,
        bounds: RangeInclusive<i64>,
        cost: i64,
    ) -> usize {
        self.check(from.max(to));
        let ((low, high), nodes) = (bounds.into_inner(), self.surpluses.len());
        assert!(low <= high, "the bounds {low}..={high} are empty");
        let Some(range) = high.checked_sub(low) else {
            panic!("the bounds {low}..={high} are more than i64::MAX apart")
        };
        let fits = i128::from(cost).abs() * nodes as i128 <= 10i128.pow(18);
        assert!(fits, "cost {cost} times {nodes} nodes is past 10^18");
        self.surpluses[from] -= i128::from(low);
        self.surpluses[to] += i128::from(low);
        self.edges.push(Edge { from, to, low, range, cost });
        self.edges.len() - 1
    }

    /// Makes `node` send out `amount` more, or take in more if that is negative.
    #[doc(alias("add_demand", "add_excess"))]
    #[track_caller]
    pub fn add_supply(&mut self, node: usize, amount: i64) {
        self.check(node);
        self.surpluses[node] += i128::from(amount);
    }

    /// The cheapest flow that meets every bound and supply, if any does.
    #[doc(alias("flow", "min_cost"))]
    #[track_caller]
    pub fn solve(&self) -> Option<FlowPlan> {
        let mut network = self.network();
        self.balance(&mut network).then_some(())?;
        Some(self.cheapen(&network))
    }

    /// The most that `source` can send to `sink`, beside their supplies, and the cheapest flow that
    /// does so. There is none if no amount from 0 up meets the bounds. Past `i64::MAX` it panics.
    #[track_caller]
    pub fn max_flow(&self, source: usize, sink: usize) -> Option<(i64, FlowPlan)> {
        let (mut network, amount) = self.any_flow(source, sink)?;
        let amount = amount.checked_add(network.flow(source, sink)).expect(OVERFLOW);
        Some((amount, self.cheapen(&network)))
    }

    /// Like [`max_flow`](Self::max_flow), for the least amount, which is never below 0.
    #[track_caller]
    pub fn min_flow(&self, source: usize, sink: usize) -> Option<(i64, FlowPlan)> {
        let (mut network, amount) = self.any_flow(source, sink)?;
        let less = network.flow_up_to(sink, source, amount);
        Some((amount - less, self.cheapen(&network)))
    }

    /// A flow that meets the bounds, and what it sends from `source` to `sink`.
    #[track_caller]
    fn any_flow(&self, source: usize, sink: usize) -> Option<(MaxFlow, i64)> {
        self.check(source.max(sink));
        assert!(source != sink, "node {source} is both source and sink");
        let mut network = self.network();
        let way_back = network.add_edge(sink, source, i64::MAX);
        let is_balanced = self.balance(&mut network);
        let amount = network.edge(way_back).flow;
        assert!(is_balanced || amount < i64::MAX, "{OVERFLOW}");
        network.change_edge(way_back, 0, 0);
        is_balanced.then_some((network, amount))
    }

    /// The edges, for what they carry above their lower bounds, and two more nodes.
    fn network(&self) -> MaxFlow {
        let mut network = MaxFlow::new(self.surpluses.len() + 2);
        self.edges.iter().for_each(|edge| _ = network.add_edge(edge.from, edge.to, edge.range));
        network
    }

    /// Sends every surplus to where there is a lack, and tells whether that comes out even.
    fn balance(&self, network: &mut MaxFlow) -> bool {
        let (spring, drain) = (self.surpluses.len(), self.surpluses.len() + 1);
        for (node, &surplus) in self.surpluses.iter().enumerate() {
            let (from, to) = if surplus > 0 { (spring, node) } else { (node, drain) };
            // The lower bounds at a node may add up to more than one edge can hold.
            let mut left = surplus.abs();
            while left > 0 {
                let part = left.min(i64::MAX.into());
                network.add_edge(from, to, part as i64);
                left -= part;
            }
        }
        let mut unsent: i128 = self.surpluses.iter().map(|surplus| surplus.abs()).sum();
        while let sent @ 1.. = network.flow_up_to(spring, drain, i64::MAX) {
            unsent -= 2 * i128::from(sent);
        }
        unsent == 0
    }

    /// The cheapest flow that leaves each node with the same balance as that in `network`.
    #[track_caller]
    fn cheapen(&self, network: &MaxFlow) -> FlowPlan {
        let mut arcs = Vec::with_capacity(2 * self.edges.len());
        for (&Edge { from, to, range, cost, .. }, now) in self.edges.iter().zip(network.edges()) {
            arcs.push(Arc { to: to as u32, room: range - now.flow, cost });
            arcs.push(Arc { to: from as u32, room: now.flow, cost: -cost });
        }
        let potentials = cancel_cycles(self.surpluses.len(), &mut arcs);
        let (mut flows, mut cost) = (Vec::with_capacity(self.edges.len()), 0i128);
        for (edge, pair) in self.edges.iter().zip(arcs.chunks(2)) {
            let flow = edge.low + pair[1].room;
            let paid = i128::from(flow) * i128::from(edge.cost);
            cost = cost.checked_add(paid).expect("the total cost overflows i128");
            flows.push(flow);
        }
        FlowPlan { cost, flows, potentials }
    }

    #[track_caller]
    fn check(&self, node: usize) {
        assert!(node < self.surpluses.len(), "node {node} is not in 0..{}", self.surpluses.len());
    }
}
