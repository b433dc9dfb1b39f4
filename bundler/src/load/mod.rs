//! From a path to tokens: asks Cargo for the crates, reads their files and lays them end to end.

pub mod assemble;
pub mod cargo;
mod cfg;
pub mod crates;
mod features;
pub mod inputs;
pub mod locate;
pub mod read;
