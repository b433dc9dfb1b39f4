//! Asks Cargo which features a build of the solution turns on.
//!
//! Only `cargo tree` knows: `cargo metadata` merges the features of every member, every target and
//! the tests. It is asked only about packages that have any.

use crate::error::{Error, Result};
use crate::support::{cargo, json::Json};
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The features of each package in a build, by a label like `name v1.2.3 (source)`.
type Tree = BTreeMap<String, BTreeSet<String>>;

pub struct Features<'a> {
    manifest: &'a Path,
    package_id: &'a str,
    /// What `cargo run` builds into the program.
    here: OnceCell<Result<Tree>>,
    /// With what only other targets need, since a judge may be one of those.
    anywhere: OnceCell<Result<Tree>>,
}

impl<'a> Features<'a> {
    pub fn of_building(package: &'a Json) -> Self {
        let manifest = Path::new(package["manifest_path"].text());
        Self {
            manifest,
            package_id: package["id"].text(),
            here: OnceCell::new(),
            anywhere: OnceCell::new(),
        }
    }

    pub fn enabled(&self, package: &Json) -> Result<BTreeSet<String>> {
        if package["features"] == Json::Object(BTreeMap::new()) {
            return Ok(BTreeSet::new());
        }
        match features_in(self.here()?, package) {
            Some(features) => Ok(features),
            None => Ok(features_in(self.anywhere()?, package).unwrap_or_default()),
        }
    }

    /// Whether a package called `name` is part of the build on some target.
    pub fn builds(&self, name: &str) -> Result<bool> {
        Ok(self.anywhere()?.keys().any(|label| label.split(' ').next() == Some(name)))
    }

    fn here(&self) -> Result<&Tree> {
        self.tree(&self.here, &["--edges=normal,no-proc-macro"])
    }

    fn anywhere(&self) -> Result<&Tree> {
        self.tree(&self.anywhere, &["--edges=normal", "--target=all"])
    }

    fn tree<'t>(&self, answer: &'t OnceCell<Result<Tree>>, flags: &[&str]) -> Result<&'t Tree> {
        let ask = || {
            let mut command =
                cargo::command("tree", self.manifest.parent().unwrap_or(self.manifest));
            command.args(["--prefix=none", "--format={f}|{p}", "--color=never"]).args(flags);
            // The root of a workspace would otherwise stand for all its default members.
            command.arg("--package").arg(self.package_id);
            cargo::output(&mut command).map(|printed| parse(&printed)).map_err(|complaint| {
                let cause = format!("Cargo cannot work out the features\n{complaint}");
                Error::in_file(self.manifest, cause)
            })
        };
        answer.get_or_init(ask).as_ref().map_err(Error::clone)
    }
}

fn parse(printed: &str) -> Tree {
    let lines = printed.lines().filter_map(|line| line.trim_end_matches(" (*)").split_once('|'));
    let entry = |(features, label): (&str, &str)| {
        (label.into(), features.split_terminator(',').map(String::from).collect())
    };
    lines.map(entry).collect()
}

/// A name and a version tell packages apart, unless one of them is a local copy of another.
fn features_in(tree: &Tree, package: &Json) -> Option<BTreeSet<String>> {
    let (name, version) = (package["name"].text(), format!("v{}", package["version"].text()));
    let folder = Path::new(package["manifest_path"].text()).parent()?;
    let is_namesake = |label: &&String| label.split(' ').take(2).eq([name, &version]);
    let local = tree.get(&format!("{name} {version} ({})", folder.display()));
    local.or_else(|| tree.get(tree.keys().find(is_namesake)?)).cloned()
}
