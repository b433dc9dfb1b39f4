//! Add to every cell of rectangles on a huge grid, and read cells or sum rectangles, offline.
//!
//! It is called like `rectangle_sums`: record additions and questions in their order, and then take
//! all the answers. Coordinates are integers of any type, below `i64::MAX`, and an open end reaches
//! the limit of that type. Amounts are integers or `ModInt`. Only an answer need fit their type; a
//! checked build panics where one does not. When pasting, ask for `modint` in the same block.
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
    calls: Vec<Call<W>>,
    questions: usize,
    coordinates: PhantomData<C>,
}

#[derive(Clone, Debug)]
enum Call<W> {
    Add(Range<i64>, Range<i64>, W),
    Ask(Range<i64>, Range<i64>),
    AskCell(i64, i64),
}

/// The sums of w, wx, wy and wxy over corners (x, y) with amounts w.
#[derive(Clone, Copy, Debug, Default)]
struct Moments<W>([W; 4]);

impl<W: Amount, C: Copy + TryInto<i64> + TryFrom<i64>> AreaSums<W, C> {
    /// A grid of zeros.
    pub fn new() -> Self {
        Self { calls: Vec::new(), questions: 0, coordinates: PhantomData }
    }

    /// Adds `amount` to each cell with x in `xs` and y in `ys`.
    #[doc(alias("add_rectangle", "update"))]
    #[track_caller]
    pub fn add(&mut self, xs: impl RangeBounds<C>, ys: impl RangeBounds<C>, amount: W) {
        self.calls.push(Call::Add(Self::cells(xs), Self::cells(ys), amount));
    }

    /// Asks for the sum so far of the cells with x in `xs` and y in `ys`. Returns the index of the
    /// answer.
    #[doc(alias("query", "sum", "add_query"))]
    #[track_caller]
    pub fn ask(&mut self, xs: impl RangeBounds<C>, ys: impl RangeBounds<C>) -> usize {
        self.question(Call::Ask(Self::cells(xs), Self::cells(ys)))
    }

    /// Asks for the number so far in one cell. Returns the index of the answer.
    #[doc(alias = "get")]
    #[track_caller]
    pub fn ask_cell(&mut self, x: C, y: C) -> usize {
        self.question(Call::AskCell(coordinate(x), coordinate(y)))
    }

    /// The answer to each question, in the order that they were asked. This does all the work.
    #[doc(alias("solve", "run"))]
    #[track_caller]
    pub fn answers(&self) -> Vec<W> {
        let answers = self.solve(|amount| amount);
        // Moments wrap by design, so an answer that has wrapped shows only under another modulus.
        if cfg!(debug_assertions) && W::default().residue().is_some() {
            let residues = self.solve(|amount| amount.residue().unwrap_or_default());
            for (index, (answer, residue)) in answers.iter().zip(residues).enumerate() {
                let fits = answer.residue() == residue.residue();
                assert!(fits, "answer {index} overflows {}", std::any::type_name::<W>());
            }
        }
        answers
    }

    fn question(&mut self, call: Call<W>) -> usize {
        self.calls.push(call);
        self.questions += 1;
        self.questions - 1
    }

    /// The coordinates in `range` that the type `C` has.
    #[track_caller]
    fn cells(range: impl RangeBounds<C>) -> Range<i64> {
        let is_signed = C::try_from(-1).is_ok();
        let value_bits = 8 * std::mem::size_of::<C>() - usize::from(is_signed);
        let (least, past) = match (is_signed, value_bits < 63) {
            (true, true) => (-1 << value_bits, 1 << value_bits),
            (true, false) => (i64::MIN, i64::MAX),
            (false, true) => (0, 1 << value_bits),
            (false, false) => (0, i64::MAX),
        };
        let Range { start, end } = half_open(range);
        start.clamp(least, past)..end.clamp(least, past)
    }

    /// An addition is four quadrants, each reaching up and right from a corner, with signs.
    fn solve<A: Amount>(&self, convert: impl Fn(W) -> A) -> Vec<A> {
        let mut corners = RectangleSums::<Moments<A>>::new();
        for call in &self.calls {
            match *call {
                Call::Add(ref xs, ref ys, amount) => {
                    // The last coordinate has no cells past it.
                    let quadrants = signed_corners(xs, ys).into_iter();
                    for (x, y, sign) in quadrants.filter(|&(x, y, _)| x.max(y) < i64::MAX) {
                        corners.add(x, y, Moments::of(convert(amount).times(sign), x, y));
                    }
                }
                Call::Ask(ref xs, ref ys) => {
                    for (x, y, _) in signed_corners(xs, ys) {
                        corners.ask(..x, ..y);
                    }
                }
                Call::AskCell(x, y) => _ = corners.ask(..=x, ..=y),
            }
        }
        let mut sums = corners.answers().into_iter();
        let mut next = || sums.next().expect("every corner was asked about");
        let answer = |call: &Call<W>| match call {
            Call::Add(..) => None,
            Call::Ask(xs, ys) => {
                let parts =
                    signed_corners(xs, ys).map(|(x, y, sign)| next().before(x, y).times(sign));
                parts.into_iter().reduce(A::plus)
            }
            Call::AskCell(..) => Some(next().0[0]),
        };
        self.calls.iter().filter_map(answer).collect()
    }
}

fn signed_corners(xs: &Range<i64>, ys: &Range<i64>) -> [(i64, i64, i64); 4] {
    [(xs.start, ys.start, 1), (xs.start, ys.end, -1), (xs.end, ys.start, -1), (xs.end, ys.end, 1)]
}

impl<W: Amount> Moments<W> {
    fn of(w: W, x: i64, y: i64) -> Self {
        Self([w, w.times(x), w.times(y), w.times(x).times(y)])
    }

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

        /// The least residue of an integer, and `None` for a type that cannot overflow.
        fn residue(self) -> Option<Residue> {
            None
        }
    }

    /// The greatest prime below 2⁶³.
    const PRIME: i128 = (1 << 63) - 25;

    /// An integer modulo `PRIME`. Sums have room to wait for their reduction.
    #[derive(Clone, Copy, Default, PartialEq)]
    pub struct Residue(i128);

    impl Amount for Residue {
        fn plus(self, other: Self) -> Self {
            Self(self.0 + other.0)
        }

        fn minus(self, other: Self) -> Self {
            Self(self.0 - other.0)
        }

        fn times(self, factor: i64) -> Self {
            Self(self.0 % PRIME * i128::from(factor) % PRIME)
        }

        fn residue(self) -> Option<Self> {
            Some(Self(self.0.rem_euclid(PRIME)))
        }
    }

    macro_rules! integers {
        ($($Integer:ty)+: $Widest:ty) => {$(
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

                fn residue(self) -> Option<Residue> {
                    Some(Residue((self as $Widest).rem_euclid(PRIME as $Widest) as i128))
                }
            }
        )+};
    }

    integers!(u8 u16 u32 u64 u128 usize: u128);
    integers!(i8 i16 i32 i64 i128 isize: i128);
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
