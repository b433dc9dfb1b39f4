//! Asks Cargo where a solution's libraries are.
//!
//! Resolving is slow and may need the network, so path dependencies are read from their manifests
//! alone where Cargo can do that.

use super::crates::{Crate, Crates};
use super::features::Features;
use crate::error::{Error, Result};
use crate::support::{cargo, json::Json, paths};
use crate::syntax::CrateId;
use std::path::{Path, PathBuf};
use std::rc::Rc;

/// The solution's crate, and every library that it may use.
pub fn crates(solution: &Path) -> Result<Crates> {
    let file = paths::canonical(solution).map_err(|error| Error::in_file(solution, error))?;
    let mut manifests = file.ancestors().skip(1).map(|folder| folder.join("Cargo.toml"));
    let Some(manifest) = manifests.find(|manifest| manifest.is_file()) else {
        return Ok(Crates::alone(solution));
    };
    let mut local = LocalPackages { solution: &manifest, known: Vec::new() };
    let Some(package) = local.get(&manifest)? else { return Ok(Crates::alone(solution)) };
    let mut graph = Graph {
        manifest: &manifest,
        features: Features::of_building(&package),
        local,
        resolved: None,
        crates: Crates::alone(solution),
    };
    let own = graph.add(&package)?;

    let mut crates = graph.crates;
    let is_solution = |target: &&Json| Path::new(target["src_path"].text()) == file;
    let target = package["targets"].items().iter().find(is_solution);
    let edition = target.unwrap_or(&package)["edition"].text().into();
    let mut main = Crate { root: solution.into(), edition, ..crates[own].clone() };
    if let Some(library) = library(&package).filter(|&library| Some(library) != target) {
        let name = crate_name(library["name"].text());
        main.dependencies.insert(name, bundleable(&package).map(|()| own));
    }
    crates[CrateId::SOLUTION] = main;
    Ok(crates)
}

struct Graph<'a> {
    /// The solution's.
    manifest: &'a Path,
    features: Features<'a>,
    local: LocalPackages<'a>,
    /// Cargo's full answer, once it has been needed.
    resolved: Option<Result<Json>>,
    crates: Crates,
}

impl Graph<'_> {
    /// Adds the library of `package` and all that it depends on, unless it is there already.
    fn add(&mut self, package: &Json) -> Result<CrateId> {
        let manifest = Some(PathBuf::from(package["manifest_path"].text()));
        if let Some(known) = self.crates.ids().find(|&id| self.crates[id].manifest == manifest) {
            return Ok(known);
        }
        let id = self.crates.add(Crate {
            name: package["name"].text().into(),
            root: library(package).map_or("", |library| library["src_path"].text()).into(),
            manifest,
            edition: package["edition"].text().into(),
            features: self.features.enabled(package)?,
            dependencies: Default::default(),
        });
        for dependency in package["dependencies"].items() {
            let is_optional = dependency["optional"] == Json::Bool(true);
            if dependency["kind"] == Json::Null
                && (!is_optional || self.features.builds(dependency["name"].text())?)
            {
                self.depend(id, package, dependency);
            }
        }
        Ok(id)
    }

    /// A fault is kept for later, since it matters only if the code names this dependency.
    fn depend(&mut self, user: CrateId, package: &Json, dependency: &Json) {
        let found = self.find(package, dependency);
        let own_name = found.as_deref().ok().and_then(library).map(|library| &library["name"]);
        let name = dependency["rename"].as_str().or(own_name.and_then(Json::as_str));
        let name = crate_name(name.unwrap_or(dependency["name"].text()));
        let added = found.and_then(|found| {
            let id = self.add(&found)?;
            bundleable(&found).map(|()| id)
        });
        self.crates[user].dependencies.insert(name, added);
    }

    fn find(&mut self, package: &Json, dependency: &Json) -> Result<Rc<Json>> {
        // This loads the library's whole workspace, which may be broken in ways that a build ignores.
        if let Some(folder) = dependency["path"].as_str()
            && let Ok(Some(found)) = self.local.get(&Path::new(folder).join("Cargo.toml"))
        {
            return Ok(found);
        }
        let name = dependency["name"].text();
        let missing = Error::in_file(self.manifest, format!("Cargo did not find `{name}`"));
        let all = self.resolved.get_or_insert_with(|| metadata(self.manifest, self.manifest, &[]));
        let all = all.as_ref().map_err(Error::clone)?;
        self.crates.lock = Some(Path::new(all["workspace_root"].text()).join("Cargo.lock"));
        resolved_package(all, package, dependency).map(|found| found.clone().into()).ok_or(missing)
    }
}

/// The members of each workspace read so far, from their manifests alone.
struct LocalPackages<'a> {
    solution: &'a Path,
    known: Vec<Rc<Json>>,
}

impl LocalPackages<'_> {
    /// `None` for a manifest that has only a `[workspace]`.
    fn get(&mut self, manifest: &Path) -> Result<Option<Rc<Json>>> {
        let is_it = |package: &Rc<Json>| Path::new(package["manifest_path"].text()) == manifest;
        if !self.known.iter().any(is_it) {
            let workspace = metadata(self.solution, manifest, &["--no-deps", "--offline"])?;
            self.known.extend(workspace["packages"].items().iter().cloned().map(Rc::new));
        }
        Ok(self.known.iter().find(|package| is_it(package)).cloned())
    }
}

/// Runs beside the `solution`'s manifest, so that its toolchain is used and not a library's.
fn metadata(solution: &Path, manifest: &Path, flags: &[&str]) -> Result<Json> {
    let mut command = cargo::command("metadata", solution.parent().unwrap_or(solution));
    cargo::metadata(command.args(flags).arg("--manifest-path").arg(manifest)).map_err(|complaint| {
        Error::in_file(manifest, format!("Cargo cannot load this package\n{complaint}"))
    })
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

fn bundleable(package: &Json) -> Result<()> {
    let has = |kind| package["targets"].items().iter().any(|target| target["kind"].has(kind));
    let fault = match library(package) {
        _ if has("proc-macro") => "is a proc macro",
        _ if has("custom-build") => "has a build script",
        None => "has no library",
        Some(_) => return Ok(()),
    };
    Err(Error(format!("`{}` {fault}, so it cannot be bundled", package["name"].text())))
}

fn library(package: &Json) -> Option<&Json> {
    let is_library =
        |target: &&Json| ["lib", "rlib", "dylib"].iter().any(|kind| target["kind"].has(kind));
    package["targets"].items().iter().find(is_library)
}

fn crate_name(name: &str) -> String {
    name.replace('-', "_")
}
