//! Runs `main` on a stack that is big enough for deep recursion.
//!
//! The work runs on a thread of its own, so make the scanner and the writer inside it. Only the
//! part of the stack that is reached counts as memory used.
//!
//! - Also called: stack overflow, stack size, recursion limit
//! - Cost: O(1)
//! - Verified by: tests only
//!
//! ```
//! use snippets::big_stack::with_big_stack;
//!
//! fn depth(n: u32) -> u32 {
//!     if n == 0 { 0 } else { depth(n - 1) + 1 }
//! }
//!
//! with_big_stack(|| assert_eq!(depth(1_000_000), 1_000_000));
//! ```

use std::{panic, thread};

/// The result of `work`, run on a stack of 256 MiB. A panic in it is passed on.
#[track_caller]
pub fn with_big_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    with_stack_mib(256, work)
}

/// The same on a stack of `mebibytes`, for a judge that allows less or a search that needs more.
#[track_caller]
pub fn with_stack_mib<T: Send>(mebibytes: usize, work: impl FnOnce() -> T + Send) -> T {
    let bytes = mebibytes.checked_mul(1 << 20).expect("the stack's size overflows");
    let builder = thread::Builder::new().stack_size(bytes);
    match thread::scope(|scope| builder.spawn_scoped(scope, work).map(|thread| thread.join())) {
        Ok(Ok(result)) => result,
        Ok(Err(payload)) => panic::resume_unwind(payload),
        Err(error) => panic!("there is no room for a stack of {mebibytes} MiB: {error}"),
    }
}
