//! All that is on disk: problems, their settings and cases, templates and the cache;
//! and what Cargo and rustc say about the workspace.

pub mod cache;
mod cases;
pub mod layout;
mod libraries;
mod manifest;
mod names;
mod pairing;
mod problem;
mod role;
mod saving;
pub mod scaffold;
mod second_source;
mod settings;
mod site;
pub mod templates;

pub use cases::{Case, Survey, MAX_FILE_MB};
pub use libraries::Library;
pub use names::Registry;
pub use problem::Problem;
pub use role::Role;
pub use saving::{set_aside, Series, Texts};
pub use settings::{
    is_plain_file_name, Comparison, Settings, Tolerance, MEMORY_LIMITS_MB, TIME_LIMITS_MS,
};
pub use site::{Site, UNKNOWN_STACK_MB};

use crate::{files, At, Result};
use bundler::support::scratch::Scratch;
use bundler::support::{cargo, json::Json, paths::canonical, workspace::root_above};
use cache::Input;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::OnceLock;

/// Where a clone has the workspace of the snippets' regression tests.
const VERIFY: &str = "snippets/verify";

#[derive(Default)]
pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    pub rustc: PathBuf,
    /// This program's own binary.
    pub judge: PathBuf,
    /// The workspace of the snippets' regression tests, whose problems may be named from this one.
    pub verify: Option<Box<Workspace>>,
    /// They come before any other, and change nothing that a program does.
    rustc_flags: &'static [&'static str],
    scratch: OnceLock<Result<Scratch>>,
    manifests: OnceLock<Vec<Input>>,
    metadata: OnceLock<Result<Json>>,
    compiler_version: OnceLock<Result<String>>,
}

impl Workspace {
    /// The workspace that the justfile names, or else the one around the current folder.
    pub fn find() -> Result<Self> {
        let here = env::current_dir().at(Path::new("."))?;
        let setting = |name| env::var_os(name).filter(|value| !value.is_empty());
        let root = setting("CP_JUDGE_ROOT")
            .map(PathBuf::from)
            .or_else(|| root_above(&here).map(Path::to_owned))
            .ok_or("no folder from here up is a workspace; `cp-judge init` makes one")?;
        let root = canonical(&root).at(&root)?;
        let target = setting("CARGO_TARGET_DIR").map_or(root.join("target"), |dir| here.join(dir));
        let rustc = setting("RUSTC").map_or("rustc".into(), PathBuf::from);
        let rustc = if rustc.components().count() > 1 { here.join(rustc) } else { rustc };
        let judge = env::current_exe().at(Path::new("cp-judge"))?;
        let outer = Self { root, target, rustc, judge, ..Self::default() };
        Ok(match outer.verify_in(&outer.target, &[]) {
            Some(verify) if here.starts_with(&verify.root) => verify,
            verify => Self { verify: verify.map(Box::new), ..outer },
        })
    }

    /// The workspace of the snippets' regression tests, built in `target`.
    pub fn verify_in(&self, target: &Path, rustc_flags: &'static [&str]) -> Option<Self> {
        let root = canonical(&self.root.join(VERIFY)).ok()?;
        let (rustc, judge) = (self.rustc.clone(), self.judge.clone());
        Some(Self { root, target: target.into(), rustc, judge, rustc_flags, ..Self::default() })
    }

    /// Where caches and scratch files go.
    pub fn cache(&self) -> PathBuf {
        self.target.join("judge")
    }

    /// A new folder that no other process touches, and that goes with this value. Its path ends as
    /// that of `shelf` does, to show what it is for.
    pub fn private_folder(&self, shelf: &Path) -> Result<PathBuf> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let scratch = self.scratch.get_or_init(|| files::scratch(&self.cache()));
        let mut folder = scratch.as_ref().map_err(Clone::clone)?.path().to_owned();
        folder.push(COUNT.fetch_add(1, Relaxed).to_string());
        folder.extend(shelf.strip_prefix(self.cache()));
        std::fs::create_dir_all(&folder).at(&folder).map(|()| folder)
    }

    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = cargo::command(subcommand, &self.root);
        cargo.env("CARGO_TARGET_DIR", &self.target);
        cargo
    }

    /// The problems' manifests, as they were before Cargo was asked for its `packages`.
    fn manifests(&self) -> &[Input] {
        let read = |folder: &PathBuf| Input::read(folder.join("Cargo.toml"));
        self.manifests.get_or_init(|| self.layout().folders.iter().map(read).collect())
    }

    /// Cargo's description of each member. This is slow in a large workspace.
    pub fn packages(&self) -> Result<&[Json]> {
        if self.root.to_string_lossy().contains(['[', ']']) {
            let complaint = "Cargo reads these brackets as a pattern, and so finds no problem";
            return Err(format!("{complaint}; rename the folder that has them")).at(&self.root);
        }
        let metadata = self.metadata.get_or_init(|| {
            self.manifests();
            cargo::metadata(self.cargo("metadata").args(["--no-deps", "--offline"]))
                .map_err(|complaint| self.layout().explain(&complaint))
        });
        Ok(metadata.as_ref().map_err(Clone::clone)?["packages"].items())
    }

    /// Cargo's description of the package in `folder`.
    pub fn package(&self, folder: &Path) -> Result<&Json> {
        let manifest = folder.join("Cargo.toml");
        let is_it = |package: &&Json| manifest == Path::new(package["manifest_path"].text());
        let complaint =
            "not a member of the workspace; give its folder a src/main.rs, or move it out";
        self.packages()?.iter().find(is_it).ok_or(complaint).at(&manifest)
    }

    pub fn rustc(&self) -> Command {
        let mut rustc = Command::new(&self.rustc);
        // rustup chooses the toolchain by the current folder.
        rustc.current_dir(&self.root).args(self.rustc_flags);
        rustc
    }

    pub fn compiler_version(&self) -> Result<String> {
        self.compiler_version.get_or_init(|| Ok(cargo::output(self.rustc().arg("-vV"))?)).clone()
    }
}
