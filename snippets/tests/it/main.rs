//! Every snippet against a naive oracle, on seeded random inputs and at its edges.

mod bfs;
mod binomial;
mod bitset;
mod convolution;
mod dsu;
mod factor;
mod fenwick;
mod floor_sum;
mod gcd;
mod lazy_segtree;
mod modint;
mod pow_mod;
mod queue;
mod random;
mod range_min;
mod scanner;
mod segtree;
mod sieve;
mod suffix_array;
mod writer;
mod z_array;

/// The message that `action` panics with.
#[track_caller]
fn panic_message<T>(action: impl FnOnce() -> T) -> String {
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(action));
    let payload = outcome.err().expect("there was no panic");
    let literal = payload.downcast_ref::<&str>().map(|text| text.to_string());
    literal.unwrap_or_else(|| *payload.downcast().unwrap())
}
