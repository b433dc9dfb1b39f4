//! Square and k-th roots of any integer type, rounded down exactly.
//!
//! They are functions, not methods: Rust has `n.isqrt()` only from 1.84, so it may compile for you
//! and not on the judge. For a positive n, the root rounded up is `isqrt(n - 1) + 1`.
//!
//! - Also called: isqrt, integer square root, cube root, cbrt, nth root, floor sqrt
//! - Cost: one float operation, and O(log k) more near a k-th power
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
    assert!(k > 0, "there is no 0th root");
    let root = if k == 1 { n } else { proper_root(n, k).into() };
    T::try_from(root).ok().expect("a root is no larger than n")
}

/// For a `k` from 2. A float brackets the root, and only near a power is anything left to bisect.
#[inline]
fn proper_root(n: u128, k: u32) -> u64 {
    /// Far more than the roundings of `n`, of `1 / k` and of `powf` come to.
    const ERROR: f64 = 1e-13;
    let estimate = if k == 2 { (n as f64).sqrt() } else { (n as f64).powf(1.0 / f64::from(k)) };
    let (mut low, mut high) =
        ((estimate * (1.0 - ERROR)) as u64, (estimate * (1.0 + ERROR)) as u64);
    while low < high {
        let middle = high - (high - low) / 2;
        if u128::from(middle).checked_pow(k).is_some_and(|power| power <= n) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    low
}
