//! Runs plain loops with the widest vectors that the judge's processor has.
//!
//! Judges compile for the oldest x86-64. Here the work is compiled a second time for AVX2, with the
//! bit instructions of the same processors, and the choice is made at run time. Only code that is
//! inlined gains, so mark the closure and the functions that it calls `#[inline(always)]`. Let the
//! closure `move` the numbers that it uses, or it may have to load them again at every step.
//!
//! - Also called: AVX2, target_feature, pragma
//! - Cost: a few loads a call
//! - Verified by: tests only
//! - Trick: AVX2 saves 29% on lc-convolution-mod
//!
//! ```
//! use snippets::simd::vectorised;
//!
//! let values = vec![3u32; 1000];
//! let squares = vectorised(#[inline(always)] || values.iter().map(|x| x * x).sum::<u32>());
//! assert_eq!(squares, 9000);
//! ```

/// The result of `work`, which is the same on every processor.
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has each of those features.
        return unsafe { with_avx2(work) };
    }
    work()
}
