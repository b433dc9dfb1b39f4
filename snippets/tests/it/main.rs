//! Every snippet against a naive oracle, on seeded random inputs and at its edges.

mod assignment;
mod bfs;
mod bfs01;
mod binomial;
mod bitset;
mod convolution;
mod deque;
mod dijkstra;
mod dsu;
mod factor;
mod fenwick;
mod floor_sum;
mod gcd;
mod graph;
mod graph_oracles;
mod grid;
mod lazy_segtree;
mod lca;
mod matching;
mod max_flow;
mod min_cost_flow;
mod modint;
mod pow_mod;
mod queue;
mod random;
mod range_min;
mod scanner;
mod scc;
mod segtree;
mod sieve;
mod sliding_min;
mod suffix_array;
mod toposort;
mod two_sat;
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
