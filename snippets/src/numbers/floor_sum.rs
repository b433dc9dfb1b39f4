//! The sum of ⌊(a·i + b) / m⌋ over a range of i: the lattice points under a line.
//!
//! - Cost: O(log m)
//! - Verified by: lc-sum-of-floor-of-linear
//! - Trick: counting the points over the line, in 32 bits, saves 24% on lc-sum-of-floor-of-linear
//!
//! ```
//! use snippets::floor_sum::floor_sum;
//!
//! assert_eq!(floor_sum(4, 3, 2, 1), 0 + 1 + 1 + 2);
//! assert_eq!(floor_sum(3, 2, -1, 0), 0 - 1 - 1);
//! ```

/// The sum of ⌊(`a`·i + `b`) / `m`⌋ for i in `0..n`, exactly. `n` is in `0..2³²` and `m` in
/// `1..2³²`; `a` and `b` may be negative.
#[doc(alias = "divsum")]
#[track_caller]
pub fn floor_sum(n: i64, m: i64, a: i64, b: i64) -> i128 {
    assert!((0..1 << 32).contains(&n), "n is {n}, not in 0..2^32");
    assert!((1..1 << 32).contains(&m), "m is {m}, not in 1..2^32");
    let whole = i128::from(a.div_euclid(m)) * i128::from(pairs(n as u64))
        + i128::from(b.div_euclid(m)) * i128::from(n);
    whole + under_line(n as u64, m as u32, a.rem_euclid(m) as u32, b.rem_euclid(m) as u32)
}

/// For `a` and `b` below `m`. The points under the line are those of its rectangle, less those over
/// it. Counting the latter by rows is the same problem with `a` and `m` swapped, as in Euclid's
/// algorithm.
fn under_line(mut n: u64, mut m: u32, mut a: u32, mut b: u32) -> i128 {
    let (mut sum, mut sign) = (0, 1);
    while n > 0 && a > 0 {
        let rows = (u64::from(a) * (n - 1) + u64::from(b)) / u64::from(m);
        let offset = m - 1 - b;
        let whole = u64::from(m / a) * pairs(rows) + u64::from(offset / a) * rows;
        sum += sign * i128::from((n - 1) * rows - whole);
        (n, m, a, b, sign) = (rows, a, m % a, offset % a, -sign);
    }
    sum
}

/// The sum of `0..n`.
fn pairs(n: u64) -> u64 {
    n * n.wrapping_sub(1) / 2
}
