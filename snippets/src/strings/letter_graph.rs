//! The nodes of a string automaton and their edges by letter, in memory that ignores the alphabet.

use super::hash::HashMap;
use std::hash::Hash;
use std::ops::{Index, IndexMut};

/// Stands for no edge, since none leads to node 0.
const NONE: u32 = 0;

/// Most nodes have at most two edges, which lie beside their data and need no hashing.
#[derive(Clone, Copy, Debug)]
struct Entry<T, Node> {
    node: Node,
    letters: [T; 2],
    targets: [u32; 2],
    /// The letter of the newest of the later edges.
    newest: Option<T>,
}

/// Nodes numbered from 0, each with at most one edge for a letter.
#[derive(Clone, Debug)]
pub(super) struct LetterGraph<T, Node> {
    entries: Vec<Entry<T, Node>>,
    /// By node and letter: the target, and the letter of the later edge that was made before.
    later: HashMap<(u32, T), (u32, Option<T>)>,
}

impl<T: Copy + Default + Eq + Hash, Node: Copy> LetterGraph<T, Node> {
    pub(super) fn new() -> Self {
        Self { entries: Vec::new(), later: HashMap::new() }
    }

    pub(super) fn nodes(&self) -> usize {
        self.entries.len()
    }

    /// Adds a node with no edges, and gives its number.
    #[inline]
    pub(super) fn push(&mut self, node: Node) -> u32 {
        let letters = [T::default(); 2];
        self.entries.push(Entry { node, letters, targets: [NONE; 2], newest: None });
        self.nodes() as u32 - 1
    }

    /// Adds a node with the edges of `model`, and gives its number.
    #[inline]
    pub(super) fn push_like(&mut self, model: u32, node: Node) -> u32 {
        let (copy, entry) = (self.nodes() as u32, self.entries[model as usize]);
        self.entries.push(Entry { node, ..entry });
        let mut next = entry.newest;
        while let Some(letter) = next {
            let edge = self.later[&(model, letter)];
            self.later.insert((copy, letter), edge);
            next = edge.1;
        }
        copy
    }

    #[inline(always)]
    pub(super) fn target(&self, from: u32, letter: T) -> Option<u32> {
        let entry = &self.entries[from as usize];
        let slot = usize::from(entry.letters[0] != letter);
        if entry.letters[slot] == letter {
            return Some(entry.targets[slot]).filter(|&to| to != NONE);
        }
        entry.newest?;
        self.later.get(&(from, letter)).map(|edge| edge.0)
    }

    /// Adds an edge for a letter that `from` has none for.
    #[inline(always)]
    pub(super) fn connect(&mut self, from: u32, letter: T, to: u32) {
        let entry = &mut self.entries[from as usize];
        if entry.targets[1] == NONE {
            let slot = usize::from(entry.targets[0] != NONE);
            (entry.letters[slot], entry.targets[slot]) = (letter, to);
        } else {
            self.later.insert((from, letter), (to, entry.newest.replace(letter)));
        }
    }

    /// The target of an edge that is there, to change.
    #[inline(always)]
    pub(super) fn target_mut(&mut self, from: u32, letter: T) -> &mut u32 {
        let entry = &mut self.entries[from as usize];
        let slot = usize::from(entry.letters[0] != letter);
        if entry.letters[slot] == letter {
            return &mut entry.targets[slot];
        }
        &mut self.later.get_mut(&(from, letter)).unwrap().0
    }

    /// The edges of `from` as `(letter, target)`, in no order.
    pub(super) fn edges(&self, from: u32) -> Vec<(T, u32)> {
        let entry = &self.entries[from as usize];
        let first = entry.letters.into_iter().zip(entry.targets);
        let mut edges = Vec::from_iter(first.filter(|edge| edge.1 != NONE));
        let mut next = entry.newest;
        while let Some(letter) = next {
            let (to, older) = self.later[&(from, letter)];
            edges.push((letter, to));
            next = older;
        }
        edges
    }
}

impl<T, Node> Index<u32> for LetterGraph<T, Node> {
    type Output = Node;

    fn index(&self, node: u32) -> &Node {
        &self.entries[node as usize].node
    }
}

impl<T, Node> IndexMut<u32> for LetterGraph<T, Node> {
    fn index_mut(&mut self, node: u32) -> &mut Node {
        &mut self.entries[node as usize].node
    }
}
