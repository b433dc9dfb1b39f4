mod aho_corasick;
mod kmp;
mod least_rotation;
mod manacher;
mod rolling_hash;
pub mod suffix_array;
mod trie;
mod z_array;
