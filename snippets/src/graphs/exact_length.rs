//! Float lengths that compare by exact sums, for shortest paths with negative edges.
//!
//! In floats, 0.1 + 0.4 - 0.4 is less than 0.1, so a cycle of length 0 would shorten a path. Each
//! length therefore gets a key: a 128-bit integer in proportion to it, raised past what rounding
//! may have taken from it. Keys add exactly, so whatever holds for integers holds for them.

use super::weight::Weight;
use std::{cmp::Ordering, ops::Add};

/// Keys tell lengths apart that are this many times smaller than the largest, with digits to spare.
const WIDEST_RATIO: f64 = 1e24;

/// A length, or a sum of lengths, that is ordered by its key.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Exact<W> {
    key: i128,
    pub(super) length: W,
}

/// The largest size of a length, and the key that it gets.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    largest: f64,
    largest_key: f64,
}

impl Scale {
    /// A scale for `lengths`, at which the sum of two paths on `nodes` fits. There is none for
    /// integers or without a negative length, which need none, or past the widest ratio.
    pub(super) fn of<W: Weight>(nodes: usize, lengths: impl Iterator<Item = W>) -> Option<Self> {
        W::float_of(W::default())?;
        let (mut least, mut largest) = (0f64, 0f64);
        for length in lengths {
            let length = W::float_of(length).filter(|length| length.is_finite())?;
            (least, largest) = (least.min(length), largest.max(length.abs()));
        }
        let largest_key = 2f64.powi(124) / nodes as f64;
        (largest < -least * WIDEST_RATIO).then_some(Self { largest, largest_key })
    }

    pub(super) fn exact<W: Weight>(self, length: W) -> Exact<W> {
        let share = |part| W::float_of(part).unwrap() / self.largest;
        let raised = share(length) + share(W::tolerance_of(length));
        Exact { key: (raised * self.largest_key).ceil() as i128, length }
    }
}

impl<W: Weight> Weight for Exact<W> {
    const INFINITY: Self = Self { key: i128::MAX, length: W::INFINITY };

    fn finite_sum(self, other: Self) -> Option<Self> {
        Some(Self { key: self.key + other.key, length: self.length.finite_sum(other.length)? })
    }

    #[track_caller]
    fn plus(self, other: Self) -> Self {
        Self { key: self.key + other.key, length: self.length.plus(other.length) }
    }
}

impl<W: Weight> Add for Exact<W> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { key: self.key + other.key, length: self.length + other.length }
    }
}

impl<W> PartialEq for Exact<W> {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl<W> PartialOrd for Exact<W> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.key.cmp(&other.key))
    }
}
