//! Add weights at sparse points, and sum rectangles of them, offline.
//!
//! Record additions and questions in their order, and then take all the answers. A question sees
//! only what was added before it. Coordinates are integers of any type, below `i64::MAX`; ranges
//! may have any form, and one that runs backwards is empty. The sum of any of the weights must fit
//! their type. Floats are off by a few roundings of the total of their magnitudes. To add to whole
//! rectangles, see `area_sums`.
//!
//! - Also called: point add rectangle sum, 2D range counting, dominance sums, CDQ, offline 2D BIT
//! - Cost: O(n log n) for n calls if the additions come first, or else O(n log² n); O(n) memory
//! - Verified by: lc-rectangle-sum, lc-point-add-rectangle-sum
//! - Trick: ranking through buckets saves 33% on lc-rectangle-sum
//! - Trick: trying every pair of a few saves 20% on lc-point-add-rectangle-sum
//!
//! ```
//! use snippets::rectangle_sums::RectangleSums;
//!
//! let mut sums = RectangleSums::new();
//! sums.add(-5, 1_000_000_000, 3u64);
//! sums.add(2, 7, 10);
//! sums.ask(-9..9, 8..);
//! sums.add(0, 8, 100);
//! sums.ask(..=2, ..);
//! assert_eq!(sums.answers(), [3, 113]);
//! ```

use super::{
    fenwick::Fenwick,
    ranked_keys::{deal, RankedKeys},
};
use std::marker::PhantomData;
use std::ops::{Add, Bound, Range, RangeBounds, Sub};

/// With so few points or questions, trying every pair is quicker than a sweep.
const FEW: usize = 32;

/// Fewer than 2³¹ additions and questions, with weights `W` and coordinates `C`.
#[derive(Clone, Debug, Default)]
pub struct RectangleSums<W, C = i64> {
    points: Vec<Point<W>>,
    questions: Vec<Rectangle>,
    coordinates: PhantomData<C>,
}

#[derive(Clone, Debug)]
struct Point<W> {
    x: i64,
    y: i64,
    weight: W,
    /// The first question that sees it.
    time: usize,
}

#[derive(Clone, Debug)]
struct Rectangle {
    xs: Range<i64>,
    ys: Range<i64>,
}

impl<W: Copy + Default + Add<Output = W> + Sub<Output = W>, C: Copy + TryInto<i64>>
    RectangleSums<W, C>
{
    /// An empty plane.
    pub fn new() -> Self {
        Self { points: Vec::new(), questions: Vec::new(), coordinates: PhantomData }
    }

    /// Adds `weight` at a point.
    #[doc(alias("add_point", "update"))]
    #[track_caller]
    pub fn add(&mut self, x: C, y: C, weight: W) {
        let (x, y, time) = (coordinate(x), coordinate(y), self.questions.len());
        self.points.push(Point { x, y, weight, time });
    }

    /// Asks for the weight so far with x in `xs` and y in `ys`. Returns the index of the answer.
    #[doc(alias("query", "sum", "add_query"))]
    #[track_caller]
    pub fn ask(&mut self, xs: impl RangeBounds<C>, ys: impl RangeBounds<C>) -> usize {
        self.questions.push(Rectangle { xs: half_open(xs), ys: half_open(ys) });
        self.questions.len() - 1
    }

    /// The answer to each question, in the order that they were asked. This does all the work.
    #[doc(alias("solve", "run"))]
    pub fn answers(&self) -> Vec<W> {
        let mut answers = vec![W::default(); self.questions.len()];
        self.divide(&self.points, 0..answers.len(), &mut answers);
        answers
    }

    /// Adds `points` to the answers of those `questions` that see them.
    fn divide(&self, points: &[Point<W>], questions: Range<usize>, answers: &mut [W]) {
        let Some(&Point { time, .. }) = points.get(points.len() / 2) else { return };
        let earlier = &points[..points.partition_point(|point| point.time < time)];
        let (seen, later) = points.split_at(points.partition_point(|point| point.time <= time));
        let after = time..questions.end;
        let add = if seen.len().min(after.len()) <= FEW { add_pairs } else { add_by_sweep };
        add(seen, &self.questions[after.clone()], &mut answers[after.clone()]);
        self.divide(earlier, questions.start..time, answers);
        self.divide(later, after, answers);
    }
}

fn add_pairs<W: Copy + Default + Add<Output = W>>(
    points: &[Point<W>],
    rectangles: &[Rectangle],
    sums: &mut [W],
) {
    for (Rectangle { xs, ys }, sum) in rectangles.iter().zip(sums) {
        for Point { x, y, weight, .. } in points {
            let is_inside = (xs.start <= *x) & (*x < xs.end) & (ys.start <= *y) & (*y < ys.end);
            *sum = *sum + if is_inside { *weight } else { W::default() };
        }
    }
}

/// Sweeps a line to the right. A rectangle gains what lies before its right side, less its left.
fn add_by_sweep<W: Copy + Default + Add<Output = W> + Sub<Output = W>>(
    points: &[Point<W>],
    rectangles: &[Rectangle],
    sums: &mut [W],
) {
    let (rows, bands) = compress(points.iter().map(|it| it.y), rectangles.iter().map(|it| &it.ys));
    let (columns, spans) =
        compress(points.iter().map(|it| it.x), rectangles.iter().map(|it| &it.xs));
    let mut by_column = vec![(0, W::default()); points.len()];
    for ((column, row), point) in columns.into_iter().zip(rows).zip(points) {
        by_column[column as usize] = (row, point.weight);
    }
    // Rectangle `i` has the sides `2i` and `2i + 1`.
    let sides = (0..2 * rectangles.len())
        .map(|side| (spans[side / 2][side % 2], side as u32, bands[side / 2]));
    let (sides, _) = deal(sides, points.len() + 1, |&(column, ..)| column as usize);

    let (mut passed, mut line) = (Fenwick::with_len(points.len()), 0);
    let mut before = vec![W::default(); sides.len()];
    for (column, side, [low, high]) in sides {
        for &(row, weight) in &by_column[line..column as usize] {
            passed.add(row as usize, weight);
        }
        line = column as usize;
        before[side as usize] = passed.sum(low as usize..high as usize);
    }
    for (sum, sides) in sums.iter_mut().zip(before.chunks(2)) {
        *sum = *sum + (sides[1] - sides[0]);
    }
}

/// One axis, with a place of its own for each of `points`: those places, and the ends of `ranges`.
fn compress<'a>(
    points: impl Iterator<Item = i64>,
    ranges: impl Iterator<Item = &'a Range<i64>>,
) -> (Vec<u32>, Vec<[u32; 2]>) {
    let keys = RankedKeys::new(points.collect());
    let ends =
        ranges.map(|range| [range.start, range.end].map(|end| keys.count_below(end))).collect();
    (keys.ranks, ends)
}

#[track_caller]
pub(super) fn coordinate(value: impl TryInto<i64>) -> i64 {
    let value = value.try_into().ok().filter(|&value| value < i64::MAX);
    value.expect("a coordinate is not in i64::MIN..i64::MAX")
}

/// The same coordinates, as a range that never runs backwards.
#[track_caller]
pub(super) fn half_open<C: Copy + TryInto<i64>>(range: impl RangeBounds<C>) -> Range<i64> {
    let edge = |value: C| value.try_into().ok();
    let start = match range.start_bound() {
        Bound::Included(&start) => edge(start),
        Bound::Excluded(&start) => edge(start).map(|start| start.saturating_add(1)),
        Bound::Unbounded => Some(i64::MIN),
    };
    let end = match range.end_bound() {
        Bound::Included(&end) => edge(end).map(|end| end.saturating_add(1)),
        Bound::Excluded(&end) => edge(end),
        Bound::Unbounded => Some(i64::MAX),
    };
    let (start, end) = start.zip(end).expect("an end of a range does not fit i64");
    start..end.max(start)
}
