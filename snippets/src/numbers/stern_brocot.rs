//! Binary search over the fractions with bounded parts, down the Stern–Brocot tree.
//!
//! It finds a best rational approximation, or the exact answer to "the greatest ratio such that…".
//!
//! - Also called: Stern–Brocot search, fraction binary search, Farey neighbours, continued fractions
//! - Cost: O(log bound) tests of the condition
//! - Verified by: lc-rational-approximation
//!
//! ```
//! use snippets::stern_brocot::fraction_search;
//!
//! // The nearest fractions on either side of √2 with a denominator up to 100.
//! let (below, above) = fraction_search(1000, 100, |top, bottom| top * top <= 2 * bottom * bottom);
//! assert_eq!((below, above), ((140, 99), (99, 70)));
//! ```

/// Of the positive fractions with a numerator up to `max_numerator` and a denominator up to
/// `max_denominator`, the greatest for which `holds(numerator, denominator)`, and the least for
/// which it does not. It must hold for all fractions up to some point, and for none after.
///
/// Each is `(numerator, denominator)` in lowest terms. The first is `(0, 1)` if it holds for none,
/// and the second `(1, 0)` if it holds for all; it is never asked about those two.
#[doc(alias("fracBS", "stern_brocot_search", "rational_approximation", "approximate"))]
pub fn fraction_search(
    max_numerator: u64,
    max_denominator: u64,
    mut holds: impl FnMut(u64, u64) -> bool,
) -> ((u64, u64), (u64, u64)) {
    // The fraction that `count` mediants with `other` make of `from`, if it is within the bounds.
    let towards = |from: (u64, u64), other: (u64, u64), count: u64| {
        let numerator = other.0.checked_mul(count)?.checked_add(from.0)?;
        let denominator = other.1.checked_mul(count)?.checked_add(from.1)?;
        let fits = numerator <= max_numerator && denominator <= max_denominator;
        fits.then_some((numerator, denominator))
    };
    // The two ends take turns to move towards each other, as far as the condition stays the same.
    let (mut moving, mut other, mut is_low) = ((0, 1), (1, 0), true);
    loop {
        let mut advance = |count| {
            let next = towards(moving, other, count).filter(|next| holds(next.0, next.1) == is_low);
            moving = next.unwrap_or(moving);
            next.is_some()
        };
        let doublings = (0..u64::BITS).take_while(|bit| advance(1 << bit)).count();
        for bit in (0..doublings).rev() {
            advance(1 << bit);
        }
        // One step more would be too far, so it is the other end's first.
        match towards(other, moving, 1) {
            Some(mediant) => (moving, other, is_low) = (mediant, moving, !is_low),
            None => return if is_low { (moving, other) } else { (other, moving) },
        }
    }
}
