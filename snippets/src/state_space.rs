//! How a search numbers its states and knows the new ones: by their bounds, or by hashing.
//!
//! `Search::within` and `Search::hashed` each make one of these. Name them only to write a type.
//!
//! - Cost: a bit for each state within bounds, or an `Interner`'s entry for each state met
//! - Verified by: tests only
//!
//! ```
//! use snippets::search::{Moves, Search};
//! use snippets::state_space::Bounded;
//!
//! fn turn_dial(digit: usize, moves: &mut Moves<Bounded<usize>>) {
//!     moves.extend([(digit + 1) % 10, (digit + 9) % 10]);
//! }
//! assert_eq!(Search::within(10, [0]).bfs(turn_dial).distance(7), Some(3));
//! ```

use super::bounds::{checked_number, checked_size, Bounds};
use super::{bitset::BitSet, interner::Interner};
use std::hash::Hash;

/// States, of which those that were met have numbers.
pub trait StateSpace {
    /// What is searched.
    type State: Clone;

    /// A limit that every number given so far is below.
    fn numbers(&self) -> usize;

    /// The number of `state`, and whether this is the first time that it is met.
    #[track_caller]
    fn meet(&mut self, state: &Self::State) -> (usize, bool);

    /// The number of `state`, if it was met.
    #[track_caller]
    fn find(&self, state: &Self::State) -> Option<usize>;

    /// The state that was given this number.
    fn state(&self, number: usize) -> Self::State;
}

/// The states within some [`Bounds`]. To meet or to ask for any other is a mistake.
#[derive(Clone, Debug)]
pub struct Bounded<B> {
    bounds: B,
    met: BitSet,
}

impl<B: Bounds> Bounded<B> {
    #[track_caller]
    pub(super) fn new(bounds: B) -> Self {
        Self { met: BitSet::new(checked_size(&bounds)), bounds }
    }
}

impl<B: Bounds> StateSpace for Bounded<B> {
    type State = B::State;

    fn numbers(&self) -> usize {
        self.bounds.size()
    }

    #[inline(always)]
    fn meet(&mut self, state: &B::State) -> (usize, bool) {
        let number = checked_number(&self.bounds, *state);
        (number, !self.met.contains(number) && self.met.insert(number))
    }

    fn find(&self, state: &B::State) -> Option<usize> {
        let number = checked_number(&self.bounds, *state);
        self.met.contains(number).then_some(number)
    }

    #[inline(always)]
    fn state(&self, mut number: usize) -> B::State {
        self.bounds.pop_digits(&mut number)
    }
}

impl<T: Hash + Eq + Clone> StateSpace for Interner<T> {
    type State = T;

    fn numbers(&self) -> usize {
        self.len()
    }

    #[inline(always)]
    fn meet(&mut self, state: &T) -> (usize, bool) {
        let next = self.len();
        let number = self.intern(state);
        (number, number == next)
    }

    fn find(&self, state: &T) -> Option<usize> {
        Interner::find(self, state)
    }

    fn state(&self, number: usize) -> T {
        self.values()[number].clone()
    }
}
