//! Readies a helper in Python.

use super::tool::Tool;
use super::Program;
use crate::files::At;
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::{Error, Result};
use bundler::support::cargo::output;
use std::ffi::OsString;
use std::fs;
use std::process::Command;

/// Its own path leads past any launcher, which would slow each of a stress test's many runs.
const PYTHON: Tool = Tool {
    kind: "Python",
    variable: "PYTHON",
    usual_names: &["python3", "python", "py"],
    question: &["-X", "utf8", "-c", "import sys; print(sys.executable)"],
};

const CHECK_SYNTAX: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub fn build(problem: &Problem, role: Role) -> Result<Program> {
    let source = problem.source(role);
    if fs::read(&source).at(&source)?.trim_ascii().is_empty() {
        return Err("it is empty, so it would let anything pass").at(&source);
    }
    let (_, path) = PYTHON.find(&source)?;
    let python = path.trim_end();
    // Else a slip in a checker would exit with 1, and be taken for a rejection.
    output(Command::new(python).args(["-c", CHECK_SYNTAX]).arg(&source)).map_err(Error::Compile)?;
    // No `__pycache__` in the user's folder, and UTF-8 on every system.
    let mut leading_args = Vec::from(["-B", "-X", "utf8"].map(OsString::from));
    if role == Role::Interactor {
        leading_args.push("-u".into());
    }
    leading_args.push(source.into());
    Ok(Program { leading_args, ..Program::new(problem, role, python.into()) })
}
