//! `debug!(a, b)`: names, values and the line on stderr, which a judge's build leaves out.
//!
//! It prints only where debug assertions are on: under `--checked`, or `cargo run`. Elsewhere its
//! arguments are not even evaluated.
//!
//! - Also called: dbg, trace, log
//! - Cost: nothing on a judge
//! - Verified by: tests only
//!
//! ```
//! use snippets::debug;
//!
//! let (turn, board) = (3, vec![1, 0]);
//! debug!(turn + 1, board); // main.rs:4:1: turn + 1 = 4, board = [1, 0]
//! ```

/// Prints the place, and each argument as it is written and as `Debug` shows it. It only borrows.
#[macro_export]
macro_rules! debug {
    ($($value:expr),* $(,)?) => {
        if cfg!(debug_assertions) {
            let shown: &[String] = &[$(format!("{} = {:?}", stringify!($value), &$value)),*];
            eprintln!("{}: {}", std::panic::Location::caller(), shown.join(", "));
        }
    };
}
