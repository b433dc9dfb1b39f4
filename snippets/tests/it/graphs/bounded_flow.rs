use crate::oracles::graphs::random_edges;
use crate::panic_message;
use snippets::bounded_flow::{BoundedFlow, FlowPlan};
use snippets::random::Random;
use std::collections::BTreeMap;

/// `(from, to, low, high, cost)`
type Edge = (usize, usize, i64, i64, i64);

fn network(supplies: &[i64], edges: &[Edge]) -> BoundedFlow {
    let mut network = BoundedFlow::new(supplies.len());
    supplies.iter().enumerate().for_each(|(node, &amount)| network.add_supply(node, amount));
    for (number, &(from, to, low, high, cost)) in edges.iter().enumerate() {
        assert_eq!(network.add_edge(from, to, low..=high, cost), number);
    }
    network
}

/// What each node sends out, and the cost.
fn outcome(nodes: usize, edges: &[Edge], flows: &[i64]) -> (Vec<i128>, i128) {
    let (mut sent, mut total) = (vec![0; nodes], 0);
    for (&(from, to, .., cost), &flow) in edges.iter().zip(flows) {
        sent[from] += i128::from(flow);
        sent[to] -= i128::from(flow);
        total += i128::from(flow) * i128::from(cost);
    }
    (sent, total)
}

/// The cost of a plan that meets the bounds and supplies, and whose potentials prove it cheapest.
fn proven_cost(supplies: &[i64], edges: &[Edge], plan: FlowPlan) -> i128 {
    let sent = Vec::from_iter(supplies.iter().map(|&amount| i128::from(amount)));
    assert_eq!(outcome(supplies.len(), edges, &plan.flows), (sent, plan.cost));
    assert_eq!((plan.flows.len(), plan.potentials.len()), (edges.len(), supplies.len()));
    for (&(from, to, low, high, cost), &flow) in edges.iter().zip(&plan.flows) {
        let reduced = cost + plan.potentials[from] - plan.potentials[to];
        assert!((low..=high).contains(&flow));
        assert!((flow == low || reduced <= 0) && (flow == high || reduced >= 0));
    }
    let limit = supplies.len() as i64 * edges.iter().map(|edge| edge.4.abs()).max().unwrap_or(0);
    assert!(plan.potentials.iter().all(|potential| potential.abs() <= limit));
    plan.cost
}

#[test]
fn agrees_with_trying_every_flow() {
    for seed in 0..700 {
        let mut random = Random::new(seed);
        let nodes = random.range(2..5);
        let mut edges = Vec::new();
        for (from, to) in random_edges(&mut random, nodes, 6) {
            let low = random.range(-2..=1);
            edges.push((from, to, low, low + random.range(0..=3), random.range(-3..=3)));
        }
        let mut supplies = Vec::from_iter((0..nodes).map(|_| random.pick(&[-1, 0, 0, 1])));
        supplies[0] -= if seed % 10 == 0 { 0 } else { supplies.iter().sum() };
        // The least cost for each amount that node 0 sends to node 1.
        let mut least = BTreeMap::new();
        for mut code in 0..edges.iter().map(|edge| edge.3 - edge.2 + 1).product() {
            let flows = Vec::from_iter(edges.iter().map(|&(_, _, low, high, _)| {
                let flow = low + code % (high - low + 1);
                code /= high - low + 1;
                flow
            }));
            let (sent, cost) = outcome(nodes, &edges, &flows);
            let extra = Vec::from_iter((0..nodes).map(|v| sent[v] as i64 - supplies[v]));
            if extra[0] >= 0 && extra[0] == -extra[1] && extra[2..].iter().all(|&left| left == 0) {
                let best = least.entry(extra[0]).or_insert(cost);
                *best = cost.min(*best);
            }
        }
        let network = network(&supplies, &edges);
        let check = |(amount, plan): (i64, FlowPlan)| {
            let supplies = [&[supplies[0] + amount, supplies[1] - amount], &supplies[2..]].concat();
            (amount, proven_cost(&supplies, &edges, plan))
        };
        assert_eq!(network.solve().map(|plan| check((0, plan)).1), least.get(&0).copied());
        assert_eq!(network.min_flow(0, 1).map(check), least.clone().pop_first());
        assert_eq!(network.max_flow(0, 1).map(check), least.pop_last());
    }
}

#[test]
fn proves_itself_on_larger_networks_with_ties_and_wide_numbers() {
    for seed in 0..90 {
        let mut random = Random::new(seed);
        let nodes = random.range(1..40);
        let (widest, dearest) = (random.pick(&[1, 9, 1 << 55]), random.pick(&[1, 9, 1 << 54]));
        let (mut supplies, mut edges) = (vec![0; nodes], Vec::new());
        for (from, to) in random_edges(&mut random, nodes, 5 * nodes) {
            let mut amounts = [(); 3].map(|()| random.range(-widest..=widest));
            amounts.sort();
            supplies[from] += amounts[1];
            supplies[to] -= amounts[1];
            edges.push((from, to, amounts[0], amounts[2], random.range(-dearest..=dearest)));
        }
        proven_cost(&supplies, &edges, network(&supplies, &edges).solve().unwrap());
    }
}

#[test]
fn takes_no_nodes_and_the_largest_amounts() {
    assert_eq!(proven_cost(&[], &[], BoundedFlow::new(0).solve().unwrap()), 0);
    let most = i64::MAX;
    let edges = [[(0, 1, most, most, 5); 3], [(1, 0, 0, most, -7); 3]].concat();
    let plan = network(&[0, 0], &edges).solve().unwrap();
    assert_eq!(proven_cost(&[0, 0], &edges, plan), -6 * i128::from(most));
    let open = network(&[0, 0], &[(0, 1, 1, 1, 0), (0, 1, 0, most - 1, -1), (1, 0, 0, most, 0)]);
    let (amount, plan) = open.max_flow(0, 1).unwrap();
    assert_eq!((amount, plan.cost), (most, 1 - i128::from(most)));
}

#[test]
fn refuses_an_amount_past_i64() {
    for low in [0, 1 << 61, 1 << 62] {
        let wide = network(&[0, 0], &[(0, 1, low, 1 << 62, 0); 3]);
        assert!(panic_message(|| wide.max_flow(0, 1)).starts_with("the flow overflows i64"));
    }
    let forced = network(&[0, 0], &[(0, 1, 1 << 62, 1 << 62, 0); 3]);
    assert_eq!(panic_message(|| forced.min_flow(0, 1)), "the flow overflows i64");
}

#[test]
fn fills_a_long_negative_cycle() {
    let nodes = 3000;
    let edges = Vec::from_iter((0..nodes).map(|node| (node, (node + 1) % nodes, 0, 2, -1)));
    let plan = network(&vec![0; nodes], &edges).solve().unwrap();
    assert_eq!(proven_cost(&vec![0; nodes], &edges, plan), -2 * nodes as i128);
}

#[test]
fn names_a_broken_precondition() {
    let mut network = BoundedFlow::new(2);
    let mut edge =
        |to, low, high, cost| panic_message(|| network.add_edge(0, to, low..=high, cost));
    assert_eq!(edge(2, 0, 1, 0), "node 2 is not in 0..2");
    assert_eq!(edge(1, 2, 1, 0), "the bounds 2..=1 are empty");
    assert!(edge(1, -1, i64::MAX, 0).ends_with("are more than i64::MAX apart"));
    assert!(edge(1, 0, 1, i64::MIN).ends_with("times 2 nodes is past 10^18"));
    assert_eq!(panic_message(|| network.add_supply(2, 1)), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| network.max_flow(1, 1)), "node 1 is both source and sink");
    assert_eq!(panic_message(|| network.min_flow(0, 2)), "node 2 is not in 0..2");
    (0..40).for_each(|_| _ = network.add_edge(0, 0, 0..=i64::MAX, -500_000_000_000_000_000));
    assert_eq!(panic_message(|| network.solve()), "the total cost overflows i128");
}
