//! A problem: its folder, its settings and its programs.

use crate::files::{self, At};
use crate::workspace::layout::Meaning;
use crate::workspace::role::{self, Role};
use crate::workspace::settings::Settings;
use crate::workspace::Workspace;
use crate::workspace::{cache, cases};
use crate::Result;
use bundler::support::json::Json;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub struct Problem<'a> {
    pub workspace: &'a Workspace,
    pub name: String,
    folder: PathBuf,
    pub settings: Settings,
    /// The file that was named to stand in for `src/main.rs`.
    pub second_source: Option<PathBuf>,
    /// Whether it was chosen only as a member of a group.
    pub is_by_group: bool,
}

impl<'a> Problem<'a> {
    /// The problem with this name, or at this path.
    pub fn open(workspace: &'a Workspace, word: &str) -> Result<Self> {
        match workspace.layout().meaning(word)? {
            Meaning::Problem { folder, named } => Self::load(workspace, folder, &named),
            Meaning::Group(folders) => {
                let example = files::name(&folders[0]);
                Err(format!("`{word}` is a group; name one problem, such as `{example}`").into())
            }
        }
    }

    /// The problems that `words` name, and those in the groups that they name, each once.
    pub fn select(workspace: &'a Workspace, words: &[String]) -> Result<Vec<Self>> {
        let (layout, mut problems) = (workspace.layout(), Vec::new());
        for word in words {
            match layout.meaning(word)? {
                Meaning::Problem { folder, named } => {
                    problems.push(Self::load(workspace, folder, &named)?);
                }
                Meaning::Group(folders) => {
                    for folder in folders {
                        layout.named(&files::name(&folder))?;
                        let problem = Self::load(workspace, folder.clone(), &folder)?;
                        problems.push(Self { is_by_group: true, ..problem });
                    }
                }
            }
        }
        let mut seen = HashSet::new();
        problems.retain(|problem| seen.insert(problem.source(Role::Solution)));
        Ok(problems)
    }

    /// The problem whose folder, or whose samples' folder, is or holds the current one.
    pub fn here(workspace: &'a Workspace) -> Result<Option<Self>> {
        let load = |folder: &Path| Self::load(workspace, folder.into(), folder);
        workspace.layout().around(Path::new("."))?.map(load).transpose()
    }

    /// A problem with settings that do not come from its folder, which need not exist yet.
    pub fn unsaved(workspace: &'a Workspace, folder: PathBuf, settings: Settings) -> Self {
        let name = files::name(&folder);
        Self { workspace, name, folder, settings, second_source: None, is_by_group: false }
    }

    fn load(workspace: &'a Workspace, folder: PathBuf, named: &Path) -> Result<Self> {
        let manifest = folder.join("Cargo.toml");
        let settings = Settings::parse(&metadata(workspace, &folder)?).at(&manifest)?;
        let second_source = role::second_source(&folder, named)?;
        let problem = Self { second_source, ..Self::unsaved(workspace, folder, settings) };
        problem.check_settings()?;
        Ok(problem)
    }

    /// Refuses the settings that its helpers would leave without effect.
    pub fn check_settings(&self) -> Result {
        let (checker, interactor) = (self.has(Role::Checker), self.has(Role::Interactor));
        self.settings.check_beside(checker, interactor).at(&self.folder.join("Cargo.toml"))
    }

    pub fn folder(&self) -> PathBuf {
        self.folder.clone()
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

    /// A warning for each helper that the same one in another language hides.
    pub fn hidden_helpers(&self) -> Vec<String> {
        let hidden = |role: Role| {
            let used = files::name(&self.source(role));
            let others = role.sources_in(&self.folder).skip(1);
            others.map(move |it| format!("{} is not used, as there is {used}", files::name(&it)))
        };
        Role::HELPERS.into_iter().flat_map(hidden).collect()
    }

    /// Why a run over every problem leaves this one out.
    pub fn reason_to_skip(&self) -> Option<&'static str> {
        let is_empty = || cases::find(&self.samples()).is_ok_and(|cases| cases.is_empty());
        self.settings.draft.then_some("a draft").or_else(|| is_empty().then_some("no samples"))
    }
}

/// `[package.metadata]`. Only Cargo reads TOML, and its answer is kept until the manifest changes.
fn metadata(workspace: &Workspace, folder: &Path) -> Result<Json> {
    let manifest = folder.join("Cargo.toml");
    let shelf = workspace.cache().join(files::name(folder)).join("metadata");
    let entry = cache::fetch(workspace, &shelf, &manifest, |entry| {
        cache::write(&entry.join("json"), workspace.package(folder)?["metadata"].to_string())?;
        Ok(vec![manifest.clone()])
    })?;
    Ok(Json::parse(&cache::read(&entry.join("json"))?)?)
}
