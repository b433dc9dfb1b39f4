//! A problem: its folder, its settings and its programs.

use crate::files::At;
use crate::workspace::role::{self, Role};
use crate::workspace::settings::Settings;
use crate::workspace::Workspace;
use crate::workspace::{cache, cases};
use crate::{text, Result};
use bundler::support::json::Json;
use std::path::{Path, PathBuf};

pub struct Problem<'a> {
    pub workspace: &'a Workspace,
    pub name: String,
    pub settings: Settings,
    /// The file that was named to stand in for `src/main.rs`.
    pub second_source: Option<PathBuf>,
}

impl<'a> Problem<'a> {
    /// The problem with this name, or at this path.
    pub fn open(workspace: &'a Workspace, word: &str) -> Result<Self> {
        let name = resolve(workspace, word)?;
        let folder = workspace.problem_folder(&name);
        let manifest = folder.join("Cargo.toml");
        let settings = Settings::parse(&metadata(workspace, &name)?).at(&manifest)?;
        let second_source = role::second_source(&folder, word.as_ref())?;
        let problem = Self { workspace, name, settings, second_source };
        let (checker, interactor) = (problem.has(Role::Checker), problem.has(Role::Interactor));
        problem.settings.check_beside(checker, interactor).at(&manifest)?;
        Ok(problem)
    }

    pub fn folder(&self) -> PathBuf {
        self.workspace.problem_folder(&self.name)
    }

    pub fn samples(&self) -> PathBuf {
        self.workspace.samples_folder(&self.name)
    }

    pub fn cache(&self) -> PathBuf {
        self.workspace.cache().join(&self.name)
    }

    /// A program's file, or where one in Rust would go.
    pub fn source(&self, role: Role) -> PathBuf {
        match (role, &self.second_source) {
            (Role::Solution, Some(source)) => source.clone(),
            _ => role.source_in(&self.folder()),
        }
    }

    pub fn has(&self, role: Role) -> bool {
        self.source(role).exists()
    }

    /// Why a run over every problem leaves this one out.
    pub fn reason_to_skip(&self) -> Option<&'static str> {
        let is_empty = || cases::find(&self.samples()).is_ok_and(|cases| cases.is_empty());
        self.settings.draft.then_some("a draft").or_else(|| is_empty().then_some("no samples"))
    }
}

fn resolve(workspace: &Workspace, name: &str) -> Result<String> {
    let is_plain = !name.is_empty() && !name.starts_with('.') && !name.contains('/');
    if is_plain && workspace.problem_folder(name).is_dir() {
        return Ok(name.into());
    }
    let path = Path::new(name).canonicalize().unwrap_or_default();
    let inside = path.strip_prefix(workspace.root.join("problems")).ok();
    if let Some(folder) = inside.and_then(|inside| inside.iter().next()) {
        return Ok(folder.to_string_lossy().into_owned());
    }
    let hint = text::suggestion(name, workspace.problem_names()?.iter().map(String::as_str));
    Err(format!("there is no problem `{name}`{hint}").into())
}

/// `[package.metadata]`. Only Cargo reads TOML, and its answer is kept until the manifest changes.
fn metadata(workspace: &Workspace, name: &str) -> Result<Json> {
    let folder = workspace.problem_folder(name);
    let manifest = folder.join("Cargo.toml");
    let shelf = workspace.cache().join(name).join("metadata");
    let entry = cache::fetch(workspace, &shelf, &manifest, |entry| {
        cache::write(&entry.join("json"), workspace.package(&folder)?["metadata"].to_string())?;
        Ok(vec![manifest.clone()])
    })?;
    Ok(Json::parse(&cache::read(&entry.join("json"))?)?)
}
