//! Readies a helper in Python.

use super::tool::Tool;
use super::Program;
use crate::files::At;
use crate::workspace::cache;
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::{Error, Result};
use bundler::support::cargo::output;
use std::ffi::OsString;
use std::fs;
use std::process::Command;

/// Its own path leads past any launcher, which would slow each of a stress test's many runs.
const PYTHON: Tool = Tool {
    kind: "Python 3.8 or later",
    variable: "PYTHON",
    usual_names: &["python3", "python", "py"],
    question: &[
        "-EXutf8",
        "-c",
        "import sys; from threading import excepthook; print(sys.executable)",
    ],
};

const CHECK_SYNTAX: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[2], 'exec')";

/// No `PYTHON…` variable counts, no `__pycache__` is left, and text is UTF-8 on every system.
const FLAGS: [&str; 3] = ["-E", "-B", "-Xutf8"];

/// It runs a copy, since a script that is being saved may be empty for a moment, and accept anything.
pub fn build(problem: &Problem, role: Role) -> Result<Program> {
    let source = problem.source(role);
    let text = fs::read(&source).at(&source)?;
    if text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text).trim_ascii().is_empty() {
        return Err("it is empty, so it would let anything pass").at(&source);
    }
    let copy = problem.workspace.private_folder(&problem.cache())?.join(role.name());
    cache::write(&copy, text)?;
    let (_, path) = PYTHON.find(&source)?;
    let (python, scripts) = (path.trim_end(), [copy, source]);
    // Else a slip in a checker would exit with 1, and be taken for a rejection.
    output(Command::new(python).args(FLAGS).args(["-c", CHECK_SYNTAX]).args(&scripts))
        .map_err(Error::Compile)?;
    let unbuffered = (role == Role::Interactor).then_some("-u");
    let options = FLAGS.into_iter().chain(unbuffered).chain(["-c", include_str!("launcher.py")]);
    let leading_args = options.map(OsString::from).chain(scripts.map(OsString::from)).collect();
    Ok(Program { leading_args, ..Program::new(problem, role, python.into()) })
}
