mod edge_list;
mod index_range;
mod simd;
mod weight;
