use crate::oracles::graphs::DEEP;
use crate::oracles::trees::{deep_path, samples};
use crate::panic_message;
use snippets::centroid::{centroids, decompose, decompose_weighted, Member};

fn sorted_nodes(members: &[Member<i64>]) -> Vec<usize> {
    let mut nodes: Vec<_> = members.iter().map(|member| member.node).collect();
    nodes.sort();
    nodes
}

#[test]
fn each_piece_is_a_branch_of_an_earlier_one_hung_from_its_centroid() {
    for sample in samples(1) {
        let mut due = vec![(0..sample.nodes).collect::<Vec<_>>()];
        decompose_weighted(sample.nodes, &sample.weighted, |piece| {
            let (members, paths) = (piece.members(), &sample.paths[piece.centroid()]);
            due.remove(due.iter().position(|nodes| *nodes == sorted_nodes(members)).unwrap());
            for (index, member) in members.iter().enumerate() {
                let path = &paths[member.node];
                assert_eq!(
                    (member.depth, member.parent),
                    (path.len() - 1, path[path.len().max(2) - 2])
                );
                assert_eq!(member.weight, sample.distance(member.node, member.parent));
                let below =
                    (0..members.len()).filter(|&at| paths[members[at].node].contains(&member.node));
                assert!(below.eq(index..index + member.size));
            }
            let mut joined = Vec::new();
            for branch in piece.branches() {
                assert!(2 * branch.len() <= members.len());
                assert_eq!((branch[0].depth, branch[0].size), (1, branch.len()));
                joined.extend(branch);
                due.push(sorted_nodes(branch));
            }
            assert_eq!(sorted_nodes(&joined), sorted_nodes(&members[1..]));
        });
        assert!(due.is_empty());
    }
}

#[test]
fn centroids_are_the_nodes_nearest_to_all_others_in_sum() {
    for sample in samples(0) {
        let sum = |node: usize| sample.paths[node].iter().map(Vec::len).sum::<usize>();
        let least = (0..sample.nodes).map(sum).min().unwrap();
        let expected = (0..sample.nodes).filter(|&node| sum(node) == least);
        assert!(expected.eq(centroids(sample.nodes, &sample.edges)));
    }
}

#[test]
fn meets_each_pair_of_a_deep_path_once() {
    let mut pairs = 0;
    decompose(DEEP, deep_path(), |piece| {
        pairs += piece.members().len().pow(2);
        pairs -= piece.branches().map(|branch| branch.len().pow(2)).sum::<usize>() + 1;
    });
    assert_eq!(pairs, DEEP * (DEEP - 1));
}

#[test]
fn refuses_a_forest() {
    assert_eq!(panic_message(|| centroids(2, [])), "the edges do not form a tree");
    assert_eq!(panic_message(|| decompose(2, [], |_| ())), "the edges do not form a tree");
}
