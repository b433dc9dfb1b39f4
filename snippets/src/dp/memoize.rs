//! A recursive closure that remembers its results: top-down dynamic programming.
//!
//! Several arguments go in a tuple. For a depth beyond some ten thousand, see `big_stack`.
//!
//! - Also called: memoise, memoization, cache, lru_cache, top-down DP
//! - Cost: one run of the body for each distinct argument, and a hash look-up a call
//! - Verified by: tests only
//!
//! ```
//! use snippets::memoize::memoize;
//!
//! let mut routes = memoize(|routes, (down, right): (u32, u32)| -> u64 {
//!     if down == 0 || right == 0 {
//!         return 1;
//!     }
//!     routes((down - 1, right)) + routes((down, right - 1))
//! });
//! assert_eq!(routes((20, 20)), 137_846_528_820);
//! ```

use super::hash::HashMap;
use std::hash::Hash;

/// The function that `body` defines. The body's first parameter is that function itself.
#[doc(alias("memoise", "cached"))]
pub fn memoize<A: Hash + Eq + Clone, R: Clone>(
    body: impl Fn(&mut dyn FnMut(A) -> R, A) -> R,
) -> impl FnMut(A) -> R {
    let mut known = HashMap::new();
    move |argument| evaluate(&body, &mut known, argument)
}

fn evaluate<A: Hash + Eq + Clone, R: Clone>(
    body: &impl Fn(&mut dyn FnMut(A) -> R, A) -> R,
    known: &mut HashMap<A, R>,
    argument: A,
) -> R {
    if let Some(result) = known.get(&argument) {
        return result.clone();
    }
    let result = body(&mut |inner| evaluate(body, known, inner), argument.clone());
    known.insert(argument, result.clone());
    result
}
