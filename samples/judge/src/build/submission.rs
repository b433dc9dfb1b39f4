//! A Rust program's bundle, and the way back from its lines to the user's.

use super::errors;
use super::linking::Links;
use crate::files::{self, At};
use crate::workspace::cache::{self, Input};
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;

use crate::Result;
use bundler::{Bundle, Effort, Options};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, thread};

/// What rustc calls a bundle, in its errors and in panics.
pub const FILE_NAME: &str = "submission.rs";

const MAX_FORECAST_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct Submission {
    pub text: String,
    pub edition: String,
    pub warnings: Vec<String>,
    pub links: Links,
    /// The files that it was made from.
    pub inputs: Vec<PathBuf>,
    /// For each line, `FILE:LINE`, or nothing if the bundler wrote it.
    origins: Vec<String>,
}

/// Bundles a problem's solution.
///
/// Most edits leave the library's part as it was. So while the bundler works, `compiles` is given
/// that forecast. It tells whether rustc takes the text, and may keep the binary.
pub fn of_solution(
    problem: &Problem,
    compiles: impl Fn(&Submission) -> bool + Sync,
) -> Result<Submission> {
    let source = problem.source(Role::Solution);
    cached(problem, Role::Solution, |shelf| {
        let bundle = |vouched| run_bundler(problem, Role::Solution, vouched);
        let Some(forecast) = forecast(&source, shelf) else { return bundle(None) };
        thread::scope(|scope| {
            let compiling = scope.spawn(|| compiles(&forecast));
            let made = bundle(Some(forecast.text.clone()))?;
            // The bundler left its last check to that compile, so a failure is for it to mend or explain.
            if made.text == forecast.text && !compiling.join().unwrap() {
                return bundle(None);
            }
            Ok(made)
        })
    })
}

/// Where the file to submit goes. A second source does not take the place of `main.rs`'s.
pub fn path(problem: &Problem) -> PathBuf {
    let stem = problem.second_source.as_ref().and_then(|source| source.file_stem());
    let suffix = stem.map(|stem| format!("--{}", stem.display())).unwrap_or_default();
    problem.workspace.target.join("submissions").join(format!("{}{suffix}.rs", problem.name))
}

/// Bundles a helper. Nobody submits it, and compiling it is check enough.
pub fn bundle(problem: &Problem, role: Role) -> Result<Submission> {
    cached(problem, role, |_| run_bundler(problem, role, None))
}

/// A program's bundle from the cache, or else from `make`, which is given the shelf of earlier ones.
fn cached(
    problem: &Problem,
    role: Role,
    make: impl FnOnce(&Path) -> Result<Bundle>,
) -> Result<Submission> {
    let (workspace, source) = (problem.workspace, problem.source(role));
    // The bundler is a part of this program.
    let tools = (files::modified(&workspace.judge), workspace.compiler_version()?);
    let recipe = (tools, bundler::ENVIRONMENT.map(unless_usual), &source);
    let shelf = problem.cache().join(format!("{}-bundle", role.name()));
    let entry = cache::fetch(workspace, &shelf, recipe, |entry| {
        let mut bundle = make(&shelf)?;
        let (links, warnings) = Links::of(&bundle, problem.settings.site());
        bundle.warnings.extend(warnings.into_iter().filter(|_| role == Role::Solution));
        store(&bundle, entry)?;
        links.store(entry)?;
        let read = bundle.inputs.iter().map(|it| Input::new(it.clone(), bundle.contents(it)));
        // Only Cargo can tell when a local crate has changed, so an input that is never true asks it again.
        let has_local = bundle.left_out.iter().any(|it| it.is_local);
        let untrue = has_local.then(|| Input::new(source.clone(), None));
        Ok(read.chain(links.inputs()).chain(untrue).collect())
    })?;
    load(&entry)
}

/// The bundle of `source`, if it is like the newest on `shelf`.
fn forecast(source: &Path, shelf: &Path) -> Option<Submission> {
    let newest = files::list(shelf).ok()?.into_iter().max_by_key(|entry| files::modified(entry))?;
    let earlier = load(&newest).ok()?;
    // The bundler refuses a larger file at once, and rustc would not.
    let is_small = fs::metadata(source).ok()?.len() <= MAX_FORECAST_BYTES;
    let solution = is_small.then(|| fs::read_to_string(source).ok())??;
    Some(Submission { text: bundler::forecast(&solution, &earlier.text)?, ..earlier })
}

/// A variable's value, unless it is what Cargo sets for the programs that it starts. So the judge
/// that the snapshots' test runs finds the bundles that `just test` has made.
fn unless_usual(variable: &str) -> Option<PathBuf> {
    let usual_home = std::env::home_dir().map(|home| home.join(".cargo"));
    let value = std::env::var_os(variable).map(PathBuf::from);
    // The compiler's version stands for Cargo's.
    value.filter(|value| variable != "CARGO" && Some(value) != usual_home.as_ref())
}

fn run_bundler(problem: &Problem, role: Role, vouched: Option<String>) -> Result<Bundle> {
    let (workspace, source) = (problem.workspace, &problem.source(role));
    fs::metadata(source).at(source)?;
    let mut options = Options::default();
    options.rustc = Some(workspace.rustc.clone());
    options.effort = if role == Role::Solution { Effort::Prune } else { Effort::NoCheck };
    options.leave_out_registry = problem.settings.site().has_crates == Some(true);
    options.judge_tape = role == Role::Generator;
    options.vouched = vouched;
    bundler::bundle(source, &options).or_else(|error| {
        // A workspace that Cargo cannot load is not this program's fault.
        workspace.packages()?;
        Err(errors::explain(
            (problem, role),
            error.to_string(),
            error.diagnostics,
            &error.bundled_files,
        ))
    })
}

fn store(bundle: &Bundle, entry: &Path) -> Result {
    let origin = |line| match bundle.origin(line) {
        Some((file, line)) => format!("{}:{line}", file.display()),
        None => String::new(),
    };
    let origins = Vec::from_iter((1..=bundle.text.lines().count()).map(origin));
    let list = |items: &[String]| String::from_iter(items.iter().map(|item| format!("{item}\0")));
    cache::write(&entry.join("text"), &bundle.text)?;
    cache::write(&entry.join("edition"), &bundle.edition)?;
    cache::write(&entry.join("warnings"), list(&bundle.warnings))?;
    cache::write(&entry.join("origins"), list(&origins))
}

fn load(entry: &Path) -> Result<Submission> {
    let read = |file| cache::read(&entry.join(file));
    let list =
        |file| read(file).map(|list| list.split_terminator('\0').map(String::from).collect());
    Ok(Submission {
        text: read("text")?,
        edition: read("edition")?,
        warnings: list("warnings")?,
        links: Links::load(entry)?,
        inputs: cache::inputs(entry)?,
        origins: list("origins")?,
    })
}

impl Submission {
    /// The user's file and line that a line of the bundle came from. Lines count from 1.
    pub fn origin(&self, line: usize) -> Option<(&Path, usize)> {
        let (file, line) = self.origins.get(line.checked_sub(1)?)?.rsplit_once(':')?;
        Some((Path::new(file), line.parse().ok()?))
    }

    /// Those that have a line in it.
    pub fn files(&self) -> Vec<PathBuf> {
        let origins = (1..=self.origins.len()).filter_map(|line| self.origin(line));
        BTreeSet::from_iter(origins.map(|(file, _)| file)).into_iter().map(PathBuf::from).collect()
    }

    /// Rewrites each `submission.rs:LINE` in a message as the user's own file and line.
    pub fn trace(&self, message: &str) -> String {
        let marker = format!("{FILE_NAME}:");
        let mut pieces = message.split(&marker);
        let start = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(start, |traced, piece| {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
            let line = piece[..piece.len() - rest.len()].parse().ok();
            match line.and_then(|line| self.origin(line)) {
                Some((file, line)) => traced + &format!("{}:{line}{rest}", files::shown(file)),
                None => traced + &marker + piece,
            }
        })
    }
}
