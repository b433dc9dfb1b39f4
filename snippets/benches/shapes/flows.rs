//! Networks that punish a flow algorithm for starting afresh, or for walking a path twice.

use crate::timing::{heading, row};
use snippets::{
    bounded_flow::BoundedFlow, max_flow::MaxFlow, min_cost_flow::MinCostFlow, random::Random,
};

const SOURCE: usize = 0;
const SINK: usize = 1;

pub fn run() {
    heading("Flows", &["ours"]);
    row("1,000 rounds of 200 more edges", 3, &[()], |()| growing(2000));
    row("20,000 sources into one path", 11, &[()], |()| fans(20_000, [true, false]));
    row("one path into 20,000 sinks", 11, &[()], |()| fans(20_000, [false, true]));
    row("20,000 sources, a path, 20,000 sinks", 11, &[()], |()| fans(20_000, [true, true]));
    row("a one-way road of 100,000 towns", 3, &[()], |()| road(100_000));
    row("across a grid of 200 x 200", 3, &[()], |()| grid(200));
    row("costs, 60,000 edges on 300 nodes", 3, &[()], |()| with_costs(1, 300, 60_000));
    row("costs, 200,000 networks of 6 nodes", 3, &[()], |()| with_costs(200_000, 6, 10));
    row("bounds, 20,000 edges on 1,000 nodes", 3, &[()], |()| with_bounds(1000, 20_000));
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

/// A wide path of `count` nodes, perhaps with `count` narrow ways into it, and out of it.
fn fans(count: usize, [has_fan_in, has_fan_out]: [bool; 2]) -> i64 {
    let mut network = MaxFlow::new(2 + 3 * count);
    let (first, last) = (2, count + 1);
    (first..last).for_each(|node| _ = network.add_edge(node, node + 1, count as i64));
    let mut spare = last + 1..;
    for (from, to, has_fan) in [(SOURCE, first, has_fan_in), (last, SINK, has_fan_out)] {
        let ways = if has_fan { count } else { 1 };
        for middle in spare.by_ref().take(ways) {
            network.add_edge(from, middle, (count / ways) as i64);
            network.add_edge(middle, to, (count / ways) as i64);
        }
    }
    network.flow(SOURCE, SINK)
}

/// Each town has a supply or a demand.
fn road(towns: usize) -> i64 {
    let (mut network, mut random) = (MaxFlow::new(2 + towns), Random::new(1));
    for town in 2..2 + towns {
        let (from, to) = random.pick(&[(SOURCE, town), (town, SINK)]);
        network.add_edge(from, to, random.range(1..=100));
    }
    (2..=towns).for_each(|town| _ = network.add_edge(town, town + 1, 1 << 40));
    network.flow(SOURCE, SINK)
}

fn grid(side: usize) -> i64 {
    let (mut network, mut random) = (MaxFlow::new(2 + side * side), Random::new(1));
    let node = |row, column| 2 + row * side + column;
    for line in 0..side {
        network.add_edge(SOURCE, node(line, 0), 1000);
        network.add_edge(node(line, side - 1), SINK, 1000);
        for step in 1..side {
            let across = (node(line, step - 1), node(line, step));
            for (a, b) in [across, (node(step - 1, line), node(step, line))] {
                network.add_edge(a, b, random.range(1..1000));
                network.add_edge(b, a, random.range(1..1000));
            }
        }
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

fn with_bounds(nodes: usize, edges: usize) -> Option<i128> {
    let (mut network, mut random) = (BoundedFlow::new(nodes), Random::new(1));
    for _ in 0..edges {
        let (from, to) = (random.range(0..nodes), random.range(0..nodes));
        network.add_edge(from, to, 1..=random.range(1..1000), random.range(-1000..1000));
    }
    Some(network.solve()?.cost)
}
