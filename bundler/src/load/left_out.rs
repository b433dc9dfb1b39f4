//! The crates that a bundle names and does not hold, and Cargo's build of them.

use super::package::target;
use super::{Crate, CrateId, Program, SOLUTION, names_crate};
use crate::error::{Error, Result};
use crate::listing::Code;
use crate::support::{cargo, json::Json};
use std::collections::BTreeSet;
use std::env::consts::DLL_SUFFIX;
use std::path::{Path, PathBuf, absolute};

/// A crate that the judge must have.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LeftOut {
    /// As the bundle names it.
    pub name: String,
    /// Why it is not inlined.
    pub reason: Reason,
    /// Whether it, or a crate that it may use, is a folder whose files can change.
    pub is_local: bool,
    id: CrateId,
}

/// Why a crate is left out.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// It is among the names to leave out.
    Asked,
    /// The judge has the crates of registries.
    FromRegistry,
    /// It cannot be inlined faithfully, for a cause like "it is a proc macro".
    NotPlain(String),
}

impl std::fmt::Display for Reason {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(match self {
            Self::Asked => "you asked for that",
            Self::FromRegistry => "it is from a registry",
            Self::NotPlain(cause) => cause,
        })
    }
}

impl Program<'_> {
    /// Those that `code` names.
    pub fn left_out(&self, code: &Code) -> Vec<LeftOut> {
        let can_change = |it: &Crate| it.left_out.is_some() && it.package["source"] == Json::Null;
        let is_local = self.crates.iter().any(can_change);
        let named = |at| {
            let user = &self.crates[code.origin(at).krate];
            let (name, &id) = user.dependencies.get_key_value(code.name(at))?;
            let reason = self.crates[id].left_out.clone().filter(|_| names_crate(code, at))?;
            Some(LeftOut { name: name.clone(), reason, is_local, id })
        };
        BTreeSet::from_iter(code.all().filter_map(named)).into_iter().collect()
    }

    /// Has Cargo build the left-out crates that `code` names, and gives the flags that link them.
    pub fn link_flags(&self, code: &Code) -> Result<Vec<String>> {
        let left_out = self.left_out(code);
        if left_out.is_empty() {
            return Ok(Vec::new());
        }
        let built = build(&self.crates[SOLUTION].package, self.options.compiler())?;
        let mut flags = Vec::new();
        for LeftOut { name, id, .. } in left_out {
            let root = self.crates[id].root.to_str();
            let own = built.iter().filter(|it| it["target"]["src_path"].as_str() == root);
            let mut files = own.flat_map(|artifact| artifact["filenames"].items()).map(Json::text);
            // One that only another target has is not built, and rustc says so if it is needed here.
            if let Some(file) = files.find(|it| it.ends_with(".rlib") || it.ends_with(DLL_SUFFIX)) {
                let folder = Path::new(file).with_file_name("");
                flags.push(format!("--extern={name}={file}"));
                flags.push(format!("-Ldependency={}", folder.display()));
            }
        }
        Ok(flags)
    }
}

/// Builds what the solution's `package` depends on with `rustc`, and gives Cargo's artifacts.
fn build(package: &Json, rustc: PathBuf) -> Result<Vec<Json>> {
    let manifest = Path::new(package["manifest_path"].text());
    let binary = target(package, &["bin"]).map(|it| format!("--bin={}", it["name"].text()));
    let mut command = cargo::command("rustc", &manifest.with_file_name(""));
    command.args(["--package", package["id"].text(), &binary.unwrap_or("--lib".into())]);
    command.args(["--release", "--config=profile.release.lto=false", "--quiet"]);
    // This builds what the solution depends on, with its features, and then not the solution.
    command.args(["--message-format=json-render-diagnostics", "--", "--print=sysroot"]);
    // Cargo runs in another folder, where a relative path means something else.
    command.env("RUSTC", absolute(&rustc).ok().filter(|it| it.is_file()).unwrap_or(rustc));
    let failed = |why| Error::in_file(manifest, format!("Cargo cannot build its crates\n{why}"));
    let printed = cargo::output(&mut command).map_err(failed)?;
    let mut built = Vec::from_iter(printed.lines().flat_map(Json::parse));
    // A crate that a build script uses too is built once more, without optimising.
    built.sort_by_key(|artifact| artifact["profile"]["opt_level"].text() == "0");
    Ok(built)
}
