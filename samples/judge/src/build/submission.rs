//! A program's bundle, cached on the contents of every file that went into it.

use crate::files::{self, At};
use crate::ui::terminal;
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::workspace::Workspace;
use crate::{text, Error, Result};
use bundler::json::Json;
use bundler::{Bundle, Effort, Options};
use std::fs;
use std::path::{Path, PathBuf};

/// What rustc calls a bundle, in its errors and in panics.
pub const FILE_NAME: &str = "submission.rs";

pub struct Submission {
    pub text: String,
    pub edition: String,
    warnings: Vec<String>,
    sources: Vec<String>,
    /// For each line, `SOURCE:LINE` with the source's index, or nothing if the bundler wrote it.
    origins: Vec<String>,
}

impl Submission {
    /// Bundles a program. A solution's bundle is also written to its `path`.
    pub fn of(problem: &Problem, role: Role) -> Result<Self> {
        let submission = Self::cached(problem, role);
        if role == Role::Solution {
            let path = Self::path(problem);
            match &submission {
                Ok(Self { text, .. }) if fs::read_to_string(&path).is_ok_and(|t| t == *text) => {}
                Ok(Self { text, .. }) => files::replace(&path, text)?,
                // An older bundle could be submitted by mistake.
                Err(_) => _ = fs::remove_file(path),
            }
        }
        submission
    }

    pub fn path(problem: &Problem) -> PathBuf {
        problem.workspace.target.join("submissions").join(format!("{}.rs", problem.name))
    }

    pub fn warn(&self, problem: &Problem) {
        for warning in &self.warnings {
            terminal::note(&format!("warning: {}: {warning}", problem.name));
        }
    }

    /// Rewrites each `submission.rs:LINE` in a message as the user's own file and line.
    pub fn trace(&self, message: &str) -> String {
        let marker = format!("{FILE_NAME}:");
        let mut pieces = message.split(&marker);
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |traced, piece| {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
            match self.origin(&piece[..piece.len() - rest.len()]) {
                Some(origin) => traced + &origin + rest,
                None => traced + &marker + piece,
            }
        })
    }

    fn origin(&self, line: &str) -> Option<String> {
        let origin = self.origins.get(line.parse::<usize>().ok()?.checked_sub(1)?)?;
        let (source, line) = origin.split_once(':')?;
        let source = self.sources.get(source.parse::<usize>().ok()?)?;
        Some(format!("{}:{line}", files::shown(source.as_ref())))
    }

    fn cached(problem: &Problem, role: Role) -> Result<Self> {
        let workspace = problem.workspace;
        // The bundler is part of this program, of which debug and release builds take turns.
        let judge = &workspace.judge;
        let judge_built = judge.metadata().and_then(|file| file.modified()).at(judge)?;
        let record = problem.cache().join(format!("{}-{}.json", role.name(), files::digest(judge)));
        let tools = (judge_built, workspace.compiler_version()?, &workspace.root);
        let key = |sources: &[String]| {
            let contents: Vec<_> = sources.iter().map(|source| fs::read(source).ok()).collect();
            files::digest((&tools, contents))
        };
        if let Some((_, kept)) =
            Self::load(&record).filter(|(old, kept)| *old == key(&kept.sources))
        {
            return Ok(kept);
        }
        let fresh = Self::from(bundle(workspace, &problem.source(role), role)?);
        let key = key(&fresh.sources);
        if !fresh.sources.iter().any(|source| workspace.edited_since_start(source.as_ref())) {
            fresh.store(&record, key)?;
        }
        Ok(fresh)
    }

    fn load(record: &Path) -> Option<(String, Self)> {
        let record = Json::parse(&fs::read_to_string(record).ok()?).ok()?;
        let strings =
            |list: &Json| list.items().iter().flat_map(Json::as_str).map(From::from).collect();
        let lists: Vec<Vec<String>> = record.items().iter().map(strings).collect();
        let [head, warnings, sources, origins] = lists.try_into().ok()?;
        let [key, edition, text] = head.try_into().ok()?;
        Some((key, Self { text, edition, warnings, sources, origins }))
    }

    fn store(&self, record: &Path, key: String) -> Result {
        let head = vec![key, self.edition.clone(), self.text.clone()];
        let lists = [&head, &self.warnings, &self.sources, &self.origins]
            .map(|list| Json::Array(list.iter().cloned().map(Json::String).collect()));
        files::replace(record, text::json(&Json::Array(lists.into())))
    }
}

fn bundle(workspace: &Workspace, source: &Path, role: Role) -> Result<Bundle> {
    let mut options = Options::default();
    options.rustc = Some(workspace.rustc.clone());
    if role != Role::Solution {
        // Nobody submits a helper, and compiling it is check enough.
        options.effort = Effort::NoCheck;
    }
    bundler::bundle(source, &options).map_err(|error| Error::Compile(error.to_string()))
}

impl From<Bundle> for Submission {
    fn from(bundle: Bundle) -> Self {
        let origin = |line| {
            let (file, line) = bundle.origin(line)?;
            Some(format!("{}:{line}", bundle.sources.iter().position(|source| source == file)?))
        };
        let lines = 1..=bundle.text.lines().count();
        let origins = lines.map(|line| origin(line).unwrap_or_default()).collect();
        let sources = bundle.sources.iter().map(|source| source.display().to_string()).collect();
        let Bundle { text, edition, warnings, .. } = bundle;
        Self { text, edition, warnings, sources, origins }
    }
}
