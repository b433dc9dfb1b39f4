//! Minimum-cost flow, and its cost as a function of the amount.
//!
//! Each round fills a cheapest path that Dijkstra's search finds; where several tie, it fills them
//! all at once. Costs may be negative if no cycle with room in it is; they add O(nodes × edges) at
//! the start, or one pass if the network has no cycle. Flow stays in the network between calls, so an
//! edge added later must not offer a cheaper way for what already flows.
//!
//! The total cost must fit `i64` at each amount on the way; one that does not panics. For a 128-bit
//! total, negative cycles, lower bounds or supplies, see `bounded_flow`.
//!
//! - Also called: MCMF, min-cost max-flow, successive shortest paths, primal-dual, mincostflow
//! - Cost: a search or two, and at most one maximum flow, for each distinct path cost
//! - Verified by: tests only
//! - Trick: keeping the nearest nodes out of the heap saves 38% on a sparse assignment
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

use super::residual::{Arc, Edges, Residual};
use super::{dinic, min_heap::MinHeap};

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
#[doc(alias("MinCostFlowGraph", "McfGraph", "mcf_graph", "MCMF"))]
#[derive(Clone, Debug)]
pub struct MinCostFlow {
    residual: Residual<i64>,
    /// Never positive. They change no shortest path, and leave no open arc with a negative cost.
    prices: Vec<i64>,
}

impl MinCostFlow {
    /// A network with no edge yet.
    #[track_caller]
    pub fn new(nodes: usize) -> Self {
        Self { residual: Residual::new(nodes), prices: vec![0; nodes] }
    }

    /// Adds a one-way edge, and returns its number: 0 for the first, and so on.
    /// `cost × nodes` must lie within ±10¹⁸.
    #[doc(alias = "addEdge")]
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: i64, cost: i64) -> usize {
        let nodes = self.prices.len();
        let fits = i128::from(cost).abs() * nodes.max(1) as i128 <= PATH_LIMIT.into();
        assert!(fits, "cost {cost} times {nodes} nodes is past 10^18");
        self.residual.add_edge(from, to, capacity, [cost, -cost])
    }

    /// The edge numbered `edge`.
    #[doc(alias = "get_edge")]
    #[track_caller]
    pub fn edge(&self, edge: usize) -> Edge {
        let [ahead, back] = self.residual.edge(edge);
        let (from, to) = (back.to as usize, ahead.to as usize);
        Edge { from, to, capacity: ahead.room + back.room, flow: back.room, cost: ahead.cost }
    }

    /// An iterator over all edges, in the order of their numbers.
    pub fn edges(&self) -> Edges<'_, Self, Edge> {
        Edges { network: self, numbers: 0..self.residual.edge_count(), edge: Self::edge }
    }

    /// Pushes all that it can at the least cost, and returns the `(amount, cost)` that it added.
    /// Either panics if it does not fit `i64`.
    #[doc(alias("min_cost_max_flow", "maxflow"))]
    #[track_caller]
    pub fn flow(&mut self, source: usize, sink: usize) -> (i64, i64) {
        self.slope(source, sink).pop().unwrap()
    }

    /// Like [`flow`](Self::flow), but adds at most `limit`.
    #[doc(alias = "flow_with_capacity")]
    #[track_caller]
    pub fn flow_up_to(&mut self, source: usize, sink: usize, limit: i64) -> (i64, i64) {
        self.slope_up_to(source, sink, limit).pop().unwrap()
    }

    /// Like [`flow`](Self::flow), but returns every corner `(amount, cost)` of the convex cost
    /// curve, from `(0, 0)` on. No three are in line.
    #[track_caller]
    pub fn slope(&mut self, source: usize, sink: usize) -> Vec<(i64, i64)> {
        let corners = self.slope_up_to(source, sink, i64::MAX);
        self.residual.check_amount(corners[corners.len() - 1].0, source, sink);
        corners
    }

    /// Like [`slope`](Self::slope), but adds at most `limit`.
    #[track_caller]
    pub fn slope_up_to(&mut self, source: usize, sink: usize, limit: i64) -> Vec<(i64, i64)> {
        self.residual.prepare(source, sink, limit);
        self.settle_prices();
        let mut search = Search::new(self.prices.len());
        let (mut corners, mut amount, mut cost) = (Vec::with_capacity(8), 0, 0i64);
        let mut last_unit_cost = None;
        while amount < limit && search.reprice(self, source, sink) {
            let unit_cost = self.prices[sink] - self.prices[source];
            let Self { residual, prices } = self;
            let added = if last_unit_cost.replace(unit_cost) == Some(unit_cost) {
                let is_cheapest = |node, arc: &Arc<i64>| reduced(prices, node, arc) == 0;
                dinic::push(residual, (source, sink), limit - amount, is_cheapest)
            } else {
                corners.push((amount, cost));
                search.fill_path(residual, source, sink, limit - amount)
            };
            let paid = i128::from(added) * i128::from(unit_cost);
            cost = (i128::from(cost) + paid).try_into().expect("the total cost overflows i64");
            amount += added;
        }
        corners.push((amount, cost));
        corners
    }

    /// Bellman and Ford's passes, of which one is enough in topological order.
    #[track_caller]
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
        let order = forward_order(residual);
        for pass in 1.. {
            let mut changed = false;
            for &node in &order {
                for arc in residual.open_arcs(node) {
                    let price = prices[node] + arc.cost;
                    if price < prices[arc.to as usize] {
                        if pass >= nodes || price < -2 * PATH_LIMIT {
                            negative_cycle(residual);
                        }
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

/// The nodes in topological order, as far as the open arcs allow one, and then the rest.
fn forward_order(residual: &Residual<i64>) -> Vec<usize> {
    let nodes = 0..residual.nodes();
    let onward = |node| residual.open_arcs(node).map(|arc| arc.to as usize);
    let mut entering = vec![0u32; nodes.len()];
    nodes.clone().flat_map(onward).for_each(|next| entering[next] += 1);
    let (mut order, mut done) = (Vec::from_iter(nodes.clone().filter(|&v| entering[v] == 0)), 0);
    while let Some(&node) = order.get(done) {
        for next in onward(node) {
            entering[next] -= 1;
            order.extend((entering[next] == 0).then_some(next));
        }
        done += 1;
    }
    order.extend(nodes.filter(|&node| entering[node] > 0));
    order
}

#[track_caller]
fn negative_cycle(residual: &Residual<i64>) -> ! {
    let has_flow = (0..residual.edge_count()).any(|edge| residual.edge(edge)[1].room > 0);
    assert!(has_flow, "a cycle has room and a negative cost");
    panic!("a later edge makes the earlier flow not the cheapest: add all edges before the flow")
}

/// Dijkstra's search on reduced costs, whose memory serves every round.
struct Search {
    distances: Vec<i64>,
    /// For each node reached, the slot of its arc back along the path.
    way_back: Vec<usize>,
    heap: MinHeap<i64, u32>,
    /// Nodes as near as the last one taken, which need no place in the heap.
    nearest: Vec<u32>,
}

impl Search {
    fn new(nodes: usize) -> Self {
        let (distances, way_back) = (vec![0; nodes], vec![0; nodes]);
        Self { distances, way_back, heap: MinHeap::new(), nearest: Vec::new() }
    }

    /// Tells whether the sink can be reached, and if so lowers prices until the cheapest paths to it
    /// have no reduced cost.
    fn reprice(&mut self, network: &mut MinCostFlow, source: usize, sink: usize) -> bool {
        let (MinCostFlow { residual, prices }, Self { distances, way_back, heap, nearest }) =
            (network, self);
        let distances = &mut distances[..prices.len()];
        distances.fill(i64::MAX);
        distances[source] = 0;
        heap.clear();
        nearest.clear();
        nearest.push(source as u32);
        let mut distance = 0;
        while distance < distances[sink] {
            let Some(node) = nearest.pop().map(|node| node as usize) else {
                let Some((next_distance, node)) = heap.pop() else { return false };
                distance = next_distance;
                nearest.extend((distance == distances[node as usize]).then_some(node));
                continue;
            };
            for arc in residual.open_arcs(node) {
                let (to, through) = (arc.to as usize, distance + reduced(prices, node, arc));
                if through < distances[to] {
                    (distances[to], way_back[to]) = (through, residual.twin_slot(arc));
                    if through == distance {
                        nearest.push(arc.to)
                    } else {
                        heap.push(through, arc.to)
                    }
                }
            }
        }
        for (price, &own) in prices.iter_mut().zip(&*distances) {
            *price -= (distances[sink] - own).max(0);
        }
        true
    }

    /// Pushes up to `limit` along the path that was found, and returns the amount.
    fn fill_path(
        &self,
        residual: &mut Residual<i64>,
        source: usize,
        sink: usize,
        limit: i64,
    ) -> i64 {
        let (mut node, mut amount) = (sink, limit);
        while node != source {
            let (from, arc) = residual.inflow(self.way_back[node]);
            (node, amount) = (from, amount.min(arc.room));
        }
        node = sink;
        while node != source {
            residual.draw(self.way_back[node], amount);
            node = residual.inflow(self.way_back[node]).0;
        }
        amount
    }
}

#[inline]
fn reduced(prices: &[i64], from: usize, arc: &Arc<i64>) -> i64 {
    arc.cost + prices[from] - prices[arc.to as usize]
}
