//! The components of a graph whose edges come and go, offline, with a fold of each one's values.
//!
//! Record the changes and the questions in their order, and then get all the answers. A question is
//! any value that says what you want to know. Loops and parallel edges are allowed. To keep
//! something other than components, see `timeline`.
//!
//! - Also called: offline dynamic connectivity, edge deletion, component sum
//! - Cost: O(log questions × log nodes) a change, and O(log nodes) a look-up
//! - Verified by: lc-dynamic-graph-vertex-add-component-sum
//!
//! ```
//! use snippets::dynamic_connectivity::DynamicConnectivity;
//!
//! let mut graph = DynamicConnectivity::new(3);
//! graph.add_edge(0, 1);
//! graph.add_edge(1, 2);
//! graph.ask((0, 2));
//! graph.remove_edge(1, 0);
//! graph.ask((0, 2));
//! assert_eq!(graph.answers(|now, (u, v)| (now.same(u, v), now.count())), [(true, 1), (false, 2)]);
//!
//! let mut towns = DynamicConnectivity::with_values(vec![10, 20, 40], |a, b| a + b);
//! towns.add_edge(0, 2);
//! towns.add_value(2, 5);
//! towns.ask(0);
//! assert_eq!(towns.answers(|now, town| now.fold(town)), [55]);
//! ```

use super::rollback_dsu::RollbackDsu;
use super::timeline::{Replay, Timeline};
use std::ops::Deref;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Change {
    Edge(u32, u32),
    /// A node, and the index of the value that is added to it.
    Value(u32, u32),
}

/// A graph on `0..nodes` as it changes, and the questions asked of it.
#[derive(Clone, Debug)]
pub struct DynamicConnectivity<Question, T = (), F = fn(T, T) -> T> {
    timeline: Timeline<Change, Question>,
    start: Connectivity<T>,
    added: Vec<T>,
    combine: F,
}

/// The components at one moment. It has the `same`, `size`, `count` and `root` of [`RollbackDsu`].
#[derive(Clone, Debug)]
pub struct Connectivity<T = ()> {
    groups: RollbackDsu,
    /// By root.
    folds: Vec<T>,
}

impl<Question> DynamicConnectivity<Question> {
    /// A graph with no edges yet, and no values.
    #[track_caller]
    pub fn new(nodes: usize) -> Self {
        Self::with_values(vec![(); nodes], |(), ()| ())
    }
}

impl<Question, T: Clone, F: Fn(T, T) -> T> DynamicConnectivity<Question, T, F> {
    /// A graph with no edges yet, and a node for each of `values`. `combine` is associative and
    /// commutative, and needs no inverse.
    #[track_caller]
    pub fn with_values(values: Vec<T>, combine: F) -> Self {
        let start = Connectivity { groups: RollbackDsu::new(values.len()), folds: values };
        Self { timeline: Timeline::new(), start, added: Vec::new(), combine }
    }

    /// Adds a two-way edge.
    #[doc(alias("link", "insert"))]
    #[track_caller]
    pub fn add_edge(&mut self, u: usize, v: usize) {
        self.timeline.insert(self.edge(u, v));
    }

    /// Removes one edge between `u` and `v`, in either order, and tells whether there was any.
    #[doc(alias("cut", "erase"))]
    #[track_caller]
    pub fn remove_edge(&mut self, u: usize, v: usize) -> bool {
        self.timeline.remove(&self.edge(u, v))
    }

    /// Combines `value` into that of `node`, from now on.
    #[track_caller]
    pub fn add_value(&mut self, node: usize, value: T) {
        let index = u32::try_from(self.added.len()).expect("too many values");
        let change = Change::Value(self.checked(node), index);
        self.timeline.insert_during(self.timeline.questions().., change);
        self.added.push(value);
    }

    /// Asks `question` of the graph as it is now, and returns its place among the answers.
    #[doc(alias = "query")]
    pub fn ask(&mut self, question: Question) -> usize {
        self.timeline.ask(question)
    }

    /// Calls `answer(components, question)` for each question in turn, and lists the results.
    #[doc(alias("run", "solve"))]
    pub fn answers<Answer>(
        self,
        mut answer: impl FnMut(&Connectivity<T>, Question) -> Answer,
    ) -> Vec<Answer> {
        let Self { timeline, start: mut now, added, combine } = self;
        // For each change that stands: the root whose fold it touched, and what that was before.
        let (mut history, mut answers) = (Vec::new(), Vec::new());
        timeline.replay(|step| match step {
            Replay::Apply(change) => {
                let (root, gained) = match change {
                    Change::Edge(u, v) => now.join(u as usize, v as usize),
                    Change::Value(node, index) => {
                        (now.root(node as usize), Some(added[index as usize].clone()))
                    }
                };
                history.push((root, now.folds[root].clone()));
                if let Some(gained) = gained {
                    now.folds[root] = combine(now.folds[root].clone(), gained);
                }
            }
            Replay::Undo(change) => {
                let (root, fold) = history.pop().unwrap();
                now.folds[root] = fold;
                if let Change::Edge(..) = change {
                    now.groups.undo();
                }
            }
            Replay::Answer(question) => answers.push(answer(&now, question)),
        });
        answers
    }

    #[track_caller]
    fn edge(&self, u: usize, v: usize) -> Change {
        Change::Edge(self.checked(u.min(v)), self.checked(u.max(v)))
    }

    #[track_caller]
    fn checked(&self, node: usize) -> u32 {
        assert!(node < self.start.len(), "node {node} is not in 0..{}", self.start.len());
        node as u32
    }
}

impl<T: Clone> Connectivity<T> {
    /// The values of all nodes in the component of `node`, combined.
    #[doc(alias("sum", "prod"))]
    #[track_caller]
    pub fn fold(&self, node: usize) -> T {
        self.folds[self.root(node)].clone()
    }

    /// Joins two components, and returns their root and the fold of the one that it took in.
    fn join(&mut self, u: usize, v: usize) -> (usize, Option<T>) {
        let (u, v) = (self.root(u), self.root(v));
        let were_apart = self.groups.join(u, v);
        let (root, other) = if self.root(u) == u { (u, v) } else { (v, u) };
        (root, were_apart.then(|| self.folds[other].clone()))
    }
}

impl<T> Deref for Connectivity<T> {
    type Target = RollbackDsu;

    fn deref(&self) -> &RollbackDsu {
        &self.groups
    }
}
