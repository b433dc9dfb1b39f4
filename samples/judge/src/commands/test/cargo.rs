//! Cargo's tests: the problems' own, and the toolkit's, which are those of every other package.
//!
//! The toolkit's take minutes. So while its files are as they were when they last passed, only
//! those that also read problems are run: the ones with `shipped` in their names.

use crate::commands::packages::{self, passes, selection};
use crate::files;
use crate::workspace::{cache, Workspace};
use crate::Result;
use bundler::support::json::Json;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Names a file of this run's verdicts, so that the snapshots' test need not judge again.
const VERDICTS: &str = "CP_JUDGE_VERDICTS";

pub fn test(workspace: &Workspace, left_out: &[String], verdicts: &str) -> Result<bool> {
    let record = workspace.cache().join(".verdicts");
    files::replace(&record, verdicts)?;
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
    let passed_before = env::var_os("CI").is_none() && cache::find(&shelf, &recipe)?.is_some();
    if passed_before {
        say!(
            "Running Cargo's tests of the problems; the toolkit is unchanged since its own passed"
        );
    } else {
        say!("Running Cargo's tests");
    }
    let filter: &[_] = if passed_before { &["--tests", "shipped"] } else { &[] };
    let toolkit_passed = run(workspace, &toolkit, filter, &record)?;
    if toolkit_passed && !passed_before {
        cache::fetch(workspace, &shelf, &recipe, |_| Ok(inputs.clone()))?;
    }
    Ok(run(workspace, &problems, &[], &record)? && toolkit_passed)
}

fn run(workspace: &Workspace, packages: &[&Json], filter: &[&str], record: &Path) -> Result<bool> {
    if packages.is_empty() {
        return Ok(true);
    }
    let selection = selection(packages);
    // Building is a step of its own because `--quiet` would hide its progress.
    if !passes(workspace.cargo("build").args(&selection).args(["--tests", "--profile=test"]))? {
        return Ok(false);
    }
    let mut cargo = workspace.cargo("test");
    cargo.args(selection).args(["--quiet", "--no-fail-fast"]).args(filter).env(VERDICTS, record);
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
