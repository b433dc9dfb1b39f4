//! The checks do nothing without debug assertions.
#![cfg(debug_assertions)]

use super::range_operations::listing;
use crate::panic_message;
use snippets::laws::{CheckChanges, CheckFold};
use snippets::range_operations::{AffineSum, AssignSum, Changes, Operations, OwnOperations};
use snippets::{huge_range_tree::HugeRangeTree, persistent_range_tree::PersistentRangeTree};
use snippets::{lazy_segtree::LazySegtree, random::Random, range_tree::RangeTree};
use snippets::{persistent_segtree::PersistentSegtree, segtree::Segtree};
use snippets::{sequence::Sequence, sparse_table::SparseTable};
use std::panic::{catch_unwind, AssertUnwindSafe};

type Affine = (i64, i64);

fn plus(a: i64, b: i64) -> i64 {
    a + b
}

fn map_sum((a, b): Affine, sum: i64, count: usize) -> i64 {
    a * sum + b * count as i64
}

fn add_both(Changes { earlier, later }: Changes<i64>) -> i64 {
    earlier + later
}

fn then(Changes { earlier: (a, b), later: (c, d) }: Changes<Affine>) -> Affine {
    (c * a, c * b + d)
}

fn after(Changes { earlier, later }: Changes<Affine>) -> Affine {
    then(Changes { earlier: later, later: earlier })
}

const MAPS: [Affine; 2] = [(2, 1), (3, 0)];

#[test]
fn every_lazy_tree_names_a_compose_in_the_wrong_order() {
    let expected = "two changes must act as their composition, but Changes { earlier: (2, 1), \
        later: (3, 0) } take 1 (count 1) to 9, and compose to (6, 1), which takes it to 7";
    let own = || OwnOperations::new(0, plus, (1, 0), map_sum, after);
    let lazy = LazySegtree::new(vec![], 0, plus, (1, 0), map_sum, after);
    let sequence = Sequence::with_changes([], 0, plus, (1, 0), map_sum, after);
    for message in [
        panic_message(|| lazy.check_laws([1, 5], MAPS)),
        panic_message(|| sequence.check_laws([1, 5], MAPS)),
        panic_message(|| RangeTree::new(vec![], own()).check_laws([1, 5], MAPS)),
        panic_message(|| HugeRangeTree::filled(9, 0, own()).check_laws([1, 5], MAPS)),
        panic_message(|| PersistentRangeTree::filled(9, 0, own()).check_laws([1, 5], MAPS)),
    ] {
        assert_eq!(message, expected);
    }
}

#[test]
fn every_folding_tree_names_a_broken_law() {
    let identity = "the identity must change nothing, but combine(0, -2) is 0";
    assert_eq!(panic_message(|| Segtree::new(vec![], 0, i64::max).check_laws([3, -2])), identity);
    let persistent = PersistentSegtree::with_len(9, 0, i64::max);
    assert_eq!(panic_message(|| persistent.check_laws([3, -2])), identity);
    let sequence = Sequence::with_fold([], 0, i64::max);
    assert_eq!(panic_message(|| sequence.check_laws([3, -2], [])), identity);
    let one_sided = Segtree::new(vec![], 0, |_, right| right);
    assert!(panic_message(|| one_sided.check_laws([3])).contains("combine(3, 0) is 0"));

    // A sparse table never combines its identity.
    SparseTable::new(vec![], 0, i64::max).check_laws([3, -2]);
    assert_eq!(
        panic_message(|| SparseTable::new(vec![], 0, u8::abs_diff).check_laws([1, 3])),
        "`combine` must be associative, but 1, 1 and 3 give 3 if the first two are joined first, \
         and 1 if the last two are"
    );
}

#[test]
fn names_a_forgotten_count_and_a_wrong_no_change() {
    let tree = LazySegtree::new(vec![], 0, plus, 0, |amount, sum, _| sum + amount, add_both);
    assert_eq!(
        panic_message(|| tree.check_laws([1, 5], [10])),
        "apply(change, fold, count) must change each part of a fold, but 1 and 1 join to 2, \
         and apply(10, 2, 2) is 12, while changing each and then joining gives 22"
    );
    let tree = LazySegtree::new(vec![], 0, plus, (0, 0), map_sum, then);
    assert_eq!(
        panic_message(|| tree.check_laws([1, 5], MAPS)),
        "`no_change` must change nothing, but apply((0, 0), 1, 1) is 0"
    );
    // The later assignment wins even if it is no assignment.
    let assign = |new: Option<i64>, min, _| new.unwrap_or(min);
    let tree = LazySegtree::new(vec![], i64::MAX, i64::min, None, assign, |both| both.later);
    let message = panic_message(|| tree.check_laws([1], [Some(4)]));
    assert!(message.contains("Changes { earlier: Some(4), later: None }"), "{message}");
}

#[test]
fn finds_swapped_arguments_of_apply() {
    let add = |sum: i64, amount: i64, count| sum + amount * count as i64;
    let tree = LazySegtree::new(vec![3, 1, 4], 0, plus, 0, add, add_both);
    assert!(panic_message(|| tree.check_laws([1, 5], [2, 3])).starts_with("`no_change` must"));

    // 0 stands for no assignment.
    let assign = |min: i64, new: i64, _| if new == 0 { min } else { new };
    let compose = |Changes { earlier, later }| if later == 0 { earlier } else { later };
    let tree = LazySegtree::new(vec![], i64::MAX, i64::min, 0, assign, compose);
    assert!(panic_message(|| tree.check_laws([1, 5], [2, 3])).starts_with("a sample change must"));
}

/// Sums, each with the first position that it covers.
fn progressions(len: i64, slope: i64) -> impl CheckChanges<(i64, i64), Affine> {
    let combine = |left: (i64, i64), right: (i64, i64)| (left.0 + right.0, left.1.min(right.1));
    // A change (a, b) adds a × position + b. Only a `slope` of 1 is right.
    let apply = move |(a, b): Affine, (sum, first): (i64, i64), count: usize| {
        let count = count as i64;
        (sum + (a * first + b) * count + slope * a * count * (count - 1) / 2, first)
    };
    let compose = |Changes { earlier: (a, b), later: (c, d) }| (a + c, b + d);
    let items = (0..len).map(|position| (0, position)).collect();
    LazySegtree::new(items, (0, i64::MAX), combine, (0, 0), apply, compose)
}

#[test]
fn items_may_carry_a_position() {
    let neighbours = vec![(1, 4), (2, 5), (5, 6)];
    progressions(0, 1).check_laws(&neighbours, MAPS);
    for samples in [neighbours, vec![(1, 0), (2, 1)], vec![(1, 7), (2, 0), (5, 3)], vec![(1, 2)]] {
        progressions(8, 1).check_laws(&samples, MAPS);
        let message = panic_message(|| progressions(8, 2).check_laws(&samples, MAPS));
        assert!(message.contains("must change each part"), "{message}");
    }

    // The digits of a number from `start` to `end`. Joining them out of order underflows.
    let join = |left: Option<(u64, u32, u32)>, right: Option<(u64, u32, u32)>| {
        let Some(((high, start, middle), (low, _, end))) = left.zip(right) else {
            return left.or(right);
        };
        Some((high * 10u64.pow(end - middle) + low, start, end))
    };
    let digits = Vec::from_iter((0..5).map(|at| Some((7, at, at + 1))));
    Segtree::new(digits.clone(), None, join).check_laws([digits[3], digits[1]]);
}

#[test]
fn tries_kinds_of_change_that_only_compositions_make() {
    type AssignThenAdd = (Option<i64>, i64);
    let apply = |(new, amount): AssignThenAdd, min: i64, _| new.unwrap_or(min) + amount;
    // It drops the addition that follows a second change's assignment.
    let compose = |Changes { earlier: (old, a), later: (new, b) }: Changes<AssignThenAdd>| match new
    {
        Some(_) => (new, 0),
        None => (old, a + b),
    };
    let tree = LazySegtree::new(vec![], i64::MAX, i64::min, (None, 0), apply, compose);
    let message = panic_message(|| tree.check_laws([1], [(None, 2), (Some(7), 0)]));
    assert!(message.starts_with("two changes") && message.contains("(Some(7), 2)"), "{message}");
}

#[test]
fn holds_a_sequences_items_to_its_folds() {
    #[derive(Clone)]
    struct Forgetful;
    impl Operations<bool> for Forgetful {
        type Fold = usize;
        type Change = bool;
        type Waiting = bool;

        fn identity(&self) -> usize {
            0
        }
        fn single(&self, &is_on: &bool) -> usize {
            is_on.into()
        }
        fn combine(&self, left: usize, right: usize) -> usize {
            left + right
        }
        fn no_change(&self) -> bool {
            false
        }
        fn apply_to_item(&self, switch: bool, is_on: &mut bool) {
            *is_on |= switch
        }
        fn apply(&self, switch: bool, on: usize, count: usize) -> usize {
            if switch {
                count - on
            } else {
                on
            }
        }
        fn compose(&self, Changes { earlier, later }: Changes<bool>) -> bool {
            earlier ^ later
        }
    }
    assert_eq!(
        panic_message(|| Sequence::with_rules([], Forgetful).check_laws([false, true], [true])),
        "`apply_to_item` must match `apply`, but true takes true to true, which folds to 1, while \
         apply(true, 1, 1) is 0"
    );
}

#[test]
fn passes_lawful_operations_and_wants_samples() {
    let tree = LazySegtree::new(vec![], 0, plus, (1, 0), map_sum, then);
    tree.check_laws(Vec::from_iter(0..100_000), MAPS);
    RangeTree::new(vec![], listing()).check_laws([vec![1], vec![2]], [(3, 1), (5, 2)]);
    RangeTree::new(vec![], AssignSum).check_laws([1, 2], [0, 5]);
    Sequence::with_fold([], 0, plus).check_laws([1, 2], []);
    assert_eq!(panic_message(|| tree.check_laws([], MAPS)), "check_laws needs a sample item");
    let message = panic_message(|| tree.check_laws([0], [(2, 0)]));
    assert_eq!(message, "a sample change must alter a sample item, but none of [(2, 0)] does");
}

#[test]
fn forgives_rounding_and_nothing_else() {
    for scale in [0.1, 1.0, 1e6] {
        let items = [0.1, 0.2, -0.1, 0.7].map(|tenths: f64| tenths * scale);
        RangeTree::new(vec![], AffineSum).check_laws(items, [(0.1, items[0]), (-0.3, items[2])]);
        let pairs = items.map(|item| (Some(item), 1));
        let add = |a: (Option<f64>, u8), b: (Option<f64>, u8)| {
            (a.0.zip(b.0).map(|(x, y)| x + y), a.1 + b.1)
        };
        Segtree::new(vec![], (Some(0.0), 0), add).check_laws(pairs);
        let means = SparseTable::new(vec![], 0.0, |a, b| (a + b) / 2.0);
        assert!(panic_message(|| means.check_laws(items)).contains("associative"));
    }
    Segtree::new(vec![], 0f32, |a, b| a + b).check_laws([0.1, 0.2, 0.7, -0.3]);

    let integers = Segtree::new(vec![], 1, plus);
    assert!(panic_message(|| integers.check_laws([1 << 60])).contains("identity"));
    let infinite = Segtree::new(vec![], f64::INFINITY, f64::max);
    assert!(panic_message(|| infinite.check_laws([0.5])).contains("identity"));
    let brackets = Segtree::new(vec![], (0.0, ')'), |a: (f64, char), b| (a.0 + b.0, a.1));
    assert!(panic_message(|| brackets.check_laws([(0.5, '(')])).contains("identity"));
}

#[test]
fn agrees_with_the_definition_of_a_monoid_on_random_tables() {
    let (mut random, mut monoids) = (Random::new(1), 0);
    for _ in 0..60 {
        let mut table = [[0, 1, 2], [1, 0, 0], [2, 0, 0]];
        for (a, b) in [(1, 1), (1, 2), (2, 1), (2, 2)] {
            table[a][b] = random.range(0..3usize);
        }
        let mut triples = (0..27).map(|code| (code / 9, code / 3 % 3, code % 3));
        let is_monoid = triples.all(|(a, b, c)| table[table[a][b]][c] == table[a][table[b][c]]);
        let tree = Segtree::new(vec![], 0, |a: usize, b: usize| table[a][b]);
        assert_eq!(catch_unwind(AssertUnwindSafe(|| tree.check_laws([1, 2]))).is_ok(), is_monoid);
        monoids += usize::from(is_monoid);
    }
    assert!((1..60).contains(&monoids));
}
