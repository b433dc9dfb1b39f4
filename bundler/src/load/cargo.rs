//! Asks Cargo where a solution's libraries are, and tells from their manifests which are plain.
//!
//! Resolving is slow and may need the network, so path dependencies are read from their manifests
//! alone where Cargo can do that.

use super::{Crate, CrateId, Inputs, Reason, SOLUTION};
use crate::Options;
use crate::error::{Error, Result};
use crate::support::{cargo, json::Json, paths::canonical};
use std::path::{Path, PathBuf};

/// Fills in the solution's crate, adds every one that it may use, and settles the `edition`.
pub fn add_packages(
    crates: &mut Vec<Crate>,
    edition: &mut Option<String>,
    options: &Options,
    inputs: &mut Inputs,
) -> Result<()> {
    let solution = crates[SOLUTION].root.clone();
    let file = canonical(&solution).map_err(|error| Error::in_file(&solution, error))?;
    inputs.watch_package(&file);
    inputs.watch_configuration(&file);
    let mut manifests = file.ancestors().skip(1).map(|folder| folder.join("Cargo.toml"));
    let Some(manifest) = manifests.find(|manifest| manifest.is_file()) else { return Ok(()) };
    let workspace = metadata(&manifest, &manifest, &["--no-deps", "--offline"])?;
    let Some(package) = package_at(&workspace, &manifest) else { return Ok(()) };
    if target(&package, &["custom-build"]).is_some() {
        return Err(Error::in_file(&manifest, "a judge runs no build script; do without it"));
    }
    let own = package["targets"].items().iter().find(|it| Path::new(it["src_path"].text()) == file);
    let edition = edition.get_or_insert(own.unwrap_or(&package)["edition"].text().into());
    let mut graph = Graph {
        manifest: &manifest,
        lock: Path::new(workspace["workspace_root"].text()).join("Cargo.lock"),
        package: &package,
        edition,
        local: vec![workspace.clone()],
        resolved: None,
        tree: None,
        options,
        inputs,
        crates,
    };
    let id = graph.add(&package, false)?;
    crates[SOLUTION] =
        Crate { root: solution, left_out: None, is_migrated: false, ..crates[id].clone() };
    if let Some(library) = library(&package).filter(|&library| Some(library) != own) {
        crates[SOLUTION].dependencies.insert(crate_name(library["name"].text()), id);
    }
    Ok(())
}

struct Graph<'a> {
    /// The solution's.
    manifest: &'a Path,
    lock: PathBuf,
    package: &'a Json,
    edition: &'a str,
    /// Each workspace read so far, from its manifests alone.
    local: Vec<Json>,
    /// Cargo's full answer, once it has been needed.
    resolved: Option<Json>,
    /// A line `FEATURES|NAME VERSION …` for each package in the build, once that has been needed.
    tree: Option<String>,
    options: &'a Options,
    inputs: &'a mut Inputs,
    crates: &'a mut Vec<Crate>,
}

impl Graph<'_> {
    /// Adds the library of `package` and all that it depends on, unless it is there already.
    fn add(&mut self, package: &Json, is_from_registry: bool) -> Result<CrateId> {
        if let Some(known) = self.crates.iter().position(|it| it.package["id"] == package["id"]) {
            return Ok(known);
        }
        let root = library(package).map_or("", |library| library["src_path"].text());
        let is_provided = is_from_registry && self.options.leave_out_registry;
        let left_out = is_provided.then_some(Reason::FromRegistry).or(self.fault(package));
        let features = if left_out.is_none() || package == self.package {
            self.features(package)?
        } else {
            Vec::new()
        };
        let id = self.crates.len();
        self.crates.push(Crate {
            package: package.clone(),
            is_migrated: self.is_migrated(package),
            features,
            left_out,
            ..Crate::bare(root.as_ref())
        });
        // What a proc macro uses runs in the compiler, and is no part of the program.
        let is_macro = target(package, &["proc-macro"]).is_some();
        let dependencies = package["dependencies"].items().iter().filter(|_| !is_macro);
        for dependency in dependencies.filter(|it| it["kind"] == Json::Null) {
            let Some(found) = self.find(package, dependency)? else { continue };
            let Some(library) = library(&found) else { continue };
            let name = crate_name(dependency["rename"].as_str().unwrap_or(library["name"].text()));
            let source = dependency["source"].text();
            let added =
                self.add(&found, source.starts_with("registry+") || source.starts_with("sparse+"))?;
            self.crates[id].dependencies.insert(name, added);
        }
        Ok(id)
    }

    /// Why the library of `package` is not plain, as far as its manifest shows.
    fn fault(&self, package: &Json) -> Option<Reason> {
        let (own, wanted) = (library(package)?["edition"].text(), self.edition);
        let suits = own == wanted || package["metadata"]["bundler"]["editions"].has(wanted);
        Some(Reason::NotPlain(match own {
            _ if target(package, &["proc-macro"]).is_some() => "it is a proc macro".into(),
            _ if target(package, &["custom-build"]).is_some() => "it has a build script".into(),
            // Its imports start from the root, which would be the solution's.
            "2015" => "it is for edition 2015".into(),
            _ if !suits && !self.is_migrated(package) => {
                format!("it is for edition {own}, and the solution for {wanted}")
            }
            _ => return None,
        }))
    }

    fn is_migrated(&self, package: &Json) -> bool {
        self.edition == "2021"
            && library(package).is_some_and(|it| it["edition"].text() == "2018")
            && !package["metadata"]["bundler"]["editions"].has("2021")
    }

    /// Nothing, for an optional dependency that is off.
    fn find(&mut self, user: &Json, dependency: &Json) -> Result<Option<Json>> {
        let manifest = dependency["path"].as_str().map(|it| Path::new(it).join("Cargo.toml"));
        if let Some(found) = manifest.and_then(|manifest| self.find_local(&manifest)) {
            return Ok(Some(found));
        }
        self.inputs.watch(self.lock.clone());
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
        self.inputs.watch_package(manifest);
        if self.local.iter().all(|workspace| package_at(workspace, manifest).is_none()) {
            self.local.extend(metadata(self.manifest, manifest, &["--no-deps", "--offline"]));
        }
        self.local.iter().find_map(|workspace| package_at(workspace, manifest))
    }

    /// Only `cargo tree` knows these: `cargo metadata` merges every member's, target's and test's.
    fn features(&mut self, package: &Json) -> Result<Vec<String>> {
        let Json::Object(declared) = &package["features"] else { return Ok(Vec::new()) };
        if self.tree.is_none() && !declared.is_empty() {
            self.inputs.watch(self.lock.clone());
            let mut command = cargo::command("tree", &self.manifest.with_file_name(""));
            command.args(["--prefix=none", "--format={f}|{p} ", "--edges=normal,no-proc-macro"]);
            let printed = cargo::output(command.args(["--package", self.package["id"].text()]));
            self.tree = Some(printed.map_err(|complaint| cannot_load(self.manifest, complaint))?);
        }
        let label = format!("|{} v{} ", package["name"].text(), package["version"].text());
        let lines = self.tree.iter().flat_map(|tree| tree.lines());
        let lists = Vec::from_iter(lines.filter_map(|line| Some(line.split_once(&label)?.0)));
        // A package that only another target builds may have any.
        let is_on = |name: &&String| {
            lists.is_empty() || lists.iter().any(|list| list.split(',').any(|it| it == *name))
        };
        Ok(declared.keys().filter(is_on).cloned().collect())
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
    let name = crate_name(dependency["rename"].as_str().unwrap_or(dependency["name"].text()));
    let mut edges = Vec::from_iter(node["deps"].items());
    edges.sort_by_key(|edge| edge["name"].text() != name);
    let package = |edge: &Json| all["packages"].items().iter().find(|it| it["id"] == edge["pkg"]);
    edges.into_iter().filter_map(package).find(|found| found["name"] == dependency["name"])
}

pub fn target<'a>(package: &'a Json, kinds: &[&str]) -> Option<&'a Json> {
    package["targets"].items().iter().find(|it| kinds.iter().any(|kind| it["kind"].has(kind)))
}

pub fn library(package: &Json) -> Option<&Json> {
    target(package, &["lib", "rlib", "dylib", "proc-macro"])
}

fn crate_name(name: &str) -> String {
    name.replace('-', "_")
}
