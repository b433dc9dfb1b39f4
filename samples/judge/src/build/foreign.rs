//! Helpers in C++ and in Python, whose compiler or interpreter the user may or may not have.

use super::program::{self, binary_in, Program};
use crate::workspace::{cache, Problem, Role};
use crate::{files, At, Error, Result};
use bundler::support::cargo::output;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

/// For any compiler that takes GCC's options.
const CPP_FLAGS: [&str; 3] = ["-O2", "-std=gnu++2a", "-w"];
/// No `PYTHON…` variable counts, no `__pycache__` is left, and text is UTF-8 on every system.
const PYTHON_FLAGS: [&str; 3] = ["-E", "-B", "-Xutf8"];
/// Its own path leads past any launcher, which would slow each of a stress test's many runs.
const PRINT_OWN_PATH: &str = "import sys; from threading import excepthook; print(sys.executable)";
const CHECK_SYNTAX: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[2], 'exec')";

/// What is compiled is the preprocessed text, so the cache knows every byte of every header.
pub fn cpp(problem: &Problem, role: Role) -> Result<Program> {
    let (workspace, source) = (problem.workspace, problem.source(role));
    let found = find("a C++ compiler", "CXX", ["g++", "clang++", "c++"], &["--version"]);
    let (compiler, version) = found.at(&source)?;
    let run = |options: &[&str], from: &Path, to: &Path| {
        let mut command = Command::new(&compiler);
        command.current_dir(&problem.folder).args(CPP_FLAGS).args(options);
        output(command.arg(from).arg("-o").arg(to)).map_err(Error::Compile)
    };
    let shelf = problem.cache().join(role.name());
    let whole = workspace.private_folder(&shelf)?.join("main.ii");
    // `-I.` finds a `<testlib.h>` beside the source.
    run(&["-E", "-I."], files::name(&source).as_ref(), &whole)?;
    let bytes = program::roomy_limits(&problem.settings).stack_bytes;
    let stack = program::stack_option(bytes, version.contains("windows-msvc"));
    let stack = stack.map(|option| format!("-Wl,{option}"));
    let recipe = (version, CPP_FLAGS, &stack, fs::read(&whole).at(&whole)?);
    let entry = cache::fetch(workspace, &shelf, recipe, |entry| {
        run(stack.as_deref().as_slice(), &whole, &binary_in(entry)).map(|_| Vec::new())
    })?;
    Ok(Program::new(problem, role, binary_in(&entry)))
}

/// It runs a copy, since a script that is being saved may be empty for a moment, and accept anything.
pub fn python(problem: &Problem, role: Role) -> Result<Program> {
    let source = problem.source(role);
    let text = fs::read(&source).at(&source)?;
    if text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text).trim_ascii().is_empty() {
        return Err("it is empty, so it would let anything pass").at(&source);
    }
    let copy = problem.workspace.private_folder(&problem.cache())?.join(role.name());
    cache::write(&copy, text)?;
    let question = ["-EXutf8", "-c", PRINT_OWN_PATH];
    let found = find("Python 3.8 or later", "PYTHON", ["python3", "python", "py"], &question);
    let (_, path) = found.at(&source)?;
    let (python, scripts) = (path.trim_end(), [copy, source]);
    // Else a slip in a checker would exit with 1, and be taken for a rejection.
    output(Command::new(python).args(PYTHON_FLAGS).args(["-c", CHECK_SYNTAX]).args(&scripts))
        .map_err(Error::Compile)?;
    let unbuffered = (role == Role::Interactor).then_some("-u");
    let options =
        PYTHON_FLAGS.into_iter().chain(unbuffered).chain(["-c", include_str!("launcher.py")]);
    let leading_args = options.map(OsString::from).chain(scripts.map(OsString::from)).collect();
    Ok(Program { leading_args, ..Program::new(problem, role, python.into()) })
}

/// The program that `variable` names, or else the first of the `usual` ones that works; and what it
/// answers to the arguments `question`.
fn find(
    kind: &str,
    variable: &str,
    usual: [&str; 3],
    question: &[&str],
) -> Result<(OsString, String)> {
    let named = std::env::var_os(variable).filter(|name| !name.is_empty());
    let names = named.map_or(usual.map(OsString::from).into(), |name| vec![name]);
    let ask = |it: &OsString| Some((it.clone(), output(Command::new(it).args(question)).ok()?));
    let tried = Vec::from_iter(names.iter().map(|it| format!("`{}`", it.display()))).join(" or ");
    let cure = format!("install one, or name it in {variable}");
    Ok(names
        .iter()
        .find_map(ask)
        .ok_or(format!("it needs {kind}, but there is no {tried}; {cure}"))?)
}
