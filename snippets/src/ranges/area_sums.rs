//! Add to every cell of rectangles on a huge grid, and read cells or sum rectangles, offline.
//!
//! It is called like `rectangle_sums`: record additions and questions in their order, and then take
//! all the answers. Coordinates are integers of any type, below `i64::MAX`. Amounts are integers or
//! `ModInt`. An answer is right if it fits their type, whatever the others do, and wraps if not.
//! When pasting, ask for `modint` in the same block.
//!
//! - Also called: rectangle add rectangle sum, rectangle add point get, offline 2D imos
//! - Cost: that of `rectangle_sums`, with four calls for each rectangle
//! - Verified by: tests only
//!
//! ```
//! use snippets::area_sums::AreaSums;
//!
//! let mut sums = AreaSums::<i64>::new();
//! sums.add(0..1_000_000_000, 0..1_000_000_000, 1);
//! sums.add(-2..=2, 5..7, 10);
//! sums.ask_cell(1, 6);
//! sums.ask(..3, ..6);
//! assert_eq!(sums.answers(), [11, 18 + 50]);
//! ```

use super::rectangle_sums::{coordinate, half_open, RectangleSums};
use amounts::Amount;
use std::marker::PhantomData;
use std::ops::{Add, Range, RangeBounds, Sub};

/// Additions and questions, with amounts `W` and coordinates `C`.
#[derive(Clone, Debug, Default)]
pub struct AreaSums<W, C = i64> {
    /// An addition is four quadrants, each reaching up and right from a corner, with signs.
    corners: RectangleSums<Moments<W>>,
    questions: Vec<Question>,
    coordinates: PhantomData<C>,
}

#[derive(Clone, Debug)]
enum Question {
    Cell,
    Rectangle(Range<i64>, Range<i64>),
}

/// The sums of w, wx, wy and wxy over corners (x, y) with amounts w.
#[derive(Clone, Copy, Debug, Default)]
struct Moments<W>([W; 4]);

impl<W: Amount, C: Copy + TryInto<i64>> AreaSums<W, C> {
    /// A grid of zeros.
    pub fn new() -> Self {
        Self { corners: RectangleSums::new(), questions: Vec::new(), coordinates: PhantomData }
    }

    /// Adds `amount` to each cell with x in `xs` and y in `ys`.
    #[doc(alias("add_rectangle", "update"))]
    #[track_caller]
    pub fn add(&mut self, xs: impl RangeBounds<C>, ys: impl RangeBounds<C>, amount: W) {
        for (x, y, sign) in signed_corners(&half_open(xs), &half_open(ys)) {
            // An open end has no cells past it.
            if x < i64::MAX && y < i64::MAX {
                let w = amount.times(sign);
                self.corners.add(x, y, Moments([w, w.times(x), w.times(y), w.times(x).times(y)]));
            }
        }
    }

    /// Asks for the sum so far of the cells with x in `xs` and y in `ys`. Returns the index of the
    /// answer.
    #[doc(alias("query", "sum", "add_query"))]
    #[track_caller]
    pub fn ask(&mut self, xs: impl RangeBounds<C>, ys: impl RangeBounds<C>) -> usize {
        let (xs, ys) = (half_open(xs), half_open(ys));
        for (x, y, _) in signed_corners(&xs, &ys) {
            self.corners.ask(..x, ..y);
        }
        self.questions.push(Question::Rectangle(xs, ys));
        self.questions.len() - 1
    }

    /// Asks for the number so far in one cell. Returns the index of the answer.
    #[doc(alias = "get")]
    #[track_caller]
    pub fn ask_cell(&mut self, x: C, y: C) -> usize {
        self.corners.ask(..=coordinate(x), ..=coordinate(y));
        self.questions.push(Question::Cell);
        self.questions.len() - 1
    }

    /// The answer to each question, in the order that they were asked. This does all the work.
    #[doc(alias("solve", "run"))]
    pub fn answers(&self) -> Vec<W> {
        let mut sums = self.corners.answers().into_iter();
        let mut next = || sums.next().expect("every corner was asked about");
        let answer = |question: &Question| match question {
            Question::Cell => next().0[0],
            Question::Rectangle(xs, ys) => {
                let parts =
                    signed_corners(xs, ys).map(|(x, y, sign)| next().before(x, y).times(sign));
                parts.into_iter().fold(W::default(), W::plus)
            }
        };
        self.questions.iter().map(answer).collect()
    }
}

fn signed_corners(xs: &Range<i64>, ys: &Range<i64>) -> [(i64, i64, i64); 4] {
    [(xs.start, ys.start, 1), (xs.start, ys.end, -1), (xs.end, ys.start, -1), (xs.end, ys.end, 1)]
}

impl<W: Amount> Moments<W> {
    /// The sum of w (right - x) (top - y), which is what the quadrants hold before (right, top).
    fn before(self, right: i64, top: i64) -> W {
        let [w, wx, wy, wxy] = self.0;
        w.times(right).minus(wx).times(top).minus(wy.times(right).minus(wxy))
    }
}

impl<W: Amount> Add for Moments<W> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i].plus(other.0[i])))
    }
}

impl<W: Amount> Sub for Moments<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| self.0[i].minus(other.0[i])))
    }
}

mod amounts {
    /// An integer or a `ModInt`. It wraps, as moments far outgrow the answers that they cancel to.
    pub trait Amount: Copy + Default {
        fn plus(self, other: Self) -> Self;
        fn minus(self, other: Self) -> Self;
        fn times(self, factor: i64) -> Self;
    }

    macro_rules! integers {
        ($($Integer:ty)+) => {$(
            impl Amount for $Integer {
                #[inline]
                fn plus(self, other: Self) -> Self {
                    self.wrapping_add(other)
                }

                #[inline]
                fn minus(self, other: Self) -> Self {
                    self.wrapping_sub(other)
                }

                #[inline]
                fn times(self, factor: i64) -> Self {
                    self.wrapping_mul(factor as Self)
                }
            }
        )+};
    }

    integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

mod residues {
    use super::super::modint::ModInt;

    impl<const M: u32, const ID: usize> super::amounts::Amount for ModInt<M, ID> {
        fn plus(self, other: Self) -> Self {
            self + other
        }

        fn minus(self, other: Self) -> Self {
            self - other
        }

        fn times(self, factor: i64) -> Self {
            self * factor
        }
    }
}
