//! Keeps the stacks of a solution's threads from counting as memory that it allocated.
//!
//! Where a judge counts what is allocated, Linux holds the solution to that with its limit on data,
//! which misses nothing and costs no time. But that limit takes in the whole of each thread's
//! stack, which the judge only reserves. So a solution that may start a thread is run with
//! `preload.rs`, which raises the limit by as much. The solution's own binary is left as it is.

use super::Program;
use crate::workspace::cache;
use crate::workspace::problem::Problem;
use crate::Result;
use bundler::support::cargo::output;

const SOURCE: &str = include_str!("preload.rs");
const LIBRARY: &str = "libthread_stacks.so";
const FLAGS: [&str; 4] = ["--edition=2021", "--crate-type=cdylib", "-Cpanic=abort", "-O"];

pub fn exempt(problem: &Problem, mut program: Program) -> Result<Program> {
    // Each of std's ways to start a thread has this in its name.
    let may_start_threads = program.submission.as_ref().is_some_and(|it| it.text.contains("spawn"));
    if !(cfg!(target_os = "linux") && program.limits.counts_allocated && may_start_threads) {
        return Ok(program);
    }
    if cfg!(target_env = "musl") {
        // A static program loads no library.
        program.limits.counts_allocated = false;
        return Ok(program);
    }
    let (workspace, shelf) = (problem.workspace, problem.cache().join("thread-stacks"));
    let recipe = (SOURCE, FLAGS, workspace.compiler_version()?);
    let entry = cache::fetch(workspace, &shelf, recipe, |entry| {
        let source = entry.join("preload.rs");
        cache::write(&source, SOURCE)?;
        output(workspace.rustc().args(FLAGS).arg(source).arg("-o").arg(entry.join(LIBRARY)))?;
        Ok(Vec::new())
    })?;
    Ok(Program { preload: Some(entry.join(LIBRARY)), ..program })
}
