//! Every snippet against a naive oracle, on seeded random inputs and at its edges.

mod aho_corasick;
mod angle_sort;
mod assignment;
mod bellman_ford;
mod berlekamp_massey;
mod bfs;
mod bfs01;
mod big_stack;
mod bigint;
mod binary_search;
mod binary_trie;
mod binomial;
mod bitset;
mod bitwise_convolution;
mod block_sums;
mod blocks;
mod bounds;
mod bridges;
mod bucket_sort;
mod catalogue;
mod centroid;
mod centroid_tree;
mod chmin;
mod circle;
mod closest_pair;
mod combinations;
mod compress;
mod convex_hull;
mod convolution;
mod counter;
mod cycle;
mod debug;
mod deque;
mod diameter;
mod difference_array;
mod dijkstra;
mod discrete_log;
mod doubling;
mod dsu;
mod ecm;
mod edge_list;
mod enclosing_circle;
mod euler_trail;
mod factor;
mod farthest_pair;
mod fenwick;
mod fenwick_2d;
mod flood_fill;
mod floor_sum;
mod floyd_warshall;
mod fold_queue;
mod fraction;
mod functional_graph;
mod gauss;
mod gcd;
mod geometry_oracles;
mod graph;
mod graph_oracles;
mod grid;
mod grid3;
mod hash;
mod hld;
mod index_range;
mod interner;
mod interval_set;
mod kmp;
mod lagrange;
mod lazy_segtree;
mod lca;
mod leaf_peeling;
mod least_rotation;
mod li_chao;
mod line;
mod linear_recurrence;
mod lis;
mod lowlink;
mod lucas;
mod manacher;
mod matching;
mod matrix;
mod max_flow;
mod memoize;
mod min_cost_flow;
mod min_heap;
mod mo;
mod mo_pairs;
mod mobius;
mod modint;
mod montgomery;
mod multipoint;
mod multiset;
mod ntt;
mod ordered_float;
mod ordered_set;
mod path_fold;
mod permutations;
mod persistent_segtree;
mod point;
mod polygon;
mod polynomial;
mod polynomial_oracles;
mod potential_dsu;
mod pow_mod;
mod prefix_sums;
mod prime_count;
mod primitive_root;
mod queue;
mod random;
mod range_min;
mod recursive;
mod reroot;
mod rollback_dsu;
mod rolling_hash;
mod rooted_tree;
mod scanner;
mod scc;
mod search;
mod segment;
mod segtree;
mod sequence;
mod sequence_rules;
mod sequence_tree;
mod series;
mod sieve;
mod simd;
mod sliding_min;
mod spanning_forest;
mod sparse_table;
mod sqrt_mod;
mod submasks;
mod subset_sums;
mod suffix_array;
mod ternary_search;
mod toposort;
mod totient;
mod tree_oracles;
mod trie;
mod two_colouring;
mod two_sat;
mod wavelet_matrix;
mod weight;
mod writer;
mod xor_basis;
mod z_array;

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
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            BLAMED.set(info.location().map_or("", Location::file).into());
            report(info);
        }));
    });
    let payload = panic::catch_unwind(AssertUnwindSafe(action)).err().expect("there was no panic");
    let literal = payload.downcast_ref::<&str>().map(|text| text.to_string());
    literal.unwrap_or_else(|| *payload.downcast().unwrap())
}
