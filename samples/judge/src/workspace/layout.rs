//! Where the problems stand under `problems/`, and which of them a word on the command line means.

use super::Workspace;
use crate::files::{self, shown};
use crate::{text, Error, Result};
use bundler::support::paths::canonical;
use bundler::support::text::suggestion;
use bundler::support::workspace::problems_in;
use std::path::{Path, PathBuf};

/// The problems' folders, as they were when it was read.
pub struct Layout {
    top: PathBuf,
    samples: PathBuf,
    folders: Vec<PathBuf>,
}

/// What a word means.
pub enum Meaning {
    /// A problem's folder, and the path inside it that was named.
    Problem {
        folder: PathBuf,
        named: PathBuf,
    },
    Group(Vec<PathBuf>),
}

impl Layout {
    pub fn read(workspace: &Workspace) -> Self {
        let (top, samples) = (workspace.root.join("problems"), workspace.root.join("samples"));
        let mut folders = problems_in(&top);
        folders.sort_by(|a, b| text::natural_order(&a.to_string_lossy(), &b.to_string_lossy()));
        Self { top, samples, folders }
    }

    pub fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    pub fn names(&self) -> impl Iterator<Item = String> + '_ {
        self.folders.iter().map(|folder| files::name(folder))
    }

    /// The folder of the problem with this name. Two may not share a name, and so their samples.
    pub fn named(&self, name: &str) -> Result<Option<&Path>> {
        let mut found = self.folders.iter().filter(|folder| files::name(folder) == name);
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => Err(format!(
                "{} and {} would share samples/{name}; rename one, also in its Cargo.toml",
                shown(first),
                shown(second)
            )
            .into()),
            (only, _) => Ok(only.map(PathBuf::as_path)),
        }
    }

    /// The problem whose folder, or whose samples' folder, holds `path`.
    pub fn around(&self, path: &Path) -> Result<Option<&Path>> {
        let Ok(path) = canonical(path) else { return Ok(None) };
        // A problem's folder may be a link.
        let holds = |folder: &&PathBuf| canonical(folder).is_ok_and(|real| path.starts_with(real));
        let name = self.folders.iter().find(holds).and_then(|folder| folder.file_name());
        let name = name.or_else(|| path.strip_prefix(&self.samples).ok()?.iter().next());
        name.map_or(Ok(None), |name| self.named(&name.to_string_lossy()))
    }

    /// Reads a problem's name, a path from here or from `problems/`, or a group's name.
    pub fn meaning(&self, word: &str) -> Result<Meaning> {
        if let Some(folder) = self.named(word)? {
            return Ok(Meaning::Problem { folder: folder.into(), named: folder.into() });
        }
        if word.is_empty() {
            return Err(self.unknown(word));
        }
        let from_top = Some(self.top.join(word)).filter(|_| !word.starts_with('.'));
        for named in [PathBuf::from(word)].into_iter().chain(from_top) {
            if let Some(folder) = self.around(&named)? {
                return Ok(Meaning::Problem { folder: folder.into(), named });
            }
            if let Some(group) = canonical(&named).ok().and_then(|path| self.group(|it| it == path))
            {
                return Ok(group);
            }
        }
        self.group(|group| group.ends_with(word)).ok_or_else(|| self.unknown(word))
    }

    /// The problems in the groups that `is_meant` picks.
    fn group(&self, is_meant: impl Fn(&Path) -> bool) -> Option<Meaning> {
        let is_inside = |folder: &&PathBuf| self.groups_of(folder).any(&is_meant);
        let folders: Vec<_> = self.folders.iter().filter(is_inside).cloned().collect();
        (!folders.is_empty()).then_some(Meaning::Group(folders))
    }

    fn groups_of<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = &'a Path> {
        folder.ancestors().skip(1).take_while(|group| group.starts_with(&self.top))
    }

    fn unknown(&self, word: &str) -> Error {
        if self.folders.is_empty() {
            return format!("there is no problem `{word}`, nor any other; {START_ONE}").into();
        }
        let groups = self.folders.iter().flat_map(|folder| self.groups_of(folder)).map(files::name);
        format!("there is no problem `{word}`{}", suggestion(word, self.names().chain(groups)))
            .into()
    }

    /// Cargo refuses a whole workspace for one folder's fault. This names the folder and the cure.
    pub fn explain(&self, complaint: &str) -> Error {
        let complaint = complaint.trim_start_matches("error: ");
        let member = complaint.split_once("workspace member `").and_then(|(_, rest)| {
            let path = Path::new(rest.lines().next()?.strip_suffix('`')?);
            let folder = path.ancestors().nth(if path.ends_with("src/..") { 2 } else { 0 })?;
            folder.starts_with(&self.top).then_some(folder)
        });
        let root = self.top.parent().unwrap_or(&self.top);
        let move_out = "or move the folder out of problems/";
        Error::Other(match member {
            _ if root.to_string_lossy().contains(['[', ']']) => format!(
                "Cargo reads the brackets in {} as a pattern, and so finds no problem; \
                 rename the folder that has them",
                root.display()
            ),
            _ if self.folders.is_empty() => {
                format!("problems/ is empty, which Cargo refuses; {START_ONE}")
            }
            Some(folder) if !folder.exists() => format!(
                "{} is gone, but `members` in {} still names it, as `cargo new` leaves it; \
                 delete that entry, which no problem needs",
                shown(folder),
                shown(&root.join("Cargo.toml"))
            ),
            Some(folder) if folder.is_dir() && !folder.join("Cargo.toml").exists() => format!(
                "{} has a src/ but no Cargo.toml, which stops Cargo; give it one, {move_out}",
                shown(folder)
            ),
            Some(folder) => format!("{complaint}\n\nMend {}, {move_out}.", shown(folder)),
            None if complaint.starts_with("two packages named") => {
                format!(
                    "{complaint}\nGive the copy a `name` of its own in its Cargo.toml, {move_out}."
                )
            }
            None => complaint.into(),
        })
    }
}

const START_ONE: &str = "start one with `just new NAME`";
