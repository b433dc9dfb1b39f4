//! Breadth-first, 0-1 and Dijkstra's search over states: tuples, arrays or anything hashable.
//!
//! Say what the states are and where to start, perhaps where to stop, and then how to move:
//!
//! 1. [`Search::within`] takes [`Bounds`] in the shape of the states, and is the faster.
//!    [`Search::hashed`] takes states of any hashable type, even endlessly many.
//! 2. [`until`](Search::until) ends the search at the nearest goal.
//! 3. [`bfs`](Search::bfs), [`bfs01`](Search::bfs01) or [`dijkstra`](Search::dijkstra) runs it. The
//!    closure gets each state once, nearest first, and pushes the moves from it.
//!
//! The result is a [`Reached`]. For states that are a graph's nodes, `Bfs::on` and its kin are enough.
//! To use a grid as bounds in pasted code, paste `search` and `grid` in one block.
//!
//! - Also called: state-space search, implicit graph, BFS, 0-1 BFS, Dijkstra, puzzle, maze
//! - Cost: O(states + moves); for Dijkstra's, O(log moves) more a move
//! - Verified by: tests only
//!
//! Through a maze, breaking at most one wall:
//!
//! ```
//! use snippets::{grid::{Grid, SIDES}, search::Search};
//!
//! let map = [b".#.", b"##.", b"..."];
//! let grid = Grid::of(&map);
//! let reached = Search::within((grid, 0..=1), [((0, 0), 0)])
//!     .until(|(cell, _)| cell == (2, 2))
//!     .bfs(|(cell, broken), moves| {
//!         for (row, column) in grid.around(cell, &SIDES) {
//!             let broken = broken + usize::from(map[row][column] == b'#');
//!             if broken <= 1 {
//!                 moves.push(((row, column), broken));
//!             }
//!         }
//!     });
//! assert_eq!(reached.goal_distance(), Some(4));
//! ```

use super::reached::{Log, Offer, Reached};
use super::state_space::{Bounded, StateSpace};
use super::{bounds::Bounds, interner::Interner, min_heap::MinHeap};
use std::{collections::VecDeque, hash::Hash, ops::Add};

/// So many moves wait before their states are looked up, so that their cache misses overlap. That
/// saves a hashed search up to half its time.
const BATCH: usize = 128;

/// A search that has yet to run.
#[derive(Clone, Debug)]
#[must_use = "a search runs only by `bfs`, `bfs01` or `dijkstra`"]
pub struct Search<S: StateSpace, Goal = fn(<S as StateSpace>::State) -> bool> {
    space: S,
    sources: Vec<S::State>,
    is_goal: Option<Goal>,
}

impl<B: Bounds> Search<Bounded<B>> {
    /// A search from `sources` among fewer than 2³² states. A move out of `bounds` panics.
    ///
    /// Bounds are lengths, ranges and grids, in tuples and arrays: `(rows, columns, 1 << keys)`,
    /// `(grid, 0..=walls, false..=true)` or `[-9..=9, -9..=9]`.
    ///
    /// ```
    /// # use snippets::search::Search;
    /// // Measure 4 litres with jugs of 3 and 5.
    /// let search = Search::within([0..=3, 0..=5], [[0, 0]]).until(|[_, large]| large == 4);
    /// let reached = search.bfs(|[small, large], moves| {
    ///     let (up, down) = (i32::min(small, 5 - large), i32::min(large, 3 - small));
    ///     moves.extend([[3, large], [small, 5], [0, large], [small, 0]]);
    ///     moves.extend([[small - up, large + up], [small + down, large - down]]);
    /// });
    /// assert_eq!((reached.goal(), reached.goal_distance()), (Some([3, 4]), Some(6)));
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn within(bounds: B, sources: impl IntoIterator<Item = B::State>) -> Self {
        Self { space: Bounded::new(bounds), sources: Vec::from_iter(sources), is_goal: None }
    }
}

impl<T: Hash + Eq + Clone> Search<Interner<T>> {
    /// A search from `sources` that keeps the states it meets in a hash table.
    ///
    /// ```
    /// # use snippets::{grid::{Grid, SIDES}, search::Search};
    /// // The sliding puzzle, where 0 is the gap.
    /// let search = Search::hashed([*b"103425786"]).until(|board| board == *b"123456780");
    /// let reached = search.bfs(|board, moves| {
    ///     let gap = board.iter().position(|&tile| tile == b'0').unwrap();
    ///     for tile in Grid::new(3, 3).neighbours(gap, &SIDES) {
    ///         let mut next = board;
    ///         next.swap(gap, tile);
    ///         moves.push(next);
    ///     }
    /// });
    /// assert_eq!(reached.goal_distance(), Some(3));
    /// ```
    pub fn hashed(sources: impl IntoIterator<Item = T>) -> Self {
        Self { space: Interner::new(), sources: Vec::from_iter(sources), is_goal: None }
    }
}

impl<S: StateSpace> Search<S> {
    /// Stops at the nearest state for which `is_goal` holds, which may be a source.
    #[inline(always)]
    pub fn until<Goal: FnMut(S::State) -> bool>(self, is_goal: Goal) -> Search<S, Goal> {
        Search { space: self.space, sources: self.sources, is_goal: Some(is_goal) }
    }
}

impl<S: StateSpace, Goal: FnMut(S::State) -> bool> Search<S, Goal> {
    /// Breadth-first search: every move costs 1. Among shortest paths it finds the one whose source
    /// and moves were given first.
    ///
    /// ```
    /// # use snippets::search::Search;
    /// // Which commands turn 1234 into 3412: Double, Subtract, rotate Left or Right?
    /// let reached = Search::within(10_000, [1234]).until(|x| x == 3412).bfs(|x, moves| {
    ///     moves.push_as(2 * x % 10_000, 'D');
    ///     moves.push_as((x + 9999) % 10_000, 'S');
    ///     moves.push_as(x % 1000 * 10 + x / 1000, 'L');
    ///     moves.push_as(x % 10 * 1000 + x / 10, 'R');
    /// });
    /// assert_eq!(reached.goal_moves(), Some(vec!['L', 'L']));
    /// ```
    #[inline(always)]
    #[track_caller]
    pub fn bfs<L: Copy>(
        self,
        mut expand: impl FnMut(S::State, &mut Moves<S, L>),
    ) -> Reached<S, usize, L> {
        // Inlined from `within` to here, the bounds are the very values that the closure tests
        // against, so the compiler drops the checks that the closure has already made.
        let Self { mut space, sources, mut is_goal } = self;
        let (mut log, mut level) = Log::start(&mut space, sources);
        let (mut next_level, mut batch) = (Vec::new(), Vec::new());
        let (mut visit, mut distance, mut goal) = (0, 0, None);
        while !level.is_empty() {
            log.note_distance(visit, distance);
            let place =
                is_goal.as_mut().and_then(|is_goal| level.iter().cloned().position(is_goal));
            if let Some(place) = place {
                goal = Some(visit + place);
                break;
            }
            for state in level.drain(..) {
                expand(state, &mut Moves { space: &mut space, batch: &mut batch, visit, distance });
                visit += 1;
                if batch.len() >= BATCH {
                    enter_batch(&mut batch, &mut space, &mut log, &mut next_level);
                }
            }
            enter_batch(&mut batch, &mut space, &mut log, &mut next_level);
            std::mem::swap(&mut level, &mut next_level);
            distance += 1;
        }
        Reached::new(space, log, goal)
    }

    /// 0-1 search: every move costs 0 or 1.
    ///
    /// ```
    /// # use snippets::search::Search;
    /// // From 5 to 17, where a step takes a second and doubling takes none.
    /// let line = 0..=100_000;
    /// let reached = Search::within(line.clone(), [5]).until(|x| x == 17).bfs01(|x, moves| {
    ///     let all = [(2 * x, 0), (x - 1, 1), (x + 1, 1)];
    ///     moves.extend(all.into_iter().filter(|(next, _)| line.contains(next)));
    /// });
    /// assert_eq!(reached.goal_distance(), Some(2));
    /// ```
    #[track_caller]
    pub fn bfs01<L: Copy>(
        self,
        expand: impl FnMut(S::State, &mut WeightedMoves<S, usize, L>),
    ) -> Reached<S, usize, L> {
        self.cheapest_first(Frontier::Deque { offers: VecDeque::new(), one: 1 }, expand)
    }

    /// Dijkstra's search: no cost is negative. Costs are integers, floats or any ordered type whose
    /// default is zero. A distance plus one more cost must fit it.
    ///
    /// ```
    /// # use snippets::{graph::Graph, search::Search};
    /// // The cheapest way from town 0 to town 2, if one road may be taken for free.
    /// let roads = Graph::weighted_undirected(3, [(0, 1, 10u64), (1, 2, 70), (0, 1, 4)]);
    /// let search = Search::within((3, 0..=1), [(0, 1)]).until(|(town, _)| town == 2);
    /// let reached = search.dijkstra(|(town, tickets), moves| {
    ///     for (next, toll) in roads.edges(town) {
    ///         moves.push((next, tickets), toll);
    ///         if tickets > 0 {
    ///             moves.push((next, tickets - 1), 0);
    ///         }
    ///     }
    /// });
    /// assert_eq!(reached.goal_distance(), Some(4));
    /// ```
    #[track_caller]
    pub fn dijkstra<D: Copy + Default + PartialOrd + Add<Output = D>, L: Copy>(
        self,
        expand: impl FnMut(S::State, &mut WeightedMoves<S, D, L>),
    ) -> Reached<S, D, L> {
        self.cheapest_first(Frontier::Heap(MinHeap::new()), expand)
    }

    /// Expands the sources, and then always the state with the cheapest offer.
    #[inline(always)]
    #[track_caller]
    fn cheapest_first<D: Copy + Default + PartialOrd + Add<Output = D>, L: Copy>(
        self,
        frontier: Frontier<D, Offer<L>>,
        mut expand: impl FnMut(S::State, &mut WeightedMoves<S, D, L>),
    ) -> Reached<S, D, L> {
        let Self { mut space, sources, mut is_goal } = self;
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
}

/// Logs the moves that lead to new states, and adds those to `level`.
#[inline(always)]
fn enter_batch<S: StateSpace, L: Copy>(
    batch: &mut Vec<(S::State, Offer<L>)>,
    space: &mut S,
    log: &mut Log<usize, L>,
    level: &mut Vec<S::State>,
) {
    batch.iter().for_each(|(_, offer)| space.prefetch(offer.to));
    batch.retain_mut(|(state, offer)| {
        let (number, is_new) = space.enter(offer.to, state);
        offer.to = number as u32;
        is_new
    });
    log.accept(batch.iter().map(|&(_, offer)| offer));
    level.extend(batch.drain(..).map(|(state, _)| state));
}

/// Takes the moves from one state in a breadth-first search. Label all of them, or none.
pub struct Moves<'a, S: StateSpace, L = ()> {
    space: &'a mut S,
    batch: &'a mut Vec<(S::State, Offer<L>)>,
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
        if self.space.admits(key) {
            self.batch.push((state, Offer { to: key, from: self.visit as u32, label }));
        }
    }

    /// The distance of the state that the moves leave, for moves that depend on time.
    pub fn distance(&self) -> usize {
        self.distance
    }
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
                self.log.note_distance(self.visit, distance);
                self.log.accept(std::iter::once(offer));
                self.distance = distance;
                return true;
            }
        }
        false
    }
}

/// The offers that wait, by distance. If costs are 0 and `one`, a deque keeps them in order.
#[derive(Clone, Debug)]
enum Frontier<D, T> {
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
