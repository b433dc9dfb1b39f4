//! Asks Cargo where a solution's libraries are, and works out the features that it would enable.

use crate::error::{Error, Result};
use crate::support::{cargo, json::Json, paths};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Crate {
    pub root: PathBuf,
    pub manifest: Option<PathBuf>,
    pub edition: String,
    pub features: BTreeSet<String>,
    /// By the name that its code uses: a crate's number, or why that one cannot be bundled.
    pub dependencies: BTreeMap<String, Result<usize>>,
}

impl Crate {
    fn bare(root: PathBuf) -> Self {
        let (features, dependencies) = Default::default();
        Self { root, manifest: None, edition: "2021".into(), features, dependencies }
    }
}

/// A solution, and the library in `folder` that it knows as `name`, with no manifests.
pub fn bare(solution: &Path, folder: &Path, name: &str) -> Result<Vec<Crate>> {
    let mut roots = ["lib.rs", "src/lib.rs"].into_iter().map(|name| folder.join(name));
    let root = roots.find(|root| root.is_file());
    let root = root.ok_or_else(|| Error::in_file(folder, "this folder holds no lib.rs"))?;
    let dependencies = BTreeMap::from([(name.into(), Ok(1))]);
    Ok(vec![Crate { dependencies, ..Crate::bare(solution.into()) }, Crate::bare(root)])
}

/// The solution's crate, and then every library that it may use.
pub fn crates(solution: &Path) -> Result<Vec<Crate>> {
    let file = paths::canonical(solution).map_err(|error| Error::in_file(solution, error))?;
    let main = Crate::bare(solution.into());
    let Some(manifest) = manifests_above(&file).next() else { return Ok(vec![main]) };
    let mut graph = Graph {
        manifest,
        packages: Vec::new(),
        resolved: None,
        crates: vec![main],
        in_use: BTreeSet::new(),
    };
    let Some(package) = graph.local_package(&graph.manifest.clone())? else {
        return Ok(graph.crates);
    };
    let own = graph.enable(&package, "default");
    let target = package["targets"]
        .items()
        .iter()
        .find(|target| Path::new(text(&target["src_path"])) == file);
    let mut crates = graph.crates;
    crates[0] = Crate { root: solution.into(), ..crates[own].clone() };
    crates[0].edition = text(&target.unwrap_or(&package)["edition"]).into();
    if let Some(library) = library(&package).filter(|&library| Some(library) != target) {
        crates[0]
            .dependencies
            .insert(crate_name(&library["name"]), bundleable(&package).map(|()| own));
    }
    Ok(crates)
}

/// The manifests that may bear on `path`, from the nearest.
pub fn manifests_above(path: &Path) -> impl Iterator<Item = PathBuf> {
    path.ancestors().skip(1).map(|folder| folder.join("Cargo.toml")).filter(|path| path.is_file())
}

struct Graph {
    manifest: PathBuf,
    packages: Vec<Json>,
    /// Cargo's full answer, which may need the network, so path dependencies never ask for it.
    resolved: Option<Result<Json>>,
    crates: Vec<Crate>,
    /// The dependencies that are turned on, by crate and key.
    in_use: BTreeSet<(usize, String)>,
}

impl Graph {
    /// Turns on `feature` of `package` and all that follows from it. Gives the crate's number.
    fn enable(&mut self, package: &Json, feature: &str) -> usize {
        let manifest = Some(PathBuf::from(text(&package["manifest_path"])));
        let index =
            self.crates.iter().position(|known| known.manifest == manifest).unwrap_or_else(|| {
                let root = library(package).map_or("", |library| text(&library["src_path"]));
                let edition = text(&package["edition"]).into();
                self.crates.push(Crate { manifest, edition, ..Crate::bare(root.into()) });
                let index = self.crates.len() - 1;
                for dependency in
                    dependencies(package).filter(|d| d["optional"] != Json::Bool(true))
                {
                    self.depend(index, package, dependency, "");
                }
                index
            });
        if package["features"][feature] == Json::Null
            || !self.crates[index].features.insert(feature.into())
        {
            return index;
        }
        for implied in package["features"][feature].items().iter().map(text) {
            let (name, inner) = implied.split_once('/').unwrap_or((implied, ""));
            let key = name.trim_start_matches("dep:").trim_end_matches('?');
            let waits = name.ends_with('?') && !self.in_use.contains(&(index, key.into()));
            if implied != key && !waits {
                for dependency in
                    dependencies(package).filter(|&dependency| key_of(dependency) == key)
                {
                    self.depend(index, package, dependency, inner);
                }
            }
            self.enable(package, name);
        }
        index
    }

    fn depend(&mut self, index: usize, package: &Json, dependency: &Json, feature: &str) {
        self.in_use.insert((index, key_of(dependency).into()));
        let mut name = key_of(dependency).replace('-', "_");
        let found = self.find(package, dependency).and_then(|found| {
            if let (Some(library), None) = (library(&found), dependency["rename"].as_str()) {
                name = crate_name(&library["name"]);
            }
            bundleable(&found)?;
            let default =
                (dependency["uses_default_features"] == Json::Bool(true)).then_some("default");
            // `name?/feature` holds only once something else has turned `name` on.
            let weak = format!("{}?/", key_of(dependency));
            let enabled = self.crates[index].features.clone();
            let implied = enabled.iter().flat_map(|on| package["features"][on].items());
            let weak = implied.filter_map(|implied| text(implied).strip_prefix(&weak));
            for wanted in dependency["features"].items().iter().map(text).chain(default).chain(weak)
            {
                self.enable(&found, wanted);
            }
            Ok(self.enable(&found, feature))
        });
        self.crates[index].dependencies.insert(name, found);
    }

    fn find(&mut self, package: &Json, dependency: &Json) -> Result<Json> {
        let found = if let Some(folder) = dependency["path"].as_str() {
            self.local_package(&Path::new(folder).join("Cargo.toml"))?
        } else {
            let all = self.resolved.get_or_insert_with(|| metadata(&self.manifest, &[]));
            let all = all.as_ref().map_err(Error::clone)?;
            let nodes =
                all["resolve"]["nodes"].items().iter().filter(|node| node["id"] == package["id"]);
            let name = key_of(dependency).replace('-', "_");
            let mut edges: Vec<_> = nodes.flat_map(|node| node["deps"].items()).collect();
            // Two versions of one package differ only in the names that they are given.
            edges.sort_by_key(|edge| text(&edge["name"]) != name);
            let target = |edge: &Json| {
                all["packages"].items().iter().find(|found| found["id"] == edge["pkg"])
            };
            edges
                .into_iter()
                .filter_map(target)
                .find(|found| found["name"] == dependency["name"])
                .cloned()
        };
        found.ok_or_else(|| {
            Error::in_file(&self.manifest, format!("Cargo did not find `{}`", key_of(dependency)))
        })
    }

    fn local_package(&mut self, manifest: &Path) -> Result<Option<Json>> {
        let is_it = |package: &&Json| Path::new(text(&package["manifest_path"])) == manifest;
        if !self.packages.iter().any(|package| is_it(&package)) {
            self.packages.extend_from_slice(
                metadata(manifest, &["--no-deps", "--offline"])?["packages"].items(),
            );
        }
        Ok(self.packages.iter().find(is_it).cloned())
    }
}

fn metadata(manifest: &Path, flags: &[&str]) -> Result<Json> {
    let folder = manifest.ancestors().find(|folder| folder.is_dir()).unwrap_or(manifest);
    let mut cargo = cargo::command("metadata", folder);
    cargo::metadata(cargo.args(flags).arg("--manifest-path").arg(manifest)).map_err(|complaint| {
        Error::in_file(manifest, format!("Cargo cannot load this package\n{complaint}"))
    })
}

fn bundleable(package: &Json) -> Result<()> {
    let has = |kind| package["targets"].items().iter().any(|target| target["kind"].has(kind));
    let fault = match library(package) {
        _ if has("proc-macro") => "is a proc macro",
        _ if has("custom-build") => "has a build script",
        None => "has no library",
        Some(_) => return Ok(()),
    };
    Err(Error(format!("`{}` {fault}, so it cannot be bundled", text(&package["name"]))))
}

fn library(package: &Json) -> Option<&Json> {
    let is_library =
        |target: &&Json| ["lib", "rlib", "dylib"].iter().any(|kind| target["kind"].has(kind));
    package["targets"].items().iter().find(is_library)
}

fn dependencies(package: &Json) -> impl Iterator<Item = &Json> {
    package["dependencies"].items().iter().filter(|dependency| dependency["kind"] == Json::Null)
}

fn key_of(dependency: &Json) -> &str {
    dependency["rename"].as_str().unwrap_or(text(&dependency["name"]))
}

fn crate_name(name: &Json) -> String {
    text(name).replace('-', "_")
}

fn text(json: &Json) -> &str {
    json.as_str().unwrap_or_default()
}
