//! Competitive-programming snippets: one idea a file, on std alone.
//!
//! Indices start at 0 and ranges are half-open. A broken precondition panics with a message that
//! names it. A snippet reaches the others through `super::`, so it works wherever it is pasted.

#![warn(missing_docs)]

pub mod aho_corasick;
pub mod assignment;
pub mod bfs;
pub mod bfs01;
pub mod binomial;
pub mod bitset;
pub mod bounds;
pub mod centroid;
pub mod centroid_tree;
pub mod checker;
pub mod compress;
pub mod convolution;
pub mod debug;
pub mod deque;
pub mod diameter;
pub mod dijkstra;
pub mod doubling;
pub mod dsu;
pub mod edge_list;
pub mod factor;
pub mod fenwick;
pub mod flood_fill;
pub mod floor_sum;
pub mod functional_graph;
pub mod gcd;
pub mod graph;
pub mod grid;
pub mod grid3;
pub mod hash;
pub mod hld;
pub mod index_range;
pub mod interner;
pub mod kmp;
pub mod lazy_segtree;
pub mod lca;
pub mod leaf_peeling;
pub mod least_rotation;
pub mod manacher;
pub mod matching;
pub mod max_flow;
pub mod min_cost_flow;
pub mod min_heap;
pub mod modint;
pub mod path_fold;
pub mod pow_mod;
pub mod queue;
pub mod random;
pub mod range_min;
pub mod reached;
pub mod reroot;
pub mod rolling_hash;
pub mod rooted_tree;
pub mod scanner;
pub mod scc;
pub mod search;
pub mod segtree;
pub mod sieve;
pub mod simd;
pub mod sliding_min;
pub mod state_space;
pub mod suffix_array;
pub mod toposort;
pub mod trie;
pub mod two_sat;
pub mod writer;
pub mod z_array;
