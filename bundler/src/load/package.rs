//! A crate, and what its manifest says of it.

use super::{CrateId, Reason};
use crate::support::json::Json;
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(Clone, Default)]
pub struct Crate {
    pub root: PathBuf,
    /// What `cargo metadata` says of its package, if it has one.
    pub package: Json,
    /// Those that a build of the solution turns on.
    pub features: Vec<String>,
    /// By the names that its code uses.
    pub dependencies: BTreeMap<String, CrateId>,
    /// Why it is not inlined, if it is not.
    pub left_out: Option<Reason>,
}

impl Crate {
    /// The library of `package`, left out if its manifest shows that it is not plain for `edition`.
    pub fn of(package: &Json, edition: &str) -> Self {
        let root = library(package).map_or("", |library| library["src_path"].text());
        let krate = Self { root: root.into(), package: package.clone(), ..Self::default() };
        Self { left_out: krate.fault(edition).map(Reason::NotPlain), ..krate }
    }

    pub fn is_proc_macro(&self) -> bool {
        target(&self.package, &["proc-macro"]).is_some()
    }

    /// Whether its manifest, if it has one, offers it for `edition`.
    pub fn suits(&self, edition: &str) -> bool {
        library(&self.package).is_none_or(|it| it["edition"].text() == edition)
            || self.package["metadata"]["bundler"]["editions"].has(edition)
    }

    fn fault(&self, edition: &str) -> Option<String> {
        let own = library(&self.package)?["edition"].text();
        match (own, edition) {
            _ if self.is_proc_macro() => Some("it is a proc macro".into()),
            _ if has_build_script(&self.package) => Some("it has a build script".into()),
            // Its imports start from the root, which would be the solution's.
            ("2015", _) => Some("it is for edition 2015".into()),
            // Its code decides.
            ("2018", "2021") => None,
            _ if self.suits(edition) => None,
            _ => Some(format!("it is for edition {own}, and the solution for {edition}")),
        }
    }
}

pub fn target<'a>(package: &'a Json, kinds: &[&str]) -> Option<&'a Json> {
    package["targets"].items().iter().find(|it| kinds.iter().any(|kind| it["kind"].has(kind)))
}

pub fn library(package: &Json) -> Option<&Json> {
    target(package, &["lib", "rlib", "dylib", "proc-macro"])
}

pub fn has_build_script(package: &Json) -> bool {
    target(package, &["custom-build"]).is_some()
}
