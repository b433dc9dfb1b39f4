//! Finds what is wrong with a program, and changes nothing.

pub mod rustc;
