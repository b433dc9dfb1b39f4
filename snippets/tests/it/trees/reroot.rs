use crate::oracles::graphs::DEEP;
use crate::oracles::trees::{deep_path, samples};
use crate::panic_message;
use snippets::reroot::Reroot;

// The DP lists each node with its distance, so a branch that is lost or taken twice shows.
#[test]
fn brings_every_node_to_every_root_once() {
    for sample in samples(-9) {
        let answers = Reroot::weighted(sample.nodes, &sample.weighted)
            .merge(Vec::<(usize, i64)>::new(), |a, b| [a, b].concat())
            .add_node(|below, node| (node, [below, vec![(node, 0)]].concat()))
            .add_edge(|(root, below), from, to, weight| {
                assert_eq!((from, weight), (root, sample.weight(from, to)));
                below.into_iter().map(|(node, distance)| (node, distance + weight)).collect()
            });
        assert_eq!(answers.len(), sample.nodes);
        for (node, (root, mut found)) in answers.into_iter().enumerate() {
            found.sort();
            assert_eq!(root, node);
            assert!((0..sample.nodes).map(|other| (other, sample.distance(other, root))).eq(found));
        }
    }
}

#[test]
fn tells_which_way_an_edge_is_crossed() {
    for sample in samples(0) {
        let found = Reroot::new(sample.nodes, &sample.edges)
            .merge(0, |a, b| a + b)
            .add_node(|count, _| count)
            .add_edge(|count, from, to, _| count + usize::from(from < to));
        let rising = |root| {
            sample
                .paths
                .iter()
                .filter(|paths: &&Vec<Vec<_>>| {
                    let path: &Vec<usize> = &paths[root];
                    path.len() > 1 && path[0] < path[1]
                })
                .count()
        };
        assert!((0..sample.nodes).map(rising).eq(found));
    }
}

#[test]
fn handles_a_deep_path_and_a_wide_star() {
    let farthest = |edges: Vec<_>| {
        Reroot::new(DEEP, edges)
            .merge(0, usize::max)
            .add_node(|far, _| far)
            .add_edge(|far, _, _, length| far + length)
    };
    assert!((0..DEEP).map(|node| node.max(DEEP - 1 - node)).eq(farthest(deep_path().collect())));
    let star = farthest((1..DEEP).map(|leaf| (0, leaf)).collect());
    assert!(star[0] == 1 && star[1..].iter().all(|&far| far == 2));
}

#[test]
fn refuses_a_forest() {
    assert_eq!(panic_message(|| Reroot::new(2, [])), "the edges do not form a tree");
}
