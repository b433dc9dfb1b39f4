use crate::panic_message;
use snippets::{persistent_segtree::PersistentSegtree, random::Random};

// Concatenation shows every item that is lost, repeated or out of order.
#[test]
fn agrees_with_copying_a_vector() {
    for len in 0..40 {
        let mut random = Random::new(len as u64);
        let word = |random: &mut Random| random.string(2, "abcdef").replace(['e', 'f'], "");
        let mut versions = vec![Vec::from_iter((0..len).map(|_| word(&mut random)))];
        let mut tree = PersistentSegtree::new(versions[0].clone(), String::new(), |a, b| a + &b);
        assert_eq!((tree.len(), tree.is_empty()), (len, len == 0));
        for _ in 0..150 {
            let version = random.range(0..=tree.latest());
            let mut items = versions[version].clone();
            let start = random.range(0..=len);
            let end = random.range(start..=len);
            let text = items[start..end].concat();
            assert_eq!(tree.fold(version, start..end), text);

            let right = end + items[end..].iter().take_while(|x| x.is_empty()).count();
            let left = start - items[..start].iter().rev().take_while(|x| x.is_empty()).count();
            assert_eq!(tree.max_right(version, start, |fold| text.starts_with(&fold)), right);
            assert_eq!(tree.min_left(version, end, |fold| text.ends_with(&fold)), left);
            if len > 0 {
                let index = random.range(0..len);
                assert_eq!(tree.get(version, index), items[index]);
                items[index] = word(&mut random);
                assert_eq!(tree.set(version, index, items[index].clone()), versions.len());
                versions.push(items);
            }
        }
    }
}

#[test]
fn finds_the_kth_smallest_between_versions_of_the_longest_tree() {
    let mut random = Random::new(1);
    let items: Vec<_> =
        (0..40).map(|_| random.pick(&[0, 1, 77, 1 << 40, usize::MAX - 1])).collect();
    let mut counts = PersistentSegtree::with_len(usize::MAX, 0, |a, b| a + b);
    for (version, &item) in items.iter().enumerate() {
        counts.set(version, item, counts.get(version, item) + 1);
    }
    for start in 0..40 {
        let end = random.range(start..=40);
        let mut sorted = [&items[start..end], &[usize::MAX]].concat();
        sorted.sort();
        for (k, &item) in sorted.iter().enumerate() {
            assert_eq!(counts.max_right_across([start, end], 0, |[old, new]| new - old <= k), item);
        }
    }
}

#[test]
fn shows_the_fold_of_each_version() {
    let mut tree: PersistentSegtree<u8> = PersistentSegtree::new(vec![1, 2], 0, |a, b| a + b);
    tree.set(0, 0, 5);
    assert_eq!(format!("{tree:?}"), "PersistentSegtree { len: 2, folds: [3, 7] }");
}

#[test]
fn names_broken_preconditions() {
    let mut tree = PersistentSegtree::new(vec![1; 3], 0, u8::max);
    assert_eq!(panic_message(|| tree.get(0, 3)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.set(0, 3, 0)), "index 3 is not in 0..3");
    assert_eq!(panic_message(|| tree.set(1, 0, 0)), "version 1 is not in 0..=0");
    assert_eq!(panic_message(|| tree.fold(0, 1..4)), "1..4 is not in 0..3");
    assert_eq!(panic_message(|| tree.max_right(1, 0, |_| true)), "version 1 is not in 0..=0");
    assert_eq!(panic_message(|| tree.max_right(0, 4, |_| true)), "4..3 is not in 0..3");
    assert_eq!(panic_message(|| tree.min_left(0, 4, |_| true)), "0..4 is not in 0..3");
    assert!(panic_message(|| tree.min_left(0, 0, |_| false)).contains("empty range"));
}
