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
#[track_caller]
pub fn floor_sum(n: i64, m: i64, a: i64, b: i64) -> i128 {
    assert!((0..1 << 32).contains(&n), "n is {n}, not in 0..2^32");
    assert!((1..1 << 32).contains(&m), "m is {m}, not in 1..2^32");
    let whole = i128::from(a.div_euclid(m)) * i128::from(pairs(n as u64))
        + i128::from(b.div_euclid(m)) * i128::from(n);
    let (a, b) = (a.rem_euclid(m) as u64, b.rem_euclid(m) as u64);
    whole + i128::from(under_line(n as u64, m as u64, a, b))
}

/// For `a` and `b` below `m`. Counting the points by rows instead of columns swaps `a` and `m`, as
/// in Euclid's algorithm.
fn under_line(mut n: u64, mut m: u64, mut a: u64, mut b: u64) -> u64 {
    let mut sum = 0;
    loop {
        let top = a * n + b;
        if top < m {
            return sum;
        }
        (n, b) = (top / m, top % m);
        sum += m / a * pairs(n) + b / a * n;
        (m, a, b) = (a, m % a, b % a);
    }
}

/// The sum of `0..n`.
fn pairs(n: u64) -> u64 {
    n * n.wrapping_sub(1) / 2
}
