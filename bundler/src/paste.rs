//! Snippets as a block to paste below a solution.

use crate::error::Result;
use crate::load::{Assembly, Crates};
use crate::syntax::{Code, CrateId};
use crate::{check, link, trim};
use std::path::Path;

/// The modules `names` of the library in the folder `lib`, and all that they need, as a block to
/// paste at file level. Blocks for different names can stand in one file.
pub fn paste(lib: &Path, names: &[&str]) -> Result<String> {
    let module = format!("pasted_{}", names.join("_"));
    let crates = Crates::with_library(lib, lib, &module)?;
    let import = format!("use {module}::{{{}}};", names.join(", "));
    let assembly = Assembly::of(Code::parse(&import, lib, CrateId::SOLUTION)?, &crates)?;
    let linked = link::link(&assembly, &crates)?;
    check::refuse_misspellings(&linked.code, None)?;
    let needed = trim::drop_modules(&linked.code)?;
    linked.refusals.check(&needed)?;
    // A glob gives way to another block's name for the same snippet, where two names would clash.
    let wanted = if let [only] = names { only } else { "*" };
    let import_for_user = format!("#[allow(unused_imports)]\nuse {module}::{wanted};");
    Ok(needed.render().0.replacen(&import, &import_for_user, 1))
}
