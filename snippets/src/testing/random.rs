//! Seeded random numbers, shuffles, strings, trees and graphs, for generators and tests.
//!
//! A seed gives the same values on every platform. It is no source of secrets.
//!
//! - Also called: RNG, rand, SplitMix64, xorshift, mt19937, Fisher–Yates shuffle, test generator
//! - Cost: expected O(1) a value made; O(log n) an edge of a nearly complete graph
//! - Verified by: boj-15558, boj-20304
//!
//! ```
//! use snippets::random::Random;
//!
//! let mut random = Random::new(7);
//! let nodes = random.range(2..=9);
//! assert_eq!(random.tree(nodes).len(), nodes - 1);
//! assert_eq!(random.string(5, "ab").len(), 5);
//! ```

#![allow(unexpected_cfgs)]

use std::collections::{hash_map::RandomState, HashSet};
use std::hash::BuildHasher;
use std::ops::{Bound, RangeBounds, RangeInclusive};

// In a generator, the judge records and replays each choice, to shrink a failing input.
#[cfg(judge_tape)]
use judge_tape::taped_choices::choose;

#[cfg(not(judge_tape))]
fn choose(state: &mut u64, _: RangeInclusive<i128>, draw: impl FnOnce(&mut u64) -> i128) -> i128 {
    draw(state)
}

fn next_bits(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let x = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

/// One of `0..=last`. Drawing again, unlike a remainder, favours no value.
fn next_up_to(state: &mut u64, last: u64) -> i128 {
    let mask = u64::MAX.checked_shr(last.leading_zeros()).unwrap_or(0);
    std::iter::repeat_with(|| next_bits(state) & mask).find(|&x| x <= last).unwrap().into()
}

fn fraction(bits: u64) -> f64 {
    (bits >> 11) as f64 / (1u64 << 53) as f64
}

/// The SplitMix64 generator.
#[doc(alias("Rng", "StdRng", "SmallRng", "thread_rng"))]
#[derive(Clone, Debug)]
pub struct Random {
    state: u64,
}

impl Random {
    /// The sequence that `seed` names.
    #[doc(alias("seed_from_u64", "from_seed"))]
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// A sequence that differs from run to run, so that no test can be prepared against it.
    #[doc(alias("from_entropy", "from_os_rng"))]
    pub fn unpredictable() -> Self {
        Self::new(RandomState::new().hash_one(()))
    }

    /// For a generator that is run as `generator SEED SIZE`: the sequence, and the size.
    ///
    /// `just stress` shrinks a failing input by replaying this sequence with simpler values, so take
    /// any value of a range as possible, however unlikely.
    #[track_caller]
    pub fn from_args() -> (Self, usize) {
        let number = |position| std::env::args().nth(position)?.parse::<u64>().ok();
        let (seed, size) = number(1).zip(number(2)).expect("usage: generator SEED SIZE");
        (Self::new(seed), size as usize)
    }

    /// 64 random bits.
    #[doc(alias = "next_u64")]
    #[track_caller]
    pub fn bits(&mut self) -> u64 {
        choose(&mut self.state, 0..=u64::MAX.into(), |state| next_bits(state).into()) as u64
    }

    /// An integer in `low..high` or `low..=high`, which holds 1 to 2⁶⁴ values.
    #[doc(alias("gen_range", "random_range", "randint", "next"))]
    #[track_caller]
    pub fn range<T: Copy + TryInto<i128> + TryFrom<i128>>(
        &mut self,
        range: impl RangeBounds<T>,
    ) -> T {
        let wide = |&end: &T| end.try_into().ok();
        let (low, high, is_excluded) = match (range.start_bound(), range.end_bound()) {
            (Bound::Included(low), Bound::Included(high)) => (wide(low), wide(high), false),
            (Bound::Included(low), Bound::Excluded(end)) => (wide(low), wide(end), true),
            _ => panic!("a range needs both ends"),
        };
        let (low, high): (i128, i128) = low.zip(high).expect("a range's ends must fit in i128");
        assert!(low < high || low == high && !is_excluded, "the range is empty");
        let last = high.abs_diff(low) - u128::from(is_excluded);
        let last = u64::try_from(last).expect("the range has over 2^64 values");
        let values = low..=low + i128::from(last);
        let value = choose(&mut self.state, values, |state| low + next_up_to(state, last));
        T::try_from(value).ok().unwrap()
    }

    /// A float in `0.0..1.0`.
    #[doc(alias("next_f64", "uniform"))]
    pub fn float(&mut self) -> f64 {
        fraction(self.bits())
    }

    /// True with the given probability: never at 0 or less, and always at 1 or more.
    #[doc(alias("gen_bool", "random_bool"))]
    #[track_caller]
    pub fn chance(&mut self, probability: f64) -> bool {
        let outcomes = (probability >= 1.0).into()..=(probability > 0.0).into();
        let draw = |state: &mut u64| (fraction(next_bits(state)) < probability).into();
        choose(&mut self.state, outcomes, draw) == 1
    }

    /// One of `items`, which is not empty.
    #[doc(alias("choose", "choice"))]
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.range(0..items.len())].clone()
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            // Counted back, so that the least choice moves nothing.
            let draw = |state: &mut u64| last as i128 - next_up_to(state, last as u64);
            items.swap(last, last - choose(&mut self.state, 0..=last as i128, draw) as usize);
        }
    }

    /// `0..len` in a random order.
    #[doc(alias = "perm")]
    pub fn permutation(&mut self, len: usize) -> Vec<usize> {
        let mut items: Vec<_> = (0..len).collect();
        self.shuffle(&mut items);
        items
    }

    /// `len` characters, each drawn from `alphabet`.
    #[track_caller]
    pub fn string(&mut self, len: usize, alphabet: &str) -> String {
        let alphabet: Vec<_> = alphabet.chars().collect();
        assert!(len == 0 || !alphabet.is_empty(), "the alphabet is empty");
        (0..len).map(|_| self.pick(&alphabet)).collect()
    }

    /// The edges of a tree on `0..nodes`. Shapes run from paths to bushes.
    pub fn tree(&mut self, nodes: usize) -> Vec<(usize, usize)> {
        let labels = self.permutation(nodes);
        let reach = self.pick(&[1, 3, nodes, nodes]);
        let mut parent = |node: usize| self.range(node.saturating_sub(reach)..node);
        let mut edges: Vec<_> = (1..nodes).map(|v| (labels[parent(v)], labels[v])).collect();
        self.shuffle(&mut edges);
        edges
    }

    /// `edges` undirected edges on `0..nodes`, with no loops or repeats.
    #[track_caller]
    pub fn graph(&mut self, nodes: usize, edges: usize) -> Vec<(usize, usize)> {
        self.add_edges(Vec::new(), nodes, edges)
    }

    /// Like [`graph`](Self::graph), but connected, so `edges` is at least `nodes - 1`.
    #[track_caller]
    pub fn connected_graph(&mut self, nodes: usize, edges: usize) -> Vec<(usize, usize)> {
        assert!(edges + 1 >= nodes, "{edges} edges cannot connect {nodes} nodes");
        let tree = self.tree(nodes);
        self.add_edges(tree, nodes, edges)
    }

    #[track_caller]
    fn add_edges(
        &mut self,
        mut edges: Vec<(usize, usize)>,
        nodes: usize,
        count: usize,
    ) -> Vec<(usize, usize)> {
        let most = nodes as u128 * nodes.saturating_sub(1) as u128 / 2;
        assert!(count as u128 <= most, "{nodes} nodes have no room for {count} edges");
        let mut taken: HashSet<_> = edges.iter().map(|&(u, v)| (u.min(v), u.max(v))).collect();
        while edges.len() < count {
            let (u, v) = (self.range(0..nodes), self.range(0..nodes));
            if u != v && taken.insert((u.min(v), u.max(v))) {
                edges.push((u, v));
            }
        }
        self.shuffle(&mut edges);
        edges
    }
}
