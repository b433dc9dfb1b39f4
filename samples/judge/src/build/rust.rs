//! Compiles a bundle with plain rustc, as a judge would.

use super::program::{self, binary_in, Program};
use super::submission::{self, Submission, FILE_NAME};
use super::Profile;
use crate::files::{self, At};
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::workspace::{cache, Workspace};
use crate::{process, text, Error, Result};
use bundler::support::json::Json;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Where an entry keeps what rustc said, as lines of JSON.
const DIAGNOSTICS: &str = "diagnostics";
const MAX_WARNINGS: usize = 5;

pub fn build(problem: &Problem, role: Role, profile: Profile) -> Result<Program> {
    let compiled = |text: &str, edition: &str| cached(problem, role, profile, text, edition);
    let submission = match role {
        Role::Solution => {
            submission::publish(problem, |text, edition| compiled(text, edition).is_ok())?
        }
        Role::Generator => super::taping::hooked(submission::bundle(problem, role)?),
        _ => submission::bundle(problem, role)?,
    };
    let entry = compiled(&submission.text, &submission.edition).map_err(|error| match error {
        Error::Compile(message) => Error::Compile(submission.trace(&message)),
        other => other,
    })?;
    let mut warnings = submission.warnings.clone();
    warnings.extend(profile.doubt(&problem.settings.url, &submission.text));
    warnings.extend(own_warnings(
        &cache::read(&entry.join(DIAGNOSTICS))?,
        &submission,
        &problem.folder(),
    ));
    let program = Program::new(problem, role, binary_in(&entry));
    Ok(Program { submission: Some(submission), warnings, ..program })
}

/// The entry of the cache that holds the binary of the bundle `text`.
fn cached(
    problem: &Problem,
    role: Role,
    profile: Profile,
    text: &str,
    edition: &str,
) -> Result<PathBuf> {
    let Problem { workspace, settings, .. } = problem;
    let mut flags = Vec::from_iter(profile.flags(&settings.url).iter().map(|&flag| flag.into()));
    flags.extend(process::stack_flag(program::limits(settings, role).stack_bytes));
    flags.extend(["--edition".into(), edition.into()]);
    let shelf = problem.cache().join(profile.shelf(role));
    let recipe = (text, &flags, workspace.compiler_version()?);
    cache::fetch(workspace, &shelf, recipe, |entry| {
        compile(workspace, text, &flags, entry).map(|()| Vec::new())
    })
}

fn compile(workspace: &Workspace, text: &str, flags: &[String], entry: &Path) -> Result {
    let source = entry.join(FILE_NAME);
    cache::write(&source, text)?;
    let mut rustc = workspace.rustc();
    // Without std's debugging information, the binary is a tenth of the size and links sooner.
    rustc.args(flags).args(["--crate-name=main", "-Cstrip=debuginfo", "--error-format=json"]);
    rustc.arg("--remap-path-prefix").arg(OsString::from_iter([entry.as_os_str(), "=".as_ref()]));
    let output = rustc.arg(source).arg("-o").arg(binary_in(entry)).output().at(&workspace.rustc)?;
    let said = String::from_utf8_lossy(&output.stderr);
    if output.status.success() {
        return cache::write(&entry.join(DIAGNOSTICS), said.as_bytes());
    }
    let errors = Vec::from_iter(diagnostics(&said, "error"));
    let message = String::from_iter(errors.iter().map(|it| it["rendered"].text()));
    // An error at no line and with no code is the machine's: a missing linker, or a full disk.
    if errors.iter().any(|error| !error["spans"].items().is_empty() || error["code"] != Json::Null)
    {
        Err(Error::Compile(message))
    } else {
        let message = if errors.is_empty() { &said } else { &*message };
        Err(format!("failed ({})\n{message}", output.status)).at(&workspace.rustc)
    }
}

/// A line for each of the first warnings that are about files in `folder`.
fn own_warnings(said: &str, submission: &Submission, folder: &Path) -> Vec<String> {
    let brief = |warning: Json| {
        let span =
            warning["spans"].items().iter().find(|it| it["is_primary"] == Json::Bool(true))?;
        let (file, line) = submission.origin(span["line_start"].as_f64()? as usize)?;
        let message = text::printable(warning["message"].text().lines().next()?.as_bytes());
        let is_own = span["file_name"].text() == FILE_NAME && file.starts_with(folder);
        is_own.then(|| format!("{}:{line}: {message}", files::shown(file)))
    };
    let mut warnings = Vec::from_iter(diagnostics(said, "warning").filter_map(brief));
    if warnings.len() > MAX_WARNINGS {
        let more = warnings.drain(MAX_WARNINGS..).count();
        warnings.push(format!("… and {more} more"));
    }
    warnings
}

fn diagnostics<'a>(said: &'a str, level: &'a str) -> impl Iterator<Item = Json> + 'a {
    said.lines().flat_map(Json::parse).filter(move |diagnostic| diagnostic["level"].text() == level)
}
