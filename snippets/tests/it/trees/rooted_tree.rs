use crate::oracles::graphs::DEEP;
use crate::oracles::trees::{deep_path, samples};
use crate::panic_message;
use snippets::{graph::Graph, rooted_tree::RootedTree};

#[test]
fn agrees_with_the_paths_to_the_root() {
    for sample in samples(-9) {
        let (nodes, root) = (sample.nodes, sample.root);
        let tree = RootedTree::weighted(nodes, root, &sample.weighted);
        let (order, distances) = (tree.order().collect::<Vec<_>>(), tree.distances());
        let parent = |node: usize| sample.paths[node][root].get(1).copied();
        assert_eq!((tree.nodes(), tree.root(), order.len()), (nodes, root, nodes));
        for node in 0..nodes {
            assert_eq!((tree.parent(node), tree.depth(node)), (parent(node), sample.depth(node)));
            assert_eq!(tree.weight(node), parent(node).map(|above| sample.weight(node, above)));
            assert_eq!(distances[node], sample.distance(root, node));
            assert_eq!(
                [order[tree.position(node)], tree.node_at(tree.subtree(node).start)],
                [node; 2]
            );

            let mut subtree = order[tree.subtree(node)].to_vec();
            subtree.sort();
            assert_eq!(tree.size(node), subtree.len());
            assert!((0..nodes).filter(|&other| sample.lca(node, other) == node).eq(subtree));

            let mut children: Vec<_> = tree.children(node).collect();
            for &child in &children {
                assert!(tree.size(child) <= tree.size(children[0]));
                assert_eq!([tree.lower_end(node, child), tree.lower_end(child, node)], [child; 2]);
            }
            children.sort();
            assert!((0..nodes).filter(|&other| parent(other) == Some(node)).eq(children));
        }
        for (u, v) in sample.pairs() {
            assert_eq!(tree.is_ancestor(u, v), sample.lca(u, v) == u);
            assert_eq!(tree.path_nodes(u, v), sample.paths[u][v]);
        }
    }
}

#[test]
fn handles_a_deep_path_given_as_a_graph() {
    let tree = RootedTree::new(DEEP, 7, &Graph::undirected(DEEP, deep_path()));
    assert_eq!((tree.depth(DEEP - 1), tree.subtree(8)), (DEEP - 8, 1..DEEP - 7));
    assert!(tree.path_nodes(0, DEEP - 1).into_iter().eq(0..DEEP));
}

#[test]
fn panics_where_a_distance_overflows() {
    let path = |weight: i8| RootedTree::weighted(3, 0, [(0, 1, weight), (1, 2, weight)]);
    assert_eq!(path(-64).distances(), [0, -64, -128]);
    assert!(panic_message(|| path(64).distances()).contains("overflow"));
    assert!(panic_message(|| path(-65).distances()).contains("overflow"));
}

#[test]
fn names_what_is_not_in_the_tree() {
    let tree = RootedTree::new(3, 0, [(0, 1), (0, 2)]);
    assert_eq!(panic_message(|| RootedTree::new(2, 0, [])), "the edges do not form a tree");
    assert_eq!(panic_message(|| tree.lower_end(1, 2)), "no edge joins 1 and 2");
    assert_eq!(panic_message(|| tree.node_at(3)), "position 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.weight(3)), "node 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.children(3)), "node 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.path_nodes(3, 3)), "node 3 is not in 0..3");
}
