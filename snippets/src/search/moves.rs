//! What the closure of a `Search` pushes its moves to. Name these only to write a function's type.
//!
//! - Cost: O(1) a move; for Dijkstra's search, O(log moves)
//! - Verified by: boj-1194, boj-12851, boj-14442, boj-1525
//!
//! ```
//! use snippets::search::{Bounded, Moves, Search};
//!
//! fn turn_dial(digit: usize, moves: &mut Moves<Bounded<usize>>) {
//!     moves.extend([(digit + 1) % 10, (digit + 9) % 10]);
//! }
//! assert_eq!(Search::within(10, [0]).until(|digit| digit == 7).fewest_moves(turn_dial), Some(3));
//! ```

use super::reached::{Log, Offer};
use super::{min_heap::MinHeap, state_space::StateSpace};
use std::{collections::VecDeque, ops::Add};

/// What a breadth-first search wants to know of the moves.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keeps {
    NewStates,
    Paths,
    AllMoves,
}

/// Where the moves from a level end up.
pub(super) struct Found<State, L> {
    /// The moves whose states have yet to be looked up.
    pub(super) batch: Vec<(State, Offer<L>)>,
    /// The next level so far.
    pub(super) states: Vec<State>,
    /// If paths are kept, the move to each of those states.
    pub(super) offers: Vec<Offer<L>>,
}

impl<State, L> Found<State, L> {
    pub(super) fn new() -> Self {
        Self { batch: Vec::new(), states: Vec::new(), offers: Vec::new() }
    }
}

/// Takes the moves from one state in a breadth-first search. Label all of them, or none.
pub struct Moves<'a, S: StateSpace, L = ()> {
    pub(super) space: &'a mut S,
    pub(super) found: &'a mut Found<S::State, L>,
    pub(super) keeps: Keeps,
    /// The visit whose moves these are.
    pub(super) visit: usize,
    pub(super) distance: usize,
}

impl<S: StateSpace> Moves<'_, S> {
    /// A move to `state`.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, state: S::State) {
        self.push_as(state, ());
    }

    /// A move to each of `states`.
    #[inline(always)]
    #[track_caller]
    pub fn extend(&mut self, states: impl IntoIterator<Item = S::State>) {
        for state in states {
            self.push(state);
        }
    }
}

impl<S: StateSpace, L: Copy> Moves<'_, S, L> {
    /// A move to `state`, which `Reached::goal_moves` and `moves_to` will call `label`.
    #[inline(always)]
    #[track_caller]
    pub fn push_as(&mut self, state: S::State, label: L) {
        let key = self.space.key(&state);
        let offer = Offer { to: key, from: self.visit as u32, label };
        if self.keeps == Keeps::AllMoves {
            self.found.states.push(state);
        } else if self.space.admits(key) {
            match self.space.keys_are_numbers() {
                true => self.keep(state, offer),
                false => self.found.batch.push((state, offer)),
            }
        }
    }

    /// The distance of the state that the moves leave, for moves that depend on time.
    pub fn distance(&self) -> usize {
        self.distance
    }

    #[inline(always)]
    pub(super) fn keep(&mut self, state: S::State, offer: Offer<L>) {
        self.found.states.push(state);
        if self.keeps == Keeps::Paths {
            self.found.offers.push(offer);
        }
    }
}

/// Takes the moves from one state, each with its cost. Label all of them, or none.
#[derive(Clone, Debug)]
pub struct WeightedMoves<S, D, L = ()> {
    pub(super) space: S,
    pub(super) log: Log<D, L>,
    /// By number, for the states that were met: the least distance offered.
    pub(super) best: Vec<D>,
    pub(super) frontier: Frontier<D, Offer<L>>,
    /// The visit whose moves these are.
    pub(super) visit: usize,
    pub(super) distance: D,
}

impl<S: StateSpace, D: Copy + Default + PartialOrd + Add<Output = D>> WeightedMoves<S, D> {
    /// A move to `state`.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, state: S::State, cost: D) {
        self.push_as(state, cost, ());
    }

    /// A move for each `(state, cost)`.
    #[inline(always)]
    #[track_caller]
    pub fn extend(&mut self, moves: impl IntoIterator<Item = (S::State, D)>) {
        for (state, cost) in moves {
            self.push(state, cost);
        }
    }
}

impl<S: StateSpace, D: Copy + Default + PartialOrd + Add<Output = D>, L: Copy>
    WeightedMoves<S, D, L>
{
    /// A move to `state`, which `Reached::goal_moves` and `moves_to` will call `label`.
    #[inline(always)]
    #[track_caller]
    pub fn push_as(&mut self, state: S::State, cost: D, label: L) {
        if let Frontier::Deque { one, .. } = self.frontier {
            assert!(cost <= one, "a move costs more than 1");
        }
        let distance = self.distance + cost;
        assert!(distance >= self.distance, "a cost is negative, or a distance overflows");
        let (number, is_new) = self.space.meet(&state);
        match self.best.get_mut(number) {
            Some(best) if is_new || distance < *best => *best = distance,
            Some(_) => return,
            None => self.best.push(distance),
        }
        let offer = Offer { to: number as u32, from: self.visit as u32, label };
        match &mut self.frontier {
            Frontier::Heap(offers) => offers.push(distance, offer),
            Frontier::Deque { offers, one } if cost == *one => offers.push_back((distance, offer)),
            Frontier::Deque { offers, .. } => offers.push_front((distance, offer)),
        }
    }

    /// The distance of the state that the moves leave, for moves that depend on time.
    pub fn distance(&self) -> D {
        self.distance
    }
}

/// The offers that wait, by distance. If costs are 0 and `one`, a deque keeps them in order.
#[derive(Clone, Debug)]
pub(super) enum Frontier<D, T> {
    Heap(MinHeap<D, T>),
    Deque { offers: VecDeque<(D, T)>, one: D },
}
