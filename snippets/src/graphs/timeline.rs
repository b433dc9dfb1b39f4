//! Undo over time: removals, offline, for any structure that can only add and undo its last addition.
//!
//! Record what is inserted, removed and asked, and then replay it. Time is halved again and again;
//! an item is applied on entering each largest stretch that it lasts through, and undone on leaving
//! it. So at each question the structure holds just the items of that moment, but in another order.
//! For edges and components, `dynamic_connectivity` is ready-made.
//!
//! - Also called: segment tree on time, offline deletion, divide and conquer on queries, rollback
//! - Cost: O(log questions) applications and undos an item, in O(items + questions) memory
//! - Verified by: lc-dynamic-graph-vertex-add-component-sum
//!
//! ```
//! use snippets::timeline::{Replay, Timeline};
//!
//! // Coins come and go. Do some of them add up to the amount?
//! let mut purse = Timeline::new();
//! purse.insert(2);
//! purse.insert(5);
//! purse.ask(7);
//! purse.remove(&2);
//! purse.ask(7);
//! purse.ask(5);
//!
//! let (mut sums, mut answers) = (vec![1u64], Vec::new());
//! purse.replay(|step| {
//!     let now = sums[sums.len() - 1];
//!     match step {
//!         Replay::Apply(coin) => sums.push(now | now << coin),
//!         Replay::Undo(_) => _ = sums.pop(),
//!         Replay::Answer(amount) => answers.push(now >> amount & 1 == 1),
//!     }
//! });
//! assert_eq!(answers, [true, false, true]);
//! ```

use super::index_range::IndexRange;
use std::{collections::HashMap, hash::Hash, ops::Range};

/// One step of a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Replay<Item, Question> {
    /// Add this item to the structure.
    Apply(Item),
    /// Take back the latest `Apply` that still stands, which was of this item.
    Undo(Item),
    /// The structure holds the items of this question's moment. Questions come in their order.
    Answer(Question),
}

/// An item, and the numbers of the questions that it is there for.
#[derive(Clone, Debug)]
struct Life<Item> {
    item: Item,
    questions: Range<usize>,
}

/// A record of items that come and go, and of the questions asked in between.
#[derive(Clone, Debug)]
pub struct Timeline<Item, Question = ()> {
    lives: Vec<Life<Item>>,
    /// For each item that can be removed, the lives of its copies.
    present: HashMap<Item, Vec<usize>>,
    questions: Vec<Question>,
}

impl<Item: Clone, Question> Timeline<Item, Question> {
    /// A record with nothing in it yet.
    pub fn new() -> Self {
        Self { lives: Vec::new(), present: HashMap::new(), questions: Vec::new() }
    }

    /// Adds a copy of `item`, from now until it is removed.
    #[doc(alias = "add")]
    pub fn insert(&mut self, item: Item)
    where
        Item: Hash + Eq,
    {
        self.present.entry(item.clone()).or_default().push(self.lives.len());
        self.insert_during(self.questions.len().., item);
    }

    /// Removes one copy of `item` that [`insert`](Self::insert) added, and tells whether there was any.
    #[doc(alias("erase", "delete"))]
    pub fn remove(&mut self, item: &Item) -> bool
    where
        Item: Hash + Eq,
    {
        let Some(life) = self.present.get_mut(item).and_then(Vec::pop) else { return false };
        self.lives[life].questions.end = self.questions.len();
        true
    }

    /// Adds `item` for just the questions whose numbers are in `range`, whether they are asked
    /// before this call, after it or never.
    #[track_caller]
    pub fn insert_during(&mut self, range: impl IndexRange, item: Item) {
        self.lives.push(Life { item, questions: range.within(usize::MAX) });
    }

    /// Asks `question` of the items that are there now, and returns its number: 0 for the first.
    #[doc(alias = "query")]
    pub fn ask(&mut self, question: Question) -> usize {
        self.questions.push(question);
        self.questions.len() - 1
    }

    /// How many questions have been asked, which is the number of the next.
    pub fn questions(&self) -> usize {
        self.questions.len()
    }

    /// Calls `visit` with each step. In the end all is undone.
    #[doc(alias("run", "solve"))]
    pub fn replay(mut self, mut visit: impl FnMut(Replay<Item, Question>)) {
        let all = 0..self.questions.len();
        if !all.is_empty() {
            divide(all, &mut self.lives, &mut self.questions.into_iter(), &mut visit);
        }
    }
}

impl<Item: Clone, Question> Default for Timeline<Item, Question> {
    fn default() -> Self {
        Self::new()
    }
}

/// Replays a stretch of questions. `lives` has all that reach into it and are not applied yet.
fn divide<Item: Clone, Question>(
    stretch: Range<usize>,
    lives: &mut [Life<Item>],
    questions: &mut impl Iterator<Item = Question>,
    visit: &mut impl FnMut(Replay<Item, Question>),
) {
    let Range { start, end } = stretch;
    let (inside, _) = partition(lives, |life| life.start.max(start) < life.end.min(end));
    let (lasting, rest) = partition(inside, |life| life.start <= start && end <= life.end);
    lasting.iter().for_each(|life| visit(Replay::Apply(life.item.clone())));
    if rest.is_empty() {
        questions.take(end - start).for_each(|question| visit(Replay::Answer(question)));
    } else {
        let middle = start + (end - start) / 2;
        divide(start..middle, rest, questions, visit);
        divide(middle..end, rest, questions, visit);
    }
    lasting.iter().rev().for_each(|life| visit(Replay::Undo(life.item.clone())));
}

/// Splits `lives` into those whose questions pass the `test`, and the others.
fn partition<Item>(
    lives: &mut [Life<Item>],
    test: impl Fn(&Range<usize>) -> bool,
) -> (&mut [Life<Item>], &mut [Life<Item>]) {
    let mut passed = 0;
    for index in 0..lives.len() {
        if test(&lives[index].questions) {
            lives.swap(passed, index);
            passed += 1;
        }
    }
    lives.split_at_mut(passed)
}
