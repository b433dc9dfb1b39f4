//! Minimum-cost flow, and its cost as a function of the amount.
//!
//! Each round finds the least cost of a unit with Dijkstra's search, then fills all paths of that
//! cost at once. Costs may be negative if no cycle with room in it is; they add O(nodes × edges) at the
//! start, or one pass if the network has no cycle. Flow stays in the network between calls.
//!
//! - Cost: a search and a maximum flow for each distinct path cost
//! - Verified by: tests only
//!
//! ```
//! use snippets::min_cost_flow::MinCostFlow;
//!
//! let mut network = MinCostFlow::new(2);
//! let dear = network.add_edge(0, 1, 4, 10);
//! network.add_edge(0, 1, 2, 3);
//! assert_eq!(network.clone().slope(0, 1), [(0, 0), (2, 6), (6, 46)]);
//! assert_eq!(network.flow_up_to(0, 1, 3), (3, 16));
//! assert_eq!(network.edge(dear).flow, 1);
//! ```

use super::dijkstra::Dijkstra;
use super::max_flow::{Arc, Residual};
use super::toposort;

/// No path costs more than this. Prices and distances then stay within six times as much.
const PATH_LIMIT: i64 = 10i64.pow(18);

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
    /// What each unit pays.
    pub cost: i64,
}

/// A network on `0..nodes`. Loops and parallel edges are allowed.
#[derive(Clone)]
pub struct MinCostFlow {
    residual: Residual<i64>,
    /// Never positive. They change no shortest path, and leave no open arc with a negative cost.
    prices: Vec<i64>,
}

impl MinCostFlow {
    /// A network with no edge yet.
    pub fn new(nodes: usize) -> Self {
        Self { residual: Residual::new(nodes), prices: vec![0; nodes] }
    }

    /// Adds a one-way edge, and returns its number: 0 for the first, and so on.
    /// `cost × nodes` must lie within ±10¹⁸.
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: i64, cost: i64) -> usize {
        let nodes = self.prices.len();
        let fits = i128::from(cost).abs() * nodes.max(1) as i128 <= PATH_LIMIT.into();
        assert!(fits, "cost {cost} times {nodes} nodes is past 10^18");
        self.residual.add_edge(from, to, capacity, [cost, -cost])
    }

    /// The edge numbered `edge`.
    pub fn edge(&self, edge: usize) -> Edge {
        let [ahead, back] = self.residual.slots(edge).map(|slot| self.residual.arcs[slot]);
        let (from, to) = (back.to as usize, ahead.to as usize);
        Edge { from, to, capacity: ahead.room + back.room, flow: back.room, cost: ahead.cost }
    }

    /// All edges, in the order of their numbers.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = Edge> + '_ {
        (0..self.residual.arcs.len() / 2).map(|edge| self.edge(edge))
    }

    /// Pushes all that it can at the least cost, and returns the `(amount, cost)` that it added.
    pub fn flow(&mut self, source: usize, sink: usize) -> (i64, i64) {
        self.flow_up_to(source, sink, i64::MAX)
    }

    /// Like [`flow`](Self::flow), but adds at most `limit`.
    pub fn flow_up_to(&mut self, source: usize, sink: usize, limit: i64) -> (i64, i64) {
        self.slope_up_to(source, sink, limit).pop().unwrap()
    }

    /// Like [`flow`](Self::flow), but returns every corner `(amount, cost)` of the convex cost
    /// curve, from `(0, 0)` on. No three are in line.
    pub fn slope(&mut self, source: usize, sink: usize) -> Vec<(i64, i64)> {
        self.slope_up_to(source, sink, i64::MAX)
    }

    /// Like [`slope`](Self::slope), but adds at most `limit`.
    pub fn slope_up_to(&mut self, source: usize, sink: usize, limit: i64) -> Vec<(i64, i64)> {
        self.residual.prepare(source, sink, limit);
        self.settle_prices();
        let Self { residual, prices } = self;
        let (mut corners, mut amount, mut cost) = (vec![(0, 0)], 0, 0i64);
        while amount < limit {
            let (network, before) = (&*residual, &prices[..]);
            let edges = |node| {
                network
                    .open_arcs(node)
                    .map(move |arc| (arc.to as usize, reduced(before, node, arc)))
            };
            let search = Dijkstra::until(prices.len(), [source], edges, |node| node == sink);
            let Some(length) = search.distance(sink) else { break };
            for (node, price) in prices.iter_mut().enumerate() {
                *price -= search.distance(node).map_or(0, |distance| length - distance);
            }
            let is_tight = |node, arc: &Arc<i64>| reduced(prices, node, arc) == 0;
            let added = residual.push(source, sink, limit - amount, is_tight);
            let paid = i128::from(added) * i128::from(prices[sink] - prices[source]);
            cost = (i128::from(cost) + paid).try_into().expect("the total cost overflows i64");
            amount += added;
            corners.push((amount, cost));
        }
        corners
    }

    /// Bellman and Ford's passes, of which one is enough in topological order.
    fn settle_prices(&mut self) {
        let Self { residual, prices } = self;
        let nodes = prices.len();
        if prices.iter().any(|&price| price < -PATH_LIMIT) {
            prices.fill(0);
        }
        let is_settled = |v| residual.open_arcs(v).all(|arc| reduced(prices, v, arc) >= 0);
        if (0..nodes).all(is_settled) {
            return;
        }
        let order = toposort::order(nodes, |v| residual.open_arcs(v).map(|arc| arc.to as usize));
        let order = order.unwrap_or_else(|| (0..nodes).collect());
        for pass in 1.. {
            let mut changed = false;
            for &node in &order {
                for arc in residual.open_arcs(node) {
                    let price = prices[node] + arc.cost;
                    if price < prices[arc.to as usize] {
                        let is_a_path = pass < nodes && price >= -2 * PATH_LIMIT;
                        assert!(is_a_path, "a cycle has room and a negative cost");
                        (prices[arc.to as usize], changed) = (price, true);
                    }
                }
            }
            if !changed {
                break;
            }
        }
    }
}

fn reduced(prices: &[i64], from: usize, arc: &Arc<i64>) -> i64 {
    arc.cost + prices[from] - prices[arc.to as usize]
}
