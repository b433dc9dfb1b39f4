//! Asks Cargo where a solution's libraries are, and which of their features are on.
//!
//! Resolving is slow and may need the network, so path dependencies are read from their manifests
//! alone where Cargo can do that.

use super::package::{has_build_script, library};
use super::{Crate, CrateId, Program, Reason, SOLUTION};
use crate::error::{Error, Result};
use crate::support::{cargo, json::Json, paths::canonical};
use std::path::{Path, PathBuf};

const UNRESOLVED: &[&str] = &["--no-deps", "--offline"];

/// Fills in the solution's crate, adds every one that it may use, and settles the edition.
pub fn add_packages(program: &mut Program) -> Result<()> {
    let root = program.crates[SOLUTION].root.clone();
    let file = canonical(&root).map_err(|error| Error::in_file(&root, error))?;
    program.inputs.watch_package(&file);
    program.inputs.watch_configuration(&file);
    let mut manifests = file.ancestors().skip(1).map(|folder| folder.join("Cargo.toml"));
    let Some(manifest) = &manifests.find(|manifest| manifest.is_file()) else { return Ok(()) };
    let workspace = metadata(manifest, manifest, UNRESOLVED)?;
    let Some(package) = &package_at(&workspace, manifest) else { return Ok(()) };
    if has_build_script(package) {
        return Err(Error::in_file(manifest, "a judge runs no build script; do without it"));
    }
    let own = package["targets"].items().iter().find(|it| Path::new(it["src_path"].text()) == file);
    if program.options.edition.is_none() {
        program.edition = own.unwrap_or(package)["edition"].text().into();
    }
    let lock = Path::new(workspace["workspace_root"].text()).join("Cargo.lock");
    let local = vec![workspace];
    let mut graph = Graph { program, manifest, package, lock, local, resolved: None, tree: None };
    let id = graph.add(package, false)?;
    program.crates[SOLUTION] = Crate { root, left_out: None, ..program.crates[id].clone() };
    if let Some(library) = library(package).filter(|&library| Some(library) != own) {
        program.crates[SOLUTION].dependencies.insert(crate_name(&Json::Null, library), id);
    }
    Ok(())
}

struct Graph<'a, 'b> {
    program: &'a mut Program<'b>,
    /// The solution's.
    manifest: &'a Path,
    package: &'a Json,
    lock: PathBuf,
    /// Each workspace read so far, from its manifests alone.
    local: Vec<Json>,
    /// Cargo's full answer, once it has been needed.
    resolved: Option<Json>,
    /// A line `FEATURES|NAME VERSION …` for each package in the build, once that has been needed.
    tree: Option<String>,
}

impl Graph<'_, '_> {
    /// Adds the library of `package` and all that it depends on, unless it is there already.
    fn add(&mut self, package: &Json, is_from_registry: bool) -> Result<CrateId> {
        let Program { crates, options, edition, .. } = &*self.program;
        if let Some(known) = crates.iter().position(|it| it.package["id"] == package["id"]) {
            return Ok(known);
        }
        let (id, mut krate) = (crates.len(), Crate::of(package, edition));
        if is_from_registry && options.leave_out_registry {
            krate.left_out = Some(Reason::FromRegistry);
        }
        if krate.left_out.is_none() || package == self.package {
            krate.features = self.features(package)?;
        }
        // What a proc macro uses runs in the compiler, and is no part of the program.
        let dependencies =
            if krate.is_proc_macro() { &[] } else { package["dependencies"].items() };
        self.program.crates.push(krate);
        for dependency in dependencies.iter().filter(|it| it["kind"] == Json::Null) {
            let Some(found) = self.find(package, dependency)? else { continue };
            let Some(library) = library(&found) else { continue };
            let source = dependency["source"].text().split('+').next();
            let added = self.add(&found, matches!(source, Some("registry" | "sparse")))?;
            let name = crate_name(dependency, library);
            let other = self.program.crates[id].dependencies.insert(name.clone(), added);
            if other.is_some_and(|other| other != added) {
                let cause = format!("cannot bundle two crates that are both called `{name}`");
                return Err(Error::in_file(package["manifest_path"].text().as_ref(), cause));
            }
        }
        Ok(id)
    }

    /// Nothing, for an optional dependency that is off.
    fn find(&mut self, user: &Json, dependency: &Json) -> Result<Option<Json>> {
        let manifest = dependency["path"].as_str().map(|it| Path::new(it).join("Cargo.toml"));
        if let Some(found) = manifest.and_then(|manifest| self.find_local(&manifest)) {
            return Ok(Some(found));
        }
        self.program.inputs.watch(self.lock.clone());
        let all = match &self.resolved {
            Some(all) => all,
            None => self.resolved.insert(metadata(self.manifest, self.manifest, &[])?),
        };
        let Some(found) = resolved_package(all, user, dependency).cloned() else { return Ok(None) };
        // A patch can change, unlike a registry's copy or a commit, so it is read under watch.
        let patch = (found["source"] == Json::Null).then(|| found["manifest_path"].text());
        Ok(patch.and_then(|manifest| self.find_local(manifest.as_ref())).or(Some(found)))
    }

    /// This loads a library's whole workspace, which may be broken in ways that a build ignores.
    fn find_local(&mut self, manifest: &Path) -> Option<Json> {
        self.program.inputs.watch_package(manifest);
        if self.local.iter().all(|workspace| package_at(workspace, manifest).is_none()) {
            self.local.extend(metadata(self.manifest, manifest, UNRESOLVED));
        }
        self.local.iter().find_map(|workspace| package_at(workspace, manifest))
    }

    /// Only `cargo tree` knows these: `cargo metadata` merges every member's, target's and test's.
    fn features(&mut self, package: &Json) -> Result<Vec<String>> {
        let Json::Object(declared) = &package["features"] else { return Ok(Vec::new()) };
        if self.tree.is_none() && !declared.is_empty() {
            self.program.inputs.watch(self.lock.clone());
            let mut command = cargo::command("tree", &self.manifest.with_file_name(""));
            command.args(["--prefix=none", "--format={f}|{p} ", "--edges=normal,no-proc-macro"]);
            let printed = cargo::output(command.args(["--package", self.package["id"].text()]));
            self.tree = Some(printed.map_err(|complaint| cannot_load(self.manifest, complaint))?);
        }
        let label = format!("|{} v{} ", package["name"].text(), package["version"].text());
        let lines = self.tree.iter().flat_map(|tree| tree.lines());
        let lists = lines.filter_map(|line| Some(line.split_once(&label)?.0));
        let on = Vec::from_iter(lists.flat_map(|list| list.split(',')));
        // A package that only another target builds has no line, and may have any.
        Ok(declared.keys().filter(|it| on.is_empty() || on.contains(&&it[..])).cloned().collect())
    }
}

/// Runs beside the `solution`'s manifest, so that its toolchain is used and not a library's.
fn metadata(solution: &Path, manifest: &Path, flags: &[&str]) -> Result<Json> {
    let mut command = cargo::command("metadata", &solution.with_file_name(""));
    let answer = cargo::metadata(command.args(flags).arg("--manifest-path").arg(manifest));
    answer.map_err(|complaint| cannot_load(manifest, complaint))
}

fn cannot_load(manifest: &Path, complaint: String) -> Error {
    Error::in_file(manifest, format!("Cargo cannot load this package\n{complaint}"))
}

fn package_at(workspace: &Json, manifest: &Path) -> Option<Json> {
    let is_it = |package: &&Json| Path::new(package["manifest_path"].text()) == manifest;
    workspace["packages"].items().iter().find(is_it).cloned()
}

/// The package that Cargo's full answer, `all`, chose for a `dependency` of `user`.
fn resolved_package<'a>(all: &'a Json, user: &Json, dependency: &Json) -> Option<&'a Json> {
    let node = all["resolve"]["nodes"].items().iter().find(|node| node["id"] == user["id"])?;
    // Two versions of one package differ only in the names that they are given.
    let mut edges = Vec::from_iter(node["deps"].items());
    edges.sort_by_key(|edge| edge["name"].text() != crate_name(dependency, dependency));
    let package = |edge: &Json| all["packages"].items().iter().find(|it| it["id"] == edge["pkg"]);
    edges.into_iter().filter_map(package).find(|found| found["name"] == dependency["name"])
}

/// What code calls a `library`, unless the `dependency` on it gives another name.
fn crate_name(dependency: &Json, library: &Json) -> String {
    dependency["rename"].as_str().unwrap_or(library["name"].text()).replace('-', "_")
}
