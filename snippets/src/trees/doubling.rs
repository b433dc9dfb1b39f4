//! Doubling: long jumps along successors, with folds of the values passed, and searches on them.
//!
//! Each node has one successor; where a walk should end, let a node be its own. `combine(first,
//! second)` must be associative, and need not be commutative. It sees no fold of more steps than
//! the stated most. For jumps alone, `functional_graph` needs far less memory.
//!
//! - Also called: binary lifting, jump pointers, k-th successor
//! - Cost: O(nodes log steps) to build and in memory, O(log steps) a query
//! - Verified by: tests only
//!
//! ```
//! use snippets::doubling::Doubling;
//!
//! let next = [1, 2, 0];
//! let tolls = Doubling::with_values(next, 1_000_000_000, vec![5, 1, 4], 0u64, |a, b| a + b);
//! assert_eq!(tolls.fold(1, 1_000_000_000), (2, 3_333_333_331));
//! assert_eq!(tolls.max_steps(0, |_, paid| paid <= 16), 5);
//! assert_eq!(Doubling::new(next, 100).jump(0, 100), 1);
//! ```

/// The walks of up to some number of steps from every node.
#[derive(Clone, Debug)]
pub struct Doubling<T = (), F = fn(T, T) -> T> {
    /// At level `k`, by node: where 2^k steps lead, and their fold.
    levels: Vec<Vec<(u32, T)>>,
    most_steps: usize,
    identity: T,
    combine: F,
}

impl Doubling {
    /// Prepares for up to `most_steps` steps, each from `node` to `next[node]`.
    #[track_caller]
    pub fn new(next: impl AsRef<[usize]>, most_steps: usize) -> Self {
        let next = next.as_ref();
        Self::with_values(next, most_steps, vec![(); next.len()], (), |(), ()| ())
    }
}

impl<T: Clone, F: Fn(T, T) -> T> Doubling<T, F> {
    /// Like [`new`](Doubling::new), where the step from `node` has the value `values[node]`.
    /// Combining with `identity`, on either side, changes nothing.
    #[track_caller]
    pub fn with_values(
        next: impl AsRef<[usize]>,
        most_steps: usize,
        values: Vec<T>,
        identity: T,
        combine: F,
    ) -> Self {
        let next = next.as_ref();
        let nodes = next.len();
        assert!(nodes < u32::MAX as usize, "{nodes} nodes do not fit in 32 bits");
        assert!(values.len() == nodes, "{} values cannot be those of {nodes} nodes", values.len());
        for &node in next {
            assert!(node < nodes, "node {node} is not in 0..{nodes}");
        }
        let single: Vec<_> = next.iter().map(|&node| node as u32).zip(values).collect();
        let mut levels = vec![single];
        for level in 0..most_steps.max(1).ilog2() as usize {
            let halves = &levels[level];
            let doubled = halves.iter().cloned().map(|(middle, first)| {
                let (end, second) = halves[middle as usize].clone();
                (end, combine(first, second))
            });
            levels.push(doubled.collect());
        }
        Self { levels, most_steps, identity, combine }
    }

    /// How many nodes there are.
    pub fn nodes(&self) -> usize {
        self.levels[0].len()
    }

    /// The node that is `steps` steps after `node`.
    #[track_caller]
    pub fn jump(&self, node: usize, steps: usize) -> usize {
        self.levels_of(steps).fold(self.checked(node), |node, level| level[node].0 as usize)
    }

    /// The node that is `steps` steps after `node`, and the values of those steps combined.
    #[doc(alias = "prod")]
    #[track_caller]
    pub fn fold(&self, node: usize, steps: usize) -> (usize, T) {
        let start = (self.checked(node), self.identity.clone());
        self.levels_of(steps).fold(start, |walk, level| self.extend(walk, level))
    }

    /// The most steps from `node`, up to the stated most, for which `holds(end, fold)`. It must
    /// hold for 0 steps, and for no walk longer than one where it fails.
    #[track_caller]
    pub fn max_steps(&self, node: usize, mut holds: impl FnMut(usize, T) -> bool) -> usize {
        let (mut walk, mut steps) = ((self.checked(node), self.identity.clone()), 0);
        assert!(holds(node, self.identity.clone()), "the condition must hold for 0 steps");
        for (height, level) in self.levels.iter().enumerate().rev() {
            if 1 << height <= self.most_steps - steps {
                let longer = self.extend(walk.clone(), level);
                if holds(longer.0, longer.1.clone()) {
                    (walk, steps) = (longer, steps + (1 << height));
                }
            }
        }
        steps
    }

    /// The levels whose steps add up to `steps`.
    #[track_caller]
    fn levels_of(&self, mut steps: usize) -> impl Iterator<Item = &[(u32, T)]> {
        assert!(steps <= self.most_steps, "{steps} steps are over the most, {}", self.most_steps);
        std::iter::from_fn(move || {
            let height = steps.checked_ilog2()?;
            steps -= 1 << height;
            Some(&self.levels[height as usize][..])
        })
    }

    fn extend(&self, (node, fold): (usize, T), level: &[(u32, T)]) -> (usize, T) {
        let (end, more) = level[node].clone();
        (end as usize, (self.combine)(fold, more))
    }

    #[track_caller]
    fn checked(&self, node: usize) -> usize {
        assert!(node < self.nodes(), "node {node} is not in 0..{}", self.nodes());
        node
    }
}
