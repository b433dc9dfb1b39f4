mod gauss;
mod matrix;
mod xor_basis;
