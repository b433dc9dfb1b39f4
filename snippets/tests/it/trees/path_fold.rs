use crate::oracles::graphs::DEEP;
use crate::oracles::trees::{deep_path, samples};
use crate::panic_message;
use snippets::{hld::Hld, path_fold::PathFold, random::Random};

#[test]
fn agrees_with_joining_the_values_on_the_path() {
    let mut random = Random::new(0);
    for sample in samples(0) {
        let tree = Hld::weighted(sample.nodes, sample.root, &sample.weighted);
        let mut values: Vec<_> = (0..sample.nodes).map(|_| random.string(1, "abcdefgh")).collect();
        let mut folds = PathFold::new(&tree, values.clone(), String::new(), |a, b| a + &b);
        for _ in 0..200 {
            let [node, u, v] = [(); 3].map(|()| random.range(0..sample.nodes));
            let word = |skipped: Option<usize>| -> String {
                let nodes = sample.paths[u][v].iter().filter(|&&node| Some(node) != skipped);
                nodes.map(|&node| values[node].as_str()).collect()
            };
            assert_eq!(folds.fold(u, v), word(None));
            assert_eq!(folds.fold_edges(u, v), word(Some(sample.lca(u, v))));
            assert_eq!(folds.get(node), values[node]);
            values[node] = random.string(1, "abcdefgh");
            folds.set(node, values[node].clone());
        }
    }
}

#[test]
fn sums_along_a_deep_path() {
    let tree = Hld::new(DEEP, 1000, deep_path());
    let mut sums = PathFold::new(&tree, vec![1; DEEP], 0, |a, b| a + b);
    sums.set(300_000, 11);
    assert_eq!((sums.fold(DEEP - 1, 0), sums.fold_edges(5000, 299_999)), (DEEP + 10, 294_999));
}

#[test]
fn names_a_wrong_length_or_node() {
    let tree = Hld::new(1, 0, []);
    let folds = |values| PathFold::new(&tree, values, 0, u32::max);
    assert_eq!(panic_message(|| folds(vec![1, 2])), "2 values cannot be those of 1 nodes");
    assert_eq!(panic_message(|| folds(vec![1]).get(1)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| folds(vec![1]).set(1, 0)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| folds(vec![1]).fold(0, 1)), "node 1 is not in 0..1");
    assert_eq!(panic_message(|| folds(vec![1]).fold_edges(1, 0)), "node 1 is not in 0..1");
}
