//! Small random trees, and the naive paths that the tree snippets are compared with.

use crate::oracles::graphs::DEEP;
use snippets::random::Random;

/// A tree with weights, a root, and the path between each two nodes.
pub struct Sample {
    pub nodes: usize,
    pub root: usize,
    pub edges: Vec<(usize, usize)>,
    pub weighted: Vec<(usize, usize, i64)>,
    pub paths: Vec<Vec<Vec<usize>>>,
}

/// 150 trees of 1 to 30 nodes, with weights from `least_weight` to 9.
pub fn samples(least_weight: i64) -> impl Iterator<Item = Sample> {
    (0..150).map(move |seed| {
        let (mut random, nodes) = (Random::new(seed), 1 + seed as usize % 30);
        let mut edges = random.tree(nodes);
        edges.iter_mut().filter(|_| random.chance(0.5)).for_each(|edge| *edge = (edge.1, edge.0));
        let weighted = edges.iter().map(|&(u, v)| (u, v, random.range(least_weight..10))).collect();
        let paths = (0..nodes).map(|from| paths_from(from, &edges)).collect();
        Sample { nodes, root: random.range(0..nodes), edges, weighted, paths }
    })
}

fn paths_from(from: usize, edges: &[(usize, usize)]) -> Vec<Vec<usize>> {
    let mut paths = vec![Vec::new(); edges.len() + 1];
    paths[from].push(from);
    for (u, v) in edges.iter().flat_map(|_| edges).flat_map(|&(u, v)| [(u, v), (v, u)]) {
        if !paths[u].is_empty() && paths[v].is_empty() {
            paths[v] = [&paths[u][..], &[v]].concat();
        }
    }
    paths
}

impl Sample {
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        (0..self.nodes).flat_map(|u| (0..self.nodes).map(move |v| (u, v)))
    }

    pub fn depth(&self, node: usize) -> usize {
        self.paths[self.root][node].len() - 1
    }

    pub fn lca(&self, u: usize, v: usize) -> usize {
        *self.paths[u][v].iter().min_by_key(|&&node| self.depth(node)).unwrap()
    }

    pub fn weight(&self, u: usize, v: usize) -> i64 {
        self.weighted.iter().find(|&&(a, b, _)| (a, b) == (u, v) || (a, b) == (v, u)).unwrap().2
    }

    pub fn distance(&self, u: usize, v: usize) -> i64 {
        self.paths[u][v].windows(2).map(|step| self.weight(step[0], step[1])).sum()
    }
}

/// The path through `0..DEEP`.
pub fn deep_path() -> impl Iterator<Item = (usize, usize)> {
    (1..DEEP).map(|node| (node - 1, node))
}
