//! `tree.check_laws(…)`: tries your own operations on samples, and says which law they break.
//!
//! Like `debug!`, it acts only where debug assertions are on: under `--checked`, under `cargo run`,
//! and when the local judge looks into a wrong answer. So the call may stay in a submission.
//!
//! Give two or three small samples of each kind, unlike each other: a swapped `compose` shows only
//! on changes whose order matters. An item stands for one position, not for a fold of several. Your
//! types need `#[derive(Debug, PartialEq)]`. Floats in them may differ by 10⁻⁵, absolute or
//! relative. No law can tell if `combine` has its left and right swapped. When pasting, ask for the
//! tree in the same block.
//!
//! - Also called: monoid laws, check operations, associativity test
//! - Cost: nothing on a judge
//! - Verified by: tests only
//!
//! ```
//! use snippets::laws::{CheckChanges, CheckFold};
//! use snippets::{lazy_segtree::LazySegtree, segtree::Segtree};
//!
//! Segtree::new(vec![3, 1, 4], i64::MAX, i64::min).check_laws([-1, 2, 5]);
//!
//! // A change (a, b) takes x to ax + b.
//! let apply = |(a, b): (i64, i64), sum: i64, count: usize| a * sum + b * count as i64;
//! let compose = |(a, b): (i64, i64), (c, d): (i64, i64)| (c * a, c * b + d);
//! let tree = LazySegtree::new(vec![3, 1, 4], 0, |x, y| x + y, (1, 0), apply, compose);
//! tree.check_laws([1, 2, 5], [(2, 1), (3, 0)]);
//! ```

use std::panic::{catch_unwind, AssertUnwindSafe};
use std::{any::Any, fmt::Debug};

/// Samples past this many are left out, as every three items and four changes are tried together.
const MAX_SAMPLES: usize = 6;
const FLOAT_TOLERANCE: f64 = 1e-5;
const NO_SWAP: &str = "No swap of arguments mends it.";

pub(super) mod sealed {
    pub trait Sealed {}
}

/// The check of a `Segtree`, `PersistentSegtree` or `SparseTable`.
pub trait CheckFold<T>: sealed::Sealed {
    /// Panics, if debug assertions are on, unless the identity changes nothing and `combine` is
    /// associative on the first six `items`.
    #[track_caller]
    fn check_laws(&self, items: impl AsRef<[T]>);
}

/// The check of a `LazySegtree`, a `Sequence`, or a `RangeTree` of any kind.
pub trait CheckChanges<T, C>: sealed::Sealed {
    /// Panics, if debug assertions are on, unless the laws of folds hold, a change to a join is the
    /// join of the changed parts, and two changes act as their composition. It takes the first six
    /// `items` and `changes`, one of which must alter an item. A `Sequence` without changes takes
    /// `[]`.
    #[track_caller]
    fn check_laws(&self, items: impl AsRef<[T]>, changes: impl AsRef<[C]>);
}

/// Checks the operations of a tree that folds. Its `identity` is `None` if it is never combined.
#[track_caller]
pub(super) fn check_fold<T: Clone + Debug + PartialEq>(
    items: &[T],
    identity: Option<&T>,
    combine: &dyn Fn(T, T) -> T,
) {
    if cfg!(debug_assertions) {
        assert!(!items.is_empty(), "check_laws needs a sample item");
        let items = first_few(items);
        if let Err(law) =
            try_identity(items, identity, combine).and(try_associativity(items, combine))
        {
            panic!("{law}.\n{NO_SWAP}");
        }
    }
}

/// Checks the operations of a tree that also changes ranges.
#[track_caller]
pub(super) fn check_changes<T: Clone + Debug + PartialEq + 'static, C: Clone + Debug + 'static>(
    (items, changes): (&[T], &[C]),
    identity: &T,
    combine: &dyn Fn(T, T) -> T,
    no_change: &C,
    apply: &dyn Fn(C, T, usize) -> T,
    compose: &dyn Fn(C, C) -> C,
) {
    if cfg!(debug_assertions) {
        check_fold(items, Some(identity), combine);
        let laws = ChangeLaws { combine, no_change, apply, compose };
        let (items, changes) = (first_few(items), first_few(changes));
        if let Err(law) = laws.try_all(items, changes) {
            panic!("{law}.\n{}", laws.remedy(items, changes));
        }
    }
}

fn try_identity<T: Clone + Debug + PartialEq>(
    items: &[T],
    identity: Option<&T>,
    combine: &dyn Fn(T, T) -> T,
) -> Result<(), String> {
    let Some(identity) = identity else { return Ok(()) };
    for item in items {
        for (left, right) in [(identity, item), (item, identity)] {
            let fold = combine(left.clone(), right.clone());
            if !agree(&fold, item) {
                return Err(format!(
                    "the identity must change nothing, but combine({left:?}, {right:?}) is {fold:?}"
                ));
            }
        }
    }
    Ok(())
}

fn try_associativity<T: Clone + Debug + PartialEq>(
    items: &[T],
    combine: &dyn Fn(T, T) -> T,
) -> Result<(), String> {
    for (a, b) in pairs(items) {
        for c in items {
            let early = combine(combine(a.clone(), b.clone()), c.clone());
            let late = combine(a.clone(), combine(b.clone(), c.clone()));
            if !agree(&early, &late) {
                return Err(format!(
                    "`combine` must be associative, but {a:?}, {b:?} and {c:?} give {early:?} if \
                     the first two are joined first, and {late:?} if the last two are"
                ));
            }
        }
    }
    Ok(())
}

struct ChangeLaws<'a, T, C> {
    combine: &'a dyn Fn(T, T) -> T,
    no_change: &'a C,
    apply: &'a dyn Fn(C, T, usize) -> T,
    compose: &'a dyn Fn(C, C) -> C,
}

impl<T: Clone + Debug + PartialEq + 'static, C: Clone + Debug + 'static> ChangeLaws<'_, T, C> {
    fn remedy(&self, items: &[T], changes: &[C]) -> &'static str {
        let swapped_compose = |first, second| (self.compose)(second, first);
        // The arguments of `apply` can be swapped only if they are of one type.
        let swapped_apply = |change: C, fold: T, count| match (cast(&fold), cast(&change)) {
            (Some(fold), Some(change)) => (self.apply)(fold, change, count),
            _ => (self.apply)(change, fold, count),
        };
        let mends = |apply: &dyn Fn(C, T, usize) -> T, compose: &dyn Fn(C, C) -> C| {
            let laws = ChangeLaws { apply, compose, ..*self };
            // Swapped arguments may be such as the operation was never meant to take.
            matches!(catch_unwind(AssertUnwindSafe(|| laws.try_all(items, changes))), Ok(Ok(())))
        };
        if mends(self.apply, &swapped_compose) {
            "Swapping the arguments of `compose` mends it: the earlier change comes first, unlike \
             in the AtCoder Library."
        } else if mends(&swapped_apply, self.compose) {
            "Swapping the first two arguments of `apply` mends it: they are (change, fold, count)."
        } else if mends(&swapped_apply, &swapped_compose) {
            "Swapping arguments mends it: they are apply(change, fold, count) and compose(earlier, \
             later)."
        } else {
            NO_SWAP
        }
    }

    fn try_all(&self, items: &[T], changes: &[C]) -> Result<(), String> {
        let singles = items.iter().map(|item| (item.clone(), 1));
        let doubles = items.windows(2).map(|pair| (self.join(&pair[0], &pair[1]), 2));
        let folds = Vec::from_iter(singles.chain(doubles));
        self.try_no_change(&folds)?;
        self.try_some_effect(&folds, changes)?;
        let mut changes = Vec::from_iter(changes.iter().chain([self.no_change]).cloned());
        self.try_joins(&folds, &changes)?;
        self.try_compositions(&folds, &changes)?;
        // A composition may be of a kind that no sample is, such as "assign, and then add".
        changes = pairs(&changes).map(|(first, then)| self.both(first, then)).collect();
        self.try_joins(&folds, &changes)?;
        self.try_compositions(&folds, &changes)
    }

    fn try_no_change(&self, folds: &[(T, usize)]) -> Result<(), String> {
        let no_change = self.no_change;
        for (fold, count) in folds {
            let after = self.make(no_change, fold, *count);
            if !agree(&after, fold) {
                return Err(format!(
                    "`no_change` must change nothing, but apply({no_change:?}, {fold:?}, {count}) \
                     is {after:?}"
                ));
            }
        }
        Ok(())
    }

    /// Changes that do nothing obey every law, and a swapped assignment is one of them.
    fn try_some_effect(&self, folds: &[(T, usize)], changes: &[C]) -> Result<(), String> {
        let has_effect =
            |change| folds.iter().any(|(fold, count)| self.make(change, fold, *count) != *fold);
        if std::mem::size_of::<C>() > 0 && !changes.iter().any(has_effect) {
            return Err(format!(
                "a sample change must alter a sample item, but none of {changes:?} does"
            ));
        }
        Ok(())
    }

    fn try_joins(&self, folds: &[(T, usize)], changes: &[C]) -> Result<(), String> {
        for ((left, left_count), (right, right_count)) in pairs(folds) {
            let (join, count) = (self.join(left, right), left_count + right_count);
            for change in changes {
                let whole = self.make(change, &join, count);
                let parts = (self.combine)(
                    self.make(change, left, *left_count),
                    self.make(change, right, *right_count),
                );
                if !agree(&whole, &parts) {
                    return Err(format!(
                        "a change to a join must be the join of the changed parts, but {left:?} \
                         and {right:?} join to {join:?}, and apply({change:?}, {join:?}, {count}) \
                         is {whole:?}, while changing each and then joining gives {parts:?}"
                    ));
                }
            }
        }
        Ok(())
    }

    fn try_compositions(&self, folds: &[(T, usize)], changes: &[C]) -> Result<(), String> {
        for (first, second) in pairs(changes) {
            let both = self.both(first, second);
            for (fold, count) in folds {
                let in_turn = self.make(second, &self.make(first, fold, *count), *count);
                let at_once = self.make(&both, fold, *count);
                if !agree(&in_turn, &at_once) {
                    return Err(format!(
                        "two changes must act as their composition, but {first:?} and then \
                         {second:?} take {fold:?} (count {count}) to {in_turn:?}, while \
                         compose({first:?}, {second:?}) is {both:?}, which takes it to {at_once:?}"
                    ));
                }
            }
        }
        Ok(())
    }

    fn join(&self, left: &T, right: &T) -> T {
        (self.combine)(left.clone(), right.clone())
    }

    fn make(&self, change: &C, fold: &T, count: usize) -> T {
        (self.apply)(change.clone(), fold.clone(), count)
    }

    fn both(&self, first: &C, second: &C) -> C {
        (self.compose)(first.clone(), second.clone())
    }
}

/// Whether two values are equal but for rounding. Floats may lie anywhere inside a user's type, so
/// they are found in its `Debug` text.
pub(super) fn agree<T: Debug + PartialEq>(a: &T, b: &T) -> bool {
    if a == b {
        return true;
    }
    let ends_word = |letter: char| !letter.is_alphanumeric() && !".-".contains(letter);
    let float = |word: &str| {
        let number = word.trim_end_matches(ends_word);
        number.parse::<f64>().ok().filter(|_| number.contains(['.', 'e']))
    };
    let are_close = |(x, y): (f64, f64)| (x - y).abs() <= FLOAT_TOLERANCE * x.abs().max(1.0);
    let texts = [a, b].map(|value| format!("{value:?}"));
    let [a, b] = [0, 1].map(|side| Vec::from_iter(texts[side].split_inclusive(ends_word)));
    a.len() == b.len()
        && a.iter().zip(b).all(|(&x, y)| x == y || float(x).zip(float(y)).is_some_and(are_close))
}

pub(super) fn first_few<S>(samples: &[S]) -> &[S] {
    &samples[..samples.len().min(MAX_SAMPLES)]
}

fn pairs<S>(samples: &[S]) -> impl Iterator<Item = (&S, &S)> {
    samples.iter().flat_map(move |first| samples.iter().map(move |second| (first, second)))
}

fn cast<S: Clone + 'static>(value: &dyn Any) -> Option<S> {
    value.downcast_ref().cloned()
}
