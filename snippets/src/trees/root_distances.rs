//! Distances in a weighted tree, as differences of distances from the root.

use super::weight::Weight;
use std::ops::Sub;

/// Each node's distance from the root.
#[derive(Clone, Debug)]
pub(super) struct RootDistances<W> {
    sums: Vec<W>,
    /// For floats, what each sum has lost to rounding. Without it, a short path far from the root
    /// would have few digits left.
    lost: Option<Vec<W>>,
}

impl<W: Weight + Sub<Output = W>> RootDistances<W> {
    /// Takes the edges as `(child, parent, weight)`, each before all that lie below it.
    #[track_caller]
    pub(super) fn new(nodes: usize, downwards: impl Iterator<Item = (usize, usize, W)>) -> Self {
        let mut sums = vec![W::default(); nodes];
        let mut lost = W::float_of(W::default()).map(|_| sums.clone());
        for (child, parent, weight) in downwards {
            sums[child] = sums[parent].plus(weight);
            if let Some(lost) = &mut lost {
                lost[child] = lost[parent] + (weight - (sums[child] - sums[parent]));
            }
        }
        Self { sums, lost }
    }

    /// The distance up from `node` to its ancestor.
    pub(super) fn up(&self, node: usize, ancestor: usize) -> W {
        let sum = self.sums[node] - self.sums[ancestor];
        self.lost.as_ref().map_or(sum, |lost| sum + (lost[node] - lost[ancestor]))
    }
}
