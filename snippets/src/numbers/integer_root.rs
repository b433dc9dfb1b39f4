//! Square and k-th roots of any integer type, rounded down exactly.
//!
//! They are functions, not methods: Rust has `n.isqrt()` only from 1.84, so it may compile for you
//! and not on the judge. For a positive n, the root rounded up is `isqrt(n - 1) + 1`.
//!
//! - Also called: isqrt, integer square root, cube root, cbrt, nth root, floor sqrt
//! - Cost: O(1) for a square root, and O(log k) for a k-th
//! - Verified by: lc-kth-root-integer
//!
//! ```
//! use snippets::integer_root::{iroot, isqrt};
//!
//! assert_eq!((isqrt(99usize), isqrt(u64::MAX)), (9, (1 << 32) - 1));
//! assert_eq!((iroot(999_999_999_999_999_999i64, 3), iroot(1024, 10)), (999_999, 2));
//! ```

/// The greatest integer whose square is at most `n`, which is not negative.
#[doc(alias("sqrt", "floor_sqrt"))]
#[inline]
#[track_caller]
pub fn isqrt<T: TryInto<u128> + TryFrom<u128>>(n: T) -> T {
    iroot(n, 2)
}

/// The greatest integer whose `k`-th power is at most `n`, which is not negative. `k` is not 0.
#[doc(alias("kth_root", "nth_root", "cbrt", "icbrt"))]
#[inline]
#[track_caller]
pub fn iroot<T: TryInto<u128> + TryFrom<u128>>(n: T, k: u32) -> T {
    let Ok(n) = n.try_into() else { panic!("a negative number has no integer root") };
    let nearest = |root: f64| u128::from((root + 0.5) as u64);
    // Each guess is the root or 1 more, since the floats err by far less than a half.
    let guess = match k {
        0 => panic!("there is no 0th root"),
        1 => n,
        2 if n >> 96 == 0 => nearest((n as f64).sqrt()),
        // A float is too short for this root, so Heron's step follows.
        2 => {
            let rough = nearest((n as f64).sqrt());
            (rough + n / rough) / 2
        }
        _ => nearest((n as f64).powf(1.0 / f64::from(k))),
    };
    let is_too_large = guess.checked_pow(k).map_or(true, |power| power > n);
    T::try_from(guess - u128::from(is_too_large)).ok().expect("a root is no larger than n")
}
