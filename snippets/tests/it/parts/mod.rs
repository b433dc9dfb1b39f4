mod ecm;
mod edge_list;
mod index_range;
mod montgomery;
mod ntt;
mod simd;
mod weight;
