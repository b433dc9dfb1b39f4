//! The sum of ⌊(a·i + b) / m⌋ over a range of i: the lattice points under a line.
//!
//! - Cost: O(log m)
//! - Verified by: lc-sum-of-floor-of-linear
//!
//! ```
//! use snippets::floor_sum::floor_sum;
//!
//! assert_eq!(floor_sum(4, 3, 2, 1), 0 + 1 + 1 + 2);
//! assert_eq!(floor_sum(3, 2, -1, 0), 0 - 1 - 1);
//! ```

/// The sum of ⌊(`a`·i + `b`) / `m`⌋ for i in `0..n`, exactly. `n` is in `0..2³²` and `m` in
/// `1..2³²`; `a` and `b` may be negative.
pub fn floor_sum(n: i64, m: i64, a: i64, b: i64) -> i128 {
    assert!((0..1 << 32).contains(&n), "n is {n}, not in 0..2^32");
    assert!((1..1 << 32).contains(&m), "m is {m}, not in 1..2^32");
    let whole = i128::from(a.div_euclid(m)) * i128::from(pairs(n as u64))
        + i128::from(b.div_euclid(m)) * i128::from(n);
    let (a, b) = (a.rem_euclid(m) as u32, b.rem_euclid(m) as u32);
    whole + i128::from(under_line(n as u64, m as u32, a, b))
}

/// For `a` and `b` below `m`. Counting by rows instead of columns swaps `a` and `m`, as in Euclid's
/// algorithm. Throughout, `a * n + b == m * rows + c` with `c` below `m`, so that no step has to
/// wait for a 64-bit division.
fn under_line(mut n: u64, mut m: u32, mut a: u32, mut b: u32) -> i64 {
    let top = a as u64 * n + b as u64;
    let (mut rows, mut c) = (top / m as u64, (top % m as u64) as u32);
    let (mut sum, mut sign) = (0, 1);
    while rows > 0 {
        // Above a slope of a half, it is quicker to count what the line leaves of a triangle.
        let steep = a > m / 2;
        sum += sign * pairs(n) as i64 * i64::from(steep);
        if steep {
            (a, b, c, rows, sign) = (m - a, m - 1 - b, m - 1 - c, n - rows, -sign);
        }
        let (slope, shift) = ((m / a) as u64, (c / a) as u64);
        sum += sign * (slope * pairs(rows) + shift * rows) as i64;
        (n, rows) = (rows, n + (b / a) as u64 - slope * rows - shift);
        (m, a, b, c) = (a, m % a, c % a, b % a);
    }
    sum
}

/// The sum of `0..n`.
fn pairs(n: u64) -> u64 {
    n * n.wrapping_sub(1) / 2
}
