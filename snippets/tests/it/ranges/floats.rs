//! Every structure that sums floats, against whole numbers of tenths.

use super::range_operations::random_range;
use snippets::{block_sums::BlockSums, fenwick::Fenwick, fenwick_2d::Fenwick2d};
use snippets::{huge_range_tree::HugeRangeTree, range_operations::AddSum};
use snippets::{
    lazy_segtree::LazySegtree, operations::Changes, persistent_segtree::PersistentSegtree,
};
use snippets::{random::Random, segtree::Segtree, sequence::Sequence, sparse_table::SparseTable};

const LEN: usize = 70;
const SCALES: [f64; 4] = [1e-3, 1.0, 1e3, 1e6];

fn plus(a: f64, b: f64) -> f64 {
    a + b
}

fn add_both(Changes { earlier, later }: Changes<f64>) -> f64 {
    earlier + later
}

fn add_to_each(amount: f64, sum: f64, count: usize) -> f64 {
    sum + amount * count as f64
}

#[test]
fn sums_stay_within_a_few_roundings() {
    for scale in SCALES {
        let float = |tenths: i64| tenths as f64 / 10.0 * scale;
        let (mut random, mut exact) = (Random::new(1), [0; LEN]);
        let (mut fenwick, mut blocks) = (Fenwick::with_len(LEN), BlockSums::with_len(LEN));
        let mut grid = Fenwick2d::with_size(LEN, 3);
        let mut tree = Segtree::with_len(LEN, 0.0, plus);
        let mut versions = PersistentSegtree::with_len(LEN, 0.0, plus);
        let mut sequence =
            Sequence::with_changes([0.0; LEN], 0.0, plus, 0.0, add_to_each, add_both);
        for step in 0..200 {
            // Often the exact negative of another item, or of what was there.
            let (index, other) = (random.range(0..LEN), random.range(0..LEN));
            let fresh = random.range(-99..=99);
            let new = random.pick(&[fresh, -exact[other], -exact[index], 0]);
            let (item, amount) = (float(new), float(new - exact[index]));
            exact[index] = new;
            if step % 2 == 0 {
                fenwick.set(index, item);
                blocks.set(index, item);
                grid.set(index, index % 3, item);
            } else {
                fenwick.add(index, amount);
                blocks.add(index, amount);
                grid.add(index, index % 3, amount);
            }
            tree.set(index, item);
            let latest = versions.set(step, index, item);
            sequence.apply(index.., amount);
            sequence.apply(index + 1.., -amount);

            let range = random_range(&mut random, LEN);
            let expected = float(exact[range.clone()].iter().sum());
            let differences = [fenwick.sum(&range), blocks.sum(&range), grid.sum(&range, ..)];
            let folds = [tree.fold(&range), versions.fold(latest, &range), sequence.fold(&range)];
            for sum in differences.into_iter().chain(folds) {
                assert!((sum - expected).abs() < 1e-11 * scale, "{sum} is not {expected}");
            }
        }
        let table = SparseTable::new(exact.map(float).to_vec(), 0.0, plus);
        for start in 0..LEN {
            let expected = float(exact[start..].iter().sum());
            assert!((table.fold(start..) - expected).abs() < 1e-11 * scale);
        }
    }
}

// The budget is a rounding away from a sum, so a node may fail where both its children hold.
#[test]
fn a_search_on_the_edge_stops_on_one_side_of_it() {
    for scale in SCALES {
        let tenth = 0.1 * scale;
        let items = vec![tenth; LEN];
        let fenwick = Fenwick::new(items.clone());
        let tree = Segtree::new(items.clone(), 0.0, plus);
        let mut lazy = LazySegtree::with_len(LEN, 0.0, plus, 0.0, add_to_each, add_both);
        lazy.apply(.., tenth);
        let versions = PersistentSegtree::new(items.clone(), 0.0, plus);
        let sequence = Sequence::with_fold(items, 0.0, plus);
        let huge = HugeRangeTree::filled(LEN, tenth, AddSum);
        for count in 1..=LEN {
            let holds = |sum| sum <= count as f64 / 10.0 * scale;
            for taken in [
                fenwick.max_prefix(holds),
                tree.max_right(0, holds),
                lazy.max_right(0, holds),
                versions.max_right(0, 0, holds),
                sequence.max_right(0, holds),
                huge.max_right(0, holds),
                LEN - tree.min_left(LEN, holds),
                LEN - lazy.min_left(LEN, holds),
                LEN - versions.min_left(0, LEN, holds),
                LEN - sequence.min_left(LEN, holds),
                LEN - huge.min_left(LEN, holds),
            ] {
                assert!(taken == count || taken == count - 1, "{taken} for {count}");
            }
        }
    }
}

#[test]
fn a_segtree_keeps_small_items_beside_large_ones() {
    let mut tree = Segtree::new(vec![1e20, 0.001, f64::INFINITY, 0.25], 0.0, plus);
    tree.set(2, 0.0);
    assert_eq!(tree.fold(1..), 0.001 + 0.25);
}
