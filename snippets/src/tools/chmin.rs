//! Set if smaller and set if larger: `chmin!` and `chmax!`.
//!
//! They are macros because a function could not take both `&mut costs[i]` and `costs[j] + 1`.
//!
//! - Also called: chmax, setmin, setmax, relax, minimise, maximise
//! - Cost: O(1)
//! - Verified by: tests only
//!
//! ```
//! use snippets::{chmax, chmin};
//!
//! let mut costs = vec![2, 9];
//! assert!(chmin!(costs[1], costs[0] + 3));
//! chmax!(costs[0], 1);
//! assert_eq!(costs, [2, 5]);
//! ```

/// Lowers the first argument to the second, and tells whether that changed it.
#[macro_export]
macro_rules! chmin {
    ($place:expr, $value:expr $(,)?) => {{
        let (value, place) = ($value, &mut $place);
        let changes = value < *place;
        if changes {
            *place = value;
        }
        changes
    }};
}

/// Raises the first argument to the second, and tells whether that changed it.
#[macro_export]
macro_rules! chmax {
    ($place:expr, $value:expr $(,)?) => {{
        let (value, place) = ($value, &mut $place);
        let changes = value > *place;
        if changes {
            *place = value;
        }
        changes
    }};
}
