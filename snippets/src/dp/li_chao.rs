//! A Li Chao tree: add lines or segments in any order, and find the least value at a point.
//!
//! For the greatest, negate each slope, each intercept and the answer. Lines are compared in 128
//! bits, so any `i64` may be a slope, an intercept or a point: only an answer must fit.
//!
//! - Also called: convex hull trick, CHT, line container, lower envelope
//! - Cost: O(log w) a line or query and O(log² w) a segment, for w points
//! - Verified by: lc-line-add-get-min
//! - Trick: buckets in place of the lowest levels save 24% on lc-line-add-get-min
//!
//! ```
//! use snippets::li_chao::LiChao;
//!
//! let mut lines = LiChao::new(-1_000_000..=1_000_000);
//! assert_eq!(lines.min(0), None);
//! lines.add_line(2, 1);
//! lines.add_line(-1, 10);
//! lines.add_segment(4..6, 0, -7);
//! assert_eq!([1, 5, 6].map(|x| lines.min(x)), [Some(3), Some(-7), Some(4)]);
//! ```

use std::mem;
use std::ops::{Bound, RangeBounds};

/// A bucket that grows to this forks. It stands in for levels that would miss the cache.
const BUCKET_LIMIT: usize = 32;

/// Lines over a span of integer points.
#[doc(alias("LineContainer", "ConvexHullTrick", "LiChaoTree"))]
#[derive(Clone, Debug)]
pub struct LiChao {
    /// The root is first. A point's least line is in one of the nodes whose spans hold the point.
    nodes: Vec<Node>,
    points: Span,
}

#[derive(Clone, Debug)]
enum Node {
    /// Lines, each with the points at which it counts.
    Bucket(Vec<(Line, Span)>),
    /// A line that counts throughout, above two neighbouring nodes for the halves of the span.
    Fork { kept: Option<Line>, first_child: u32 },
}

#[derive(Clone, Copy, Debug)]
struct Line {
    slope: i64,
    intercept: i64,
}

impl Line {
    fn at(self, x: i64) -> i128 {
        i128::from(self.slope) * i128::from(x) + i128::from(self.intercept)
    }
}

/// The points `first..=last`.
#[derive(Clone, Copy, Debug)]
struct Span {
    first: i64,
    last: i64,
}

impl Span {
    fn of(range: impl RangeBounds<i64>) -> Option<Self> {
        let first = match range.start_bound() {
            Bound::Included(&x) => x,
            Bound::Excluded(&x) => x.checked_add(1)?,
            Bound::Unbounded => i64::MIN,
        };
        let last = match range.end_bound() {
            Bound::Included(&x) => x,
            Bound::Excluded(&x) => x.checked_sub(1)?,
            Bound::Unbounded => i64::MAX,
        };
        (first <= last).then_some(Self { first, last })
    }

    fn holds(self, x: i64) -> bool {
        self.first <= x && x <= self.last
    }

    fn middle(self) -> i64 {
        self.first + (self.last.abs_diff(self.first) / 2) as i64
    }

    fn side(self, x: i64) -> usize {
        usize::from(x > self.middle())
    }

    /// Side 0 ends with the middle, and side 1 is the rest, which must not be empty.
    fn half(self, side: usize) -> Self {
        match side {
            0 => Self { last: self.middle(), ..self },
            _ => Self { first: self.middle() + 1, ..self },
        }
    }
}

impl LiChao {
    /// No lines yet, for queries at `points`. That may be `..`, though a narrow range is quicker.
    #[track_caller]
    pub fn new(points: impl RangeBounds<i64>) -> Self {
        Self {
            nodes: vec![Node::Bucket(Vec::new())],
            points: Span::of(points).expect("there are no points"),
        }
    }

    /// Adds the line `slope * x + intercept`.
    #[doc(alias("add", "insert"))]
    pub fn add_line(&mut self, slope: i64, intercept: i64) {
        self.sink(0, self.points, Line { slope, intercept }, self.points);
    }

    /// Adds the line `slope * x + intercept` only for the `x` in `range`.
    pub fn add_segment(&mut self, range: impl RangeBounds<i64>, slope: i64, intercept: i64) {
        let meets_points =
            |part: &Span| part.first <= self.points.last && self.points.first <= part.last;
        if let Some(part) = Span::of(range).filter(meets_points) {
            self.sink(0, self.points, Line { slope, intercept }, part);
        }
    }

    /// The least value of any line at `x`, or `None` if none is there.
    #[doc(alias("query", "get_min", "eval"))]
    #[track_caller]
    pub fn min(&self, x: i64) -> Option<i64> {
        let Span { first, last } = self.points;
        assert!(self.points.holds(x), "the point {x} is not in {first}..={last}");
        let (mut node, mut span, mut least) = (0, self.points, i128::MAX);
        let bucket = loop {
            match self.nodes[node] {
                Node::Bucket(ref lines) => break lines,
                Node::Fork { kept, first_child } => {
                    least = kept.map_or(least, |line| least.min(line.at(x)));
                    let side = span.side(x);
                    (node, span) = (first_child as usize + side, span.half(side));
                }
            }
        };
        for (line, _) in bucket.iter().filter(|(_, part)| part.holds(x)) {
            least = least.min(line.at(x));
        }
        if least == i128::MAX {
            return None;
        }
        let Ok(least) = least.try_into() else { panic!("the least value {least} overflows i64") };
        Some(least)
    }

    /// Adds `line` below `node`, for the points of `part`, which meets the node's `span`.
    fn sink(&mut self, mut node: usize, mut span: Span, mut line: Line, mut part: Span) {
        let bucket = loop {
            let (kept, first_child) = match &mut self.nodes[node] {
                Node::Bucket(lines) => break lines,
                Node::Fork { kept, first_child } => (kept, *first_child as usize),
            };
            if !part.holds(span.first) || !part.holds(span.last) {
                for side in span.side(part.first)..=span.side(part.last) {
                    self.sink(first_child + side, span.half(side), line, part);
                }
                return;
            }
            // The line that is lower at the middle stays. Lines cross once, so the other can win
            // in only one half, and then it wins at that end.
            let kept = kept.get_or_insert(line);
            if line.at(span.middle()) < kept.at(span.middle()) {
                mem::swap(kept, &mut line);
            }
            let side = usize::from(line.slope < kept.slope);
            let end = [span.first, span.last][side];
            if line.at(end) >= kept.at(end) {
                return;
            }
            (node, span, part) = (first_child + side, span.half(side), span);
        };
        bucket.push((line, part));
        if bucket.len() == BUCKET_LIMIT {
            let lines = mem::take(bucket);
            self.nodes[node] = Node::Fork { kept: None, first_child: self.nodes.len() as u32 };
            self.nodes.extend([Node::Bucket(Vec::new()), Node::Bucket(Vec::new())]);
            lines.into_iter().for_each(|(line, part)| self.sink(node, span, line, part));
        }
    }
}
