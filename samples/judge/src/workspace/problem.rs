//! A problem: its folder, its settings and its programs.

use super::layout::{self, Layout};
use super::second_source::SecondSource;
use super::{cache, Comparison, Role, Settings, Survey, Workspace};
use crate::{files, At, Result};
use bundler::support::json::Json;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub struct Problem<'a> {
    pub workspace: &'a Workspace,
    /// That of its samples' folder and its submission. No two problems have the same.
    pub name: String,
    /// What the user types for it.
    pub word: String,
    pub folder: PathBuf,
    pub settings: Settings,
    /// The file that was named to stand in for `src/main.rs`.
    pub second_source: Option<SecondSource>,
    /// Whether it was chosen only as a member of a group.
    pub is_by_group: bool,
}

impl<'a> Problem<'a> {
    /// The problem with this name, or at this path.
    pub fn open(workspace: &'a Workspace, word: &str) -> Result<Self> {
        match layout::meaning(workspace, word)?.swap_remove(0) {
            Self { is_by_group: true, word: example, .. } => {
                Err(format!("`{word}` is a group; name one problem, such as `{example}`").into())
            }
            problem => Ok(problem),
        }
    }

    /// The problems that `words` name, and those in the groups that they name, each once. With no
    /// word, all of them.
    pub fn select(workspace: &'a Workspace, words: &[String]) -> Result<Vec<Self>> {
        if words.is_empty() {
            return workspace.layout().group(|_| true);
        }
        let mut problems = Vec::new();
        for word in words {
            problems.extend(layout::meaning(workspace, word)?);
        }
        let mut seen = HashSet::new();
        problems.retain(|problem| seen.insert(problem.source(Role::Solution)));
        Ok(problems)
    }

    pub fn in_group(layout: &Layout<'a>, folder: &Path) -> Result<Self> {
        Ok(Self { is_by_group: true, ..Self::load(layout, folder, folder)? })
    }

    /// A problem with settings that do not come from its folder, which need not exist yet.
    pub fn unsaved(layout: &Layout<'a>, folder: PathBuf, name: String, settings: Settings) -> Self {
        let (workspace, word) = (layout.workspace, layout.word_for(&folder));
        Self { workspace, name, word, folder, settings, second_source: None, is_by_group: false }
    }

    pub fn load(layout: &Layout<'a>, folder: &Path, named: &Path) -> Result<Self> {
        let name = layout.name_of(folder);
        layout.named(&name)?;
        let metadata = metadata(layout.workspace, folder, &name)?;
        let settings = Settings::parse(&metadata).at(&folder.join("Cargo.toml"))?;
        let second_source = SecondSource::at(folder, named)?;
        let problem =
            Self { second_source, ..Self::unsaved(layout, folder.into(), name, settings) };
        problem.check_settings()?;
        Ok(problem)
    }

    /// Refuses the settings that its helpers would leave without effect.
    pub fn check_settings(&self) -> Result {
        let Settings { tolerance, compare, input_file, output_file, .. } = &self.settings;
        let helper_rules = self.has(Role::Checker) || self.has(Role::Interactor);
        let complaint = if helper_rules && tolerance.is_some() {
            "a tolerance has no effect beside a checker or an interactor"
        } else if helper_rules && *compare != Comparison::Lines {
            "`compare` has no effect beside a checker or an interactor"
        } else if self.has(Role::Interactor) && (input_file.is_some() || output_file.is_some()) {
            "`input-file` and `output-file` have no effect beside an interactor"
        } else {
            return Ok(());
        };
        Err(complaint).at(&self.folder.join("Cargo.toml"))
    }

    pub fn samples(&self) -> PathBuf {
        self.workspace.root.join("samples").join(&self.name)
    }

    pub fn survey(&self) -> Result<Survey> {
        Survey::of_samples(&self.samples())
    }

    pub fn cache(&self) -> PathBuf {
        self.workspace.cache().join(&self.name)
    }

    /// A program's file, or where one in Rust would go.
    pub fn source(&self, role: Role) -> PathBuf {
        match (role, &self.second_source) {
            (Role::Solution, Some(second)) => second.path.clone(),
            _ => role.sources_in(&self.folder).next().unwrap_or(self.folder.join(role.file())),
        }
    }

    pub fn has(&self, role: Role) -> bool {
        self.source(role).exists()
    }

    /// A warning for each helper that the same one in another language hides.
    pub fn hidden_helpers(&self) -> Vec<String> {
        let hidden = |role: Role| {
            let used = files::name(&self.source(role));
            let others = role.sources_in(&self.folder).skip(1);
            others.map(move |it| format!("{} is not used, as there is {used}", files::name(&it)))
        };
        Role::HELPERS.into_iter().flat_map(hidden).collect()
    }
}

/// `[package.metadata]`. Only Cargo reads TOML, and its answer is kept until the manifest changes.
fn metadata(workspace: &Workspace, folder: &Path, name: &str) -> Result<Json> {
    let manifest = folder.join("Cargo.toml");
    let shelf = workspace.cache().join(name).join("metadata");
    let entry = cache::fetch(workspace, &shelf, &manifest, |entry| {
        cache::write(&entry.join("json"), workspace.package(folder)?["metadata"].to_string())?;
        let read = workspace.manifests().iter().find(|input| input.path == manifest).cloned();
        // A problem that is newer than that list was absent.
        Ok(vec![read.unwrap_or(cache::Input::new(manifest.clone(), None))])
    })?;
    Ok(Json::parse(&cache::read(&entry.join("json"))?)?)
}
