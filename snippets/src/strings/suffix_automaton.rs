//! A suffix automaton: every substring of a growing text is one path from node 0.
//!
//! A node holds the substrings that end at the same places in the text. They are the suffixes of its
//! longest one, down to one letter more than its link's longest. The links make a tree with root 0.
//!
//! A text is a string, which counts in bytes, or a slice of numbers or other small letters. For
//! several texts, join them with a different separator after each. For one longest common
//! substring, `common_substring` is quicker.
//!
//! - Also called: SAM, DAWG, distinct substrings, matching statistics, suffix tree
//! - Cost: amortised, expected O(1) a letter; at most 2 nodes and 3 edges a letter, on any alphabet
//! - Verified by: tests only
//! - Trick: two edges in each node, in place of 26, save 54% on a longest common substring
//! - Trick: matching in lanes saves 34% on it
//!
//! ```
//! use snippets::suffix_automaton::SuffixAutomaton;
//!
//! let mut automaton = SuffixAutomaton::new("banan");
//! automaton.push(b'a');
//! assert_eq!((automaton.distinct_substrings(), automaton.find("nab")), (15, None));
//! let node = automaton.find("ana").unwrap();
//! assert_eq!((automaton.occurrences()[node], automaton.first_range(node)), (2, 1..4));
//! assert_eq!(automaton.longest_common_substring("canal"), (1..4, 1..4));
//! ```

use super::letter_graph::LetterGraph;
use std::{hash::Hash, ops::Range};

const ROOT: u32 = 0;
/// Another text is matched in so many parts side by side, so that their cache misses overlap.
const LANES: usize = 16;

#[derive(Clone, Copy, Debug)]
struct Node {
    /// Of its longest substring.
    length: u32,
    /// The root is its own.
    link: u32,
    first_end: u32,
}

/// The automaton of a text that is shorter than 2³¹.
#[derive(Clone, Debug)]
pub struct SuffixAutomaton<T = u8> {
    graph: LetterGraph<T, Node>,
    last: u32,
    distinct_substrings: u64,
}

impl<T: Copy + Default + Eq + Hash> SuffixAutomaton<T> {
    /// The automaton of `text`. That of an empty text is also the default.
    #[track_caller]
    pub fn new(text: impl AsRef<[T]>) -> Self {
        let mut automaton = Self::default();
        for &letter in text.as_ref() {
            automaton.push(letter);
        }
        automaton
    }

    /// Adds `letter` to the end of the text, and gives the node of the whole text. Nodes keep their
    /// numbers and their longest substrings, but may lose shorter ones to a new link.
    #[doc(alias("extend", "add", "append"))]
    #[inline]
    #[track_caller]
    pub fn push(&mut self, letter: T) -> usize {
        let length = self.graph[self.last].length + 1;
        assert!(length < 1 << 31, "the text is not shorter than 2^31");
        let whole = self.graph.push(Node { length, link: ROOT, first_end: length });
        // The suffixes that were never followed by this letter now are.
        let mut suffix = std::mem::replace(&mut self.last, whole);
        let link = loop {
            if let Some(next) = self.graph.target(suffix, letter) {
                break self.split(suffix, letter, next);
            }
            self.graph.connect(suffix, letter, whole);
            if suffix == ROOT {
                break ROOT;
            }
            suffix = self.graph[suffix].link;
        };
        self.graph[whole].link = link;
        self.distinct_substrings += u64::from(length - self.graph[link].length);
        whole as usize
    }

    /// How many letters the text has.
    pub fn len(&self) -> usize {
        self.graph[self.last].length as usize
    }

    /// Whether the text has no letters.
    pub fn is_empty(&self) -> bool {
        self.last == ROOT
    }

    /// How many different substrings the text has, the empty one aside.
    #[doc(alias("count_substrings", "number_of_substrings"))]
    pub fn distinct_substrings(&self) -> u64 {
        self.distinct_substrings
    }

    /// The node that holds `pattern`, if that is a substring.
    #[doc(alias = "contains")]
    pub fn find(&self, pattern: impl AsRef<[T]>) -> Option<usize> {
        pattern.as_ref().iter().try_fold(0, |node, &letter| self.step(node, letter))
    }

    /// For each prefix of `other` but the empty one, its longest suffix that is a substring of the
    /// text, as `(node, length)`.
    #[doc(alias = "matching_statistics")]
    pub fn matches(&self, other: impl AsRef<[T]>) -> Vec<(usize, usize)> {
        let matches = self.all_matches(other.as_ref());
        matches[1..].iter().map(|&(node, len)| (node as usize, len as usize)).collect()
    }

    /// Where a longest common substring lies in the text, and where in `other`: the first such in
    /// `other`, at its first place in the text. Both are `0..0` if there is none.
    #[doc(alias = "lcs")]
    pub fn longest_common_substring(&self, other: impl AsRef<[T]>) -> (Range<usize>, Range<usize>) {
        let matches = self.all_matches(other.as_ref()).into_iter().enumerate();
        let (other_end, (node, len)) = matches.rev().max_by_key(|&(_, (_, len))| len).unwrap();
        let (end, len) = (self.graph[node].first_end as usize, len as usize);
        (end - len..end, other_end - len..other_end)
    }

    /// For each node, how often each of its substrings occurs in the text. O(nodes).
    #[doc(alias("endpos_sizes", "counts"))]
    pub fn occurrences(&self) -> Vec<usize> {
        // Each place is the end of one prefix, and of the nodes on the way up from its node.
        let is_prefix = |node| usize::from(self.first_range(node).start == 0);
        let mut counts = Vec::from_iter((0..self.nodes()).map(is_prefix));
        for &node in self.order()[1..].iter().rev() {
            counts[self.node(node).link as usize] += counts[node];
        }
        counts
    }

    /// How many nodes there are, the root among them.
    pub fn nodes(&self) -> usize {
        self.graph.nodes()
    }

    /// The node of the whole text. It and the nodes on its way up the links hold the suffixes.
    pub fn last(&self) -> usize {
        self.last as usize
    }

    /// The nodes, shortest first, so that each comes after its link and before its steps. O(nodes).
    #[doc(alias = "topological_order")]
    pub fn order(&self) -> Vec<usize> {
        let mut starts = vec![0; self.len() + 2];
        (0..self.nodes()).for_each(|node| starts[self.length(node) + 1] += 1);
        (0..self.len()).for_each(|length| starts[length + 1] += starts[length]);
        let mut order = vec![0; self.nodes()];
        for node in 0..self.nodes() {
            let start = &mut starts[self.length(node)];
            order[*start] = node;
            *start += 1;
        }
        order
    }

    /// The node of the substrings of `node` with `letter` after them, if those are substrings.
    #[doc(alias("next", "transition"))]
    #[track_caller]
    pub fn step(&self, node: usize, letter: T) -> Option<usize> {
        self.graph.target(self.checked(node), letter).map(|next| next as usize)
    }

    /// Every step from `node` as `(letter, next)`, sorted by letter.
    #[doc(alias("children", "edges"))]
    #[track_caller]
    pub fn steps(&self, node: usize) -> Vec<(T, usize)>
    where
        T: Ord,
    {
        let mut edges = self.graph.edges(self.checked(node));
        edges.sort_unstable();
        edges.into_iter().map(|(letter, next)| (letter, next as usize)).collect()
    }

    /// The suffix link: the node of the longest suffix that ends at more places. The root has none.
    #[doc(alias("suffix_link", "fail", "parent"))]
    #[track_caller]
    pub fn link(&self, node: usize) -> Option<usize> {
        (node > 0).then_some(self.node(node).link as usize)
    }

    /// The length of the longest substring of `node`.
    #[doc(alias("max_len", "longest"))]
    #[track_caller]
    pub fn length(&self, node: usize) -> usize {
        self.node(node).length as usize
    }

    /// Where the longest substring of `node` first lies. Its others first end there too.
    #[doc(alias = "first_pos")]
    #[track_caller]
    pub fn first_range(&self, node: usize) -> Range<usize> {
        let Node { length, first_end, .. } = self.node(node);
        (first_end - length) as usize..first_end as usize
    }

    /// A node whose longest substring is that of `from` and `letter`, which lead to `next`. If `next`
    /// holds longer ones too, a copy of it takes over the rest.
    #[inline(always)]
    fn split(&mut self, mut from: u32, letter: T, next: u32) -> u32 {
        let length = self.graph[from].length + 1;
        if self.graph[next].length == length {
            return next;
        }
        let copy = self.graph.push_like(next, Node { length, ..self.graph[next] });
        self.graph[next].link = copy;
        // This ends at the root at the latest, whose edge has changed when it comes round again.
        loop {
            match self.graph.target_mut(from, letter) {
                target if *target == next => *target = copy,
                _ => return copy,
            }
            from = self.graph[from].link;
        }
    }

    /// [`matches`](Self::matches), after one for the empty prefix.
    fn all_matches(&self, other: &[T]) -> Vec<(u32, u32)> {
        let mut matches = vec![(ROOT, 0); other.len() + 1];
        // Each lane starts at the root, as if `other` began there.
        let lane = other.len().div_ceil(LANES).max(1);
        for offset in 0..lane {
            for at in (offset..other.len()).step_by(lane) {
                matches[at + 1] = self.advance(matches[at], other[at]);
            }
        }
        // That is right but for the matches that reach back into an earlier lane.
        for at in 0..other.len() {
            if matches[at].1 as usize > at % lane {
                matches[at + 1] = self.advance(matches[at], other[at]);
            }
        }
        matches
    }

    /// The longest match that is the end of this one and then `letter`.
    #[inline(always)]
    fn advance(&self, (mut node, mut len): (u32, u32), letter: T) -> (u32, u32) {
        loop {
            if let Some(next) = self.graph.target(node, letter) {
                return (next, len + 1);
            } else if node == ROOT {
                return (ROOT, 0);
            }
            node = self.graph[node].link;
            len = self.graph[node].length;
        }
    }

    #[track_caller]
    fn node(&self, node: usize) -> Node {
        self.graph[self.checked(node)]
    }

    #[track_caller]
    fn checked(&self, node: usize) -> u32 {
        assert!(node < self.nodes(), "node {node} is not in 0..{}", self.nodes());
        node as u32
    }
}

impl<T: Copy + Default + Eq + Hash> Default for SuffixAutomaton<T> {
    fn default() -> Self {
        let mut graph = LetterGraph::new();
        let last = graph.push(Node { length: 0, link: ROOT, first_end: 0 });
        Self { graph, last, distinct_substrings: 0 }
    }
}
