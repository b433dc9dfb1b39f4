//! How a search numbers its states and knows the new ones: by their bounds, or by hashing.
//!
//! `Search::within` and `Search::hashed` each make one of these. Name them only to write a type.
//!
//! - Cost: a bit for each state within bounds, or an `Interner`'s entry for each state met

use super::bounds::{checked_number, checked_size, Bounds};
use super::interner::Interner;
use std::hash::Hash;

/// States, of which those that were met have numbers.
///
/// Meeting a state has a quick step, [`admits`](Self::admits), and one that may wait for memory,
/// [`enter`](Self::enter). A search can put off the second, and then wait for many states at once.
pub trait StateSpace {
    /// What is searched.
    type State: Clone;

    /// Where to look for `state`: its number, or its hash.
    #[track_caller]
    fn key(&self, state: &Self::State) -> u32;

    /// Notes a meeting with `key`. False if that alone shows that its state was met before.
    fn admits(&mut self, key: u32) -> bool;

    /// Whether [`admits`](Self::admits) decides alone, and [`enter`](Self::enter) only repeats the key.
    fn keys_are_numbers(&self) -> bool {
        false
    }

    /// Hints that a state with this key will soon enter.
    fn prefetch(&self, _key: u32) {}

    /// The number of `state`, and false if a closer look shows that it was met before.
    fn enter(&mut self, key: u32, state: &Self::State) -> (usize, bool);

    /// Both steps: the number of `state`, and whether it is met for the first time.
    #[inline(always)]
    #[track_caller]
    fn meet(&mut self, state: &Self::State) -> (usize, bool) {
        let key = self.key(state);
        let is_admitted = self.admits(key);
        let (number, is_new) = self.enter(key, state);
        (number, is_admitted && is_new)
    }

    /// The number of `state`, if it was met.
    #[track_caller]
    fn find(&self, state: &Self::State) -> Option<usize>;

    /// The state that was given this number.
    fn state(&self, number: usize) -> Self::State;

    /// A limit that every number given so far is below.
    fn numbers(&self) -> usize;
}

/// The states within some [`Bounds`]. To meet or to ask for any other is a mistake.
#[derive(Clone, Debug)]
pub struct Bounded<B> {
    bounds: B,
    /// A bit for each number, 64 to a word.
    was_met: Vec<u64>,
}

impl<B: Bounds> Bounded<B> {
    #[inline(always)]
    #[track_caller]
    pub(super) fn new(bounds: B) -> Self {
        Self { was_met: vec![0; checked_size(bounds.clone()).div_ceil(64)], bounds }
    }
}

impl<B: Bounds> StateSpace for Bounded<B> {
    type State = B::State;

    #[inline(always)]
    fn key(&self, state: &B::State) -> u32 {
        checked_number(&self.bounds, *state) as u32
    }

    #[inline(always)]
    fn admits(&mut self, key: u32) -> bool {
        let (word, bit) = (&mut self.was_met[key as usize / 64], 1 << (key % 64));
        let is_new = *word & bit == 0;
        if is_new {
            *word |= bit;
        }
        is_new
    }

    fn keys_are_numbers(&self) -> bool {
        true
    }

    #[inline(always)]
    fn enter(&mut self, key: u32, _: &B::State) -> (usize, bool) {
        (key as usize, true)
    }

    fn find(&self, state: &B::State) -> Option<usize> {
        let number = checked_number(&self.bounds, *state);
        (self.was_met[number / 64] >> (number % 64) & 1 == 1).then_some(number)
    }

    #[inline(always)]
    fn state(&self, mut number: usize) -> B::State {
        self.bounds.pop_digits(&mut number)
    }

    fn numbers(&self) -> usize {
        self.bounds.size()
    }
}

impl<T: Hash + Eq + Clone> StateSpace for Interner<T> {
    type State = T;

    #[inline(always)]
    fn key(&self, state: &T) -> u32 {
        self.hash(state)
    }

    #[inline(always)]
    fn admits(&mut self, _: u32) -> bool {
        true
    }

    #[inline(always)]
    fn prefetch(&self, key: u32) {
        Interner::prefetch(self, key);
    }

    #[inline(always)]
    fn enter(&mut self, key: u32, state: &T) -> (usize, bool) {
        let next = self.len();
        let number = self.intern_hashed(key, state);
        (number, number == next)
    }

    fn find(&self, state: &T) -> Option<usize> {
        Interner::find(self, state)
    }

    fn state(&self, number: usize) -> T {
        self.values()[number].clone()
    }

    fn numbers(&self) -> usize {
        self.len()
    }
}
