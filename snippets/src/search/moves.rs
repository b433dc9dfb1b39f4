//! What the closure of a `Search` pushes its moves to. Name these only to write a function's type.
//!
//! - Cost: O(1) a move; for Dijkstra's search, O(log moves)
//! - Verified by: boj-1194, boj-12851, boj-14442, boj-1525
//! - Trick: looking up a batch of hashed states at once saves 34% on boj-1525
//!
//! ```
//! use snippets::search::{Moves, Search};
//! use snippets::state_space::Bounded;
//!
//! fn turn_dial(digit: usize, moves: &mut Moves<Bounded<usize>>) {
//!     moves.extend([(digit + 1) % 10, (digit + 9) % 10]);
//! }
//! assert_eq!(Search::within(10, [0]).until(|digit| digit == 7).fewest_moves(turn_dial), Some(3));
//! ```

use super::reached::{Log, Offer, Reached};
use super::{min_heap::MinHeap, state_space::StateSpace};
use std::{collections::VecDeque, ops::Add};

/// So many moves wait before their states are looked up, so that their cache misses overlap.
const BATCH: usize = 128;

/// What a breadth-first search wants to know of the moves.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keeps {
    NewStates,
    Paths,
    AllMoves,
}

/// Where the moves from a level end up.
struct Found<State, L> {
    /// The moves whose states have yet to be looked up.
    batch: Vec<(State, Offer<L>)>,
    /// The next level so far.
    states: Vec<State>,
    /// If paths are kept, the move to each of those states.
    offers: Vec<Offer<L>>,
}

impl<State, L> Found<State, L> {
    fn new() -> Self {
        Self { batch: Vec::new(), states: Vec::new(), offers: Vec::new() }
    }
}

/// Takes the moves from one state in a breadth-first search. Label all of them, or none.
pub struct Moves<'a, S: StateSpace, L = ()> {
    space: &'a mut S,
    found: &'a mut Found<S::State, L>,
    keeps: Keeps,
    /// The visit whose moves these are.
    visit: usize,
    distance: usize,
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
    /// A move to `state`, which [`Reached::goal_moves`] and [`Reached::moves_to`] will call `label`.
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
    fn keep(&mut self, state: S::State, offer: Offer<L>) {
        self.found.states.push(state);
        if self.keeps == Keeps::Paths {
            self.found.offers.push(offer);
        }
    }

    /// Keeps those moves of the batch that lead to new states.
    #[inline(always)]
    fn enter_batch(&mut self) {
        let mut batch = std::mem::take(&mut self.found.batch);
        batch.iter().for_each(|(_, offer)| self.space.prefetch(offer.to));
        for (state, offer) in batch.drain(..) {
            if let (number, true) = self.space.enter(offer.to, &state) {
                self.keep(state, Offer { to: number as u32, ..offer });
            }
        }
        self.found.batch = batch;
    }
}

/// Breadth-first search from `level`. It gives the goal's visit and distance. If it keeps paths, it
/// tells `record` of the moves that first reach each level, and of its distance.
#[inline(always)]
pub(super) fn level_by_level<S: StateSpace, L: Copy>(
    space: &mut S,
    mut level: Vec<S::State>,
    keeps: Keeps,
    mut is_goal: Option<impl FnMut(S::State) -> bool>,
    mut expand: impl FnMut(S::State, &mut Moves<S, L>),
    mut record: impl FnMut(&[Offer<L>], usize),
) -> Option<(usize, usize)> {
    let mut moves = Moves { space, found: &mut Found::new(), keeps, visit: 0, distance: 0 };
    while !level.is_empty() {
        let place = is_goal.as_mut().and_then(|is_goal| level.iter().cloned().position(is_goal));
        if let Some(place) = place {
            return Some((moves.visit + place, moves.distance));
        }
        for state in level.drain(..) {
            expand(state, &mut moves);
            moves.visit += 1;
            if moves.found.batch.len() >= BATCH {
                moves.enter_batch();
            }
        }
        moves.enter_batch();
        record(&moves.found.offers, moves.distance + 1);
        moves.found.offers.clear();
        std::mem::swap(&mut level, &mut moves.found.states);
        moves.distance += 1;
    }
    None
}

/// Every state that `expand` pushes, old or new, and as often as it does.
#[inline(always)]
pub(super) fn all_moves<S: StateSpace>(
    space: &mut S,
    distance: usize,
    expand: impl FnOnce(&mut Moves<S>),
) -> Vec<S::State> {
    let mut found = Found::new();
    expand(&mut Moves { space, found: &mut found, keeps: Keeps::AllMoves, visit: 0, distance });
    found.states
}

/// Takes the moves from one state, each with its cost. Label all of them, or none.
#[derive(Clone, Debug)]
pub struct WeightedMoves<S, D, L = ()> {
    space: S,
    log: Log<D, L>,
    /// By number, for the states that were met: the least distance offered.
    best: Vec<D>,
    frontier: Frontier<D, Offer<L>>,
    /// The visit whose moves these are.
    visit: usize,
    distance: D,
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
    /// A move to `state`, which [`Reached::goal_moves`] and [`Reached::moves_to`] will call `label`.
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

    /// Visits the state with the cheapest offer that was not outbid, and tells whether there is one.
    #[inline(always)]
    fn accept_cheapest(&mut self) -> bool {
        while let Some((distance, offer)) = self.frontier.pop() {
            if distance == self.best[offer.to as usize] {
                self.log.accept(&[offer], distance);
                self.distance = distance;
                return true;
            }
        }
        false
    }
}

/// Expands the sources, and then always the state with the cheapest offer.
#[inline(always)]
#[track_caller]
pub(super) fn cheapest_first<
    S: StateSpace,
    D: Copy + Default + PartialOrd + Add<Output = D>,
    L: Copy,
>(
    mut space: S,
    sources: Vec<S::State>,
    mut is_goal: Option<impl FnMut(S::State) -> bool>,
    frontier: Frontier<D, Offer<L>>,
    mut expand: impl FnMut(S::State, &mut WeightedMoves<S, D, L>),
) -> Reached<S, D, L> {
    let (log, sources) = Log::start(&mut space, sources);
    let (best, distance) = (vec![D::default(); space.numbers()], D::default());
    let mut moves = WeightedMoves { space, log, best, frontier, visit: 0, distance };
    while moves.visit < sources.len() || moves.accept_cheapest() {
        let state = moves.space.state(moves.log.number(moves.visit));
        if is_goal.as_mut().is_some_and(|is_goal| is_goal(state.clone())) {
            return Reached::new(moves.space, moves.log, Some(moves.visit));
        }
        expand(state, &mut moves);
        moves.visit += 1;
    }
    Reached::new(moves.space, moves.log, None)
}

/// The offers that wait, by distance. If costs are 0 and `one`, a deque keeps them in order.
#[derive(Clone, Debug)]
pub(super) enum Frontier<D, T> {
    Heap(MinHeap<D, T>),
    Deque { offers: VecDeque<(D, T)>, one: D },
}

impl<D: Copy + PartialOrd, T: Copy> Frontier<D, T> {
    #[inline(always)]
    fn pop(&mut self) -> Option<(D, T)> {
        match self {
            Self::Heap(offers) => offers.pop(),
            Self::Deque { offers, .. } => offers.pop_front(),
        }
    }
}
