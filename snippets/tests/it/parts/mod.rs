mod ecm;
mod edge_list;
mod index_range;
mod lowlink;
mod montgomery;
mod ntt;
mod simd;
mod weight;
