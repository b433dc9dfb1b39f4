//! Where the problems stand under `problems/`, and which of them a word on the command line means.

use super::{manifest, Problem, Workspace};
use crate::files::{self, shown};
use crate::{text, Error, Result};
use bundler::support::paths::canonical;
use bundler::support::text::suggestion;
use bundler::support::workspace::{nearest_to, problems_in};
use std::path::{Path, PathBuf};

/// The problems' folders, as they were when it was read.
pub struct Layout<'a> {
    pub workspace: &'a Workspace,
    pub top: PathBuf,
    samples: PathBuf,
    pub folders: Vec<PathBuf>,
}

/// The one problem or more that a name, a path or a group means, in a workspace or else in the one
/// inside it.
pub fn meaning<'a>(workspace: &'a Workspace, word: &str) -> Result<Vec<Problem<'a>>> {
    let mut known = Vec::new();
    for workspace in [Some(workspace), workspace.verify.as_deref()].into_iter().flatten() {
        let layout = workspace.layout();
        let problems = if word.is_empty() { Vec::new() } else { layout.meaning(word)? };
        if !problems.is_empty() {
            return Ok(problems);
        }
        for folder in &layout.folders {
            known.extend(layout.groups_of(folder).chain([&**folder]).map(files::name));
        }
    }
    let hint = match known[..] {
        [] => ", nor any other; start one with `just new NAME`".into(),
        _ => suggestion(word, known),
    };
    Err(format!("there is no problem `{word}`{hint}").into())
}

impl Workspace {
    /// Where the problems stand now.
    pub fn layout(&self) -> Layout<'_> {
        let (top, samples) = (self.root.join("problems"), self.root.join("samples"));
        let mut folders = problems_in(&top);
        folders.sort_by(|a, b| text::natural_order(&a.to_string_lossy(), &b.to_string_lossy()));
        Layout { workspace: self, top, samples, folders }
    }
}

impl<'a> Layout<'a> {
    /// What a problem's samples and its submission are called: as its folder is, or as its package
    /// is if that adds a prefix, which tells `abc401-a` from another contest's `a`.
    pub fn name_of(&self, folder: &Path) -> String {
        let short = files::name(folder);
        let package = manifest::package_name(folder);
        let Some(long) = package.filter(|it| it.ends_with(&format!("-{short}"))) else {
            return short;
        };
        // A package that was renamed by hand keeps the samples that it has.
        let has_samples = |name| self.samples.join(name).is_dir();
        let mut rivals = self.namesakes(folder).filter_map(manifest::package_name);
        let owns_short = has_samples(&short) && !rivals.any(|it| it.eq_ignore_ascii_case(&short));
        if owns_short && !has_samples(&long) {
            short
        } else {
            long
        }
    }

    /// What to type for a problem, from anywhere: its name, or its path if it has a namesake.
    pub fn word_for(&self, folder: &Path) -> String {
        if self.namesakes(folder).next().is_none() {
            return self.name_of(folder);
        }
        let start =
            if folder.parent() == Some(&self.top) { &self.workspace.root } else { &self.top };
        files::below(start, folder)
    }

    /// The other problems whose folders are called as this one is.
    fn namesakes<'b>(&'b self, folder: &'b Path) -> impl Iterator<Item = &'b Path> {
        let name = folder.file_name().unwrap_or_default();
        let is_alike =
            move |it: &Path| it.file_name().is_some_and(|it| it.eq_ignore_ascii_case(name));
        self.folders.iter().map(PathBuf::as_path).filter(move |&it| it != folder && is_alike(it))
    }

    /// The problems that have `word` for their name or their folder's.
    pub fn called(&self, word: &str) -> Vec<&Path> {
        let is_it = |folder: &&Path| {
            let short = files::name(folder);
            word == short || word.ends_with(&short) && word == self.name_of(folder)
        };
        self.folders.iter().map(PathBuf::as_path).filter(is_it).collect()
    }

    /// The folder of the problem with this name. Two may not share a name, and so their samples.
    pub fn named(&self, name: &str) -> Result<Option<&Path>> {
        let mut found = self.called(name).into_iter().filter(|it| self.name_of(it) == name);
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => Err(format!(
                "{} and {} would share samples/{name}; \
                 in one's Cargo.toml, give `name` a prefix, as in `old-{name}`",
                shown(first),
                shown(second)
            )
            .into()),
            (only, _) => Ok(only),
        }
    }

    /// The problem whose folder, or whose samples' folder, holds `path`.
    pub fn around(&self, path: &Path) -> Result<Option<&Path>> {
        let Ok(path) = canonical(path) else { return Ok(None) };
        // A problem's folder may be a link.
        let holds = |folder: &&PathBuf| canonical(folder).is_ok_and(|real| path.starts_with(real));
        if let Some(folder) = self.folders.iter().find(holds) {
            return Ok(Some(folder));
        }
        let name = path.strip_prefix(&self.samples).ok().and_then(|below| below.iter().next());
        name.map_or(Ok(None), |name| self.named(&name.to_string_lossy()))
    }

    /// The innermost group that holds the current folder, or else `problems/`.
    pub fn group_here(&self) -> PathBuf {
        let here = canonical(Path::new(".")).unwrap_or_default();
        let problem = self.folders.iter().find(|folder| here.starts_with(folder));
        let group = problem.and_then(|folder| folder.parent()).unwrap_or(&here);
        if group.starts_with(&self.top) { group } else { &self.top }.into()
    }

    fn meaning(&self, word: &str) -> Result<Vec<Problem<'a>>> {
        if let Some(folder) = self.nearest(word)? {
            return Ok(vec![Problem::load(self, folder, folder)?]);
        }
        let starts = [Path::new(""), &self.top, &self.workspace.root];
        for start in &starts[..if word.starts_with('.') { 1 } else { starts.len() }] {
            let named = start.join(word);
            if let Some(folder) = self.around(&named)? {
                return Ok(vec![Problem::load(self, folder, &named)?]);
            }
            let real = canonical(&named).unwrap_or_default();
            let group = self.group(|group| group == real)?;
            if !group.is_empty() {
                return Ok(group);
            }
        }
        self.group(|group| group.ends_with(word))
    }

    /// The only problem called `word`, or the only one in a group around the current folder.
    fn nearest(&self, word: &str) -> Result<Option<&Path>> {
        let called = self.called(word);
        let nearest = nearest_to(&self.group_here(), &called);
        if nearest.is_some() || called.is_empty() {
            return Ok(nearest);
        }
        let words = Vec::from_iter(called.iter().map(|folder| self.word_for(folder))).join(", ");
        Err(format!("several problems are called `{word}`; name one, or go to its group: {words}")
            .into())
    }

    /// The problems in the groups that `is_meant` picks.
    pub fn group(&self, is_meant: impl Fn(&Path) -> bool) -> Result<Vec<Problem<'a>>> {
        let inside = self.folders.iter().filter(|folder| self.groups_of(folder).any(&is_meant));
        inside.map(|folder| Problem::in_group(self, folder)).collect()
    }

    fn groups_of<'b>(&'b self, folder: &'b Path) -> impl Iterator<Item = &'b Path> {
        folder.ancestors().skip(1).take_while(|group| group.starts_with(&self.top))
    }

    /// Cargo refuses a whole workspace for one folder's fault. This names the folder and the cure.
    pub fn explain(&self, complaint: &str) -> Error {
        let complaint = complaint.trim_start_matches("error: ");
        let member = complaint.split_once("workspace member `").and_then(|(_, rest)| {
            let path = Path::new(rest.lines().next()?.strip_suffix('`')?);
            let folder = path.ancestors().nth(if path.ends_with("src/..") { 2 } else { 0 })?;
            folder.starts_with(&self.top).then_some(folder)
        });
        let move_out = "or move the folder out of problems/";
        Error::Other(match member {
            Some(folder) if !folder.exists() => format!(
                "{} is gone, but `members` in {} still names it, as `cargo new` leaves it; \
                 delete that entry, which no problem needs",
                shown(folder),
                shown(&self.workspace.root.join("Cargo.toml"))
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
