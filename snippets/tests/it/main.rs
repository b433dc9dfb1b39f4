//! Every snippet against a naive oracle, on seeded random inputs and at its edges.

mod catalogue;
mod containers;
mod dp;
mod geometry;
mod graphs;
mod io;
mod matrices;
mod numbers;
mod oracles;
mod parts;
mod polynomials;
mod prelude;
mod ranges;
mod search;
mod strings;
mod testing;
mod tools;
mod trees;

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe, Location};
use std::sync::Once;

thread_local! {
    /// The file that this thread's last panic named.
    static BLAMED: RefCell<String> = RefCell::default();
}

/// The message that `action` panics with. The panic must name the test's file and not a
/// snippet's, as a user's mistake must name the user's line.
#[track_caller]
fn panic_message<T>(action: impl FnOnce() -> T) -> String {
    let message = inner_panic_message(action);
    assert_eq!(BLAMED.take(), Location::caller().file(), "`{message}` lacks #[track_caller]");
    message
}

/// The message of a panic that no one line of the caller is to blame for.
#[track_caller]
fn inner_panic_message<T>(action: impl FnOnce() -> T) -> String {
    // A panic in the result's `drop` must not count.
    catch(Box::new(|| std::mem::forget(action())))
}

/// Not generic, since there are hundreds of callers.
#[track_caller]
fn catch(action: Box<dyn FnOnce() + '_>) -> String {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            BLAMED.set(info.location().map_or("", Location::file).into());
            report(info);
        }));
    });
    let payload = panic::catch_unwind(AssertUnwindSafe(action)).expect_err("there was no panic");
    let literal = payload.downcast_ref::<&str>().map(|text| text.to_string());
    literal.unwrap_or_else(|| *payload.downcast().unwrap())
}
