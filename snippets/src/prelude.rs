//! One import for a solution: every snippet's module, and what a solution names in it.
//!
//! It has std's collections too, and `Reverse`, `min` and `max`. A submission leaves out unused
//! snippets. A name that two snippets share, or that means little alone, goes by its module:
//! `series::exp`, `grid3::SIDES`. For the faster tables, import `hash::{HashMap, HashSet}` by name.
//!
//! ```
//! use snippets::prelude::*;
//!
//! let edges = [(0, 1), (1, 2)];
//! assert_eq!(toposort::order_of(&Graph::directed(3, edges)), Some(vec![0, 1, 2]));
//! assert_eq!(HashMap::from([(12.gcd(18), Dsu::new(4).count())])[&6], 4);
//! ```

// Only names that std has once, so that any glob of std can stand beside this one.
pub use std::cmp::{max, min, Reverse};
pub use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};

pub use super::aho_corasick::{self, AhoCorasick};
pub use super::angle_sort::{self, compare_angles, sort_by_angle};
pub use super::area_sums::{self, AreaSums};
pub use super::argsort::{self, argmax, argmin, argsort, argsort_by_key};
pub use super::assignment::{self, cheapest_assignment};
pub use super::beats_tree::{self, BeatsNode, BeatsTree};
pub use super::bellman_ford::{self, BellmanFord};
pub use super::berlekamp_massey::{self, berlekamp_massey};
pub use super::bfs::{self, Bfs};
pub use super::bfs01::{self, Bfs01};
pub use super::big_stack::{self, with_big_stack, with_stack_mib};
pub use super::bigint::{self, BigInt, BigIntError};
pub use super::binary_search::{self, binary_search, first_true, last_true};
pub use super::binary_trie::{self, BinaryTrie};
pub use super::binomial::{self, Binomials};
pub use super::bit_matrix::{self, BitMatrix, BitSolutions};
pub use super::bitset::{self, BitSet, BitSetIter};
pub use super::bitwise_convolution::{
    self, convolve_and, convolve_or, convolve_xor, walsh_hadamard,
};
pub use super::block_sums::{self, BlockSums};
pub use super::blocks::{self, Blocks};
pub use super::bounded_flow::{self, BoundedFlow, FlowPlan};
pub use super::bounds;
pub use super::bridges::{self, Bridges};
pub use super::bucket_sort::{self, bucket_sort_by};
pub use super::cartesian_product::{
    self, cartesian_product, cartesian_product3, cartesian_product_of,
};
pub use super::cartesian_tree::{self, CartesianTree};
pub use super::centroid::{self, centroids, decompose, decompose_weighted};
pub use super::centroid_tree::{self, CentroidTree};
pub use super::checker;
pub use super::circle::{self, circumcircle, Circle, CommonTangent};
pub use super::closest_pair::{self, closest_pair};
pub use super::combinations::{self, combinations, combinations_with_replacement};
pub use super::common_substring::{self, longest_common_substring};
pub use super::compress::{self, compress, Compressed};
pub use super::convex_hull::{self, convex_hull, hull_boundary};
pub use super::convex_polygon::{self, ConvexPolygon};
pub use super::convolution::{self, convolve, convolve_cyclic, convolve_exact, convolve_mod};
pub use super::counter::{self, Counter};
pub use super::cycle::{self, Cycle};
pub use super::deque::{self, Deque};
pub use super::diameter::{self, diameter, diameter_weighted, Diameter};
pub use super::difference_array::{self, DifferenceArray, DifferenceArray2d};
pub use super::dijkstra::{self, Dijkstra};
pub use super::discrete_log::{self, discrete_log};
pub use super::divisor_sums::{
    self, convolve_gcd, convolve_lcm, divisor_sums, multiple_sums, undo_divisor_sums,
    undo_multiple_sums,
};
pub use super::dominators::{self, Dominators};
pub use super::doubling::{self, Doubling};
pub use super::dsu::{self, Dsu};
pub use super::dynamic_connectivity::{self, Connectivity, DynamicConnectivity};
pub use super::edge_list;
pub use super::enclosing_circle::{self, enclosing_circle, EnclosingCircle};
pub use super::euler_trail::{self, EulerTrail};
pub use super::factor::{self, divisors, factors, is_prime, prime_powers};
pub use super::farthest_pair::{self, farthest_pair};
pub use super::fast_hasher::{self, FastHasher};
pub use super::fast_set::{self, FastSet, FastSetIter};
pub use super::fenwick::{self, Fenwick};
pub use super::fenwick_2d::{self, Fenwick2d};
pub use super::flood_fill::{self, Flood, FloodFill};
pub use super::floor_sum::{self, floor_sum};
pub use super::floyd_warshall::{self, FloydWarshall};
pub use super::fold_queue::{self, FoldQueue};
pub use super::fraction::{self, Fraction};
pub use super::functional_graph::{self, FunctionalGraph};
pub use super::gauss::{self, determinant};
pub use super::gcd::{self, crt, extended_gcd, gcd, inverse_mod, lcm, Gcd};
pub use super::general_matching::{self, GeneralMatching};
pub use super::graph::{self, Graph};
pub use super::grid::{self, Grid, Move, KING, KNIGHT, SIDES};
pub use super::grid3::{self, Grid3, Move3, Position3};
pub use super::grid_map::{self, GridMap};
pub use super::half_planes::{self, cut_polygon, half_plane_intersection, Region};
pub use super::hash;
pub use super::hld::{self, Hld};
pub use super::huge_range_tree::{self, HugeRangeTree};
pub use super::index_range;
pub use super::integer_root::{self, iroot, isqrt};
pub use super::integrate::{self, integrate};
pub use super::interner::{self, Interner};
pub use super::interval_set::{self, IntervalSet, IntervalSetIter};
pub use super::kmp::{self, borders, find_all, period, prefix_function};
pub use super::lagrange::{self, extrapolate, interpolate};
pub use super::lagrangian::{self, lagrangian_max, lagrangian_min};
pub use super::laws::{self, CheckChanges, CheckFold};
pub use super::lazy_segtree::{self, LazySegtree};
pub use super::lca::{self, Lca, WeightedLca};
pub use super::leaf_peeling::{self, edges_upwards};
pub use super::least_rotation::{self, least_rotation};
pub use super::li_chao::{self, LiChao};
pub use super::line::{self, Line};
pub use super::linear_recurrence::{self, fraction_term, kth_term};
pub use super::link_cut_tree::{self, LinkCutTree};
pub use super::lis::{
    self, increasing_lengths, longest_increasing, longest_non_decreasing, non_decreasing_lengths,
};
pub use super::lucas::{self, Lucas};
pub use super::manacher::{self, Manacher};
pub use super::matching::{self, Matching};
pub use super::matrix::{self, Matrix};
pub use super::max_flow::{self, MaxFlow};
pub use super::meldable_heap::{self, MeldableHeap};
pub use super::memoize::{self, memoize};
pub use super::min_cost_flow::{self, MinCostFlow};
pub use super::min_heap::{self, MinHeap};
pub use super::min_max_heap::{self, MinMaxHeap};
pub use super::mo::{self, Side, Step};
pub use super::mo_pairs::{self, pair_sums, Pairs};
pub use super::mobius::{self, mobius, mobius_up_to};
pub use super::modint::{self, ModInt, RuntimeModInt};
pub use super::montgomery::{self, Montgomery};
pub use super::moves::{self, Moves, WeightedMoves};
pub use super::multipoint::{self, evaluate_all};
pub use super::multiset::{self, Multiset, MultisetCounts, MultisetIter};
pub use super::nearest_smaller::{
    self, next_greater, next_smaller, next_where, previous_greater, previous_smaller,
    previous_where,
};
pub use super::ntt::{self, Ntt};
pub use super::online_convolution::{self, OnlineConvolution};
pub use super::operations::{self, Changes, Operations, OwnOperations};
pub use super::ordered_float::{self, OrderedFloat};
pub use super::ordered_set::{self, OrderedSet, OrderedSetIter};
pub use super::palindromic_tree::{self, PalindromicTree};
pub use super::path_fold::{self, PathFold};
pub use super::permutations::{self, next_permutation, permutations, prev_permutation};
pub use super::persistent_range_tree::{self, PersistentRangeTree};
pub use super::persistent_segtree::{self, PersistentSegtree};
pub use super::point::{self, orientation, Point};
pub use super::polygon::{
    self, area, doubled_signed_area, locate, locate_in_convex, perimeter, Location,
};
pub use super::polynomial;
pub use super::potential_dsu::{self, PotentialDsu};
pub use super::pow_mod::{self, mul_mod, pow_mod, PowMod};
pub use super::prefix_sums::{self, PrefixSums, PrefixSums2d};
pub use super::prime_count::{self, prime_count};
pub use super::primitive_root::{self, primitive_root};
pub use super::queue::{self, Queue};
pub use super::quotient_ranges::{self, quotient_ranges, QuotientRange};
pub use super::random::{self, Random};
pub use super::range_min::{self, RangeMin};
pub use super::range_operations::{
    self, AddMax, AddMin, AddSum, AffineSum, AssignMax, AssignMin, AssignSum,
};
pub use super::range_tree::{self, RangeTree};
pub use super::reached::{self, Reached};
pub use super::rectangle_sums::{self, RectangleSums};
pub use super::reroot::{self, Reroot};
pub use super::rollback_dsu::{self, RollbackDsu};
pub use super::rolling_hash::{self, Fingerprint, RollingHash};
pub use super::rooted_tree::{self, RootedTree};
pub use super::row_minima::{self, online_minima, row_minima, row_minima_within};
pub use super::run_lengths::{self, run_lengths};
pub use super::scanner::{self, OneBased, Scan, Scanner};
pub use super::scc::{self, Scc};
pub use super::search::{self, Search};
pub use super::segment::{self, Intersection, Segment};
pub use super::segtree::{self, Segtree};
pub use super::segtree_beats::{self, SegtreeBeats};
pub use super::semiring::{self, MaxPlus, MinPlus, Semiring};
pub use super::sequence::{self, Plain, Sequence};
pub use super::series;
pub use super::sieve::{self, primes_up_to, Sieve, SieveFactors, SievePowers};
pub use super::simd::{self, vectorised};
pub use super::sliding_min::{self, window_maxima, window_minima, SlidingMin};
pub use super::slope_trick::{self, SlopeTrick};
pub use super::spanning_forest::{self, SpanningForest};
pub use super::sparse_array::{self, SparseArray};
pub use super::sparse_table::{self, SparseTable};
pub use super::sqrt_mod::{self, sqrt_mod};
pub use super::stern_brocot::{self, fraction_search};
pub use super::submasks::{self, masks_of_size, set_bits, submasks};
pub use super::subset_convolution::{self, convolve_subsets};
pub use super::subset_sums::{
    self, subset_sums, superset_sums, undo_subset_sums, undo_superset_sums,
};
pub use super::suffix_array::{self, lcp_array, sorted_suffixes_ord, suffix_array};
pub use super::suffix_automaton::{self, SuffixAutomaton};
pub use super::taylor_shift::{self, taylor_shift};
pub use super::ternary_search::{self, ternary_max, ternary_min};
pub use super::timeline::{self, Replay, Timeline};
pub use super::toposort;
pub use super::totient::{self, totient, totients_up_to};
pub use super::trie::{self, Trie, TrieWalk};
pub use super::two_colouring::{self, two_colouring};
pub use super::two_sat::{self, TwoSat};
pub use super::virtual_tree::{self, VirtualTree};
pub use super::wavelet_matrix::{self, WaveletMatrix};
pub use super::weight;
pub use super::writer::{self, Print, Writer};
pub use super::xor_basis::{self, XorBasis};
pub use super::z_array::{self, z_function};
pub use super::{chmax, chmin, debug, recursive};
