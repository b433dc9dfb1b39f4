//! Runs `main` on a stack that is big enough for deep recursion.
//!
//! The work runs on a thread of its own, so it cannot borrow a scanner or a writer: make them
//! inside it. Where no thread can be started, as on DMOJ, whose stack has no limit, it runs in place.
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
    // A thread that fails to start drops its closure, so that only borrows the work.
    let mut work = Some(work);
    let mut run = || work.take().unwrap()();
    match thread::scope(|scope| builder.spawn_scoped(scope, &mut run).map(|thread| thread.join())) {
        Ok(Ok(result)) => result,
        Ok(Err(payload)) => panic::resume_unwind(payload),
        Err(_) => run(),
    }
}
