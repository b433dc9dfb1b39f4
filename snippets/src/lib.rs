//! Competitive-programming snippets: one idea a file, on std alone.
//!
//! Indices start at 0 and a range may have any form. A broken precondition panics at the caller's
//! line. A snippet reaches the others through `super::`, so it works wherever it is pasted.

#![warn(missing_docs)]

pub mod prelude;

/// The examples in the manual compile.
#[cfg(doctest)]
#[doc = concat!(include_str!("../../README.md"), include_str!("../../docs/snippets.md"))]
struct Manual;

/// So does what the judge advises.
#[cfg(doctest)]
#[doc = include_str!("idioms.md")]
struct Idioms;

// Input and output
#[path = "io/debug.rs"]
pub mod debug;
#[path = "io/lookahead.rs"]
mod lookahead;
#[path = "io/outlet.rs"]
mod outlet;
#[path = "io/scanner.rs"]
pub mod scanner;
#[path = "io/writer.rs"]
pub mod writer;

// Search
#[path = "search/bfs.rs"]
pub mod bfs;
#[path = "search/bfs01.rs"]
pub mod bfs01;
#[path = "search/bitset.rs"]
pub mod bitset;
#[path = "search/bounds.rs"]
pub mod bounds;
#[path = "search/dijkstra.rs"]
pub mod dijkstra;
#[path = "search/flood_fill.rs"]
pub mod flood_fill;
#[path = "search/grid.rs"]
pub mod grid;
#[path = "search/grid3.rs"]
pub mod grid3;
#[path = "search/grid_map.rs"]
pub mod grid_map;
#[path = "search/moves.rs"]
pub mod moves;
#[path = "search/queue.rs"]
pub mod queue;
#[path = "search/reached.rs"]
pub mod reached;
#[path = "search/search.rs"]
pub mod search;
#[path = "search/search_engines.rs"]
mod search_engines;
#[path = "search/state_space.rs"]
mod state_space;

// Small tools
#[path = "tools/argsort.rs"]
pub mod argsort;
#[path = "tools/big_stack.rs"]
pub mod big_stack;
#[path = "tools/binary_search.rs"]
pub mod binary_search;
#[path = "tools/bucket_sort.rs"]
pub mod bucket_sort;
#[path = "tools/cartesian_product.rs"]
pub mod cartesian_product;
#[path = "tools/chmin.rs"]
pub mod chmin;
#[path = "tools/combinations.rs"]
pub mod combinations;
#[path = "tools/compress.rs"]
pub mod compress;
#[path = "tools/difference_array.rs"]
pub mod difference_array;
#[path = "tools/nearest_smaller.rs"]
pub mod nearest_smaller;
#[path = "tools/ordered_float.rs"]
pub mod ordered_float;
#[path = "tools/permutations.rs"]
pub mod permutations;
#[path = "tools/prefix_sums.rs"]
pub mod prefix_sums;
#[path = "tools/recursive.rs"]
pub mod recursive;
#[path = "tools/run_lengths.rs"]
pub mod run_lengths;
#[path = "tools/submasks.rs"]
pub mod submasks;
#[path = "tools/ternary_search.rs"]
pub mod ternary_search;

// Containers
#[path = "containers/binary_trie.rs"]
pub mod binary_trie;
#[path = "containers/count_tree.rs"]
mod count_tree;
#[path = "containers/counter.rs"]
pub mod counter;
#[path = "containers/deque.rs"]
pub mod deque;
#[path = "containers/dsu.rs"]
pub mod dsu;
#[path = "containers/fast_set.rs"]
pub mod fast_set;
#[path = "containers/fold_queue.rs"]
pub mod fold_queue;
#[path = "containers/hash.rs"]
pub mod hash;
#[path = "containers/interner.rs"]
pub mod interner;
#[path = "containers/interval_set.rs"]
pub mod interval_set;
#[path = "containers/meldable_heap.rs"]
pub mod meldable_heap;
#[path = "containers/min_heap.rs"]
pub mod min_heap;
#[path = "containers/min_max_heap.rs"]
pub mod min_max_heap;
#[path = "containers/multiset.rs"]
pub mod multiset;
#[path = "containers/ordered_set.rs"]
pub mod ordered_set;
#[path = "containers/potential_dsu.rs"]
pub mod potential_dsu;
#[path = "containers/rollback_dsu.rs"]
pub mod rollback_dsu;
#[path = "containers/sliding_min.rs"]
pub mod sliding_min;
#[path = "containers/sorted_iter.rs"]
mod sorted_iter;
#[path = "containers/sparse_array.rs"]
pub mod sparse_array;

// Ranges
#[path = "ranges/area_sums.rs"]
pub mod area_sums;
#[path = "ranges/beats_tree.rs"]
pub mod beats_tree;
#[path = "ranges/block_sums.rs"]
pub mod block_sums;
#[path = "ranges/cartesian_tree.rs"]
pub mod cartesian_tree;
#[path = "ranges/fenwick.rs"]
pub mod fenwick;
#[path = "ranges/fenwick_2d.rs"]
pub mod fenwick_2d;
#[path = "ranges/huge_len.rs"]
mod huge_len;
#[path = "ranges/huge_range_tree.rs"]
pub mod huge_range_tree;
#[path = "ranges/laws.rs"]
pub mod laws;
#[path = "ranges/lazy_segtree.rs"]
pub mod lazy_segtree;
#[path = "ranges/lazy_subtree.rs"]
mod lazy_subtree;
#[path = "ranges/mo.rs"]
pub mod mo;
#[path = "ranges/mo_pairs.rs"]
pub mod mo_pairs;
#[path = "ranges/operations.rs"]
pub mod operations;
#[path = "ranges/persistent_range_tree.rs"]
pub mod persistent_range_tree;
#[path = "ranges/persistent_segtree.rs"]
pub mod persistent_segtree;
#[path = "ranges/range_min.rs"]
pub mod range_min;
#[path = "ranges/range_operations.rs"]
pub mod range_operations;
#[path = "ranges/range_tree.rs"]
pub mod range_tree;
#[path = "ranges/ranked_keys.rs"]
mod ranked_keys;
#[path = "ranges/rectangle_sums.rs"]
pub mod rectangle_sums;
#[path = "ranges/segtree.rs"]
pub mod segtree;
#[path = "ranges/segtree_beats.rs"]
pub mod segtree_beats;
#[path = "ranges/sequence.rs"]
pub mod sequence;
#[path = "ranges/sequence_tree.rs"]
mod sequence_tree;
#[path = "ranges/sequence_view.rs"]
mod sequence_view;
#[path = "ranges/sparse_table.rs"]
pub mod sparse_table;
#[path = "ranges/wavelet_matrix.rs"]
pub mod wavelet_matrix;

// Dynamic programming
#[path = "dp/lagrangian.rs"]
pub mod lagrangian;
#[path = "dp/li_chao.rs"]
pub mod li_chao;
#[path = "dp/lis.rs"]
pub mod lis;
#[path = "dp/memoize.rs"]
pub mod memoize;
#[path = "dp/row_minima.rs"]
pub mod row_minima;
#[path = "dp/slope_trick.rs"]
pub mod slope_trick;

// Graphs
#[path = "graphs/assignment.rs"]
pub mod assignment;
#[path = "graphs/bellman_ford.rs"]
pub mod bellman_ford;
#[path = "graphs/blocks.rs"]
pub mod blocks;
#[path = "graphs/bounded_flow.rs"]
pub mod bounded_flow;
#[path = "graphs/bridges.rs"]
pub mod bridges;
#[path = "graphs/cycle.rs"]
pub mod cycle;
#[path = "graphs/dinic.rs"]
mod dinic;
#[path = "graphs/dominators.rs"]
pub mod dominators;
#[path = "graphs/dynamic_connectivity.rs"]
pub mod dynamic_connectivity;
#[path = "graphs/euler_trail.rs"]
pub mod euler_trail;
#[path = "graphs/exact_length.rs"]
mod exact_length;
#[path = "graphs/floyd_warshall.rs"]
pub mod floyd_warshall;
#[path = "graphs/general_matching.rs"]
pub mod general_matching;
#[path = "graphs/graph.rs"]
pub mod graph;
#[path = "graphs/lowlink.rs"]
mod lowlink;
#[path = "graphs/matching.rs"]
pub mod matching;
#[path = "graphs/max_flow.rs"]
pub mod max_flow;
#[path = "graphs/min_cost_flow.rs"]
pub mod min_cost_flow;
#[path = "graphs/network_simplex.rs"]
mod network_simplex;
#[path = "graphs/push_relabel.rs"]
mod push_relabel;
#[path = "graphs/residual.rs"]
mod residual;
#[path = "graphs/scc.rs"]
pub mod scc;
#[path = "graphs/spanning_forest.rs"]
pub mod spanning_forest;
#[path = "graphs/take_back.rs"]
mod take_back;
#[path = "graphs/timeline.rs"]
pub mod timeline;
#[path = "graphs/toposort.rs"]
pub mod toposort;
#[path = "graphs/two_colouring.rs"]
pub mod two_colouring;
#[path = "graphs/two_sat.rs"]
pub mod two_sat;

// Trees
#[path = "trees/centroid.rs"]
pub mod centroid;
#[path = "trees/centroid_tree.rs"]
pub mod centroid_tree;
#[path = "trees/diameter.rs"]
pub mod diameter;
#[path = "trees/doubling.rs"]
pub mod doubling;
#[path = "trees/functional_graph.rs"]
pub mod functional_graph;
#[path = "trees/hld.rs"]
pub mod hld;
#[path = "trees/lca.rs"]
pub mod lca;
#[path = "trees/leaf_peeling.rs"]
pub mod leaf_peeling;
#[path = "trees/link_cut_tree.rs"]
pub mod link_cut_tree;
#[path = "trees/path_fold.rs"]
pub mod path_fold;
#[path = "trees/reroot.rs"]
pub mod reroot;
#[path = "trees/root_distances.rs"]
mod root_distances;
#[path = "trees/rooted_tree.rs"]
pub mod rooted_tree;
#[path = "trees/virtual_tree.rs"]
pub mod virtual_tree;

// Strings
#[path = "strings/aho_corasick.rs"]
pub mod aho_corasick;
#[path = "strings/common_substring.rs"]
pub mod common_substring;
#[path = "strings/kmp.rs"]
pub mod kmp;
#[path = "strings/least_rotation.rs"]
pub mod least_rotation;
#[path = "strings/letter_graph.rs"]
mod letter_graph;
#[path = "strings/manacher.rs"]
pub mod manacher;
#[path = "strings/palindromic_tree.rs"]
pub mod palindromic_tree;
#[path = "strings/rolling_hash.rs"]
pub mod rolling_hash;
#[path = "strings/suffix_array.rs"]
pub mod suffix_array;
#[path = "strings/suffix_automaton.rs"]
pub mod suffix_automaton;
#[path = "strings/trie.rs"]
pub mod trie;
#[path = "strings/z_array.rs"]
pub mod z_array;

// Geometry
#[path = "geometry/aligned_lines.rs"]
mod aligned_lines;
#[path = "geometry/angle_sort.rs"]
pub mod angle_sort;
#[path = "geometry/circle.rs"]
pub mod circle;
#[path = "geometry/closest_pair.rs"]
pub mod closest_pair;
#[path = "geometry/convex_hull.rs"]
pub mod convex_hull;
#[path = "geometry/convex_polygon.rs"]
pub mod convex_polygon;
#[path = "geometry/coordinate.rs"]
mod coordinate;
#[path = "geometry/enclosing_circle.rs"]
pub mod enclosing_circle;
#[path = "geometry/farthest_pair.rs"]
pub mod farthest_pair;
#[path = "geometry/half_planes.rs"]
pub mod half_planes;
#[path = "geometry/hull_edges.rs"]
mod hull_edges;
#[path = "geometry/integrate.rs"]
pub mod integrate;
#[path = "geometry/lattice.rs"]
mod lattice;
#[path = "geometry/line.rs"]
pub mod line;
#[path = "geometry/point.rs"]
pub mod point;
#[path = "geometry/polygon.rs"]
pub mod polygon;
#[path = "geometry/segment.rs"]
pub mod segment;

// Numbers
#[path = "numbers/bigint.rs"]
pub mod bigint;
#[path = "numbers/bigint_conversions.rs"]
mod bigint_conversions;
#[path = "numbers/bigint_operators.rs"]
mod bigint_operators;
#[path = "numbers/binomial.rs"]
pub mod binomial;
#[path = "numbers/discrete_log.rs"]
pub mod discrete_log;
#[path = "numbers/divisor_sums.rs"]
pub mod divisor_sums;
#[path = "numbers/ecm.rs"]
mod ecm;
#[path = "numbers/factor.rs"]
pub mod factor;
#[path = "numbers/factoring.rs"]
mod factoring;
#[path = "numbers/floor_sum.rs"]
pub mod floor_sum;
#[path = "numbers/fraction.rs"]
pub mod fraction;
#[path = "numbers/gcd.rs"]
pub mod gcd;
#[path = "numbers/integer_root.rs"]
pub mod integer_root;
#[path = "numbers/limb_division.rs"]
mod limb_division;
#[path = "numbers/limbs.rs"]
mod limbs;
#[path = "numbers/linear_sieve.rs"]
mod linear_sieve;
#[path = "numbers/lucas.rs"]
pub mod lucas;
#[path = "numbers/mobius.rs"]
pub mod mobius;
#[path = "numbers/modint.rs"]
pub mod modint;
#[path = "numbers/montgomery.rs"]
pub mod montgomery;
#[path = "numbers/pow_mod.rs"]
pub mod pow_mod;
#[path = "numbers/prime_count.rs"]
pub mod prime_count;
#[path = "numbers/primitive_root.rs"]
pub mod primitive_root;
#[path = "numbers/quotient_ranges.rs"]
pub mod quotient_ranges;
#[path = "numbers/sieve.rs"]
pub mod sieve;
#[path = "numbers/sqrt_mod.rs"]
pub mod sqrt_mod;
#[path = "numbers/stern_brocot.rs"]
pub mod stern_brocot;
#[path = "numbers/totient.rs"]
pub mod totient;

// Matrices
#[path = "matrices/bit_matrix.rs"]
pub mod bit_matrix;
#[path = "matrices/bit_rows.rs"]
mod bit_rows;
#[path = "matrices/gauss.rs"]
pub mod gauss;
#[path = "matrices/matrix.rs"]
pub mod matrix;
#[path = "matrices/residue_tiles.rs"]
mod residue_tiles;
#[path = "matrices/semiring.rs"]
pub mod semiring;
#[path = "matrices/winograd.rs"]
mod winograd;
#[path = "matrices/xor_basis.rs"]
pub mod xor_basis;

// Polynomials
#[path = "polynomials/berlekamp_massey.rs"]
pub mod berlekamp_massey;
#[path = "polynomials/bitwise_convolution.rs"]
pub mod bitwise_convolution;
#[path = "polynomials/convolution.rs"]
pub mod convolution;
#[path = "polynomials/convolution_core.rs"]
mod convolution_core;
#[path = "polynomials/lagrange.rs"]
pub mod lagrange;
#[path = "polynomials/linear_recurrence.rs"]
pub mod linear_recurrence;
#[path = "polynomials/multipoint.rs"]
pub mod multipoint;
#[path = "polynomials/ntt.rs"]
pub mod ntt;
#[path = "polynomials/online_convolution.rs"]
pub mod online_convolution;
#[path = "polynomials/polynomial.rs"]
pub mod polynomial;
#[path = "polynomials/series.rs"]
pub mod series;
#[path = "polynomials/series_inverse.rs"]
mod series_inverse;
#[path = "polynomials/subset_convolution.rs"]
pub mod subset_convolution;
#[path = "polynomials/subset_sums.rs"]
pub mod subset_sums;
#[path = "polynomials/taylor_shift.rs"]
pub mod taylor_shift;

// Testing
#[path = "testing/checker.rs"]
pub mod checker;
#[path = "testing/random.rs"]
pub mod random;

// Parts of other snippets
#[path = "parts/edge_list.rs"]
pub mod edge_list;
#[path = "parts/fast_hasher.rs"]
pub mod fast_hasher;
#[path = "parts/index_range.rs"]
pub mod index_range;
#[path = "parts/residue_rows.rs"]
mod residue_rows;
#[path = "parts/simd.rs"]
pub mod simd;
#[path = "parts/weight.rs"]
pub mod weight;

// cp-bundle: trusted up to here.

// Your own
