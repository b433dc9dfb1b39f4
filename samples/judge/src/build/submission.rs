//! A Rust program's bundle, and the way back from its lines to the user's.

use super::errors;
use crate::wire::{self, Wire};
use crate::workspace::cache::{self, Input};
use crate::workspace::{Problem, Role, Site};
use crate::{files, text, At, Result};
use bundler::{Bundle, Effort, LeftOut, Options, Reason};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, thread};

/// What rustc calls a bundle, in its errors and in panics.
pub const FILE_NAME: &str = "submission.rs";

/// Where an entry of the cache keeps its `Submission`.
const STORED: &str = "bundle";
const MAX_FORECAST_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct Submission {
    pub text: String,
    pub edition: String,
    pub warnings: Vec<String>,
    /// What rustc needs for Cargo's build of the crates that it leaves out.
    pub link_flags: Vec<String>,
    /// Why the online judge would refuse it, if that is known to lack one of those crates.
    pub refusal: Option<String>,
    /// The files that it was made from.
    pub inputs: Vec<PathBuf>,
    /// For each line, the file and the line that it came from.
    origins: Vec<Option<(PathBuf, usize)>>,
}

record!(Submission: text, edition, warnings, link_flags, refusal, inputs, origins);

/// A program's bundle, from the cache if it is there.
///
/// Most edits of a solution leave the library's part as it was. So while the bundler works,
/// `compile` is given that forecast.
pub fn bundle(
    problem: &Problem,
    role: Role,
    compile: impl FnOnce(&Submission) + Send,
) -> Result<Submission> {
    let (workspace, source) = (problem.workspace, problem.source(role));
    let shelf = problem.cache().join(format!("{}-bundle", role.name()));
    let make = || {
        let forecast = (role == Role::Solution).then(|| forecast(&source, &shelf)).flatten();
        thread::scope(|scope| {
            forecast.map(|forecast| scope.spawn(move || compile(&forecast)));
            run_bundler(problem, role)
        })
    };
    // The bundler is a part of this program.
    let tools = (files::modified(&workspace.judge), workspace.compiler_version()?);
    // The manifest that the bundler reads may be newer than our settings.
    let site = problem.settings.site().name;
    let recipe = (tools, bundler::ENVIRONMENT.map(unless_usual), &source, site);
    let entry = cache::fetch(workspace, &shelf, recipe, |entry| {
        let bundle = make()?;
        let made = Submission::of(&bundle, problem, role);
        cache::write(&entry.join(STORED), wire::encoded(&made))?;
        let read = bundle.inputs.iter().map(|it| Input::new(it.clone(), bundle.contents(it)));
        // Only Cargo can tell when a local crate has changed, so an input that is never true asks it again.
        let has_local = bundle.left_out.iter().any(|it| it.is_local);
        let untrue = has_local.then(|| Input::new(source.clone(), None));
        Ok(read.chain(made.linked_files()).chain(untrue).collect())
    })?;
    load(&entry)
}

/// Where the file to submit goes. A second source does not take the place of `main.rs`'s.
pub fn path(problem: &Problem) -> PathBuf {
    let end = problem.second_source.as_ref().map_or(".rs".into(), |it| format!("/{}", it.label));
    problem
        .workspace
        .target
        .join("submissions")
        .join(problem.name.clone() + &end.replace('/', "--"))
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

fn run_bundler(problem: &Problem, role: Role) -> Result<Bundle> {
    let (workspace, source) = (problem.workspace, &problem.source(role));
    fs::metadata(source).at(source)?;
    let mut options = Options::default();
    options.rustc = Some(workspace.rustc.clone());
    // Nobody submits a helper, and compiling it is check enough.
    options.effort = if role == Role::Solution { Effort::Prune } else { Effort::NoCheck };
    options.leave_out_registry = problem.settings.site().has_crates == Some(true);
    options.judge_tape = role == Role::Generator;
    bundler::bundle(source, &options).or_else(|error| {
        // A workspace that Cargo cannot load is not this program's fault.
        workspace.packages()?;
        let message = error.to_string();
        Err(errors::explain((problem, role), message, error.diagnostics, &error.bundled_files))
    })
}

/// What to do, if `site` is known to lack the crate.
fn refusal(LeftOut { name, reason, .. }: &LeftOut, site: Site) -> Option<String> {
    let cure = match (reason, site.has_crates?) {
        (Reason::NotPlain(_), true) => {
            "make it plain, or list it in `leave-out` if the judge does have it"
        }
        (_, true) => return None,
        (Reason::Asked, false) => "take it off the `leave-out` setting",
        (_, false) => "make it plain, or do without it",
    };
    Some(format!("{} has no crate `{name}`, which is left out: {reason}; {cure}", site.name))
}

fn load(entry: &Path) -> Result<Submission> {
    let file = entry.join(STORED);
    fs::read(&file).and_then(|bytes| Wire::read(&mut &bytes[..])).at(&file)
}

impl Submission {
    fn of(bundle: &Bundle, problem: &Problem, role: Role) -> Self {
        let site = problem.settings.site();
        let refusal = bundle.left_out.iter().find_map(|it| refusal(it, site));
        let doubts = bundle.left_out.iter().filter(|_| site.has_crates.is_none()).map(|it| {
            format!("the judge must have `{}`, which is left out: {}", it.name, it.reason)
        });
        let about_links = doubts.chain(refusal.clone()).filter(|_| role == Role::Solution);
        let origin = |line| bundle.origin(line).map(|(file, line)| (file.into(), line));
        Self {
            text: bundle.text.clone(),
            edition: bundle.edition.clone(),
            warnings: bundle.warnings.iter().cloned().chain(about_links).collect(),
            link_flags: bundle.link_flags.clone(),
            refusal,
            inputs: bundle.inputs.clone(),
            origins: (1..=bundle.text.lines().count()).map(origin).collect(),
        }
    }

    /// The user's file and line that a line of the bundle came from. Lines count from 1.
    pub fn origin(&self, line: usize) -> Option<(&Path, usize)> {
        let (file, line) = self.origins.get(line.checked_sub(1)?)?.as_ref()?;
        Some((file, *line))
    }

    /// The crates that are linked, as they are now.
    pub fn linked_files(&self) -> Vec<Input> {
        let externs = self.link_flags.iter().filter_map(|it| it.strip_prefix("--extern="));
        externs.filter_map(|it| Some(Input::read(it.split_once('=')?.1.into()))).collect()
    }

    /// Those that have a line in it.
    pub fn files(&self) -> Vec<PathBuf> {
        let files = BTreeSet::from_iter(self.origins.iter().flatten().map(|(file, _)| file));
        files.into_iter().cloned().collect()
    }

    /// Rewrites each `submission.rs:LINE` in a message as the user's own file and line.
    pub fn trace(&self, message: &str) -> String {
        text::rewritten(message, &format!("{FILE_NAME}:"), |piece| {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
            let (file, line) = self.origin(piece.strip_suffix(rest)?.parse().ok()?)?;
            Some(format!("{}:{line}{rest}", files::shown(file)))
        })
    }
}
