//! Which names a new problem and its groups may have.

use super::layout::Layout;
use super::{is_plain_file_name, libraries, manifest, Workspace};
use crate::files::{self, shown};
use crate::{text, Result};
use std::path::{is_separator, Path, PathBuf};

const MAX_LENGTH: usize = 64;

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";
const CARGO: &str = "alloc build core deps examples incremental proc-macro src std test";
const WINDOWS: &str = "aux con nul prn com1 com2 com3 com4 com5 com6 com7 com8 com9 \
    lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9";
const TOOLS: &str = "bundler cp-bundle cp-judge judge judge-snapshots snippets";

/// The names that are taken. A snippet's is not, since new snippets must take none from problems.
pub struct Registry<'a> {
    /// With the folders that were claimed.
    pub layout: Layout<'a>,
    /// The problems' names, their packages' and their folders', between blanks.
    problems: String,
    /// The names of libraries and of fetched packages, between blanks.
    dependencies: String,
}

impl<'a> Registry<'a> {
    pub fn read(workspace: &'a Workspace) -> Self {
        let layout = workspace.layout();
        let names = |folder: &PathBuf| [Some(files::name(folder)), manifest::package_name(folder)];
        let problems = Vec::from_iter(layout.folders.iter().flat_map(names).flatten()).join(" ");
        let fetched = manifest::fetched(&workspace.root).into_iter().map(|(name, _)| name);
        let own = libraries::at_the_top(&workspace.root).into_iter().map(|library| library.name);
        let dependencies = Vec::from_iter(fetched.chain(own)).join(" ");
        Self { layout, problems, dependencies }
    }

    /// Takes `GROUP/NAME`, or `NAME` in the current group, and returns a folder and a unique name.
    pub fn claim(&mut self, word: &str) -> Result<(PathBuf, String)> {
        let (group, short) = match word.rfind(is_separator) {
            Some(last) => (self.group(&word[..=last])?, &word[last + 1..]),
            None => (self.layout.group_here(), word),
        };
        let folder = group.join(short);
        if self.layout.folders.contains(&folder) && folder.exists() {
            return Err(format!("{} already exists", shown(&folder)).into());
        }
        if let Some(why) = self.objection(short, &folder) {
            return Err(format!("a problem cannot be called {short:?}: {why}").into());
        }
        // Cargo's packages and samples/ have no groups, so a second `a` has its group for a prefix.
        let prefixes = (1..).map(|number| text::numbered(&self.prefix_for(&group), number));
        let mut names = [short.into()].into_iter().chain(prefixes.map(|it| it + "-" + short));
        let name = names.find(|name| self.is_free(name)).expect("the numbers never end");
        self.problems += &format!(" {name}");
        self.layout.folders.push(folder.clone());
        Ok((folder, name))
    }

    /// A group's path, in the letters that a package's name may have and start with.
    fn prefix_for(&self, group: &Path) -> String {
        let path = group.strip_prefix(&self.layout.top).unwrap_or(group).to_string_lossy();
        let mut words = Vec::from_iter(path.split(|c: char| !c.is_ascii_alphanumeric()));
        words.retain(|word| !word.is_empty());
        if !words.first().is_some_and(|word| word.starts_with(char::is_alphabetic)) {
            words.insert(0, "p");
        }
        format!("{:.MAX_LENGTH$}", words.join("-"))
    }

    fn is_free(&self, name: &str) -> bool {
        ![&*self.problems, &self.dependencies, TOOLS].iter().any(|names| is_among(names, name))
    }

    /// The folder of a group, which need not exist yet, from its path below `problems/`.
    pub fn group(&self, path: &str) -> Result<PathBuf> {
        let mut parts = path.split_terminator(is_separator).peekable();
        parts.next_if_eq(&"problems");
        parts.try_fold(self.layout.top.clone(), |parent, part| {
            let folder = parent.join(part);
            let why = if !is_plain_file_name(part) || part.ends_with(['.', ' ']) {
                "that is no plain name for a folder"
            } else if is_among(WINDOWS, part) {
                "Windows reserves that name"
            } else if is_among("src", part) {
                "Cargo would take the folder above it for a problem"
            } else if self.layout.folders.contains(&folder) {
                "that is a problem's folder"
            } else {
                return Ok(folder);
            };
            Err(format!("a group cannot be called {part:?}: {why}").into())
        })
    }

    /// A folder in `group` for a new problem that has a number, if it needs one, and no prefix.
    pub fn numbered(&self, group: &Path, stem: &str) -> Result<PathBuf> {
        let allows =
            |it: &String| self.is_free(it) && self.objection(it, &group.join(it)).is_none();
        let name = (1..1000).map(|number| text::numbered(stem, number)).find(allows);
        Ok(group.join(name.ok_or(format!("no name like `{stem}` is free"))?))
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
        let problems = || self.layout.folders.iter();
        let mut siblings = problems().filter(|problem| problem.parent() == folder.parent());
        if siblings.any(|problem| fold(&files::name(problem)) == fold(name)) {
            return Some("a problem has that name".into());
        }
        let is_group = problems().any(|problem| problem.starts_with(folder))
            || folder.read_dir().is_ok_and(|mut entries| entries.next().is_some());
        is_group.then(|| format!("{} is there already", shown(folder)))
    }
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|taken| fold(taken) == fold(name))
}

/// Some file systems ignore case, and rustc reads `-` as `_`.
fn fold(name: &str) -> String {
    name.to_ascii_lowercase().replace('_', "-")
}
