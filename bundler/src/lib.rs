//! Turns a Rust solution and its libraries into one file for an online judge.
//!
//! Each stage of [`bundle`] edits a text whose lines know where they came from. So the solution
//! comes out as it went in, and rustc's errors map back to the sources.

#![warn(missing_docs)]

mod check;
mod compare;
mod error;
mod finish;
mod link;
mod listing;
mod load;
mod macros;
mod output;
mod paste;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod support;
mod trim;

pub use error::Error;
pub use load::{LeftOut, Reason, find_solution, inputs::ENVIRONMENT};
pub use output::Bundle;
#[doc(hidden)]
pub use output::forecast;
pub use paste::{paste, paste_each};

use check::Rustc;
use compare::{Reference, Source};
use error::Result;
use finish::Finisher;
use load::Program;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use trim::{Keep, Names};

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
    /// Crates not to inline, besides those in the package's `leave-out` setting.
    pub leave_out: Vec<String>,
    /// Whether to inline no crate from a registry, for a judge that has them.
    pub leave_out_registry: bool,
    /// Whether to keep what is under `cfg(judge_tape)`, which is otherwise off.
    #[doc(hidden)]
    pub judge_tape: bool,
}

impl Options {
    fn compiler(&self) -> PathBuf {
        let usual = std::env::var_os("RUSTC").unwrap_or("rustc".into());
        self.rustc.clone().unwrap_or(usual.into())
    }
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
    let mut program = Program::find(solution, options)?;
    match bundle_program(&mut program) {
        // A file that is saved meanwhile makes the source another program than was read.
        Err(_) if program.inputs.have_changed() => {
            bundle_program(&mut Program::find(solution, options)?)
        }
        outcome => outcome,
    }
}

fn bundle_program(program: &mut Program) -> Result<Bundle> {
    let assembly = program.assemble(None)?;
    let linked = link::link(&assembly.parse()?, &program.crates);
    let (linked, foreign) = (&linked.parse()?, &program.foreign_words());
    let all = &Names::new(linked, foreign)?;
    let needed = &trim::needed(all, Keep::Modules).items;
    let modules = trim::trim(linked, needed)?;
    let modules = &modules.parse()?;
    check::refuse(modules)?;

    let (edition, link_flags) = (&program.edition, program.link_flags(modules)?);
    let rustc = &Rustc { program: program.options.compiler(), edition, link_flags: &link_flags };
    let effort = program.options.effort;
    let compares = effort != Effort::NoCheck && !compare::is_plain(program, linked, modules);
    let reference = &LazyLock::new(|| {
        let source = Source::new(program, &assembly.parse()?, linked, needed)?;
        Reference::build(&source, all, modules, rustc)
    });
    let reference = || &**reference;
    let finisher = Finisher { all, effort, rustc, reference: compares.then_some(&reference) };
    let (listing, mut warnings) = std::thread::scope(|scope| {
        // The source compiles while rustc finds what is dead.
        compares.then(|| scope.spawn(reference));
        finisher.finish(modules)
    })?;
    let code = &listing.parse()?;
    warnings.extend(check::warnings(code));
    Ok(Bundle::new(code, program, warnings, &link_flags))
}
