use super::range_operations::random_range;
use crate::panic_message;
use snippets::beats_tree::{BeatsNode, BeatsTree};
use snippets::random::Random;

/// Range addition and range square root, where a node lists its items, so that their order shows.
#[derive(Clone, Debug)]
struct Node {
    items: Vec<u32>,
    added: u32,
}

impl Node {
    fn add(&mut self, amount: u32, count: usize) {
        assert_eq!(count, self.items.len());
        self.items.iter_mut().for_each(|item| *item = item.wrapping_add(amount));
        self.added = self.added.wrapping_add(amount);
    }
}

impl BeatsNode for Node {
    type Item = u32;

    fn single(item: u32) -> Self {
        Self { items: vec![item], added: 0 }
    }

    fn into_item(self) -> u32 {
        self.items[0]
    }

    fn combine(left: &Self, right: &Self) -> Self {
        Self { items: [&left.items[..], &right.items].concat(), added: 0 }
    }

    fn push(&self, child: &mut Self, count: usize) {
        child.add(self.added, count);
    }
}

fn root(item: u32) -> u32 {
    f64::from(item).sqrt() as u32
}

#[test]
fn agrees_with_changing_a_slice() {
    for len in [0, 1, 2, 16, 17, 33, 48, 81] {
        let mut random = Random::new(len as u64);
        let mut items: Vec<u32> = (0..len).map(|_| random.range(0..1000)).collect();
        let mut tree = BeatsTree::<Node>::new(items.clone());
        assert_eq!((tree.len(), tree.is_empty()), (len, len == 0));
        for _ in 0..50 {
            let (range, amount) = (random_range(&mut random, len), random.range(0..100));
            items[range.clone()].iter_mut().for_each(|item| *item += amount);
            tree.apply(range, |node, count| {
                node.add(amount, count);
                true
            });

            let range = random_range(&mut random, len);
            items[range.clone()].iter_mut().for_each(|item| *item = root(*item));
            tree.apply(range, |node, count| {
                let first = node.items[0];
                let is_even = node.items.iter().all(|&item| item == first);
                if is_even {
                    node.add(root(first).wrapping_sub(first), count);
                }
                is_even
            });

            let range = random_range(&mut random, len);
            let expected = (!range.is_empty()).then(|| items[range.clone()].to_vec());
            assert_eq!(tree.fold(range).map(|node| node.items), expected);
        }
    }
}

#[test]
fn names_broken_preconditions() {
    let mut tree = BeatsTree::<Node>::new(vec![1, 2, 3]);
    assert_eq!(panic_message(|| tree.fold(1..4)), "1..4 is not in 0..3");
    assert_eq!(panic_message(|| tree.apply(.., |_, _| false)), "a node of one item was refused");
}
