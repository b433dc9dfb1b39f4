//! Cargo's tests: the problems' own, and the toolkit's, which are those of every other package.
//!
//! The toolkit's take minutes. So while its files are as they were when they last passed, only
//! those that also read problems are run, which have `shipped` in their names, and those that were
//! passed over for want of a tool.

use crate::commands::packages::{self, passes, selection};
use crate::files;
use crate::text::counted;
use crate::workspace::{cache, Workspace};
use crate::Result;
use bundler::support::json::Json;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Names a file of this run's verdicts, so that the snapshots' test need not judge again.
const VERDICTS: &str = "CP_JUDGE_VERDICTS";
/// Names a file to which a test that lacks a tool adds a line: its own name, a tab and the tool's.
const PASSED_OVER: &str = "CP_JUDGE_PASSED_OVER";

/// What becomes of the record that the toolkit's tests have passed.
#[derive(Clone, Copy, PartialEq)]
pub enum Memory {
    Trusted,
    Ignored,
}

pub fn test(
    workspace: &Workspace,
    left_out: &[String],
    verdicts: &str,
    memory: Memory,
) -> Result<bool> {
    let scratch = files::scratch(&workspace.cache())?;
    let notes = scratch.path();
    cache::write(&notes.join(VERDICTS), verdicts)?;
    cache::write(&notes.join(PASSED_OVER), "")?;
    let is_problem = |package: &&Json| folder(package).starts_with(workspace.root.join("problems"));
    let (mut problems, toolkit): (Vec<_>, Vec<_>) =
        packages::all_but(workspace, left_out)?.into_iter().partition(is_problem);
    problems.retain(|package| may_have_tests(package));

    let (shelf, inputs) = (workspace.cache().join(".passed"), toolkit_files(workspace)?);
    let recipe = (
        &inputs,
        locked_versions(workspace),
        workspace.compiler_version()?,
        env::var_os("RUSTFLAGS"),
    );
    let earlier = cache::find(&shelf, &recipe)?;
    let mut filter = Vec::new();
    if let Some(entry) = earlier.as_ref().filter(|_| memory == Memory::Trusted) {
        say!(
            "Running Cargo's tests of the problems; the toolkit is unchanged since its own passed"
        );
        filter.extend(["--tests", "--", "shipped"].map(String::from));
        filter.extend(pairs(&cache::read(&entry.join(PASSED_OVER))?).map(|(test, _)| test.into()));
    } else {
        say!("Running Cargo's tests");
    }
    let toolkit_passed = run(workspace, &toolkit, &filter, notes)?;
    let passed_over = cache::read(&notes.join(PASSED_OVER))?;
    // A pass renews the list of what was passed over, and a forced run that fails ends the trust.
    if let Some(entry) = earlier.filter(|_| toolkit_passed || memory == Memory::Ignored) {
        _ = fs::remove_dir_all(entry);
    }
    if toolkit_passed {
        cache::fetch(workspace, &shelf, &recipe, |entry| {
            cache::write(&entry.join(PASSED_OVER), &passed_over).map(|()| inputs.clone())
        })?;
    }
    let missing = Vec::from_iter(BTreeSet::from_iter(pairs(&passed_over).map(|(_, tool)| tool)));
    if !missing.is_empty() {
        let tests = counted(passed_over.lines().count(), "test");
        say!("Passed over {tests} for want of {}; the next run tries again", missing.join(", "));
    }
    Ok(run(workspace, &problems, &[], notes)? && toolkit_passed)
}

/// Each test that was passed over, and the tool that it lacked.
fn pairs(passed_over: &str) -> impl Iterator<Item = (&str, &str)> {
    passed_over.lines().filter_map(|line| line.split_once('\t'))
}

/// `notes` is the folder of the files that the tests are told of.
fn run(workspace: &Workspace, packages: &[&Json], filter: &[String], notes: &Path) -> Result<bool> {
    if packages.is_empty() {
        return Ok(true);
    }
    let selection = selection(packages);
    // Building is a step of its own because `--quiet` would hide its progress.
    if !passes(workspace.cargo("build").args(&selection).args(["--tests", "--profile=test"]))? {
        return Ok(false);
    }
    let mut cargo = workspace.cargo("test");
    cargo.args(selection).args(["--quiet", "--no-fail-fast"]).args(filter);
    cargo.envs([VERDICTS, PASSED_OVER].map(|variable| (variable, notes.join(variable))));
    // Whatever the caller's settings, a snapshot that differs fails and stays as it is.
    cargo.envs([("INSTA_UPDATE", "no"), ("INSTA_FORCE_PASS", "0")]);
    passes(cargo.env_remove("INSTA_FORCE_UPDATE").env_remove("INSTA_FORCE_UPDATE_SNAPSHOTS"))
}

/// Every file but the problems, their samples and what is built.
fn toolkit_files(workspace: &Workspace) -> Result<Vec<PathBuf>> {
    let root = &workspace.root;
    let mut others = Vec::from(["problems", "target", "Cargo.lock"].map(|name| root.join(name)));
    others.push(workspace.target.clone());
    others.extend(workspace.problem_names()?.iter().map(|name| workspace.samples_folder(name)));
    let is_toolkit = |path: &Path| !others.iter().any(|other| other == path);
    let mut paths = files::tree(root, &is_toolkit)?;
    paths.retain(|path| is_toolkit(path));
    paths.push(root.join(".cargo/config.toml"));
    Ok(paths)
}

/// The lines of the lock file that pin other people's code. The rest changes with each new problem.
fn locked_versions(workspace: &Workspace) -> Vec<String> {
    let lock = fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
    let pins =
        lock.lines().filter(|line| line.starts_with("source") || line.starts_with("checksum"));
    pins.map(String::from).collect()
}

/// Cargo would build a harness for every problem, which takes longer than judging it. But a
/// program has no tests unless one of its attributes speaks of them.
fn may_have_tests(package: &Json) -> bool {
    let is_program = |target: &Json| target["kind"].has("bin") || target["kind"].has("example");
    let speaks_of_tests = |file: &PathBuf| {
        let source = fs::read_to_string(file).unwrap_or_default();
        source
            .split('#')
            .skip(1)
            .filter_map(|rest| rest.split_once(']'))
            .any(|(it, _)| it.contains("test"))
    };
    let is_source = |file: &&PathBuf| file.extension().is_some_and(|extension| extension == "rs");
    !package["targets"].items().iter().all(is_program)
        || files::tree(folder(package), &|_| true)
            .map_or(true, |files| files.iter().filter(is_source).any(speaks_of_tests))
}

fn folder(package: &Json) -> &Path {
    Path::new(package["manifest_path"].text()).parent().unwrap_or(Path::new(""))
}
