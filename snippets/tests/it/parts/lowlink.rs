use crate::oracles::graphs::{both_ways, random_edges};
use snippets::{graph::Graph, lowlink::lowlinks, random::Random};
use std::iter::successors;

#[test]
fn makes_a_depth_first_forest_whose_lows_are_as_defined() {
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let nodes = random.range(0..10);
        let edges = random_edges(&mut random, nodes, 2 * nodes);
        let visits = lowlinks(&Graph::undirected(nodes, &edges));
        let rank_of = |node| visits.iter().position(|visit| visit.node() == node).unwrap();
        let is_under =
            |rank, top| successors(Some(rank), |&r: &usize| visits[r].parent()).any(|r| r == top);
        let arcs = Vec::from_iter(both_ways(&edges).iter().map(|&(u, v)| (rank_of(u), rank_of(v))));
        assert!(visits.len() == nodes && arcs.iter().all(|&(a, b)| is_under(a.max(b), a.min(b))));
        for (rank, visit) in visits.iter().enumerate() {
            let mut arcs = arcs.clone();
            if let Some(parent) = visit.parent() {
                arcs.remove(arcs.iter().position(|&arc| arc == (rank, parent)).unwrap());
            }
            let reached = arcs.iter().filter(|arc| is_under(arc.0, rank)).map(|arc| arc.1);
            assert_eq!(visit.low(), reached.fold(rank, usize::min));
        }
    }
}
