//! A Li Chao tree: add lines or segments in any order, and find the least value at a point.
//!
//! For the greatest, negate each slope, each intercept and the answer. Lines are compared in 128
//! bits, so any `i64` may be a slope, an intercept or a point: only an answer must fit.
//!
//! - Also called: convex hull trick, CHT, line container, lower envelope
//! - Cost: O(log w) a line or query and O(log² w) a segment, for w points; 32 bytes a line
//! - Verified by: lc-line-add-get-min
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

use std::ops::{Bound, RangeBounds};

/// Lines over a span of integer points.
#[derive(Clone, Debug)]
pub struct LiChao {
    /// The root is first. A point's least line is in one of the nodes whose spans hold the point.
    nodes: Vec<Node>,
    points: Span,
}

#[derive(Clone, Debug, Default)]
struct Node {
    line: Option<Line>,
    /// Those of the span's two halves, or `MISSING`.
    children: [u32; 2],
}

/// The root, which is nobody's child.
const MISSING: u32 = 0;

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

    fn middle(self) -> i64 {
        self.first + (self.last.abs_diff(self.first) / 2) as i64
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
            nodes: vec![Node::default()],
            points: Span::of(points).expect("there are no points"),
        }
    }

    /// Adds the line `slope * x + intercept`.
    pub fn add_line(&mut self, slope: i64, intercept: i64) {
        self.sink(0, self.points, Line { slope, intercept });
    }

    /// Adds the line `slope * x + intercept` only for the `x` in `range`.
    pub fn add_segment(&mut self, range: impl RangeBounds<i64>, slope: i64, intercept: i64) {
        let meets_points =
            |part: &Span| part.first <= self.points.last && self.points.first <= part.last;
        if let Some(part) = Span::of(range).filter(meets_points) {
            self.cover(0, self.points, part, Line { slope, intercept });
        }
    }

    /// The least value of any line at `x`, or `None` if none is there.
    #[track_caller]
    pub fn min(&self, x: i64) -> Option<i64> {
        let Span { first, last } = self.points;
        assert!(first <= x && x <= last, "the point {x} is not in {first}..={last}");
        let (mut node, mut span, mut least) = (&self.nodes[0], self.points, i128::MAX);
        loop {
            least = node.line.map_or(least, |line| least.min(line.at(x)));
            let side = usize::from(x > span.middle());
            if node.children[side] == MISSING {
                break;
            }
            (node, span) = (&self.nodes[node.children[side] as usize], span.half(side));
        }
        if least == i128::MAX {
            return None;
        }
        let Ok(least) = least.try_into() else { panic!("the least value {least} overflows i64") };
        Some(least)
    }

    /// Sinks `line` into the largest nodes that lie inside `part`, which meets `span`.
    fn cover(&mut self, node: usize, span: Span, part: Span, line: Line) {
        if part.first <= span.first && span.last <= part.last {
            return self.sink(node, span, line);
        }
        for side in usize::from(part.first > span.middle())..=usize::from(part.last > span.middle())
        {
            let child = self.child(node, side);
            self.cover(child, span.half(side), part, line);
        }
    }

    /// A node keeps the line that is lower at its middle. Lines cross once, so the other can win
    /// in only one half.
    fn sink(&mut self, mut node: usize, mut span: Span, mut line: Line) {
        loop {
            let kept = self.nodes[node].line.get_or_insert(line);
            if line.at(span.middle()) < kept.at(span.middle()) {
                std::mem::swap(kept, &mut line);
            }
            let side = usize::from(line.slope < kept.slope);
            let end = [span.first, span.last][side];
            if line.at(end) >= kept.at(end) {
                return;
            }
            (node, span) = (self.child(node, side), span.half(side));
        }
    }

    fn child(&mut self, node: usize, side: usize) -> usize {
        if self.nodes[node].children[side] == MISSING {
            self.nodes[node].children[side] = self.nodes.len() as u32;
            self.nodes.push(Node::default());
        }
        self.nodes[node].children[side] as usize
    }
}
