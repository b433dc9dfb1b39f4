use crate::panic_message;
use snippets::{cartesian_tree::CartesianTree, random::Random};
use std::ops::Range;

/// Checks the subtree over `span` by the definition, and returns its root.
fn check(
    tree: &CartesianTree,
    items: &[i64],
    span: Range<usize>,
    parent: Option<usize>,
) -> Option<usize> {
    let node = span.clone().min_by_key(|&index| items[index])?;
    let sides = [span.start..node, node + 1..span.end];
    let children = sides.map(|side| check(tree, items, side, Some(node)));
    assert_eq!((tree.parent(node), tree.children(node), tree.span(node)), (parent, children, span));
    Some(node)
}

#[test]
fn agrees_with_splitting_at_the_first_minimum() {
    let mut random = Random::new(1);
    for len in (0..40).flat_map(|len| [len; 4]) {
        let spread = random.pick(&[0, 2, i64::MAX]);
        let items: Vec<_> = (0..len).map(|_| random.range(-spread..=spread)).collect();
        let negated = Vec::from_iter(items.iter().map(|item| -item));
        for tree in [CartesianTree::minimum(&items), CartesianTree::maximum(&negated)] {
            assert_eq!(tree.root(), check(&tree, &items, 0..len, None));
            assert_eq!((tree.len(), tree.is_empty()), (len, len == 0));
            let mut is_done = vec![false; len];
            for node in tree.bottom_up() {
                assert!(
                    !is_done[node] && tree.children(node).iter().flatten().all(|&it| is_done[it])
                );
                is_done[node] = true;
            }
            assert!(!is_done.contains(&false));
        }
    }
}

#[test]
fn tells_floats_a_rounding_apart() {
    let tree = CartesianTree::minimum(&[0.1 + 0.2, 0.3, 0.0, -0.0]);
    assert_eq!([0, 1, 2, 3].map(|node| tree.parent(node)), [Some(1), Some(2), None, Some(2)]);
}

#[test]
fn may_be_as_deep_as_it_is_long() {
    let items = Vec::from_iter(0..50_000);
    assert!(CartesianTree::maximum(&items).bottom_up() == items);
}

#[test]
fn refuses_a_node_past_the_end() {
    let tree = CartesianTree::minimum(&[1, 2]);
    assert_eq!(panic_message(|| tree.parent(2)), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| tree.children(2)), "node 2 is not in 0..2");
    assert_eq!(panic_message(|| tree.span(2)), "node 2 is not in 0..2");
}

#[test]
fn refuses_nan() {
    assert_eq!(panic_message(|| CartesianTree::minimum(&[1.0, f64::NAN])), "an item is NaN");
    assert_eq!(panic_message(|| CartesianTree::maximum(&[f64::NAN])), "an item is NaN");
}
