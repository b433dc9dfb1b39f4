//! Finds and counts the matches of many patterns at once, by the Aho–Corasick automaton.
//!
//! Patterns and texts are strings or bytes. Patterns are numbered as they are given, and may
//! repeat; matches may overlap. The states are the nodes of the patterns' trie: a text leads from
//! node 0 to its longest suffix that is a node.
//!
//! - Also called: multiple pattern matching, string automaton, KMP automaton
//! - Cost: O(nodes × distinct letters) to build, at 4 bytes each and 41 a node; O(1) a step
//! - Verified by: lc-aho-corasick
//!
//! ```
//! use snippets::aho_corasick::AhoCorasick;
//!
//! let automaton = AhoCorasick::new(["he", "she", "hers"]);
//! assert_eq!(automaton.counts("ushers, he said"), [2, 1, 1]);
//! assert_eq!(automaton.find_all("she"), [(0, 1), (1, 0)]);
//!
//! let node = "ashe".bytes().fold(0, |node, letter| automaton.step(node, letter));
//! assert_eq!((node, automaton.count_at(node)), (automaton.node_of(1), 2));
//! ```

use super::trie::Trie;

const NO_PATTERN: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct State {
    link: u32,
    /// How many patterns are suffixes of this node, and the first in the list of them.
    matches: u32,
    longest: u32,
}

#[derive(Clone, Copy, Debug)]
struct Pattern {
    node: u32,
    len: u32,
    /// The next pattern that matches wherever this one does.
    next: u32,
}

/// The automaton of a fixed list of patterns.
#[derive(Clone, Debug)]
pub struct AhoCorasick {
    trie: Trie,
    patterns: Vec<Pattern>,
    states: Vec<State>,
    /// The nodes, shortest first.
    order: Vec<u32>,
    /// Each byte's column in `steps`. Those in no pattern share column 0.
    columns: [u16; 256],
    width: usize,
    /// A row of `width` next nodes for each node.
    steps: Vec<u32>,
}

impl AhoCorasick {
    /// Builds the automaton. An empty pattern matches at each of `0..=text.len()`.
    pub fn new(patterns: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let (mut trie, mut list) = (Trie::new(), Vec::new());
        let (mut columns, mut width) = ([0; 256], 1);
        for pattern in patterns {
            let pattern = pattern.as_ref();
            for &letter in pattern {
                if columns[letter as usize] == 0 {
                    columns[letter as usize] = width as u16;
                    width += 1;
                }
            }
            let node = trie.insert(pattern) as u32;
            list.push(Pattern { node, len: pattern.len() as u32, next: NO_PATTERN });
        }
        let states = vec![State { link: 0, matches: 0, longest: NO_PATTERN }; trie.nodes()];
        let (order, steps) = (Vec::with_capacity(trie.nodes()), vec![0; trie.nodes() * width]);
        let mut automaton = Self { trie, patterns: list, states, order, columns, width, steps };
        automaton.copy_trie();
        automaton.link_suffixes();
        automaton
    }

    /// Whether any pattern occurs in `text`.
    pub fn is_match(&self, text: impl AsRef<[u8]>) -> bool {
        self.visits(text.as_ref()).any(|node| self.count_at(node) > 0)
    }

    /// How many matches `text` has, of all patterns together.
    pub fn count(&self, text: impl AsRef<[u8]>) -> usize {
        self.visits(text.as_ref()).map(|node| self.count_at(node)).sum()
    }

    /// How many times each pattern occurs in `text`. O(text + nodes), however many that is.
    pub fn counts(&self, text: impl AsRef<[u8]>) -> Vec<usize> {
        let mut visits = vec![0; self.nodes()];
        self.visits(text.as_ref()).for_each(|node| visits[node] += 1);
        for node in self.order().skip(1).rev() {
            visits[self.states[node].link as usize] += visits[node];
        }
        self.patterns.iter().map(|pattern| visits[pattern.node as usize]).collect()
    }

    /// Every match as `(start, pattern)`, in order of their ends, and then longest first.
    #[doc(alias("findAll", "find_overlapping_iter"))]
    pub fn find_all(&self, text: impl AsRef<[u8]>) -> Vec<(usize, usize)> {
        let mut matches = Vec::new();
        for (end, node) in self.visits(text.as_ref()).enumerate() {
            let start = |pattern: usize| end - self.patterns[pattern].len as usize;
            matches.extend(self.patterns_at(node).map(|pattern| (start(pattern), pattern)));
        }
        matches
    }

    /// How many nodes there are.
    pub fn nodes(&self) -> usize {
        self.states.len()
    }

    /// The trie of the patterns, inserted in order.
    pub fn trie(&self) -> &Trie {
        &self.trie
    }

    /// The nodes, shortest first, so that each comes after its parent and its link.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + '_ {
        self.order.iter().map(|&node| node as usize)
    }

    /// The node that spells the pattern with this number.
    #[track_caller]
    pub fn node_of(&self, pattern: usize) -> usize {
        let patterns = self.patterns.len();
        assert!(pattern < patterns, "pattern {pattern} is not in 0..{patterns}");
        self.patterns[pattern].node as usize
    }

    /// The node after `node` when the text goes on with `letter`.
    #[doc(alias("next", "goto"))]
    #[inline]
    #[track_caller]
    pub fn step(&self, node: usize, letter: u8) -> usize {
        self.steps[self.cell(self.checked(node), letter)] as usize
    }

    /// The suffix link: the longest other node that `node` ends with. The root has none.
    #[doc(alias("fail", "suffix_link"))]
    #[inline]
    #[track_caller]
    pub fn link(&self, node: usize) -> Option<usize> {
        (node > 0).then_some(self.states[self.checked(node)].link as usize)
    }

    /// How many patterns end where a text has led to `node`.
    #[inline]
    #[track_caller]
    pub fn count_at(&self, node: usize) -> usize {
        self.states[self.checked(node)].matches as usize
    }

    /// The patterns that end where a text has led to `node`, longest first.
    #[track_caller]
    pub fn patterns_at(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        let listed = |pattern: u32| (pattern != NO_PATTERN).then_some(pattern as usize);
        let longest = listed(self.states[self.checked(node)].longest);
        std::iter::successors(longest, move |&pattern| listed(self.patterns[pattern].next))
    }

    /// Enters the trie's own edges and patterns, before any link is known.
    fn copy_trie(&mut self) {
        for node in 1..self.nodes() {
            let cell = self.cell(self.trie.parent(node).unwrap(), self.trie.letter(node).unwrap());
            self.steps[cell] = node as u32;
        }
        for (number, pattern) in self.patterns.iter_mut().enumerate().rev() {
            let state = &mut self.states[pattern.node as usize];
            pattern.next = std::mem::replace(&mut state.longest, number as u32);
            state.matches += 1;
        }
    }

    /// Breadth first, each node takes over the matches and the missing steps of its link.
    fn link_suffixes(&mut self) {
        self.order.push(0);
        self.order.extend(self.steps[..self.width].iter().filter(|&&child| child != 0));
        for index in 1..self.nodes() {
            let node = self.order[index] as usize;
            let link = self.states[node].link as usize;
            self.inherit_matches(node, self.states[link]);
            for column in 1..self.width {
                let fallback = self.steps[link * self.width + column];
                match &mut self.steps[node * self.width + column] {
                    missing @ 0 => *missing = fallback,
                    &mut child => {
                        self.states[child as usize].link = fallback;
                        self.order.push(child);
                    }
                }
            }
        }
    }

    fn inherit_matches(&mut self, node: usize, link: State) {
        self.states[node].matches += link.matches;
        let mut tail = &mut self.states[node].longest;
        while *tail != NO_PATTERN {
            let pattern = *tail as usize;
            tail = &mut self.patterns[pattern].next;
        }
        *tail = link.longest;
    }

    /// The node that each prefix of `text` leads to, from the empty one on.
    fn visits<'a>(&'a self, text: &'a [u8]) -> impl Iterator<Item = usize> + 'a {
        let later = text.iter().scan(0, |node, &letter| {
            *node = self.step(*node, letter);
            Some(*node)
        });
        std::iter::once(0).chain(later)
    }

    #[inline]
    fn cell(&self, node: usize, letter: u8) -> usize {
        node * self.width + self.columns[letter as usize] as usize
    }

    #[inline]
    #[track_caller]
    fn checked(&self, node: usize) -> usize {
        assert!(node < self.nodes(), "node {node} is not in 0..{}", self.nodes());
        node
    }
}
