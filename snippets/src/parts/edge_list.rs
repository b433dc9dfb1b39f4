//! Edges in any form, owned or borrowed: what every whole-graph algorithm takes.
//!
//! A function that asks for an `EdgeList` takes a `Vec`, an array or an iterator of edges, `&edges`,
//! `edges.iter()`, or a `&Graph`, which stands for the list that it was built from.
//!
//! - Cost: O(1) an edge
//! - Verified by: lc-bipartitematching, lc-scc, lc-shortest-path
//!
//! ```
//! use snippets::{graph::Graph, matching::Matching};
//!
//! let edges = vec![(0, 1), (1, 1)];
//! let graph = Graph::directed(2, &edges);
//! assert_eq!(Matching::new(2, 2, &edges).size(), 1);
//! assert_eq!(Matching::new(2, 2, &graph).size(), 1);
//! ```

use std::{iter::Copied, slice::Iter};

/// A list of `(from, to)` or of `(from, to, weight)`.
///
/// The compiler infers `Form`, which only keeps the impls apart. Since an iterator fits just one of
/// them, `(0..m).map(|_| input.read())` still knows what to read.
pub trait EdgeList<Edge, Form> {
    /// What [`into_edges`](Self::into_edges) returns.
    type Edges: Iterator<Item = Edge>;

    /// The edges, in order.
    fn into_edges(self) -> Self::Edges;
}

/// The form of a list that yields its edges by value.
pub enum Owned {}

/// The form of a list that its owner keeps.
pub enum Borrowed {}

impl<Edge, List: IntoIterator<Item = Edge>> EdgeList<Edge, Owned> for List {
    type Edges = List::IntoIter;

    fn into_edges(self) -> Self::Edges {
        self.into_iter()
    }
}

impl<'a, Edge: Copy + 'a, List: AsRef<[Edge]> + ?Sized> EdgeList<Edge, Borrowed> for &'a List {
    type Edges = Copied<Iter<'a, Edge>>;

    fn into_edges(self) -> Self::Edges {
        self.as_ref().iter().copied()
    }
}

impl<Edge: Copy> EdgeList<Edge, Borrowed> for Iter<'_, Edge> {
    type Edges = Copied<Self>;

    fn into_edges(self) -> Self::Edges {
        self.copied()
    }
}
