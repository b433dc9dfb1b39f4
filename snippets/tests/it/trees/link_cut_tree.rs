use crate::panic_message;
use snippets::{link_cut_tree::LinkCutTree, random::Random};

/// Each node's parent.
struct Naive(Vec<Option<usize>>);

impl Naive {
    fn way_up(&self, node: usize) -> Vec<usize> {
        std::iter::successors(Some(node), |&node| self.0[node]).collect()
    }

    fn lca(&self, u: usize, v: usize) -> Option<usize> {
        let above = self.way_up(v);
        self.way_up(u).into_iter().find(|node| above.contains(node))
    }

    fn path(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        let lca = self.lca(from, to)?;
        let [up, down] = [from, to].map(|end| self.way_up(end));
        let down = down.into_iter().rev().skip_while(|&node| node != lca);
        Some(up.into_iter().take_while(|&node| node != lca).chain(down).collect())
    }

    fn make_root(&mut self, node: usize) {
        self.way_up(node).windows(2).for_each(|step| self.0[step[1]] = Some(step[0]));
        self.0[node] = None;
    }
}

#[test]
fn agrees_with_a_list_of_parents() {
    // Affine maps, which do not commute.
    let then =
        |(a, b): (u64, u64), (c, d): (u64, u64)| (a * c % 1_000_003, (b * c + d) % 1_000_003);
    for seed in 0..60 {
        let (mut random, nodes) = (Random::new(seed), 1 + seed as usize % 30);
        let mut values = Vec::from_iter((0..nodes as u64).map(|node| (node + 2, 1)));
        let mut forest = LinkCutTree::with_values(values.clone(), (1, 0), then);
        let mut naive = Naive(vec![None; forest.nodes()]);
        for _ in 0..400 {
            let (u, mut v) = (random.range(0..nodes), random.range(0..nodes));
            let lca = naive.lca(u, v);
            match random.range(0..11) {
                0..=2 => {
                    assert_eq!(forest.link(u, v), lca.is_none());
                    if lca.is_none() {
                        naive.make_root(u);
                        naive.0[u] = Some(v);
                    }
                }
                3 | 4 => {
                    v = naive.0[u].filter(|_| random.chance(0.3)).unwrap_or(v);
                    let lower = [(u, v), (v, u)].into_iter().find(|e| naive.0[e.0] == Some(e.1));
                    let (a, b) = random.pick(&[(u, v), (v, u)]);
                    assert_eq!(forest.cut(a, b), lower.is_some());
                    lower.iter().for_each(|edge| naive.0[edge.0] = None);
                }
                5 => {
                    forest.make_root(u);
                    naive.make_root(u);
                }
                6 => {
                    values[u] = (random.range(1..999), random.range(0..999));
                    forest.set(u, values[u]);
                }
                7 => assert_eq!((forest.lca(u, v), forest.same(v, u)), (lca, lca.is_some())),
                8 => {
                    assert_eq!((forest.parent(u), forest.get(u)), (naive.0[u], values[u]));
                    assert_eq!(Some(forest.root(v)), naive.way_up(v).pop());
                }
                _ => {
                    let fold =
                        |path: Vec<usize>| path.iter().map(|&v| values[v]).fold((1, 0), then);
                    assert_eq!(forest.fold(u, v), naive.path(u, v).map(fold));
                }
            }
        }
    }
}

#[test]
fn turns_a_deep_path_round() {
    let nodes = 40_000;
    let mut forest = LinkCutTree::with_values(vec![1; nodes], 0, |a, b| a + b);
    assert!((1..nodes).all(|node| forest.link(node, node - 1)));
    forest.make_root(nodes - 1);
    assert_eq!((forest.root(0), forest.fold(0, nodes - 1)), (nodes - 1, Some(nodes)));
}

#[test]
fn names_a_node_out_of_range() {
    let mut forest = LinkCutTree::new(2);
    assert_eq!(panic_message(|| forest.link(0, 2)), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| forest.cut(2, 0)), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| forest.same(0, 2)), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| LinkCutTree::new(0).root(0)), "node 0 is not in 0..0");
}
