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

// For the judge alone; and the paths that the first release had.
#[doc(hidden)]
pub use output::forecast;
#[doc(hidden)]
pub use {load::LIBRARY_OPENING as LIBRARY_MARK, support::json, support::text::suggestion};

use check::Rustc;
use error::Result;
use std::path::{Path, PathBuf};
use syntax::{Names, Outline};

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
    /// A [`forecast`] that the caller compiles. If the bundle turns out to be that text, the last
    /// check is left to the caller, who bundles again without this if the text does not compile.
    #[doc(hidden)]
    pub vouched: Option<String>,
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
    let mut rustc = Rustc::new(options.rustc.as_deref(), options.edition.as_deref(), &crates);
    rustc.vouched = options.vouched.as_deref().and_then(output::program_of);
    let assembly = load::assemble(&crates, None)?;
    let (linked, refusals) = link::link(&assembly, &crates)?;
    let outline = Outline::new(&linked);
    let names = Names::new(&outline);
    check::refuse_misspellings(&names, Some(&rustc))?;
    let needed = trim::drop_modules(&names, |_| false)?;
    refusals.check(&needed)?;
    let (code, mut warnings) =
        trim::drop_items(&needed, &names, &refusals, options.effort, &rustc)?;
    if options.effort != Effort::NoCheck {
        warnings.extend(check::edition_warnings(&code, &needed, &rustc));
    }
    warnings.extend(check::position_warnings(&code));
    Ok(Bundle::new(&code, rustc.edition, warnings, &crates, assembly.sources))
}
