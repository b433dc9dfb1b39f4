use snippets::sequence::Sequence;
use snippets::{huge_range_tree::HugeRangeTree, persistent_range_tree::PersistentRangeTree};
use snippets::{modint::ModInt, random::Random, range_operations::*, range_tree::RangeTree};
use std::fmt::Debug;

/// What a set of operations must do, on plain items `E` that stand for the trees' items `T`.
struct Model<E, T, C> {
    item: fn(&mut Random) -> E,
    /// Draws a change, makes it to the items, and returns it for the trees.
    change: fn(&mut Random, &mut [E]) -> C,
    fold: fn(&[E]) -> E,
    convert: fn(E) -> T,
    agree: fn(T, T) -> bool,
}

fn every_tree_agrees<E: Copy, T: Copy + Debug, O: Operations<T, Fold = T> + Copy>(
    operations: O,
    model: Model<E, T, O::Change>,
) where
    O::Change: Copy,
{
    for len in [1, 2, 7, 16, 33] {
        let mut random = Random::new(len as u64);
        let item = (model.item)(&mut random);
        let (mut items, item) = (vec![item; len], (model.convert)(item));
        let mut dense = RangeTree::new(vec![item; len], operations);
        let mut huge = HugeRangeTree::filled(len, item, operations);
        let mut versions = PersistentRangeTree::filled(len, item, operations);
        let mut sequence = Sequence::with_rules(vec![item; len], operations);
        for _ in 0..30 {
            let range = random_range(&mut random, len);
            let change = (model.change)(&mut random, &mut items[range.clone()]);
            dense.apply(&range, change);
            huge.apply(&range, change);
            sequence.apply(&range, change);
            let latest = versions.apply(versions.latest(), range, change);

            let range = random_range(&mut random, len);
            let expected = (model.convert)((model.fold)(&items[range.clone()]));
            let folds = [dense.fold(&range), huge.fold(&range), sequence.fold(&range)];
            for fold in folds.into_iter().chain([versions.fold(latest, &range)]) {
                assert!((model.agree)(fold, expected), "{fold:?} is not {expected:?}");
            }
        }
    }
}

pub fn random_range(random: &mut Random, len: usize) -> std::ops::Range<usize> {
    let (a, b) = (random.range(0..=len), random.range(0..=len));
    let (start, end) = (a.min(b), a.max(b));
    random.pick(&[start..end, start..end, start..len, 0..end])
}

fn small(random: &mut Random) -> i64 {
    random.range(-9..=9)
}

fn add(random: &mut Random, items: &mut [i64]) -> i64 {
    let amount = small(random);
    items.iter_mut().for_each(|item| *item += amount);
    amount
}

fn assign(random: &mut Random, items: &mut [i64]) -> i64 {
    let item = small(random);
    items.fill(item);
    item
}

fn affine(random: &mut Random, items: &mut [i64]) -> (i64, i64) {
    let (a, b) = (random.range(-2..=2), small(random));
    items.iter_mut().for_each(|item| *item = a * *item + b);
    (a, b)
}

fn sum(items: &[i64]) -> i64 {
    items.iter().sum()
}

fn min(items: &[i64]) -> i64 {
    items.iter().copied().min().unwrap_or(i64::MAX)
}

fn max(items: &[i64]) -> i64 {
    items.iter().copied().max().unwrap_or(i64::MIN)
}

#[test]
fn integers_agree_with_a_slice() {
    fn exact<C>(
        change: fn(&mut Random, &mut [i64]) -> C,
        fold: fn(&[i64]) -> i64,
    ) -> Model<i64, i64, C> {
        Model { item: small, change, fold, convert: |x| x, agree: |a, b| a == b }
    }
    every_tree_agrees(AddSum, exact(add, sum));
    every_tree_agrees(AddMin, exact(add, min));
    every_tree_agrees(AddMax, exact(add, max));
    every_tree_agrees(AssignSum, exact(assign, sum));
    every_tree_agrees(AssignMin, exact(assign, min));
    every_tree_agrees(AssignMax, exact(assign, max));
    every_tree_agrees(AffineSum, exact(affine, sum));
}

#[test]
fn residues_agree_with_integers() {
    type Mint = ModInt<13>;
    fn reduced<C>(change: fn(&mut Random, &mut [i64]) -> C) -> Model<i64, Mint, C> {
        Model { item: small, change, fold: sum, convert: Mint::from, agree: |a, b| a == b }
    }
    every_tree_agrees(AddSum, reduced(|random, items| add(random, items).into()));
    every_tree_agrees(AssignSum, reduced(|random, items| assign(random, items).into()));
    let affine = |random: &mut Random, items: &mut [i64]| {
        let (a, b) = affine(random, items);
        (a.into(), b.into())
    };
    every_tree_agrees(AffineSum, reduced(affine));
}

/// The exact items count tenths of `10^EXPONENT`.
fn floats_agree_at_scale<const EXPONENT: i32>() {
    fn float<const EXPONENT: i32>(tenths: i64) -> f64 {
        match tenths {
            i64::MAX => f64::INFINITY,
            i64::MIN => f64::NEG_INFINITY,
            _ => tenths as f64 / 10.0 * 10f64.powi(EXPONENT),
        }
    }
    fn rounded<const EXPONENT: i32, C>(
        change: fn(&mut Random, &mut [i64]) -> C,
        fold: fn(&[i64]) -> i64,
    ) -> Model<i64, f64, C> {
        let agree = |a: f64, b: f64| a == b || (a - b).abs() < 1e-11 * 10f64.powi(EXPONENT);
        Model { item: small, change, fold, convert: float::<EXPONENT>, agree }
    }
    let add = |random: &mut Random, items: &mut [i64]| float::<EXPONENT>(add(random, items));
    let assign = |random: &mut Random, items: &mut [i64]| float::<EXPONENT>(assign(random, items));
    let affine = |random: &mut Random, items: &mut [i64]| {
        let (a, b) = affine(random, items);
        (a as f64, float::<EXPONENT>(b))
    };
    every_tree_agrees(AddSum, rounded::<EXPONENT, _>(add, sum));
    every_tree_agrees(AddMin, rounded::<EXPONENT, _>(add, min));
    every_tree_agrees(AddMax, rounded::<EXPONENT, _>(add, max));
    every_tree_agrees(AssignSum, rounded::<EXPONENT, _>(assign, sum));
    every_tree_agrees(AssignMin, rounded::<EXPONENT, _>(assign, min));
    every_tree_agrees(AssignMax, rounded::<EXPONENT, _>(assign, max));
    every_tree_agrees(AffineSum, rounded::<EXPONENT, _>(affine, sum));
}

#[test]
fn floats_agree_with_exact_tenths() {
    floats_agree_at_scale::<-3>();
    floats_agree_at_scale::<0>();
    floats_agree_at_scale::<6>();
}

#[test]
fn items_reach_the_limits_of_their_type() {
    let mut minima = RangeTree::new(vec![0u8; 5], AssignMin);
    minima.apply(1.., u8::MAX);
    assert_eq!([minima.fold(..), minima.fold(1..), minima.fold(..0)], [0, 255, 255]);

    let mut maxima = RangeTree::new(vec![i64::MIN, -1, i64::MIN], AddMax);
    maxima.apply(.., i64::MAX);
    assert_eq!([maxima.fold(..), maxima.get(2)], [i64::MAX - 1, -1]);

    let mut costs = RangeTree::new(vec![f64::INFINITY, 0.5, f64::INFINITY], AddMin);
    costs.apply(.., -0.25);
    assert_eq!([costs.fold(..), costs.fold(2..)], [0.25, f64::INFINITY]);
}

#[test]
#[cfg(debug_assertions)]
fn a_checked_build_sees_a_count_that_overflows_the_items() {
    let mut sums = RangeTree::new(vec![0u8; 256], AddSum);
    sums.apply(.., 0);
    assert_eq!(crate::inner_panic_message(|| sums.apply(.., 1)), "256 times 1 overflows u8");
}

#[test]
fn own_operations_may_be_a_field() {
    struct Lamps(HugeRangeTree<usize, OwnOperations<usize, bool>>);
    let apply = |switch, on, count| if switch { count - on } else { on };
    let mut lamps = Lamps(HugeRangeTree::filled(
        100,
        0,
        OwnOperations::new(0, |a, b| a + b, false, apply, |both| both.earlier ^ both.later),
    ));
    lamps.0.apply(10..80, true);
    lamps.0.apply(..20, true);
    assert_eq!((lamps.0.fold(..), lamps.0.get(15)), (70, 0));
}

type Affine = (u8, u8);

pub fn map((a, b): Affine, x: u8) -> u8 {
    a.wrapping_mul(x).wrapping_add(b)
}

/// A fold lists its items and the changes do not commute, so that any slip in order shows.
pub fn listing() -> OwnOperations<Vec<u8>, Affine> {
    let apply = |change, fold: Vec<u8>, count| {
        assert!(count == fold.len(), "{count} is not the length of {fold:?}");
        fold.into_iter().map(|x| map(change, x)).collect()
    };
    let compose = |Changes { earlier, later }: Changes<Affine>| {
        (later.0.wrapping_mul(earlier.0), map(later, earlier.1))
    };
    OwnOperations::new(vec![], |a, b| [a, b].concat(), (1, 0), apply, compose)
}
