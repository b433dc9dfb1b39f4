//! Compiles a bundle with plain rustc, as a judge would.

use super::profile::{Build, Kind, ONLINE};
use super::program::{self, binary_in, Program};
use super::submission::{self, Submission, FILE_NAME};
use super::{errors, meter, taping, Profile};
use crate::workspace::{cache, Problem, Role};
use crate::{files, parallel, text, At, Error, Result};
use bundler::support::diagnostic::{Diagnostic, Mark};
use std::ffi::OsString;
use std::num::NonZero;
use std::path::Path;

/// Where an entry keeps what rustc said, as lines of JSON.
const DIAGNOSTICS: &str = "diagnostics";
const MAX_WARNINGS: usize = 5;

/// Each build of a program that `profile` asks for.
pub fn build(problem: &Problem, role: Role, profile: Profile) -> Result<Vec<Program>> {
    let all_builds = |profile: Profile, bundle: &Submission| {
        let builds = profile.builds(&problem.settings, &bundle.text);
        let programs = parallel::map(&builds, |&build| one_build(problem, role, build, bundle));
        programs.into_iter().collect::<Result<Vec<_>>>()
    };
    let mut submission = submission::bundle(problem, role, |it| _ = all_builds(profile, it))?;
    if role == Role::Generator {
        submission.text += taping::TAPE;
    }
    // The bundle is handed out, and this profile alone would not compile what its judge does.
    if role == Role::Solution && profile == Profile::Checked && submission.text.contains(ONLINE) {
        all_builds(Profile::Submitted, &submission)?;
    }
    all_builds(profile, &submission)
}

pub fn one_build(
    problem: &Problem,
    role: Role,
    build: Build,
    bundle: &Submission,
) -> Result<Program> {
    let Submission { text, edition, link_flags, .. } = bundle;
    let Problem { workspace, settings, .. } = problem;
    let is_judged = role == Role::Solution && matches!(build.kind, Kind::Submitted | Kind::Checked);
    let limits =
        if is_judged { program::limits(settings) } else { program::roomy_limits(settings) };
    let (suffix, flags) = build.recipe();
    let mut flags = Vec::from_iter(flags.into_iter().map(OsString::from));
    let stack = program::stack_option(limits.stack_bytes, cfg!(target_env = "msvc"));
    let to_linker = if cfg!(target_env = "msvc") { "-Clink-arg=" } else { "-Clink-arg=-Wl," };
    flags.extend(stack.map(|option| format!("{to_linker}{option}").into()));
    // Helpers are built beside the solution, and more units would take half as much work again.
    flags.extend((role != Role::Solution).then(|| "-Ccodegen-units=2".into()));
    flags.extend((role == Role::Generator).then(|| "--cfg=judge_tape".into()));
    flags.extend(link_flags.iter().map(OsString::from));
    let imposed = imposed_edition(problem, edition).filter(|_| role == Role::Solution);
    flags.extend(["--edition".into(), imposed.unwrap_or(edition).into()]);
    let meter = meter::flags(problem, text).filter(|_| is_judged);
    let shelf = problem.cache().join(format!("{}{suffix}", role.name()));
    let recipe = (text, flags.clone(), &meter, meter::SOURCE, workspace.compiler_version()?);
    let entry = cache::fetch(workspace, &shelf, recipe, |entry| {
        flags.extend(meter.as_ref().map(|it| meter::extern_flag(problem, it)).transpose()?);
        let import = if meter.is_some() { meter::IMPORT } else { "" };
        cache::write(&entry.join(FILE_NAME), text.to_owned() + import)?;
        let linked = bundle.linked_files();
        compile((problem, role), bundle, &flags, entry).map(|()| linked)
    });
    let entry = entry.map_err(|error| match (error, imposed) {
        (Error::Compile(message), Some(edition)) => {
            let (message, judge) = (message.trim_end(), settings.site().name);
            Error::Compile(format!("{message}\n\nnote: {judge} has only edition {edition}"))
        }
        (error, _) => error,
    })?;
    let program = Program::new(problem, role, binary_in(&entry));
    Ok(Program { limits, build, submission: Some(bundle.clone()), ..program })
}

/// The online judge's only edition, if that is not the problem's `own` and our compiler has it.
fn imposed_edition(problem: &Problem, own: &str) -> Option<&'static str> {
    const FIRST_WITH_2024: u32 = 85;
    let minor: u32 = problem.workspace.compiler_version().ok()?.split('.').nth(1)?.parse().ok()?;
    let edition = problem.settings.site().edition?;
    (edition != own && (edition != "2024" || minor >= FIRST_WITH_2024)).then_some(edition)
}

/// Gives `entry`, which has the source, its binary and what rustc said.
fn compile(
    program: (&Problem, Role),
    bundle: &Submission,
    flags: &[OsString],
    entry: &Path,
) -> Result {
    let (mut rustc, path) = (program.0.workspace.rustc(), &program.0.workspace.rustc);
    // Without std's debugging information, the binary is a tenth of the size and links sooner.
    rustc.args(flags).args(["--crate-name=main", "-Cstrip=debuginfo", "--error-format=json"]);
    rustc.arg("--remap-path-prefix").arg(OsString::from_iter([entry.as_os_str(), "=".as_ref()]));
    let output =
        rustc.arg(entry.join(FILE_NAME)).arg("-o").arg(binary_in(entry)).output().at(path)?;
    let said = &*String::from_utf8_lossy(&output.stderr);
    if output.status.success() {
        return cache::write(&entry.join(DIAGNOSTICS), said);
    }
    let errors = diagnostics(said, "error", bundle);
    let message = bundle.trace(&String::from_iter(errors.iter().map(|it| &*it.rendered)));
    // An error at no line and with no code is the machine's: a missing linker, or a full disk.
    if errors.iter().any(|error| !error.marks.is_empty() || !error.code.is_empty()) {
        return Err(errors::explain(program, message, errors, &bundle.files()));
    }
    let cause = if errors.is_empty() { said } else { &message };
    Err(format!("failed ({})\n{cause}", output.status)).at(path)
}

/// The bundler's, and a line for each of rustc's first ones that are about the problem's own files.
pub fn warnings(problem: &Problem, solution: &Program) -> Vec<String> {
    let brief = |warning: Diagnostic| {
        let is_own = |mark: &&Mark| mark.is_primary && mark.file.starts_with(&problem.folder);
        let Mark { file, line, .. } = warning.marks.first().filter(is_own)?;
        let message = text::printable(warning.message.lines().next()?.as_bytes());
        Some(format!("{}:{line}: {message}", files::shown(file)))
    };
    let said = cache::read(&solution.binary.with_file_name(DIAGNOSTICS)).unwrap_or_default();
    let mut own = diagnostics(&said, "warning", solution.bundle()).into_iter().filter_map(brief);
    let mut warnings = solution.bundle().warnings.clone();
    warnings.extend(own.by_ref().take(MAX_WARNINGS));
    warnings.extend(NonZero::new(own.count()).map(|more| format!("… and {more} more")));
    warnings
}

fn diagnostics(said: &str, level: &str, bundle: &Submission) -> Vec<Diagnostic> {
    let all = Diagnostic::read(said, FILE_NAME, &|line| bundle.origin(line));
    all.into_iter().filter(|diagnostic| diagnostic.level == level).collect()
}
