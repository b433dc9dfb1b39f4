//! Networks that punish a flow algorithm for starting afresh, or for walking a path twice.

use crate::timing::{heading, row};
use snippets::{max_flow::MaxFlow, min_cost_flow::MinCostFlow, random::Random};

const SOURCE: usize = 0;
const SINK: usize = 1;

pub fn run() {
    heading("Flows", &["ours"]);
    row("1,000 rounds of 200 more edges", 3, &[()], |()| growing(2000));
    row("20,000 sources into one path", 11, &[()], |()| merging(20_000));
    row("costs, 60,000 edges on 300 nodes", 3, &[()], |()| with_costs(1, 300, 60_000));
    row("costs, 200,000 networks of 6 nodes", 3, &[()], |()| with_costs(200_000, 6, 10));
}

fn growing(nodes: usize) -> i64 {
    let (mut network, mut random) = (MaxFlow::new(nodes), Random::new(1));
    let round = |_| {
        for _ in 0..200 {
            network.add_edge(random.range(0..nodes), random.range(0..nodes), random.range(1..=100));
        }
        network.flow(SOURCE, SINK)
    };
    (0..1000).map(round).sum()
}

fn merging(count: usize) -> i64 {
    let mut network = MaxFlow::new(2 + 2 * count);
    let path = Vec::from_iter((2 + count..2 + 2 * count).chain([SINK]));
    for (spring, step) in (2..).zip(path.windows(2)) {
        network.add_edge(SOURCE, spring, 1);
        network.add_edge(spring, path[0], 1);
        network.add_edge(step[0], step[1], count as i64);
    }
    network.flow(SOURCE, SINK)
}

fn with_costs(networks: usize, nodes: usize, edges: usize) -> i64 {
    let mut random = Random::new(1);
    let cost = |_| {
        let mut network = MinCostFlow::new(nodes);
        for _ in 0..edges {
            let (from, to) = (random.range(0..nodes), random.range(0..nodes));
            network.add_edge(from, to, random.range(1..=100), random.range(0..1_000_000));
        }
        network.flow(SOURCE, SINK).1
    };
    (0..networks).map(cost).sum()
}
