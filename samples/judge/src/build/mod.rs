//! From a source file to a program that can be run.

pub mod compile;
pub mod submission;
