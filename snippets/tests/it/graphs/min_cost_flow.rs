use crate::oracles::graphs::{assert_carries, distances, random_edges, Shape, DEEP};
use crate::panic_message;
use snippets::min_cost_flow::{Edge, MinCostFlow};
use snippets::{assignment::cheapest_assignment, random::Random};

/// A network with costs of both signs but no negative cycle: slopes between heights, plus tolls.
fn random_network(random: &mut Random, nodes: usize, most: usize) -> (MinCostFlow, Vec<Edge>) {
    let (steep, scale) = (random.pick(&[0, 5]), random.pick(&[1, 10i64.pow(17) / nodes as i64]));
    let heights: Vec<i64> = (0..nodes).map(|_| random.range(0..=steep)).collect();
    let (mut network, mut edges) = (MinCostFlow::new(nodes), Vec::new());
    for (from, to) in random_edges(random, nodes, most) {
        let cost = scale * (heights[to] - heights[from] + random.range(0..=5));
        let capacity = random.range(0..=2);
        assert_eq!(network.add_edge(from, to, capacity, cost), edges.len());
        edges.push(Edge { from, to, capacity, flow: 0, cost });
    }
    (network, edges)
}

/// The least cost of each amount from node 0 to node 1, by trying every flow on every edge.
fn naive_costs(nodes: usize, edges: &[Edge]) -> Vec<i64> {
    let mut least = std::collections::BTreeMap::new();
    for mut code in 0..edges.iter().map(|edge| edge.capacity + 1).product() {
        let (mut surplus, mut cost) = (vec![0; nodes], 0);
        for edge in edges {
            let flow = code % (edge.capacity + 1);
            code /= edge.capacity + 1;
            surplus[edge.from] -= flow;
            surplus[edge.to] += flow;
            cost += flow * edge.cost;
        }
        if surplus[1] >= 0 && surplus[2..].iter().all(|&left| left == 0) {
            let best = least.entry(surplus[1]).or_insert(cost);
            *best = cost.min(*best);
        }
    }
    least.into_values().collect()
}

fn corners(costs: &[i64]) -> Vec<(i64, i64)> {
    let bends = |i: usize| costs[i] - costs[i - 1] != costs[i + 1] - costs[i];
    let kept = (0..costs.len()).filter(|&i| i == 0 || i == costs.len() - 1 || bends(i));
    kept.map(|i| (i as i64, costs[i])).collect()
}

#[test]
fn agrees_with_trying_every_flow() {
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let nodes = random.range(2..5);
        let (mut network, edges) = random_network(&mut random, nodes, 11);
        let (costs, limit) = (naive_costs(nodes, &edges), random.range(0..4));
        let (most, first) = (costs.len() - 1, (costs.len() - 1).min(limit as usize));
        assert_eq!(network.clone().slope(0, 1), corners(&costs));
        assert_eq!(network.clone().slope_up_to(0, 1, limit), corners(&costs[..=first]));
        assert_eq!(network.flow_up_to(0, 1, limit), (first as i64, costs[first]));
        assert_eq!(network.flow(0, 1), ((most - first) as i64, costs[most] - costs[first]));
        assert!(network.edges().map(|edge| Edge { flow: 0, ..edge }).eq(edges));
        assert!(network.edges().all(|edge| (0..=edge.capacity).contains(&edge.flow)));
        assert_eq!(network.edges().map(|edge| edge.flow * edge.cost).sum::<i64>(), costs[most]);
        let flows: Vec<_> = network.edges().map(|edge| (edge.from, edge.to, edge.flow)).collect();
        assert_carries(&flows, 0, 1, most as i64);
    }
}

#[test]
fn each_unit_takes_a_cheapest_path_whatever_came_before() {
    for seed in 0..100 {
        let mut random = Random::new(seed);
        let nodes = random.range(2..10);
        let (mut network, _) = random_network(&mut random, nodes, 40);
        for _ in 0..200 {
            let (source, sink) = random.graph(nodes, 1)[0];
            let (source, sink) = random.pick(&[(source, sink), (sink, source)]);
            let ahead =
                network.edges().filter(|e| e.flow < e.capacity).map(|e| (e.from, e.to, e.cost));
            let back = network.edges().filter(|e| e.flow > 0).map(|e| (e.to, e.from, -e.cost));
            let cheapest =
                distances(nodes, &[source], &ahead.chain(back).collect::<Vec<_>>())[sink];
            assert_eq!(
                network.flow_up_to(source, sink, 1),
                cheapest.map_or((0, 0), |cost| (1, cost))
            );
        }
    }
}

#[test]
fn agrees_with_the_hungarian_method() {
    for (side, spread) in [(30, 1), (40, 20), (50, 1_000_000_000)] {
        let mut random = Random::new(side as u64);
        let mut row = || (0..side).map(|_| random.range(-spread..=spread)).collect();
        let costs: Vec<Vec<i64>> = (0..side).map(|_| row()).collect();
        let (mut network, source, sink) = (MinCostFlow::new(2 * side + 2), 2 * side, 2 * side + 1);
        for (i, row) in costs.iter().enumerate() {
            network.add_edge(source, i, 1, 0);
            network.add_edge(side + i, sink, 1, 0);
            row.iter().zip(side..).for_each(|(&cost, to)| _ = network.add_edge(i, to, 1, cost));
        }
        assert_eq!(network.flow(source, sink), (side as i64, cheapest_assignment(&costs).0));
    }
}

#[test]
fn takes_new_edges_between_calls_and_the_largest_amount() {
    let mut network = MinCostFlow::new(3);
    network.add_edge(0, 1, i64::MAX, 1);
    assert_eq!(network.slope(0, 2), [(0, 0)]);
    network.add_edge(1, 2, i64::MAX, -2);
    assert_eq!(network.flow(0, 2), (i64::MAX, -i64::MAX));
}

#[test]
fn follows_a_deep_path_of_negative_costs_against_the_numbering() {
    let mut network = MinCostFlow::new(DEEP + 1);
    (0..DEEP).for_each(|node| _ = network.add_edge(node + 1, node, 2, -1));
    for _ in 0..2 {
        assert_eq!(network.flow_up_to(DEEP, 0, 1), (1, -(DEEP as i64)));
    }
}

#[test]
fn names_a_broken_precondition() {
    let message = |edges: &[(usize, usize, i64, i64)]| {
        panic_message(|| {
            let mut network = MinCostFlow::new(4);
            edges.iter().for_each(|e| _ = network.add_edge(e.0, e.1, e.2, e.3));
            network.flow(0, 1)
        })
    };
    let (cycle, dearest) = ("a cycle has room and a negative cost", 10i64.pow(18) / 4);
    assert_eq!(message(&[(2, 3, 1, 1), (3, 2, 1, -2)]), cycle);
    assert_eq!(message(&[(2, 2, 1, -dearest); 50]), cycle);
    assert_eq!(
        message(&[(0, 1, 1, dearest + 1)]),
        "cost 250000000000000001 times 4 nodes is past 10^18"
    );
    assert!(message(&[(0, 1, i64::MAX, 2)]).starts_with("the total cost overflows i64"));
    assert_eq!(message(&[(0, 1, -1, 0)]), "capacity -1 is negative");
}

#[test]
fn says_when_a_later_edge_undercuts_the_flow() {
    let mut network = MinCostFlow::new(2);
    network.add_edge(0, 1, 1, 5);
    assert_eq!(network.flow(0, 1), (1, 5));
    network.add_edge(0, 1, 1, 5);
    assert_eq!(network.flow(0, 1), (1, 5));
    network.add_edge(0, 1, 1, 4);
    assert!(panic_message(|| network.flow(0, 1)).starts_with("a later edge makes the earlier flow"));
}

#[test]
fn fills_tied_paths_that_share_a_long_stretch() {
    let edges = Shape::FanPathFan.edges(300);
    let mut network = MinCostFlow::new(902);
    edges.iter().for_each(|&(from, to, capacity)| _ = network.add_edge(from, to, capacity, 2));
    network.add_edge(2, 1, 9, 1000);
    network.add_edge(0, 2, 5, 1000);
    assert_eq!(network.slope(0, 1), [(0, 0), (300, 300 * 606), (305, 300 * 606 + 5 * 2000)]);
    let flows: Vec<_> = network.edges().map(|edge| (edge.from, edge.to, edge.flow)).collect();
    assert_carries(&flows, 0, 1, 305);
}

#[test]
fn refuses_an_amount_past_i64() {
    let mut network = MinCostFlow::new(2);
    (0..3).for_each(|_| _ = network.add_edge(0, 1, 1 << 62, 0));
    assert!(panic_message(|| network.clone().flow(0, 1)).starts_with("the flow overflows i64"));
    assert!(panic_message(|| network.clone().slope(0, 1)).starts_with("the flow overflows i64"));
    assert_eq!(network.flow_up_to(0, 1, i64::MAX), (i64::MAX, 0));
}

#[test]
fn sends_nothing_back_along_free_edges() {
    let mut network = MinCostFlow::new(302);
    for (from, to, capacity) in Shape::Comb.edges(100) {
        network.add_edge(from, to, capacity, 0);
    }
    for node in 2..102 {
        network.add_edge(node, 0, 70, 0);
        network.add_edge(1, node, 70, 0);
    }
    assert_eq!(network.flow(0, 1), (100, 0));
    assert!(network.edges().all(|edge| edge.flow == 0 || edge.to != 0 && edge.from != 1));
}
