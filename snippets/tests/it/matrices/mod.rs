mod bit_matrix;
mod gauss;
mod matrix;
mod xor_basis;
