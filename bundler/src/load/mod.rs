//! From a path to tokens: asks Cargo for the crates, reads their files and lays them end to end.

mod assemble;
mod cargo;
mod cfg;
mod crates;
mod features;
pub mod inputs;
mod locate;
mod module_files;
mod read;

pub use assemble::{Assembly, LIBRARY_OPENING, assemble};
pub use crates::Crates;
pub use locate::find_solution;
pub use read::as_rustc_reads;

use crate::error::Result;
use std::path::Path;

/// The crates of `solution`: by its manifest, or else with the folder `lib` as the crate `snippets`.
pub fn find_crates(solution: &Path, lib: Option<&Path>) -> Result<Crates> {
    match lib {
        Some(lib) => Crates::with_library(solution, lib, "snippets"),
        None => cargo::crates(solution),
    }
}
