//! Numerical integration by adaptive Simpson's rule, which spends its calls where the function bends.
//!
//! The function may have corners, jumps and upright slopes, but must be finite, at the ends too. A
//! bump narrower than a 200th of the range can be missed, so integrate between the places where you
//! know that one starts or ends, such as the sides of each shape in a union.
//!
//! - Also called: adaptive Simpson, quadrature, definite integral, area under a curve
//! - Cost: from 384 calls to a few thousand for 10⁻⁹, and about 200 more a corner or jump; 2²¹ at most. Twice as many on a short range far from 0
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
const MANY_PIECES: usize = 1 << 17;
/// A range is far from 0 if it is so many times its length away.
const FAR: f64 = 1000.0;
/// Where in a piece the function is checked against its even samples: at the golden section.
const PROBE: f64 = 0.381_966_011_250_105;

/// The integral of `function` over `range`, with an estimated absolute or relative error of at most
/// `tolerance`; ask for a tenth of what you need. A range that runs backwards gives the negative.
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
    // Far from 0 floats are too sparse for even samples, so there the pieces count from the start.
    let origin = if start.abs() > FAR * (end - start).abs() { start } else { 0.0 };
    let mut function = |offset| between_floats(origin, offset, &mut function);
    let cut = |index: usize| match index {
        FIRST_PIECES => end - origin,
        _ => start - origin + (end - start) * index as f64 / FIRST_PIECES as f64,
    };
    let first_piece = |index| {
        let (low, high) = (cut(index), cut(index + 1));
        Piece::new(low, high, [low, (low + high) / 2.0, high].map(&mut function), &mut function)
    };
    let mut pieces = Vec::from_iter((0..FIRST_PIECES).map(first_piece));
    loop {
        let total: f64 = pieces.iter().map(Piece::area).sum();
        assert!(total.is_finite(), "the function is not finite all over {start}..={end}");
        let error: f64 = pieces.iter().map(|piece| piece.error).sum();
        let allowed = tolerance * total.abs().max(1.0);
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
            let bulk: f64 = pieces.iter().map(|piece| piece.area().abs()).sum();
            let is_resolved = error <= allowed.max(bulk / 100.0);
            assert!(
                is_resolved,
                "the function changes too fast over {start}..={end}; split the range"
            );
            return total;
        }
    }
}

/// The value at `origin + offset`. If that is no float, it is on the line between the two around it.
fn between_floats(origin: f64, offset: f64, function: &mut impl FnMut(f64) -> f64) -> f64 {
    let near = origin + offset;
    let (value, rest) = (function(near), offset - (near - origin));
    if rest == 0.0 {
        return value;
    }
    let outwards = (rest > 0.0) == (near > 0.0);
    let next = f64::from_bits(if outwards { near.to_bits() + 1 } else { near.to_bits() - 1 });
    value + (function(next) - value) * rest / (next - near)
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
        // The gap between Simpson's rule on three values and on five is in proportion to this.
        let bend = a - 4.0 * b + 6.0 * c - 4.0 * d + e;
        // Even samples of a wave or of stairs can look smooth. One between them gives that away.
        let values = [a, b, c, d, e];
        let surprise = function(start + (end - start) * PROBE) - interpolate(values, 4.0 * PROBE);
        let roughness = bend.abs() + 4.0 * surprise.abs();
        // Splitting cannot mend the rounding of the values, or find room between two floats.
        let is_final = roughness < 16.0 * f64::EPSILON * c.abs() || start + quarter == start;
        let error = if is_final { 0.0 } else { (end - start).abs() * roughness };
        Self { start, end, values, error }
    }

    /// Simpson's rule, with Richardson's correction.
    fn area(&self) -> f64 {
        let [a, b, c, d, e] = self.values;
        (self.end - self.start) * (7.0 * (a + e) + 32.0 * (b + d) + 12.0 * c) / 90.0
    }

    fn halves(self, function: &mut impl FnMut(f64) -> f64) -> [Self; 2] {
        let ([a, b, c, d, e], middle) = (self.values, (self.start + self.end) / 2.0);
        [
            Self::new(self.start, middle, [a, b, c], function),
            Self::new(middle, self.end, [c, d, e], function),
        ]
    }
}

/// The value at `x` of the polynomial that has `values` at 0, 1, 2, 3 and 4, by Neville's scheme.
fn interpolate(mut values: [f64; 5], x: f64) -> f64 {
    for span in 1..5 {
        for index in 0..5 - span {
            values[index] += (values[index + 1] - values[index]) * (x - index as f64) / span as f64;
        }
    }
    values[0]
}
