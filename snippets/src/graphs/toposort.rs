//! A topological order of a directed graph: any, or the lexicographically smallest.
//!
//! Nodes are `0..nodes`. The closure is called up to twice a node, and must answer alike.
//!
//! - Also called: topological sort, Kahn's algorithm, DAG order
//! - Cost: O(nodes + edges), and O(nodes log nodes) more for the smallest
//! - Verified by: tests only
//!
//! ```
//! use snippets::{graph::Graph, toposort};
//!
//! let needs = Graph::directed(4, [(2, 0), (0, 1)]);
//! assert_eq!(toposort::smallest_order_of(&needs), Some(vec![2, 0, 1, 3]));
//! assert_eq!(toposort::order(2, |v| [1 - v]), None);
//! ```

use super::graph::Graph;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The nodes in an order in which every edge leads forward, or `None` if there is a cycle.
#[doc(alias("topoSort", "topological_sort"))]
#[track_caller]
pub fn order<I: IntoIterator<Item = usize>>(
    nodes: usize,
    neighbours: impl Fn(usize) -> I,
) -> Option<Vec<usize>> {
    peel(nodes, neighbours, Vec::push, Vec::pop)
}

/// Like [`order`], but each place goes to the least node that can have it.
#[track_caller]
pub fn smallest_order<I: IntoIterator<Item = usize>>(
    nodes: usize,
    neighbours: impl Fn(usize) -> I,
) -> Option<Vec<usize>> {
    let push = |heap: &mut BinaryHeap<_>, node| heap.push(Reverse(node));
    peel(nodes, neighbours, push, |heap| Some(heap.pop()?.0))
}

/// Like [`order`], along the edges of `graph`.
pub fn order_of<W: Copy>(graph: &Graph<W>) -> Option<Vec<usize>> {
    order(graph.nodes(), |node| graph.neighbours(node))
}

/// Like [`smallest_order`], along the edges of `graph`.
pub fn smallest_order_of<W: Copy>(graph: &Graph<W>) -> Option<Vec<usize>> {
    smallest_order(graph.nodes(), |node| graph.neighbours(node))
}

/// Takes nodes that no remaining edge enters, for as long as there are any.
#[track_caller]
fn peel<I: IntoIterator<Item = usize>, Pool: Default>(
    nodes: usize,
    neighbours: impl Fn(usize) -> I,
    push: impl Fn(&mut Pool, usize),
    pop: impl Fn(&mut Pool) -> Option<usize>,
) -> Option<Vec<usize>> {
    let mut entering = vec![0u32; nodes];
    for next in (0..nodes).flat_map(&neighbours) {
        assert!(next < nodes, "node {next} is not in 0..{nodes}");
        entering[next] += 1;
    }
    let (mut ready, mut order) = (Pool::default(), Vec::with_capacity(nodes));
    (0..nodes).filter(|&node| entering[node] == 0).for_each(|node| push(&mut ready, node));
    while let Some(node) = pop(&mut ready) {
        order.push(node);
        for next in neighbours(node) {
            entering[next] -= 1;
            if entering[next] == 0 {
                push(&mut ready, next);
            }
        }
    }
    (order.len() == nodes).then_some(order)
}
