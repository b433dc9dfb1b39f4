pub mod geometry;
pub mod graphs;
pub mod polynomials;
pub mod trees;
