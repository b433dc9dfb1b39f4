//! Where a token stands in a `Code`.

use std::ops::{Add, Sub};

/// A token's position. One before the start or past the end is valid too, and has no text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos(i32);

impl Pos {
    pub const FIRST: Self = Self(0);
    pub const NOWHERE: Self = Self(-1);

    /// An index into a list with an entry for each token. It is huge before the start.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// From here up to `end`, without it.
    pub fn to(self, end: Self) -> Span {
        Span { start: self, end }
    }

    /// This one token.
    pub fn alone(self) -> Span {
        self.to(self + 1)
    }
}

impl Add<usize> for Pos {
    type Output = Self;

    fn add(self, steps: usize) -> Self {
        Self(self.0 + steps as i32)
    }
}

impl Sub<usize> for Pos {
    type Output = Self;

    fn sub(self, steps: usize) -> Self {
        Self(self.0 - steps as i32)
    }
}

/// The tokens from `start` up to `end`, without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub start: Pos,
    pub end: Pos,
}

impl Span {
    pub fn iter(self) -> impl ExactSizeIterator<Item = Pos> + Clone {
        (self.start.0..self.end.0).map(Pos)
    }

    pub fn indices(self) -> std::ops::Range<usize> {
        self.start.index()..self.end.index()
    }

    pub fn len(self) -> usize {
        self.iter().len()
    }

    pub fn is_empty(self) -> bool {
        self.end <= self.start
    }

    pub fn contains(self, at: Pos) -> bool {
        self.start <= at && at < self.end
    }

    pub fn last(self) -> Pos {
        self.end - 1
    }
}
