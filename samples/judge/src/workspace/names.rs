//! Which names a new problem and its groups may have.

use super::settings::is_plain_file_name;
use super::Workspace;
use crate::files::{self, shown};
use crate::Result;
use std::path::{is_separator, Path, PathBuf};

const MAX_LENGTH: usize = 64;

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";
const CARGO: &str = "alloc build core deps examples incremental proc-macro src std test";
const WINDOWS: &str = "aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 \
    lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9";
const TOOLS: &str = "bundler cp-bundle cp-judge judge snippets";

/// The names that are taken. A snippet's is not, since new snippets must take none from problems.
pub struct Registry {
    top: PathBuf,
    problems: Vec<PathBuf>,
    /// The names of packages from registries, between blanks.
    dependencies: String,
}

impl Registry {
    pub fn read(workspace: &Workspace) -> Self {
        let lock = std::fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
        let fetched = lock.split("[[package]]").filter(|package| package.contains("\nsource = "));
        let names: Vec<_> = fetched.filter_map(|package| package.split('"').nth(1)).collect();
        let (top, problems) =
            (workspace.root.join("problems"), workspace.layout().folders().into());
        Self { top, problems, dependencies: names.join(" ") }
    }

    /// Takes `NAME` or `GROUP/NAME` for a new problem, and returns its folder.
    pub fn claim(&mut self, word: &str) -> Result<PathBuf> {
        let (group, name) = word.split_at(word.rfind(is_separator).map_or(0, |last| last + 1));
        let folder = self.free_folder(&self.group(group)?, name)?;
        self.problems.push(folder.clone());
        Ok(folder)
    }

    /// The folder of a group, which need not exist yet, from its path below `problems/`.
    pub fn group(&self, path: &str) -> Result<PathBuf> {
        let mut parts = path.split_terminator(is_separator).peekable();
        parts.next_if_eq(&"problems");
        parts.try_fold(self.top.clone(), |parent, part| {
            let folder = parent.join(part);
            let why = if !is_plain_file_name(part) || part.ends_with(['.', ' ']) {
                "that is no plain name for a folder"
            } else if is_among(WINDOWS, part) {
                "Windows reserves that name"
            } else if is_among("src", part) {
                "Cargo would take the folder above it for a problem"
            } else if self.problems.contains(&folder) {
                "that is a problem's folder"
            } else {
                return Ok(folder);
            };
            Err(format!("a group cannot be called {part:?}: {why}").into())
        })
    }

    /// The folder for a new problem called `name`, if it may be called so.
    pub fn free_folder(&self, group: &Path, name: &str) -> Result<PathBuf> {
        let folder = group.join(name);
        match self.objection(name, &folder) {
            Some(why) => Err(format!("a problem cannot be called {name:?}: {why}").into()),
            None => Ok(folder),
        }
    }

    fn objection(&self, name: &str, folder: &Path) -> Option<String> {
        if !name.starts_with(|c: char| c.is_ascii_alphabetic())
            || !name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
        {
            return Some(
                "start with a letter, and use only ASCII letters, digits, `-` and `_`".into(),
            );
        }
        if name.len() > MAX_LENGTH {
            return Some(format!("it is longer than {MAX_LENGTH} characters"));
        }
        let reserved = [
            (KEYWORDS, "it is a Rust keyword"),
            (CARGO, "Cargo reserves that name"),
            (WINDOWS, "Windows reserves that name"),
            (TOOLS, "a tool has that name"),
            (&self.dependencies, "a dependency has that name"),
        ];
        if let Some((_, why)) = reserved.into_iter().find(|(names, _)| is_among(names, name)) {
            return Some(why.into());
        }
        let is_group = self.problems.iter().any(|problem| problem.starts_with(folder))
            || folder.read_dir().is_ok_and(|mut entries| entries.next().is_some());
        match self.problems.iter().find(|problem| fold(&files::name(problem)) == fold(name)) {
            Some(twin) if twin.parent() == folder.parent() => Some("a problem has that name".into()),
            Some(twin) => Some(format!(
                "{} has that name, and all groups share samples/; try a prefix, as in `round2-{name}`",
                shown(twin)
            )),
            None => is_group.then(|| format!("{} is there already", shown(folder))),
        }
    }
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|taken| fold(taken) == fold(name))
}

/// Some file systems ignore case, and rustc reads `-` as `_`.
fn fold(name: &str) -> String {
    name.to_ascii_lowercase().replace('_', "-")
}
