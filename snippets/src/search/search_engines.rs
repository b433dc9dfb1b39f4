//! The two loops behind `Search`: level by level, and cheapest first.

use super::moves::{Found, Frontier, Keeps, Moves, WeightedMoves};
use super::reached::{Log, Offer, Reached};
use super::state_space::StateSpace;
use std::ops::Add;

/// So many moves wait before their states are looked up, so that their cache misses overlap.
const BATCH: usize = 128;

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

impl<S: StateSpace, L: Copy> Moves<'_, S, L> {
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

impl<S: StateSpace, D: Copy + Default + PartialOrd, L: Copy> WeightedMoves<S, D, L> {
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

impl<D: Copy + PartialOrd, T: Copy> Frontier<D, T> {
    #[inline(always)]
    fn pop(&mut self) -> Option<(D, T)> {
        match self {
            Self::Heap(offers) => offers.pop(),
            Self::Deque { offers, .. } => offers.pop_front(),
        }
    }
}
