use crate::oracles::graphs::{assert_carries, random_edges, road, Shape, DEEP};
use crate::panic_message;
use snippets::max_flow::{Edge, MaxFlow};
use snippets::random::Random;

/// The capacity and the source side of the minimum cut between nodes 0 and 1 with the fewest nodes.
fn naive_cut(nodes: usize, edges: &[(usize, usize, i64)]) -> (i64, Vec<bool>) {
    let leaves = |side: u32, u: usize, v: usize| side >> u & 1 > side >> v & 1;
    let capacity = |side| edges.iter().filter(|e| leaves(side, e.0, e.1)).map(|e| e.2).sum();
    let sides = (0..1 << nodes).filter(|side| side & 3 == 1);
    let (least, side) = sides.map(|side| (capacity(side), side)).min().unwrap();
    (least, (0..nodes).map(|node| side >> node & 1 == 1).collect())
}

#[test]
fn agrees_with_trying_every_cut_while_edges_come_and_change() {
    for seed in 0..1500 {
        let mut random = Random::new(seed);
        let (nodes, widest) = (random.range(2..10), random.pick(&[1, 9, 1 << 55]));
        let (mut network, mut edges, mut total) = (MaxFlow::new(nodes), Vec::new(), 0);
        for _ in 0..3 {
            for (from, to) in random_edges(&mut random, nodes, 20) {
                let capacity = random.range(0..=widest);
                assert_eq!(network.add_edge(from, to, capacity), edges.len());
                edges.push((from, to, capacity));
            }
            for (number, edge) in edges.iter_mut().enumerate() {
                if random.chance(0.2) {
                    let flow = network.edge(number).flow;
                    edge.2 = random.range(flow..=widest);
                    network.change_edge(number, edge.2, flow);
                }
            }
            let ((most, side), limit) = (naive_cut(nodes, &edges), random.range(0..=widest));
            assert_eq!(network.clone().min_cut(0)[1], total < most);
            let first = limit.min(most - total);
            assert_eq!(network.flow_up_to(0, 1, limit), first);
            assert_valid(&network, &edges, total + first);
            assert_eq!(network.flow(0, 1), most - total - first);
            assert_valid(&network, &edges, most);
            assert_eq!(network.min_cut(0), side);
            total = random.range(0..=most);
            assert_eq!(network.flow_up_to(1, 0, most - total), most - total);
        }
    }
}

fn assert_valid(network: &MaxFlow, edges: &[(usize, usize, i64)], amount: i64) {
    assert!(network.edges().map(|e| (e.from, e.to, e.capacity)).eq(edges.iter().copied()));
    assert!(network.edges().all(|edge| (0..=edge.capacity).contains(&edge.flow)));
    let flows: Vec<_> = network.edges().map(|edge| (edge.from, edge.to, edge.flow)).collect();
    assert_carries(&flows, 0, 1, amount);
}

#[test]
fn a_changed_flow_counts_in_both_directions() {
    let mut network = MaxFlow::new(2);
    network.add_edge(0, 1, 1);
    network.change_edge(0, 10, 4);
    assert_eq!(network.edge(0), Edge { from: 0, to: 1, capacity: 10, flow: 4 });
    assert_eq!((network.clone().flow(0, 1), network.flow(1, 0)), (6, 4));
}

#[test]
fn refuses_an_amount_past_i64() {
    let mut network = MaxFlow::new(2);
    network.add_edge(0, 1, 5);
    network.add_edge(0, 1, i64::MAX);
    assert!(panic_message(|| network.clone().flow(0, 1)).starts_with("the flow overflows i64"));
    assert_eq!(network.flow_up_to(0, 1, 5), 5);
    assert_eq!([(); 2].map(|()| network.flow(0, 1)), [i64::MAX, 0]);
}

#[test]
fn follows_a_deep_path() {
    let mut network = MaxFlow::new(DEEP + 1);
    for node in 0..DEEP {
        network.add_edge(node, node + 1, if node == DEEP - 2 { 2 } else { 3 });
    }
    assert_eq!(network.flow(0, DEEP), 2);
    assert!(network.min_cut(0).into_iter().eq((0..=DEEP).map(|node| node <= DEEP - 2)));
}

#[test]
fn names_a_broken_precondition() {
    let mut network = MaxFlow::new(2);
    network.add_edge(0, 1, 1);
    assert_eq!(panic_message(|| network.add_edge(0, 2, 1)), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| network.add_edge(0, 1, -1)), "capacity -1 is negative");
    assert_eq!(panic_message(|| network.edge(1)), "edge 1 is not in 0..1");
    assert_eq!(panic_message(|| network.change_edge(0, 2, 3)), "flow 3 is not in 0..=2");
    assert_eq!(panic_message(|| network.flow(1, 1)), "node 1 is both source and sink");
    assert_eq!(panic_message(|| network.flow(2, 1)), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| network.flow_up_to(0, 1, -1)), "limit -1 is negative");
    assert_eq!(panic_message(|| network.min_cut(2)), "node 2 is not in 0..2");
}

/// Fills a network, of which a first call takes at most `limit`. A cut as large as the flow proves
/// it the greatest.
fn proven_flow(edges: &[(usize, usize, i64)], limit: i64) -> i64 {
    let mut network = MaxFlow::new(edges.iter().map(|e| e.0.max(e.1) + 1).max().unwrap());
    edges.iter().for_each(|&(from, to, capacity)| _ = network.add_edge(from, to, capacity));
    let first = network.flow_up_to(0, 1, limit);
    assert_valid(&network, edges, first);
    let (total, side) = (first + network.flow(0, 1), network.min_cut(0));
    assert_valid(&network, edges, total);
    assert!(network.edges().all(|edge| edge.flow == 0 || edge.to != 0 && edge.from != 1));
    let cut: i64 = edges.iter().filter(|e| side[e.0] && !side[e.1]).map(|e| e.2).sum();
    assert_eq!((side[0], side[1], total, first), (true, false, cut, limit.min(cut)));
    total
}

// Each of these uses up Dinic's steps, so that push–relabel finishes.
#[test]
fn fills_paths_with_fans_and_teeth() {
    for shape in [Shape::PathThenFan, Shape::FanPathFan, Shape::Comb] {
        let edges = shape.edges(300);
        let turn = |node| if node < 2 { 1 - node } else { node };
        let mirror = Vec::from_iter(edges.iter().map(|e| (turn(e.1), turn(e.0), e.2)));
        for limit in [250, i64::MAX] {
            assert_eq!([&edges, &mirror].map(|edges| proven_flow(edges, limit)), [300; 2]);
        }
    }
}

#[test]
fn fills_a_random_network_behind_a_fan() {
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let (nodes, widest) = (random.range(2..60), random.pick(&[3, 100, 1 << 50]));
        let mut edges = Shape::FanPathFan.edges(80);
        // It shares the source and the sink, and its paths are too long to come first.
        let place = |node| if node == 1 { 1 } else { 400 + node };
        let inner = random_edges(&mut random, nodes, 5 * nodes).into_iter();
        let inner = Vec::from_iter(inner.map(|(u, v)| (place(u), place(v))));
        edges.extend(inner.into_iter().map(|(u, v)| (u, v, random.range(0..=widest))));
        edges.extend((300..400).map(|node| (node, node + 1, i64::MAX)));
        edges.extend([(0, 300, i64::MAX), (0, 0, 5)]);
        proven_flow(&edges, random.range(70..=2 * widest + 80));
    }
}

#[test]
fn fills_roads_with_detours() {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let detours = random.pick(&[0, 10, 200]);
        proven_flow(&road(&mut random, 1000, detours), random.pick(&[1, 20_000, i64::MAX]));
    }
}

#[test]
fn sends_nothing_back_into_the_source_or_on_from_the_sink() {
    for shape in [Shape::PathThenFan, Shape::FanPathFan, Shape::Comb] {
        let mut edges = shape.edges(100);
        edges.extend((2..102).flat_map(|node| [(node, 0, 70), (1, node, 70)]));
        for limit in [60, i64::MAX] {
            assert_eq!(proven_flow(&edges, limit), 100);
        }
    }
}

#[test]
fn takes_many_endless_edges_at_both_ends() {
    let mut edges = Shape::FanPathFan.edges(100);
    edges.iter_mut().filter(|e| e.0 == 0 || e.1 == 1).for_each(|edge| edge.2 = i64::MAX);
    assert_eq!(proven_flow(&edges, i64::MAX), 100);
}

#[test]
fn an_edge_that_was_found_can_be_changed() {
    let mut network = MaxFlow::new(2);
    network.add_edge(0, 1, 1);
    if let Some(edge) = network.edges().position(|edge| edge.to == 1) {
        network.change_edge(edge, 7, 0);
    }
    assert_eq!((network.edges().len(), network.flow(0, 1)), (1, 7));
}
