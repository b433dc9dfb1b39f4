//! A palindromic tree: a node for each different palindrome in a growing text.
//!
//! Node 0 is the empty palindrome. The others are numbered by where they first end, so each comes
//! after its parent and its link, and data of your own fits in a `Vec`. A text is a string, which
//! counts in bytes, or a slice of numbers or other small letters.
//!
//! - Also called: eertree, palindrome automaton, PAM, distinct palindromes, palindromic factorisation
//! - Cost: amortised, expected O(1) a letter; at most one node a letter, on any alphabet
//! - Verified by: lc-eertree
//! - Trick: two edges in each node, in place of 26, save 54% on lc-eertree's slowest input
//!
//! ```
//! use snippets::palindromic_tree::PalindromicTree;
//!
//! let mut tree = PalindromicTree::new("abaab");
//! let whole = tree.push(b'a');
//! assert_eq!((tree.distinct_palindromes(), tree.length(whole)), (6, 6));
//! let aba = tree.link(whole).unwrap();
//! assert_eq!((tree.first_range(aba), tree.occurrences()[aba]), (0..3, 2));
//! assert_eq!(tree.parent(whole).map(|baab| tree.first_range(baab)), Some(1..5));
//! ```

use super::letter_graph::LetterGraph;
use std::{hash::Hash, iter::Map, ops::Range, slice::Iter};

/// In the graph, a palindrome of length −1 comes first: a letter on both sides makes that letter.
const IMAGINARY: u32 = 0;
const EMPTY: u32 = 1;

#[derive(Clone, Copy, Debug)]
struct Node {
    length: i32,
    link: u32,
    parent: u32,
    first_end: u32,
}

/// The palindromes of a text that is shorter than 2³¹.
#[doc(alias("Eertree", "PalindromeTree"))]
#[derive(Clone, Debug)]
pub struct PalindromicTree<T = u8> {
    graph: LetterGraph<T, Node>,
    text: Vec<T>,
    /// The longest palindrome that ends with each letter.
    suffixes: Vec<u32>,
}

impl<T: Copy + Default + Eq + Hash> PalindromicTree<T> {
    /// The tree of `text`. That of an empty text is also the default.
    #[track_caller]
    pub fn new(text: impl AsRef<[T]>) -> Self {
        let mut tree = Self::default();
        for &letter in text.as_ref() {
            tree.push(letter);
        }
        tree
    }

    /// Adds `letter` to the end of the text, and gives the longest palindrome that ends there.
    #[doc(alias("extend", "add", "append"))]
    #[inline]
    #[track_caller]
    pub fn push(&mut self, letter: T) -> usize {
        self.text.push(letter);
        assert!(self.len() < 1 << 31, "the text is not shorter than 2^31");
        let parent = self.enclosed(self.suffixes.last().copied().unwrap_or(EMPTY));
        let node = self.graph.target(parent, letter).unwrap_or_else(|| self.grow(parent, letter));
        self.suffixes.push(node);
        (node - EMPTY) as usize
    }

    /// How many letters the text has.
    pub fn len(&self) -> usize {
        self.text.len()
    }

    /// Whether the text has no letters.
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// How many nodes there are, the empty palindrome among them.
    pub fn nodes(&self) -> usize {
        self.graph.nodes() - 1
    }

    /// How many different palindromes the text has, the empty one aside.
    pub fn distinct_palindromes(&self) -> usize {
        self.nodes() - 1
    }

    /// For each letter of the text, the longest palindrome that ends with it. The others that end
    /// there are on the way up its links.
    pub fn longest_suffixes(&self) -> Map<Iter<'_, u32>, fn(&u32) -> usize> {
        self.suffixes.iter().map(|&node| (node - EMPTY) as usize)
    }

    /// For each node, how often its palindrome occurs in the text. O(len).
    #[doc(alias("counts", "frequencies"))]
    pub fn occurrences(&self) -> Vec<usize> {
        let mut counts = vec![0; self.nodes()];
        // The empty palindrome also ends before the first letter.
        counts[0] = 1;
        self.longest_suffixes().for_each(|node| counts[node] += 1);
        for node in (1..self.nodes()).rev() {
            counts[self.link(node).unwrap()] += counts[node];
        }
        counts
    }

    /// For each node, the first on the way up its links that is longer than its own link by another
    /// amount, or else 0. They lead to 0 in O(log len) steps, and the lengths that one step passes
    /// are evenly spaced, which lets a DP take all of those at once. O(nodes).
    ///
    /// ```
    /// # use snippets::palindromic_tree::PalindromicTree;
    /// // The fewest palindromes that each prefix can be cut into.
    /// let tree = PalindromicTree::new("abaababb");
    /// let series = tree.series_links();
    /// let (mut fewest, mut best_in_series) = (vec![0], vec![0; tree.nodes()]);
    /// for (mut node, end) in tree.longest_suffixes().zip(1..) {
    ///     fewest.push(usize::MAX);
    ///     while let Some(link) = tree.link(node) {
    ///         let shortest = tree.length(series[node]) + tree.length(node) - tree.length(link);
    ///         let others = if link == series[node] { usize::MAX } else { best_in_series[link] };
    ///         best_in_series[node] = others.min(fewest[end - shortest]);
    ///         fewest[end] = fewest[end].min(best_in_series[node] + 1);
    ///         node = series[node];
    ///     }
    /// }
    /// assert_eq!(fewest, [0, 1, 2, 1, 2, 2, 1, 2, 2]);
    /// ```
    pub fn series_links(&self) -> Vec<usize> {
        let gap = |node| self.link(node).map(|link| self.length(node) - self.length(link));
        let mut series = vec![0; self.nodes()];
        for node in 1..self.nodes() {
            let link = self.link(node).unwrap();
            series[node] = if gap(link) == gap(node) { series[link] } else { link };
        }
        series
    }

    /// The length of the palindrome of `node`.
    #[track_caller]
    pub fn length(&self, node: usize) -> usize {
        self.node(node).length as usize
    }

    /// Where the palindrome of `node` first lies.
    #[track_caller]
    pub fn first_range(&self, node: usize) -> Range<usize> {
        let end = self.node(node).first_end as usize;
        end - self.length(node)..end
    }

    /// The suffix link: the longest other palindrome that `node` ends with. Node 0 has none.
    #[doc(alias("suffix_link", "fail"))]
    #[track_caller]
    pub fn link(&self, node: usize) -> Option<usize> {
        self.node(node).link.checked_sub(EMPTY).map(|link| link as usize)
    }

    /// The palindrome without its first and last letters, if it has two or more.
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        self.node(node).parent.checked_sub(EMPTY).map(|parent| parent as usize)
    }

    /// The node of `palindrome`, if it is one and is in the text.
    pub fn find(&self, palindrome: impl AsRef<[T]>) -> Option<usize> {
        let word = palindrome.as_ref();
        let centre = if word.len() % 2 == 0 { EMPTY } else { IMAGINARY };
        let mut half = word[word.len() / 2..].iter();
        let node = half.try_fold(centre, |node, &letter| self.graph.target(node, letter))?;
        word.iter().eq(word.iter().rev()).then_some((node - EMPTY) as usize)
    }

    /// The first palindrome up the links from `node`, which ends before the text's last letter, that
    /// has that letter before it too.
    #[inline(always)]
    fn enclosed(&self, mut node: u32) -> u32 {
        let last = self.len() - 1;
        loop {
            let before = last.wrapping_sub((self.graph[node].length + 1) as usize);
            if self.text.get(before) == Some(&self.text[last]) {
                return node;
            }
            node = self.graph[node].link;
        }
    }

    /// Adds the palindrome that is `parent` with `letter` on both sides.
    fn grow(&mut self, parent: u32, letter: T) -> u32 {
        let Node { length, link, .. } = self.graph[parent];
        let link = self.graph.target(self.enclosed(link), letter).unwrap_or(EMPTY);
        let first_end = self.len() as u32;
        let node = self.graph.push(Node { length: length + 2, link, parent, first_end });
        self.graph.connect(parent, letter, node);
        node
    }

    #[track_caller]
    fn node(&self, node: usize) -> Node {
        assert!(node < self.nodes(), "node {node} is not in 0..{}", self.nodes());
        self.graph[node as u32 + EMPTY]
    }
}

impl<T: Copy + Default + Eq + Hash> Default for PalindromicTree<T> {
    fn default() -> Self {
        let mut graph = LetterGraph::new();
        for length in [-1, 0] {
            graph.push(Node { length, link: IMAGINARY, parent: IMAGINARY, first_end: 0 });
        }
        Self { graph, text: Vec::new(), suffixes: Vec::new() }
    }
}
