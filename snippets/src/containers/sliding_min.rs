//! The minimum of a sliding window, of fixed or changing width.
//!
//! For the maximum of a changing width, wrap the values in `std::cmp::Reverse`. Floats work; a NaN
//! panics.
//!
//! - Also called: monotonic queue, monotone deque, sliding window maximum
//! - Cost: amortised O(1) an operation
//! - Verified by: tests only
//!
//! ```
//! use snippets::sliding_min::{window_minima, SlidingMin};
//!
//! assert_eq!(window_minima(&[4, 2, 5, 3, 6], 2), [2, 2, 3, 3]);
//!
//! let mut window = SlidingMin::new();
//! window.push(1);
//! window.push(7);
//! assert_eq!(window.min(), Some(1));
//! window.pop();
//! assert_eq!(window.min(), Some(7));
//! ```

use std::cmp::Reverse;
use std::collections::VecDeque;

/// A window that values enter at the back and leave at the front.
#[doc(alias = "MonotonicQueue")]
#[derive(Clone, Debug)]
pub struct SlidingMin<T> {
    /// The values that are less than all later ones, each with its place in the order of arrival.
    candidates: VecDeque<(T, usize)>,
    popped: usize,
    pushed: usize,
}

impl<T: Copy + PartialOrd> SlidingMin<T> {
    /// An empty window.
    pub fn new() -> Self {
        Self { candidates: VecDeque::new(), popped: 0, pushed: 0 }
    }

    /// How many values the window spans.
    pub fn len(&self) -> usize {
        self.pushed - self.popped
    }

    /// Whether the window spans no value.
    pub fn is_empty(&self) -> bool {
        self.candidates.is_empty()
    }

    /// Extends the window over `value`.
    #[doc(alias = "push_back")]
    #[track_caller]
    pub fn push(&mut self, value: T) {
        assert!(value.partial_cmp(&value).is_some(), "a value is NaN");
        while self.candidates.back().is_some_and(|&(last, _)| last >= value) {
            self.candidates.pop_back();
        }
        self.candidates.push_back((value, self.pushed));
        self.pushed += 1;
    }

    /// Drops the oldest value. The window must not be empty.
    #[doc(alias = "pop_front")]
    #[track_caller]
    pub fn pop(&mut self) {
        if self.candidates.front().expect("the window is empty").1 == self.popped {
            self.candidates.pop_front();
        }
        self.popped += 1;
    }

    /// The least value in the window.
    pub fn min(&self) -> Option<T> {
        self.candidates.front().map(|&(value, _)| value)
    }
}

impl<T: Copy + PartialOrd> Default for SlidingMin<T> {
    fn default() -> Self {
        Self::new()
    }
}

/// The minimum of each of `values.windows(width)`.
#[track_caller]
pub fn window_minima<T: Copy + PartialOrd>(values: &[T], width: usize) -> Vec<T> {
    minima(values.iter().copied(), width)
}

/// The maximum of each of `values.windows(width)`.
#[track_caller]
pub fn window_maxima<T: Copy + PartialOrd>(values: &[T], width: usize) -> Vec<T> {
    minima(values.iter().copied().map(Reverse), width).into_iter().map(|max| max.0).collect()
}

#[track_caller]
fn minima<T: Copy + PartialOrd>(values: impl ExactSizeIterator<Item = T>, width: usize) -> Vec<T> {
    assert!(width > 0, "the width is zero");
    let mut window = SlidingMin::new();
    let mut minima = Vec::with_capacity(values.len().saturating_sub(width - 1));
    for value in values {
        window.push(value);
        if window.len() == width {
            minima.extend(window.min());
            window.pop();
        }
    }
    minima
}
