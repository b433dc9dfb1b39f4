//! Compiles a helper in C++, with any compiler that takes GCC's options.

use super::program::{self, binary_in, Program};
use super::tool::Tool;
use crate::files::{self, At};
use crate::workspace::cache;
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::{Error, Result};
use bundler::support::cargo::output;
use std::path::Path;
use std::process::Command;

const COMPILER: Tool = Tool {
    kind: "a C++ compiler",
    variable: "CXX",
    usual_names: &["g++", "clang++", "c++"],
    question: &["--version"],
};

const FLAGS: [&str; 3] = ["-O2", "-std=gnu++2a", "-w"];

/// What is compiled is the preprocessed text, so the cache knows every byte of every header.
pub fn build(problem: &Problem, role: Role) -> Result<Program> {
    let (workspace, source) = (problem.workspace, problem.source(role));
    let (compiler, version) = COMPILER.find(&source)?;
    let run = |options: &[&str], from: &Path, to: &Path| {
        let mut command = Command::new(&compiler);
        command.current_dir(problem.folder()).args(FLAGS).args(options);
        output(command.arg(from).arg("-o").arg(to)).map_err(Error::Compile)
    };
    let shelf = problem.cache().join(role.name());
    let whole = workspace.private_folder(&shelf)?.join("main.ii");
    // `-I.` finds a `<testlib.h>` beside the source.
    run(&["-E", "-I."], files::name(&source).as_ref(), &whole)?;
    let bytes = program::roomy_limits(&problem.settings).stack_bytes;
    let stack = program::stack_option(bytes, version.contains("windows-msvc"));
    let stack = stack.map(|option| format!("-Wl,{option}"));
    let recipe = (version, FLAGS, &stack, std::fs::read(&whole).at(&whole)?);
    let entry = cache::fetch(workspace, &shelf, recipe, |entry| {
        run(stack.as_deref().as_slice(), &whole, &binary_in(entry)).map(|_| Vec::new())
    })?;
    Ok(Program::new(problem, role, binary_in(&entry)))
}
