//! A multiset of words as a tree of their prefixes.
//!
//! A word is a string, which counts in bytes, or a slice of hashable letters. Each prefix is a
//! node. Node 0 is the empty prefix, and the rest are numbered as they are made, so parents come
//! before children and data of your own fits in a `Vec`.
//!
//! - Also called: prefix tree
//! - Cost: expected O(1) a letter, in memory that does not grow with the alphabet
//! - Verified by: lc-aho-corasick
//! - Trick: finding first children without hashing saves 39% on lc-aho-corasick
//!
//! ```
//! use snippets::trie::Trie;
//!
//! let mut trie: Trie = ["to", "tea", "ten"].into_iter().collect();
//! let node = trie.insert("tea");
//! assert_eq!((trie.count("tea"), trie.count("te"), trie.count_with_prefix("te")), (2, 0, 3));
//! assert_eq!(trie.child(trie.find("te").unwrap(), b'a'), Some(node));
//!
//! // The lengths of the words that "total" starts with.
//! let prefixes = trie.walk("total").zip(1..).filter(|&(node, _)| trie.words_at(node) > 0);
//! assert_eq!(prefixes.map(|(_, len)| len).collect::<Vec<_>>(), [2]);
//! ```

use super::hash::HashMap;
use std::hash::Hash;

/// Stands for no child or sibling, since the root is neither.
const NONE: u32 = 0;

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    parent: u32,
    first_child: u32,
    next_sibling: u32,
    words_at: u32,
    words_under: u32,
}

/// Fewer than 2³² words of letters `T`, with fewer than 2³² prefixes.
#[derive(Clone, Debug)]
pub struct Trie<T = u8> {
    nodes: Vec<Node>,
    /// The last letter of each node but the root.
    letters: Vec<T>,
    /// By parent and letter. Most nodes are first children, which are found without hashing.
    later_children: HashMap<(u32, T), u32>,
}

impl<T: Clone + Eq + Hash> Trie<T> {
    /// A trie of no words.
    pub fn new() -> Self {
        Self { nodes: vec![Node::default()], letters: Vec::new(), later_children: HashMap::new() }
    }

    /// How many words there are, with repeats.
    pub fn len(&self) -> usize {
        self.words_under(0)
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many nodes have been made, the root among them.
    pub fn nodes(&self) -> usize {
        self.nodes.len()
    }

    /// Adds one copy of `word`, and gives its node.
    #[doc(alias("add", "push"))]
    #[track_caller]
    pub fn insert(&mut self, word: impl AsRef<[T]>) -> usize {
        let word = word.as_ref();
        let most = self.len().max(self.nodes() + word.len());
        assert!(most < u32::MAX as usize, "the trie does not fit in 32 bits");
        let mut node = 0;
        self.nodes[node].words_under += 1;
        for letter in word {
            node = self.made_child(node, letter).unwrap_or_else(|| self.make_child(node, letter));
            self.nodes[node].words_under += 1;
        }
        self.nodes[node].words_at += 1;
        node
    }

    /// Takes out one copy of `word`, and tells whether there was one. A node with no words left
    /// under it is no longer found, but keeps its number.
    #[doc(alias = "erase")]
    pub fn remove(&mut self, word: impl AsRef<[T]>) -> bool {
        let Some(mut node) = self.find(word).filter(|&node| self.words_at(node) > 0) else {
            return false;
        };
        self.nodes[node].words_at -= 1;
        self.nodes[node].words_under -= 1;
        while let Some(parent) = self.parent(node) {
            self.nodes[parent].words_under -= 1;
            node = parent;
        }
        true
    }

    /// Whether `word` is one of the words.
    pub fn contains(&self, word: impl AsRef<[T]>) -> bool {
        self.count(word) > 0
    }

    /// How many copies of `word` there are.
    pub fn count(&self, word: impl AsRef<[T]>) -> usize {
        self.find(word).map_or(0, |node| self.words_at(node))
    }

    /// How many words start with `prefix`, or equal it.
    #[doc(alias = "starts_with")]
    pub fn count_with_prefix(&self, prefix: impl AsRef<[T]>) -> usize {
        self.find(prefix).map_or(0, |node| self.words_under(node))
    }

    /// The node of `prefix`, if it is empty or some word starts with it.
    pub fn find(&self, prefix: impl AsRef<[T]>) -> Option<usize> {
        prefix.as_ref().iter().try_fold(0, |node, letter| self.child(node, letter.clone()))
    }

    /// The nodes of the first 1, 2, … letters of `text`, for as long as there are such nodes.
    pub fn walk<Text: AsRef<[T]>>(&self, text: Text) -> TrieWalk<'_, T, Text> {
        TrieWalk { trie: self, text, node: 0, len: 0 }
    }

    /// The node that `letter` leads to from `node`.
    #[doc(alias = "next")]
    #[track_caller]
    pub fn child(&self, node: usize, letter: T) -> Option<usize> {
        self.made_child(node, &letter).filter(|&child| self.words_under(child) > 0)
    }

    /// The children of `node` as `(letter, child)`, sorted by letter.
    #[track_caller]
    pub fn children(&self, node: usize) -> Vec<(T, usize)>
    where
        T: Ord,
    {
        let (mut children, mut child) = (Vec::new(), self.node(node).first_child as usize);
        while child != NONE as usize {
            if self.words_under(child) > 0 {
                children.push((self.letters[child - 1].clone(), child));
            }
            child = self.nodes[child].next_sibling as usize;
        }
        children.sort_unstable();
        children
    }

    /// The node that is one letter shorter, unless `node` is the root.
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        (node > 0).then_some(self.node(node).parent as usize)
    }

    /// The last letter of `node`, unless that is the root.
    #[track_caller]
    pub fn letter(&self, node: usize) -> Option<T> {
        self.parent(node).map(|_| self.letters[node - 1].clone())
    }

    /// How many words end at `node`.
    #[track_caller]
    pub fn words_at(&self, node: usize) -> usize {
        self.node(node).words_at as usize
    }

    /// How many words end at `node` or below it.
    #[track_caller]
    pub fn words_under(&self, node: usize) -> usize {
        self.node(node).words_under as usize
    }

    /// Like `child`, but also finds a node whose words have all been removed.
    #[track_caller]
    fn made_child(&self, node: usize, letter: &T) -> Option<usize> {
        match self.node(node).first_child {
            NONE => None,
            first if self.letters[first as usize - 1] == *letter => Some(first as usize),
            _ => self.later_children.get(&(node as u32, letter.clone())).map(|&id| id as usize),
        }
    }

    fn make_child(&mut self, parent: usize, letter: &T) -> usize {
        let child = self.nodes() as u32;
        let link = match self.nodes[parent].first_child {
            NONE => &mut self.nodes[parent].first_child,
            first => {
                self.later_children.insert((parent as u32, letter.clone()), child);
                &mut self.nodes[first as usize].next_sibling
            }
        };
        let next_sibling = std::mem::replace(link, child);
        self.nodes.push(Node { parent: parent as u32, next_sibling, ..Node::default() });
        self.letters.push(letter.clone());
        child as usize
    }

    #[track_caller]
    fn node(&self, node: usize) -> &Node {
        assert!(node < self.nodes(), "node {node} is not in 0..{}", self.nodes());
        &self.nodes[node]
    }
}

/// The iterator of [`Trie::walk`].
#[derive(Clone, Debug)]
pub struct TrieWalk<'a, T, Text> {
    trie: &'a Trie<T>,
    text: Text,
    node: usize,
    len: usize,
}

impl<T: Clone + Eq + Hash, Text: AsRef<[T]>> Iterator for TrieWalk<'_, T, Text> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.node = self.trie.child(self.node, self.text.as_ref().get(self.len)?.clone())?;
        self.len += 1;
        Some(self.node)
    }
}

impl<T: Clone + Eq + Hash> Default for Trie<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Clone + Eq + Hash, Word: AsRef<[T]>> FromIterator<Word> for Trie<T> {
    fn from_iter<I: IntoIterator<Item = Word>>(words: I) -> Self {
        let mut trie = Self::new();
        for word in words {
            trie.insert(word);
        }
        trie
    }
}
