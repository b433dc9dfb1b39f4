use crate::oracles::graphs::random_edges;
use crate::panic_message;
use snippets::{dominators::Dominators, random::Random};

/// Which nodes `root` reaches without passing `barred`.
fn reached(nodes: usize, root: usize, edges: &[(usize, usize)], barred: usize) -> Vec<bool> {
    let (mut is_reached, mut stack) = (vec![false; nodes], vec![root]);
    while let Some(node) = stack.pop() {
        if node != barred && !std::mem::replace(&mut is_reached[node], true) {
            stack.extend(edges.iter().filter(|edge| edge.0 == node).map(|edge| edge.1));
        }
    }
    is_reached
}

#[test]
fn agrees_with_taking_each_node_away() {
    for seed in 0..400 {
        let (mut random, nodes) = (Random::new(seed), 1 + seed as usize % 20);
        let (root, mut edges) = (random.range(0..nodes), random_edges(&mut random, nodes, nodes));
        edges.extend(
            (1..nodes)
                .map(|v| ((root + v - random.range(1..=v.min(3))) % nodes, (root + v) % nodes)),
        );
        random.shuffle(&mut edges);
        edges.truncate(edges.len().saturating_sub(seed as usize % 3));
        let tree = Dominators::new(nodes, root, &edges);
        let without =
            Vec::from_iter((0..=nodes).map(|barred| reached(nodes, root, &edges, barred)));
        let dominates = |above: usize, node: usize| without[nodes][node] && !without[above][node];
        let size = |above| (0..nodes).filter(|&node| dominates(above, node)).count();
        let order = Vec::from_iter(tree.order());
        assert_eq!(order.len(), size(root));
        for (node, &is_reached) in without[nodes].iter().enumerate() {
            assert!((0..nodes).all(|above| tree.dominates(above, node) == dominates(above, node)));
            let others = (0..nodes).filter(|&above| above != node && dominates(above, node));
            assert_eq!(tree.parent(node), others.min_by_key(|&above| size(above)));
            assert_eq!((tree.size(node), tree.is_reached(node)), (size(node), is_reached));
            let place = |node| order.iter().position(|&other| other == node);
            assert_eq!(place(node).is_some(), is_reached);
            assert!(tree.parent(node).iter().all(|&above| place(above) < place(node)));
        }
    }
}

#[test]
fn compresses_a_deep_path() {
    let nodes = 100_000;
    let edges = (1..nodes).map(|node| (node - 1, node)).chain([(nodes - 1, 1), (0, nodes / 2)]);
    let tree = Dominators::new(nodes, 0, edges);
    let parent = |node| if node == nodes / 2 { 0 } else { node - 1 };
    assert!((1..nodes).all(|node| tree.parent(node) == Some(parent(node))));
}

#[test]
fn names_a_node_out_of_range() {
    assert_eq!(panic_message(|| Dominators::new(0, 0, [])), "root 0 is not in 0..0");
    assert_eq!(panic_message(|| Dominators::new(2, 0, [(0, 2)])), "node 2 is not in 0..2");
    assert_eq!(
        panic_message(|| Dominators::new(1, 0, []).dominates(0, 1)),
        "node 1 is not in 0..1"
    );
}
