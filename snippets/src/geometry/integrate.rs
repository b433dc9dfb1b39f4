//! Numerical integration by adaptive Simpson's rule, which spends its calls where the function bends.
//!
//! The function may have corners, jumps and upright slopes, but must be finite, at the ends too. A
//! bump narrower than a 200th of the range can be missed, so integrate between the places where you
//! know that one starts or ends, such as the sides of each shape in a union.
//!
//! - Also called: adaptive Simpson, quadrature, definite integral, area under a curve
//! - Cost: some hundreds of calls of a smooth function, and about 150 for each corner or jump; 2²¹ at most
//! - Verified by: tests only
//!
//! ```
//! use snippets::integrate::integrate;
//!
//! let disc = integrate(-1.0..=1.0, 1e-9, |x| 2.0 * (1.0 - x * x).max(0.0).sqrt());
//! assert!((disc - std::f64::consts::PI).abs() < 1e-8);
//! ```

use std::ops::Bound::{Excluded, Included};
use std::ops::RangeBounds;

const FIRST_PIECES: usize = 64;
/// Splitting stops here, as rounding in the function may put the tolerance out of reach.
const MANY_PIECES: usize = 1 << 18;

/// The integral of `function` over `range`, with an estimated absolute or relative error of at most
/// `tolerance`. A range that runs backwards gives the negative.
#[doc(alias("quad", "simpson", "integral"))]
#[track_caller]
pub fn integrate(
    range: impl RangeBounds<f64>,
    tolerance: f64,
    mut function: impl FnMut(f64) -> f64,
) -> f64 {
    let (Included(&start) | Excluded(&start), Included(&end) | Excluded(&end)) =
        (range.start_bound(), range.end_bound())
    else {
        panic!("a range needs both ends")
    };
    assert!((end - start).is_finite(), "the range {start}..{end} is not finite");
    let mut pieces = first_pieces(start, end, &mut function);
    loop {
        let total: f64 = pieces.iter().map(Piece::area).sum();
        assert!(total.is_finite(), "the function is not finite all over {start}..={end}");
        let (error, allowed) =
            (pieces.iter().map(|piece| piece.error).sum::<f64>(), tolerance * total.abs().max(1.0));
        let (count, share) = (pieces.len(), allowed / pieces.len() as f64);
        if error > allowed && count < MANY_PIECES {
            for index in 0..count {
                if pieces[index].error > share {
                    let [left, right] = pieces[index].halves(&mut function);
                    pieces[index] = left;
                    pieces.push(right);
                }
            }
        }
        if pieces.len() == count {
            return total;
        }
    }
}

/// Their widths are uneven, so that no period of the function keeps in step with the samples.
fn first_pieces(start: f64, end: f64, function: &mut impl FnMut(f64) -> f64) -> Vec<Piece> {
    let cut = |index: usize| match index {
        FIRST_PIECES => end,
        _ => {
            start
                + (end - start) * (index as f64 + (index as f64).sin() / 4.0) / FIRST_PIECES as f64
        }
    };
    let piece = |index| {
        let (low, high) = (cut(index), cut(index + 1));
        Piece::new(low, high, [low, (low + high) / 2.0, high].map(&mut *function), function)
    };
    let mut pieces = Vec::from_iter((0..FIRST_PIECES).map(piece));
    // A piece may look smooth by chance, so at first each is trusted no more than the worst.
    let worst = pieces.iter().map(|piece| piece.error).fold(0.0, f64::max);
    pieces.iter_mut().for_each(|piece| piece.error = worst);
    pieces
}

/// A part of the range, with five evenly spaced values of the function.
#[derive(Clone, Copy)]
struct Piece {
    start: f64,
    end: f64,
    values: [f64; 5],
    error: f64,
}

impl Piece {
    /// The values at the start, the middle and the end are known.
    fn new(
        start: f64,
        end: f64,
        [a, c, e]: [f64; 3],
        function: &mut impl FnMut(f64) -> f64,
    ) -> Self {
        let quarter = (end - start) / 4.0;
        let (b, d) = (function(start + quarter), function(end - quarter));
        // Three times the gap between Simpson's rule on three values and on five covers a jump too.
        let error = (quarter * (a - 4.0 * b + 6.0 * c - 4.0 * d + e)).abs();
        Self { start, end, values: [a, b, c, d, e], error }
    }

    /// Simpson's rule, with Richardson's correction.
    fn area(&self) -> f64 {
        let [a, b, c, d, e] = self.values;
        (self.end - self.start) * (7.0 * (a + e) + 32.0 * (b + d) + 12.0 * c) / 90.0
    }

    fn halves(self, function: &mut impl FnMut(f64) -> f64) -> [Self; 2] {
        let ([a, b, c, d, e], middle) = (self.values, (self.start + self.end) / 2.0);
        let halves = [
            Self::new(self.start, middle, [a, b, c], function),
            Self::new(middle, self.end, [c, d, e], function),
        ];
        // The error goes with the fifth power of the width at best. A steeper fall is chance.
        halves.map(|half| Self { error: half.error.max(self.error / 32.0), ..half })
    }
}
