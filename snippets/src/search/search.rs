//! Breadth-first, 0-1 and Dijkstra's search over states: tuples, arrays or anything hashable.
//!
//! Say what the states are and where to start, perhaps where to stop, and then how to move:
//!
//! 1. [`Search::within`] takes [`Bounds`] in the shape of the states, and is the faster.
//!    [`Search::hashed`] takes states of any hashable type, even endlessly many.
//! 2. [`until`](Search::until) ends the search at the nearest goal.
//! 3. [`bfs`](Search::bfs), [`bfs01`](Search::bfs01) or [`dijkstra`](Search::dijkstra) runs it. The
//!    closure gets each state once, nearest first, and pushes the moves from it. The result is a
//!    [`Reached`], with every distance and path. [`fewest_moves`](Search::fewest_moves) and
//!    [`count_shortest_paths`](Search::count_shortest_paths) run it for the goal alone, in far less
//!    memory.
//!
//! For states that are a graph's nodes, `Bfs::on` and its kin are enough.
//! To use a grid or a map as bounds in pasted code, paste its snippet and `search` in one block.
//!
//! - Also called: state-space search, implicit graph, BFS, 0-1 BFS, Dijkstra, puzzle, maze, count shortest paths
//! - Cost: O(states + moves); for Dijkstra's, O(log moves) more a move
//! - Verified by: boj-1194, boj-12851, boj-14442, boj-1525
//! - Trick: looking up a batch of hashed states at once saves 34% on boj-1525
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

use super::moves::{Frontier, Keeps};
use super::reached::{Log, Offer, Reached};
use super::search_engines::{all_moves, cheapest_first, level_by_level};
use super::{bounds::Bounds, interner::Interner, min_heap::MinHeap};
use std::ops::{Add, AddAssign};
use std::{collections::VecDeque, hash::Hash};

pub use super::moves::{Moves, WeightedMoves};
pub use super::state_space::{Bounded, StateSpace};

const NO_GOAL: &str = "there is no goal: call `until` first";

/// A search that has yet to run.
#[derive(Clone, Debug)]
#[must_use = "a search runs only by `bfs`, `bfs01`, `dijkstra` or their like"]
pub struct Search<S: StateSpace, Goal = fn(<S as StateSpace>::State) -> bool> {
    space: S,
    sources: Vec<S::State>,
    is_goal: Option<Goal>,
}

impl<B: Bounds> Search<Bounded<B>> {
    /// A search from `sources` among fewer than 2³² states. A move out of `bounds` panics.
    ///
    /// Bounds are lengths, ranges, grids and `&map`s, in tuples and arrays: `(rows, columns, 1 << keys)`,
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
    #[doc(alias("new", "bounded"))]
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
    #[doc(alias("goal", "target"))]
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
        expand: impl FnMut(S::State, &mut Moves<S, L>),
    ) -> Reached<S, usize, L> {
        // Inlined from `within` to here, the bounds are the very values that the closure tests
        // against, so the compiler drops the checks that the closure has already made.
        let Self { mut space, sources, is_goal } = self;
        let (mut log, sources) = Log::start(&mut space, sources);
        let record = |offers: &[Offer<L>], distance| log.accept(offers, distance);
        let goal = level_by_level(&mut space, sources, Keeps::Paths, is_goal, expand, record);
        Reached::new(space, log, goal.map(|(visit, _)| visit))
    }

    /// The fewest moves to a goal, by a breadth-first search that keeps no paths: only two levels,
    /// and a bit for each state within bounds or the hash table of those met.
    ///
    /// ```
    /// # use snippets::search::Search;
    /// let search = Search::hashed([1]).until(|x| x == 10);
    /// assert_eq!(search.fewest_moves(|x, moves| moves.extend([x + 1, 2 * x])), Some(4));
    /// ```
    #[doc(alias("bfs_distance", "shortest_distance"))]
    #[inline(always)]
    #[track_caller]
    pub fn fewest_moves(self, expand: impl FnMut(S::State, &mut Moves<S>)) -> Option<usize> {
        let Self { mut space, sources, is_goal } = self;
        assert!(is_goal.is_some(), "{NO_GOAL}");
        let sources = distinct(&mut space, sources);
        let goal =
            level_by_level(&mut space, sources, Keeps::NewStates, is_goal, expand, |_, _| {});
        goal.map(|(_, distance)| distance)
    }

    /// The fewest moves to a goal, and how many paths of that length lead from a source to a goal.
    /// A move that is pushed twice is two moves, but a source that is given twice is one.
    ///
    /// `N` is an integer, a float, a `ModInt` or a `BigInt`. The count of each state that is no
    /// farther than the goal must fit it.
    ///
    /// ```
    /// # use snippets::{modint::ModInt, search::Search};
    /// // Across 10 × 10 blocks of a town.
    /// let search = Search::hashed([(0, 0)]).until(|corner| corner == (10, 10));
    /// let routes = search.count_shortest_paths::<ModInt<1000>>(|(x, y), moves| {
    ///     moves.extend([(x + 1, y), (x, y + 1)]);
    /// });
    /// assert_eq!(routes, Some((20, ModInt::new(184_756))));
    /// ```
    #[doc(alias("count_paths", "count_ways", "ways"))]
    #[track_caller]
    pub fn count_shortest_paths<N: Clone + From<u8> + AddAssign>(
        self,
        mut expand: impl FnMut(S::State, &mut Moves<S>),
    ) -> Option<(usize, N)> {
        let Self { mut space, sources, is_goal } = self;
        let mut is_goal = is_goal.expect(NO_GOAL);
        let sources = distinct(&mut space, sources).into_iter();
        let mut level = Vec::from_iter(sources.map(|source| (source, N::from(1))));
        let mut distance = 0;
        while !level.is_empty() {
            let mut goals = level.iter().filter(|(state, _)| is_goal(state.clone()));
            if let Some((_, mut paths)) = goals.next().cloned() {
                goals.for_each(|(_, more)| paths += more.clone());
                return Some((distance, paths));
            }
            // `places` finds a state of the next level by its number.
            let (mut next_level, mut places) = (Vec::new(), Interner::new());
            for (state, paths) in level {
                for next in all_moves(&mut space, distance, |moves| expand(state, moves)) {
                    let (number, is_new) = space.meet(&next);
                    if is_new {
                        places.intern(&number);
                        next_level.push((next, paths.clone()));
                    } else if let Some(place) = places.find(&number) {
                        next_level[place].1 += paths.clone();
                    }
                }
            }
            (level, distance) = (next_level, distance + 1);
        }
        None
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
    #[doc(alias = "zero_one_bfs")]
    #[track_caller]
    pub fn bfs01<L: Copy>(
        self,
        expand: impl FnMut(S::State, &mut WeightedMoves<S, usize, L>),
    ) -> Reached<S, usize, L> {
        let frontier = Frontier::Deque { offers: VecDeque::new(), one: 1 };
        cheapest_first(self.space, self.sources, self.is_goal, frontier, expand)
    }

    /// Dijkstra's search: no cost is negative. Costs are integers, floats or any ordered type whose
    /// default is zero. A distance plus one more cost must fit it. Floats are added along the path
    /// and compared exactly. Within bounds, it reserves room for a distance to every state.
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
        let frontier = Frontier::Heap(MinHeap::new());
        cheapest_first(self.space, self.sources, self.is_goal, frontier, expand)
    }
}

/// Meets `sources`, and gives them without repeats.
#[inline(always)]
#[track_caller]
fn distinct<S: StateSpace>(space: &mut S, sources: Vec<S::State>) -> Vec<S::State> {
    // A closure would hide the caller's line from a panic.
    let mut distinct = Vec::new();
    for source in sources {
        if space.meet(&source).1 {
            distinct.push(source);
        }
    }
    distinct
}
