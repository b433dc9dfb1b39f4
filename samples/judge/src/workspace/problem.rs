//! A problem: its folder, its settings and its programs.

use crate::files::{self, At};
use crate::workspace::cases;
use crate::workspace::role::Role;
use crate::workspace::settings::Settings;
use crate::workspace::Workspace;
use crate::{text, Result};
use bundler::json::Json;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Problem<'a> {
    pub workspace: &'a Workspace,
    pub name: String,
    pub settings: Settings,
}

impl<'a> Problem<'a> {
    /// The problem with this name, or at this path.
    pub fn open(workspace: &'a Workspace, name: &str) -> Result<Self> {
        let name = resolve(workspace, name)?;
        let manifest = workspace.problem_folder(&name).join("Cargo.toml");
        let settings = Settings::parse(&metadata(workspace, &name)?).at(&manifest)?;
        let problem = Self { workspace, name, settings };
        let judges = problem.has(Role::Checker) || problem.has(Role::Interactor);
        if judges && problem.settings.tolerance.is_some() {
            return Err("a tolerance has no effect beside a checker or an interactor")
                .at(&manifest);
        }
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

    pub fn source(&self, role: Role) -> PathBuf {
        self.folder().join(role.file())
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
    let key = files::digest(fs::read(&manifest).at(&manifest)?);
    let record = workspace.cache().join(name).join("settings");
    let kept = fs::read_to_string(&record).unwrap_or_default();
    if let Some(Ok(metadata)) = kept.strip_prefix(&key).map(Json::parse) {
        return Ok(metadata);
    }
    let metadata = &workspace.package(&folder)?["metadata"];
    if !workspace.edited_since_start(&manifest) {
        files::replace(&record, key + &text::json(metadata))?;
    }
    Ok(metadata.clone())
}
