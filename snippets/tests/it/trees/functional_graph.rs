use crate::oracles::graphs::DEEP;
use crate::panic_message;
use snippets::{functional_graph::FunctionalGraph, random::Random};

/// Functions on 0 to 19 nodes, a third of them permutations.
pub fn functions() -> impl Iterator<Item = Vec<usize>> {
    (0..300).map(|seed| {
        let (mut random, nodes) = (Random::new(seed), seed as usize % 20);
        match seed % 3 {
            0 => random.permutation(nodes),
            _ => (0..nodes).map(|_| random.range(0..nodes)).collect(),
        }
    })
}

/// The first 60 nodes of the walk from `start`.
pub fn walk(next: &[usize], start: usize) -> Vec<usize> {
    std::iter::successors(Some(start), |&node| Some(next[node])).take(60).collect()
}

#[test]
fn agrees_with_walking() {
    for next in functions() {
        let (graph, nodes) = (FunctionalGraph::new(&next), next.len());
        let on_cycle = |node: usize| walk(&next, next[node]).contains(&node);
        assert_eq!(graph.nodes(), nodes);
        for node in 0..nodes {
            let walk = walk(&next, node);
            let tail = walk.iter().position(|&later| on_cycle(later)).unwrap();
            assert_eq!((graph.tail(node), graph.entry(node)), (tail, walk[tail]));
            let cycle = &graph.cycles()[graph.cycle_of(node)];
            assert!(cycle.contains(&walk[tail]));
            assert!((0..walk.len()).all(|steps| graph.jump(node, steps) == walk[steps]));
            assert_eq!(
                graph.jump(node, usize::MAX),
                walk[tail + (usize::MAX - tail) % cycle.len()]
            );
            for to in 0..nodes {
                assert_eq!(graph.distance(node, to), walk.iter().position(|&later| later == to));
            }
        }
        for cycle in graph.cycles() {
            assert_eq!(walk(&next, cycle[0])[..=cycle.len()], [cycle, &cycle[..1]].concat());
        }
        let mut listed = graph.cycles().concat();
        for node in graph.tail_order() {
            assert!(listed.contains(&next[node]));
            listed.push(node);
        }
        listed.sort();
        assert!(listed.into_iter().eq(0..nodes));
    }
}

#[test]
fn handles_a_long_tail_into_a_long_cycle() {
    let graph = FunctionalGraph::new((1..DEEP).chain([300_000]).collect::<Vec<_>>());
    assert_eq!((graph.jump(5, 250_000), graph.jump(5, 10usize.pow(18))), (250_005, 400_005));
    assert_eq!(graph.distance(400_000, 399_999), Some(199_999));
}

#[test]
fn names_a_node_out_of_range() {
    let graph = FunctionalGraph::new([0]);
    assert_eq!(panic_message(|| FunctionalGraph::new([1])), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| graph.entry(1)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| graph.jump(1, 0)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| graph.distance(0, 1)), "node 1 is not in 0..1");
}
