use crate::oracles::graphs::{connectivity, deep_path, random_edges, DEEP};
use crate::panic_message;
use snippets::{blocks::Blocks, random::Random};

#[test]
fn agrees_with_taking_each_node_away() {
    for seed in 0..2000 {
        let mut random = Random::new(seed);
        let nodes = random.range(0..11);
        let edges = random_edges(&mut random, nodes, nodes + 4);
        let without = |gone| {
            connectivity(nodes, edges.iter().copied().filter(|&(u, v)| u != gone && v != gone))
        };
        let (whole, parts) = (without(nodes), Vec::from_iter((0..nodes).map(without)));
        let are_inseparable = |a: usize, b: usize| {
            whole[a][b] && (0..nodes).all(|v| v == a || v == b || parts[v][a][b])
        };
        let mut expected = Vec::new();
        let blocks = Blocks::new(nodes, &edges);
        let members = |block| {
            let mut members = Vec::from_iter(blocks.members(block));
            members.sort_unstable();
            members
        };
        for (a, b) in (0..nodes).flat_map(|a| (0..nodes).map(move |b| (a, b))) {
            let shared = blocks.shared_block(a, b).map(members);
            assert_eq!(shared.is_some(), are_inseparable(a, b));
            assert!(shared.iter().all(|block| block.contains(&a) && block.contains(&b)));
            let is_alone = (0..nodes).all(|v| v == a || !whole[a][v]);
            if are_inseparable(a, b) && (a != b || is_alone) {
                expected.push(Vec::from_iter(
                    (0..nodes).filter(|&v| are_inseparable(a, v) && are_inseparable(b, v)),
                ));
            }
        }
        expected.sort();
        expected.dedup();
        let mut found = Vec::from_iter((0..blocks.count()).map(members));
        let forest = blocks.forest();
        assert_eq!(forest.nodes(), nodes + found.len());
        for node in 0..nodes {
            let holding = (0..found.len()).filter(|&block| found[block].contains(&node));
            let mut joined = Vec::from_iter(forest.neighbours(node));
            joined.sort_unstable();
            assert!(joined.into_iter().eq(holding.map(|block| nodes + block)));
            let is_first_of_piece =
                |&v: &usize| v != node && whole[node][v] && !parts[node][v][..v].contains(&true);
            let pieces = (0..nodes).filter(is_first_of_piece).count();
            assert_eq!((blocks.count_at(node), blocks.is_cut(node)), (pieces.max(1), pieces > 1));
            assert_eq!(blocks.cut_nodes().any(|cut| cut == node), pieces > 1);
        }
        found.sort();
        assert_eq!(found, expected);
    }
}

#[test]
fn follows_a_deep_path_and_a_long_cycle() {
    assert!(Blocks::new(DEEP, deep_path()).cut_nodes().eq(1..DEEP - 1));
    assert_eq!(Blocks::new(DEEP, deep_path().chain([(0, DEEP - 1)])).count(), 1);
}

#[test]
fn names_a_broken_precondition() {
    assert_eq!(panic_message(|| Blocks::new(1, [(0, 1)])), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| Blocks::new(1, []).is_cut(1)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| Blocks::new(1, []).shared_block(0, 1)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| Blocks::new(1, []).members(1).len()), "block 1 is not in 0..1");
}
