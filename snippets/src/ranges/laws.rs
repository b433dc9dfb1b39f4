//! `tree.check_laws(…)`: tries your own operations on samples, and says which law they break.
//!
//! Like `debug!`, it acts only where debug assertions are on: under `cargo run`, and in the local
//! judge's checked build. So the call may stay in a submission.
//!
//! Give three small items and two changes, unlike each other. An item stands for one position, not
//! for a fold of several. Your types need `#[derive(Debug, PartialEq)]`, and floats in them are
//! compared to three decimals. No law can tell if `combine` has its left and right swapped. When
//! pasting, ask for the tree in the same block.
//!
//! - Also called: monoid laws, check operations, associativity test
//! - Cost: nothing on a judge
//! - Verified by: tests only
//!
//! ```
//! use snippets::laws::{CheckChanges, CheckFold};
//! use snippets::lazy_segtree::{Changes, LazySegtree};
//! use snippets::segtree::Segtree;
//!
//! Segtree::new(vec![3, 1, 4], i64::MAX, i64::min).check_laws([-1, 2, 5]);
//!
//! // A change (a, b) takes x to ax + b.
//! let apply = |(a, b): (i64, i64), sum: i64, count: usize| a * sum + b * count as i64;
//! let compose = |Changes { earlier: (a, b), later: (c, d) }| (c * a, c * b + d);
//! let tree = LazySegtree::new(vec![3, 1, 4], 0, |x, y| x + y, (1, 0), apply, compose);
//! tree.check_laws([1, 2, 5], [(2, 1), (3, 0)]);
//! ```

use super::operations::{Changes, Operations};
use inside::{Changing, Folding};
use std::fmt::Debug;
use std::panic::{catch_unwind, AssertUnwindSafe};

/// Samples past this many are left out, as every four changes are tried together.
const MAX_SAMPLES: usize = 6;

/// The check of a `Segtree`, `PersistentSegtree` or `SparseTable`.
pub trait CheckFold<T> {
    /// Panics, if debug assertions are on, unless the identity changes nothing and `combine` is
    /// associative on the first six `items`.
    #[track_caller]
    fn check_laws(&self, items: impl AsRef<[T]>);
}

/// The check of a `LazySegtree`, a `Sequence`, or a `RangeTree` of any kind.
pub trait CheckChanges<T, C> {
    /// Panics, if debug assertions are on, unless the laws of folds hold, a change to a join is the
    /// join of the changed parts, and two changes act as their composition. It takes the first six
    /// `items` and `changes`, one of which must alter an item. A `Sequence` without changes takes
    /// `[]`.
    #[track_caller]
    fn check_laws(&self, items: impl AsRef<[T]>, changes: impl AsRef<[C]>);
}

/// What a tree shows to its check.
pub(super) mod inside {
    pub trait Folding<T> {
        /// `None` if the tree never combines it.
        fn identity(&self) -> Option<T>;
        fn combine(&self) -> &dyn Fn(T, T) -> T;
        fn item(&self, index: usize) -> Option<T>;
    }

    pub trait Changing<T> {
        type Operations;

        fn operations(&self) -> &Self::Operations;
        fn item(&self, index: usize) -> Option<T>;
    }
}

impl<T: Clone + Debug + PartialEq, Tree: Folding<T>> CheckFold<T> for Tree {
    fn check_laws(&self, items: impl AsRef<[T]>) {
        let laws = |triple: [&T; 3]| fold_laws(triple, self.identity(), self.combine());
        check(items.as_ref(), |index| self.item(index), laws);
    }
}

impl<T, O, Tree> CheckChanges<T, O::Change> for Tree
where
    Tree: Changing<T, Operations = O>,
    T: Clone + Debug,
    O: Operations<T>,
    O::Fold: Debug + PartialEq,
    O::Change: Clone,
    O::Waiting: Debug,
{
    fn check_laws(&self, items: impl AsRef<[T]>, changes: impl AsRef<[O::Change]>) {
        if !cfg!(debug_assertions) {
            return;
        }
        let (operations, items) = (self.operations(), items.as_ref());
        let given = changes.as_ref().iter().take(MAX_SAMPLES).cloned().map(O::Waiting::from);
        let given = Vec::from_iter(given);
        // A composition may be of a kind that no sample is, such as "assign, and then add".
        let simple = [given.clone(), vec![operations.no_change()]].concat();
        let composed = pairs(&simple).map(|changes| operations.compose(changes));
        let changes = Vec::from_iter(simple.iter().cloned().chain(composed));
        check(items, |index| self.item(index), |triple| change_laws(triple, &changes, operations));

        // Changes that do nothing obey every law, as an assignment with swapped arguments does.
        let mut folds = items.iter().take(MAX_SAMPLES).map(|item| operations.single(item));
        let is_altered = |fold: O::Fold| {
            given.iter().any(|change| operations.apply(change.clone(), fold.clone(), 1) != fold)
        };
        assert!(
            std::mem::size_of::<O::Change>() == 0 || folds.any(is_altered),
            "a sample change must alter a sample item, but none of {given:?} does"
        );
    }
}

/// Which law is broken, and by what.
type Verdict = Result<(), String>;

/// Tries `laws`, which take three neighbouring items, on `samples`. `item` gives the tree's own.
#[track_caller]
fn check<T>(samples: &[T], item: impl Fn(usize) -> Option<T>, laws: impl Fn([&T; 3]) -> Verdict) {
    if !cfg!(debug_assertions) {
        return;
    }
    assert!(!samples.is_empty(), "check_laws needs a sample item");
    let in_order = |row: &[T]| row.windows(3).try_for_each(|it| laws([&it[0], &it[1], &it[2]]));
    let in_any_order = |row: &[T]| {
        let with_each = |a, b| row.iter().try_for_each(|c| laws([a, b, c]));
        row.iter().try_for_each(|a| row.iter().try_for_each(|b| with_each(a, b)))
    };
    let samples = &samples[..samples.len().min(MAX_SAMPLES)];
    let on_samples = || if samples.len() < 3 { in_any_order(samples) } else { in_order(samples) };

    // Items that carry a position obey the laws only beside their true neighbours, and elsewhere
    // may even panic. The samples need not be neighbours, but the tree's own items are.
    let holds = |laws: &dyn Fn() -> Verdict| {
        catch_unwind(AssertUnwindSafe(laws)).is_ok_and(|verdict| verdict.is_ok())
    };
    let carry_positions =
        |own: Vec<T>| own.len() >= 3 && holds(&|| in_order(&own)) && !holds(&|| in_any_order(&own));
    if !holds(&on_samples) && !carry_positions((0..MAX_SAMPLES).map_while(item).collect()) {
        panic!("{}", on_samples().expect_err("the operations answered two ways"));
    }
}

/// Returns the message as a broken law, unless the two values agree.
macro_rules! require_equal {
    ($left:expr, $right:expr, $message:literal) => {
        if !agree($left, $right) {
            return Err(format!($message));
        }
    };
}

fn fold_laws<T: Clone + Debug + PartialEq>(
    [a, b, c]: [&T; 3],
    identity: Option<T>,
    combine: &dyn Fn(T, T) -> T,
) -> Verdict {
    let join = |left: &T, right: &T| combine(left.clone(), right.clone());
    for (item, identity) in [a, b, c].into_iter().filter_map(|it| Some(it).zip(identity.as_ref())) {
        for (left, right) in [(identity, item), (item, identity)] {
            let fold = join(left, right);
            require_equal!(
                &fold,
                item,
                "the identity must change nothing, but combine({left:?}, {right:?}) is {fold:?}"
            );
        }
    }
    let (left_first, right_first) = (join(&join(a, b), c), join(a, &join(b, c)));
    require_equal!(
        &left_first,
        &right_first,
        "`combine` must be associative, but {a:?}, {b:?} and {c:?} give {left_first:?} if the \
         first two are joined first, and {right_first:?} if the last two are"
    );
    Ok(())
}

fn change_laws<T: Clone + Debug, O: Operations<T>>(
    items: [&T; 3],
    changes: &[O::Waiting],
    operations: &O,
) -> Verdict
where
    O::Fold: Debug + PartialEq,
    O::Waiting: Debug,
{
    let combine = |left, right| operations.combine(left, right);
    let join = |left: &O::Fold, right: &O::Fold| combine(left.clone(), right.clone());
    let apply = |change: &O::Waiting, fold: &O::Fold, count| {
        operations.apply(change.clone(), fold.clone(), count)
    };
    let [a, b, c] = &items.map(|item| operations.single(item));
    fold_laws([a, b, c], Some(operations.identity()), &combine)?;

    let (ab, bc, no_change) = (&join(a, b), &join(b, c), operations.no_change());
    let folds = [(a, 1), (b, 1), (c, 1), (ab, 2), (bc, 2)];
    for (fold, count) in folds {
        let after = apply(&no_change, fold, count);
        require_equal!(
            &after,
            fold,
            "`no_change` must change nothing, but apply({no_change:?}, {fold:?}, {count}) is \
             {after:?}"
        );
    }
    for change in changes {
        for (left, left_count, right) in [(a, 1, b), (b, 1, c), (ab, 2, c)] {
            let (fold, count) = (join(left, right), left_count + 1);
            let whole = apply(change, &fold, count);
            let parts = combine(apply(change, left, left_count), apply(change, right, 1));
            require_equal!(
                &whole,
                &parts,
                "apply(change, fold, count) must change each part of a fold, but {left:?} and \
                 {right:?} join to {fold:?}, and apply({change:?}, {fold:?}, {count}) is \
                 {whole:?}, while changing each and then joining gives {parts:?}"
            );
        }
        for (item, fold) in items.into_iter().zip([a, b, c]) {
            let mut changed = item.clone();
            operations.apply_to_item(change.clone(), &mut changed);
            let (by_item, by_fold) = (operations.single(&changed), apply(change, fold, 1));
            require_equal!(
                &by_item,
                &by_fold,
                "`apply_to_item` must match `apply`, but {change:?} takes {item:?} to {changed:?}, \
                 which folds to {by_item:?}, while apply({change:?}, {fold:?}, 1) is {by_fold:?}"
            );
        }
    }
    for pair in pairs(changes) {
        let both = operations.compose(pair.clone());
        for (fold, count) in folds {
            let in_turn = apply(&pair.later, &apply(&pair.earlier, fold, count), count);
            let at_once = apply(&both, fold, count);
            require_equal!(
                &in_turn,
                &at_once,
                "two changes must act as their composition, but {pair:?} take {fold:?} (count \
                 {count}) to {in_turn:?}, and compose to {both:?}, which takes it to {at_once:?}"
            );
        }
    }
    Ok(())
}

fn pairs<C: Clone>(changes: &[C]) -> impl Iterator<Item = Changes<C>> + '_ {
    changes.iter().flat_map(move |earlier| {
        changes.iter().map(|later| Changes { earlier: earlier.clone(), later: later.clone() })
    })
}

/// Whether two values are equal but for rounding. A format's precision reaches the floats anywhere
/// in a user's type. Close floats may round apart at one precision, but then not at the next.
fn agree<T: Debug + PartialEq>(a: &T, b: &T) -> bool {
    let rounded = |value: &T, decimals| format!("{value:.decimals$?}").replace("-0.000", "0.000");
    a == b || (3..=5).any(|decimals: usize| rounded(a, decimals) == rounded(b, decimals))
}
