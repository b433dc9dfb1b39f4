//! What a `Search` found: its goal, and the distance, path and moves to each state that it reached.
//!
//! A search that ends at a goal has reached every nearer state, and no farther one.
//!
//! - Also called: shortest-path tree, path reconstruction
//! - Cost: 8 bytes and a label a state; O(log n) a distance, after the first has made an index of at most 16 bytes a state
//! - Verified by: tests only
//!
//! ```
//! use snippets::search::Search;
//!
//! let reached = Search::hashed([1]).until(|x| x == 6).bfs(|x, moves| {
//!     moves.push_as(x + 1, "add");
//!     moves.push_as(x * 3, "triple");
//! });
//! assert_eq!((reached.goal(), reached.goal_distance()), (Some(6), Some(2)));
//! assert_eq!(reached.goal_moves(), Some(vec!["add", "triple"]));
//! assert_eq!((reached.path_to(3), reached.distance(5)), (Some(vec![1, 3]), None));
//! ```

use super::state_space::StateSpace;
use std::{borrow::Borrow, cell::OnceCell, iter::successors};

const NO_VISIT: u32 = u32::MAX;
/// A table by number with more slots than this for each visit is not worth its memory.
const MOST_SLOTS_A_VISIT: usize = 4;

/// The states that a search reached, with distances of type `D` and labels of type `L`.
///
/// A state may be asked for by value or by reference.
#[derive(Clone, Debug)]
pub struct Reached<S, D = usize, L = ()> {
    space: S,
    log: Log<D, L>,
    goal: Option<usize>,
    /// Made on demand, since many callers ask about the goal alone.
    visit_by_number: OnceCell<VisitIndex>,
}

impl<S: StateSpace, D: Copy + Default + PartialEq, L: Copy> Reached<S, D, L> {
    /// The goal that ended the search.
    pub fn goal(&self) -> Option<S::State> {
        self.goal.map(|visit| self.state_at(visit))
    }

    /// The distance from a source to the goal, if one was found.
    pub fn goal_distance(&self) -> Option<D> {
        self.goal.map(|visit| self.log.distance(visit))
    }

    /// The states on a shortest path to the goal, with both ends.
    pub fn goal_path(&self) -> Option<Vec<S::State>> {
        self.goal.map(|visit| self.path_at(visit))
    }

    /// The labels of the moves along [`goal_path`](Self::goal_path).
    pub fn goal_moves(&self) -> Option<Vec<L>> {
        self.goal.map(|visit| self.log.labels_to(visit))
    }

    /// The distance from a source to `state`, if the search reached it.
    #[doc(alias = "dist")]
    #[track_caller]
    pub fn distance(&self, state: impl Borrow<S::State>) -> Option<D> {
        self.visit_to(state.borrow()).map(|visit| self.log.distance(visit))
    }

    /// The states on a shortest path from a source to `state`, with both ends and none twice.
    #[doc(alias = "path")]
    #[track_caller]
    pub fn path_to(&self, state: impl Borrow<S::State>) -> Option<Vec<S::State>> {
        self.visit_to(state.borrow()).map(|visit| self.path_at(visit))
    }

    /// The labels of the moves along [`path_to`](Self::path_to).
    #[track_caller]
    pub fn moves_to(&self, state: impl Borrow<S::State>) -> Option<Vec<L>> {
        self.visit_to(state.borrow()).map(|visit| self.log.labels_to(visit))
    }

    /// The distance of the farthest state reached: the goal's, if there is one.
    #[doc(alias = "max_distance")]
    pub fn depth(&self) -> D {
        self.log.depth()
    }

    /// How many states were reached, sources included.
    pub fn len(&self) -> usize {
        self.log.visits.len()
    }

    /// Whether there was not even a source.
    pub fn is_empty(&self) -> bool {
        self.log.visits.is_empty()
    }

    /// Each state reached and its distance, nearest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (S::State, D)> + '_ {
        self.log.levels.iter().enumerate().flat_map(move |(level, &(distance, first))| {
            let end = self.log.levels.get(level + 1).map_or(self.len(), |next| next.1 as usize);
            (first as usize..end).map(move |visit| (self.state_at(visit), distance))
        })
    }

    #[inline(always)]
    pub(super) fn new(space: S, log: Log<D, L>, goal: Option<usize>) -> Self {
        Self { space, log, goal, visit_by_number: OnceCell::new() }
    }

    fn state_at(&self, visit: usize) -> S::State {
        self.space.state(self.log.number(visit))
    }

    fn path_at(&self, visit: usize) -> Vec<S::State> {
        self.log.way_to(visit).map(|visit| self.state_at(visit)).collect()
    }

    #[track_caller]
    fn visit_to(&self, state: &S::State) -> Option<usize> {
        let number = self.space.find(state)?;
        let make = || VisitIndex::new(&self.log.visits, self.space.numbers());
        self.visit_by_number.get_or_init(make).find(number)
    }
}

/// Each reached state's visit, by its number, in memory that follows the count of visits.
#[derive(Clone, Debug)]
enum VisitIndex {
    Table(Vec<u32>),
    /// `(number, visit)`, for a search that reached few of the states within its bounds.
    Sorted(Vec<(u32, u32)>),
}

impl VisitIndex {
    fn new(visits: &[Visit], numbers: usize) -> Self {
        let pairs = visits.iter().map(|visit| visit.number).zip(0..);
        if numbers / MOST_SLOTS_A_VISIT > visits.len() {
            let mut sorted = Vec::from_iter(pairs);
            sorted.sort_unstable();
            return Self::Sorted(sorted);
        }
        let mut table = vec![NO_VISIT; numbers];
        pairs.for_each(|(number, visit)| table[number as usize] = visit);
        Self::Table(table)
    }

    fn find(&self, number: usize) -> Option<usize> {
        match self {
            Self::Table(table) => known(table[number]),
            Self::Sorted(sorted) => {
                let place = sorted.binary_search_by_key(&number, |pair| pair.0 as usize).ok()?;
                known(sorted[place].1)
            }
        }
    }
}

/// A move from the visit `from` to the state with this key or, once it has entered, this number.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offer<L> {
    pub(super) to: u32,
    pub(super) from: u32,
    pub(super) label: L,
}

/// The arrival at the state with this number, from an earlier visit or, at a source, from none.
#[derive(Clone, Copy, Debug)]
struct Visit {
    number: u32,
    from: u32,
}

/// The visits of a search, nearest first. Appending is kinder to the cache than a table by state.
#[derive(Clone, Debug)]
pub(super) struct Log<D, L> {
    /// The sources come first.
    visits: Vec<Visit>,
    /// The label of each visit after the sources.
    labels: Vec<L>,
    /// Each distance, and the first visit at it.
    levels: Vec<(D, u32)>,
}

impl<D: Copy + Default + PartialEq, L: Copy> Log<D, L> {
    /// A log of visits to `sources`, and those sources without repeats.
    #[inline(always)]
    #[track_caller]
    pub(super) fn start<S: StateSpace>(
        space: &mut S,
        sources: Vec<S::State>,
    ) -> (Self, Vec<S::State>) {
        let mut visits = Vec::new();
        let mut distinct = Vec::new();
        for source in sources {
            if let (number, true) = space.meet(&source) {
                visits.push(Visit { number: number as u32, from: NO_VISIT });
                distinct.push(source);
            }
        }
        (Self { visits, labels: Vec::new(), levels: vec![(D::default(), 0)] }, distinct)
    }

    /// Adds a visit for each of `offers`, at a `distance` that is no less than the last.
    #[inline(always)]
    pub(super) fn accept(&mut self, offers: &[Offer<L>], distance: D) {
        if !offers.is_empty() && distance != self.depth() {
            self.levels.push((distance, self.visits.len() as u32));
        }
        self.visits.extend(offers.iter().map(|offer| Visit { number: offer.to, from: offer.from }));
        self.labels.extend(offers.iter().map(|offer| offer.label));
    }

    #[inline]
    pub(super) fn number(&self, visit: usize) -> usize {
        self.visits[visit].number as usize
    }

    fn depth(&self) -> D {
        self.levels[self.levels.len() - 1].0
    }

    fn distance(&self, visit: usize) -> D {
        self.levels[self.levels.partition_point(|&(_, first)| first as usize <= visit) - 1].0
    }

    /// The visits from a source's to this one.
    fn way_to(&self, visit: usize) -> impl Iterator<Item = usize> {
        let earlier = |&visit: &usize| known(self.visits[visit].from);
        Vec::from_iter(successors(Some(visit), earlier)).into_iter().rev()
    }

    fn labels_to(&self, visit: usize) -> Vec<L> {
        let sources = self.visits.len() - self.labels.len();
        self.way_to(visit).skip(1).map(|visit| self.labels[visit - sources]).collect()
    }
}

fn known(visit: u32) -> Option<usize> {
    (visit != NO_VISIT).then_some(visit as usize)
}
