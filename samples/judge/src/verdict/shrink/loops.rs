//! The loops that a count drives, and plans that take the same items out of each of them.

use super::choices::{Choice, Plan, Run};
use std::ops::Range;

pub struct Loops {
    choices: Vec<Choice>,
    /// Where the count is.
    count: usize,
    /// The last item of each loop.
    last_items: Vec<Range<usize>>,
    /// Whether the count is also the end of a later range, as it is for indices.
    bounds_indices: bool,
    pub items: usize,
}

impl Loops {
    /// `probe` is the run of `choices` with one less for the count: it leaves each last item unused.
    pub fn find(choices: Vec<Choice>, count: usize, probe: &Run) -> Option<Self> {
        let places = Vec::from_iter(0..choices.len());
        let stretches =
            places.chunk_by(|&a, &b| probe.highs[a].is_none() == probe.highs[b].is_none());
        let unused = stretches.filter(|stretch| probe.highs[stretch[0]].is_none());
        let last_items =
            Vec::from_iter(unused.map(|stretch| stretch[0]..stretch[0] + stretch.len()));
        let is_narrowed = |(old, high): (&Choice, &Option<_>)| high.is_some_and(|it| it < old.high);
        let bounds_indices = choices.iter().zip(&probe.highs).any(is_narrowed);
        let value = usize::try_from(choices[count].value).unwrap_or(usize::MAX);
        // A bound of far more items than there are choices is only a number.
        let is_count = !last_items.is_empty() || bounds_indices && value <= 2 * choices.len();
        let items = value.min(2 * choices.len());
        is_count.then_some(Self { choices, count, last_items, bounds_indices, items })
    }

    /// Ways to do without `items`, which count back from the last.
    pub fn without(&self, items: Range<usize>) -> Vec<Plan> {
        let Choice { value, low, .. } = self.choices[self.count];
        let (fewer, pivot) = (value - items.len() as i128, value - items.end as i128);
        if fewer < low {
            return Vec::new();
        }
        let rows = Vec::from_iter(self.last_items.iter().map(|last| self.rows(last, &items)));
        let columns = self.last_items.iter().zip(&rows).flat_map(|(last, rows)| {
            self.columns(last, &items).unwrap_or_else(|| vec![rows.clone()])
        });
        let mut plans = Vec::new();
        for spans in [rows.clone(), columns.collect()] {
            let mut choices = Vec::from_iter(self.choices.iter().copied().map(Some));
            choices[self.count] = Some(Choice { value: fewer, ..self.choices[self.count] });
            spans.into_iter().for_each(|span| choices[span].fill(None));
            let choices = Vec::from_iter(choices.into_iter().flatten());
            if self.bounds_indices {
                plans.push(Plan { choices: choices.clone(), pivot: Some(pivot) });
            }
            plans.push(Plan::of(choices));
        }
        plans
    }

    /// Where `items` are if each is in one piece, which starts at the same site as the `last`.
    fn rows(&self, last: &Range<usize>, items: &Range<usize>) -> Range<usize> {
        let is_start = |&at: &usize| self.choices[at].site == self.choices[last.start].site;
        let per_item = last.clone().filter(is_start).count();
        let starts = (self.count + 1..last.end).rev().filter(is_start);
        let start_of_last = |items: usize| starts.clone().take(items * per_item).last();
        start_of_last(items.end).unwrap_or(last.end)..start_of_last(items.start).unwrap_or(last.end)
    }

    /// Where `items` are if one site made several lists in a row, as for the columns of a grid.
    fn columns(&self, last: &Range<usize>, items: &Range<usize>) -> Option<Vec<Range<usize>>> {
        let start = last.end.checked_sub(last.len() * self.items).filter(|&it| it > self.count)?;
        let is_one_site =
            self.choices[start..last.end].windows(2).all(|it| it[0].site == it[1].site);
        let ends = (1..=last.len()).map(|list| start + list * self.items);
        is_one_site.then(|| ends.map(|end| end - items.end..end - items.start).collect())
    }
}
