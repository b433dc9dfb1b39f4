//! Turns a Rust solution and its libraries into one file for an online judge.
//!
//! The stages of [`bundle`] hand on tokens. A token keeps its spacing and its place, so the solution
//! comes out as it went in, and rustc's errors map back to the sources.

#![warn(missing_docs)]

mod check;
mod error;
mod link;
mod load;
mod output;
mod paste;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod support;
mod syntax;
mod trim;

pub use error::Error;
pub use load::{find_solution, inputs::ENVIRONMENT};
pub use output::Bundle;
pub use paste::paste;

// The paths that the first release had for these.
#[doc(hidden)]
pub use {load::LIBRARY_OPENING as LIBRARY_MARK, support::json, support::text::suggestion};

use check::Rustc;
use error::Result;
use std::path::{Path, PathBuf};

/// How a bundle is made.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// A folder with a `lib.rs`, to use as the crate `snippets` instead of asking Cargo.
    pub lib: Option<PathBuf>,
    /// The edition to check with, instead of the solution's own.
    pub edition: Option<String>,
    /// The compiler to check with, instead of `$RUSTC` or `rustc`.
    pub rustc: Option<PathBuf>,
    /// How much rustc is asked.
    pub effort: Effort,
}

/// How much rustc is asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    /// Drop unused library items, and check the result.
    #[default]
    Prune,
    /// Keep whole modules, and check the result.
    NoPrune,
    /// Keep whole modules, and run rustc only to confirm that a name is misspelt.
    NoCheck,
}

/// Bundles the program whose root file is `solution`.
pub fn bundle(solution: &Path, options: &Options) -> Result<Bundle> {
    let crates = load::find_crates(solution, options.lib.as_deref())?;
    let rustc = Rustc::new(options.rustc.as_deref(), options.edition.as_deref(), &crates);
    let assembly = load::assemble(&crates)?;
    let linked = link::link(&assembly, &crates)?;
    check::refuse_misspellings(&linked.code, Some(&rustc))?;
    let needed = trim::drop_modules(&linked.code)?;
    linked.refusals.check(&needed)?;
    let (code, mut warnings) = match options.effort {
        Effort::Prune => trim::drop_items(&needed, linked.if_bundleable(), &rustc)?,
        Effort::NoPrune => trim::keep_items(&needed, linked.if_bundleable(), &rustc)?,
        Effort::NoCheck => (needed.clone(), Vec::new()),
    };
    if options.effort != Effort::NoCheck {
        warnings.extend(check::edition_warnings(&code, &needed, &rustc));
    }
    warnings.extend(check::position_warnings(&code));
    Ok(Bundle::new(&code, rustc.edition, warnings, &crates, assembly.sources))
}
